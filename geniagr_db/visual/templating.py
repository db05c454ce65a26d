"""The templates, which escape whatever they are given."""

from functools import cache
from pathlib import Path

import jinja2

from geniagr_db.rendering import counted, display, printable


def render(template: str, **values: object) -> str:
    return without_controls(templates().get_template(template).render(values))


def without_controls(markup: str) -> str:
    """Markup with control characters spelt out, since XML has no way to hold them."""
    if markup.replace("\n", "").isprintable():
        return markup
    return "\n".join(map(printable, markup.split("\n"))).replace("\ufffe", r"\ufffe").replace("\uffff", r"\uffff")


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
    environment.filters["figure"] = lambda value: "–" if value is None else display(value)
    environment.filters["thousands"] = "{:,}".format
    environment.filters["counted"] = counted
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
