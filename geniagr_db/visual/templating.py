"""The templates, which escape whatever they are given."""

from functools import cache
from pathlib import Path

import jinja2

from geniagr_db.rendering import display, printable


def _shown(value: object) -> object:
    """Control characters are spelt out: XML has no way to hold them."""
    if type(value) is str and not value.isprintable():
        return printable(value).replace("\ufffe", r"\ufffe").replace("\uffff", r"\uffff")
    return value


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["figure"] = lambda value: "–" if value is None else display(value)
    environment.filters["thousands"] = "{:,}".format
    environment.filters["counted"] = lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}"
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
