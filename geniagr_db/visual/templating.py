"""The templates, which escape whatever they are given."""

from functools import cache
from pathlib import Path

import jinja2

from geniagr_db.rendering import counted, display, printable
from geniagr_db.result import grouped


def render(template: str, **values: object) -> str:
    """Control characters are spelt out, since XML has no way to hold them."""
    lines = templates().get_template(template).render(values).split("\n")
    return "\n".join(map(printable, lines)).replace("\ufffe", r"\ufffe").replace("\uffff", r"\uffff")


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["figure"] = lambda value: "–" if value is None else display(value).replace("-", "−")
    environment.filters["thousands"] = "{:,}".format
    environment.filters["counted"] = counted
    environment.filters["grouped"] = grouped
    return environment
