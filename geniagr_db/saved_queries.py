"""The saved queries in `queries/`.

A file is one SELECT under a header comment, which is its help text. The header declares each parameter on a line,
as `-- $name: what it is.` or `-- $name = default: what it is.` A default of NULL makes it optional.
A line that has `One of: this, that.` allows only those values.
"""

import re
from functools import cache
from typing import NamedTuple

from geniagr_db import catalogue
from geniagr_db.catalogue import tables
from geniagr_db.errors import InputError, suggestion
from geniagr_db.folders import QUERIES


class Parameter(NamedTuple):
    description: str
    is_required: bool
    default: str | None

    @property
    def choices(self) -> list[str]:
        """The only values allowed, if the description lists them."""
        listed = re.search(r"One of: (.*?)\.", self.description)
        return listed[1].split(", ") if listed else []


class SavedQuery(NamedTuple):
    name: str
    sql: str

    @property
    def help(self) -> str:
        return catalogue.header_of(self.sql)

    @property
    def parameters(self) -> dict[str, Parameter]:
        return declared_parameters(self.sql)


@cache
def saved_queries() -> dict[str, SavedQuery]:
    """Every saved query, by its name with dashes."""
    return {name: SavedQuery(name, file.read_text("utf-8")) for name, file in catalogue.by_dashed_name(QUERIES).items()}


def is_name(text: str) -> bool:
    """Whether text is meant as a saved query's name rather than as SQL."""
    return bool(re.fullmatch(r"\w[\w-]*", text)) and text.lower() not in ("checkpoint", "analyze", "vacuum")


def saved_query(name: str) -> SavedQuery:
    """The saved query of this name, spelt with dashes or underscores."""
    dashed = name.lower().replace("_", "-")
    if dashed in saved_queries():
        return saved_queries()[dashed]
    if name in tables() or name in catalogue.entries():
        remedy = f'For the rows of the table or view, the SQL is "from {name}".'
    else:
        remedy = suggestion(dashed, saved_queries())
    raise InputError(f"There is no saved query named '{name}'. {remedy} `geniagr-db list queries` describes them all.")


def declared_parameters(sql: str) -> dict[str, Parameter]:
    """The parameters that the header of some SQL declares."""
    lines = re.findall(r"(?m)^\$(\w+)( = (.*?))?: (.*)$", catalogue.header_of(sql))
    return {
        name: Parameter(description, not has_default, default if has_default and default != "NULL" else None)
        for name, has_default, default, description in lines
    }
