"""The tables that the `tables.sql` files declare."""

import re
from functools import cache
from typing import NamedTuple

from geniagr_db.catalogue import header_of
from geniagr_db.folders import SQL


class Table(NamedTuple):
    name: str
    description: str
    body: str
    columns: dict[str, str]
    """Each column's comment. It is empty where the first column of that name says it all."""


@cache
def tables() -> dict[str, Table]:
    found = {}
    for file in [SQL / "tables.sql", *sorted(SQL.glob("*/tables.sql"))]:
        for header, name, body in re.findall(
            r"((?:--.*\n)+)create table (\w+) (\((?s:.*?)\n\));", file.read_text("utf-8")
        ):
            columns = dict(re.findall(r"(?m)^    (\w+) .*?(?:-- (.*))?$", body))
            found[name] = Table(name, header_of(header), body, columns)
    return found
