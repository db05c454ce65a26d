"""The views and macros in `sql/`, as the manifest lists them.

A file is a bare query, which becomes a view named after the file, or one `create macro` statement.
"""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from geniagr_db.folders import SQL

MANIFEST = SQL / "manifest.jsonl"
CHECKS = "checks/"
MACRO_HEAD = re.compile(r"(?ms)^create macro \w+\((?P<parameters>.*?)\) as(?P<table> table)?\b")


class Entry(NamedTuple):
    """One view or macro."""

    name: str
    path: str
    version: int
    fingerprint: str
    needs: list[str]

    @property
    def sql(self) -> str:
        return source_of(self.path)

    @property
    def kind(self) -> str:
        macro = MACRO_HEAD.search(self.sql)
        return "view" if not macro else "macro table" if macro["table"] else "macro"

    @property
    def description(self) -> str:
        return header_of(self.sql)

    def definition(self, *, temporary: bool) -> str:
        create = "create or replace temp" if temporary else "create or replace"
        name = self.name if temporary else f"store.{self.name}"
        if self.kind == "view":
            return f"{create} view {name} as\n{self.sql}"
        return re.sub(r"(?m)^create macro \w+", f"{create} macro {name}", self.sql, count=1)


@cache
def source_of(path: str) -> str:
    """A file's SQL, or that of the two generated views."""
    if path == CHECKS:
        return _union_of_checks()
    return _versions() if path == MANIFEST.name else (SQL / path).read_text("utf-8")


def by_dashed_name(folder: Path) -> dict[str, Path]:
    """A folder's SQL files, by the names that users type."""
    return {file.stem.replace("_", "-"): file for file in sorted(folder.glob("*.sql"))}


def check_files() -> dict[str, Path]:
    return by_dashed_name(SQL / CHECKS)


def _union_of_checks() -> str:
    selects = [
        f"select '{name}' as \"check\", -- The name of the check.\n* from check_{file.stem}"
        for name, file in check_files().items()
    ]
    return "-- What every check finds. One row is one offence.\n" + "\nunion all by name\n".join(selects)


def _versions() -> str:
    # One text to split binds far faster than a list of values, and every signature reads this view.
    rows = ",".join(f"{entry.name} {entry.version} {entry.fingerprint}" for entry in entries().values())
    return f"""-- The version of every view and macro. One row is one of them.
select
    split_part(entry, ' ', 1) as name, -- The name of the view or macro.
    split_part(entry, ' ', 2)::integer as version, -- Rises when its SQL, or any that it needs, changes.
    split_part(entry, ' ', 3) as fingerprint -- A hash of that SQL.
from unnest(string_split('{rows}', ',')) as entries (entry)
"""


def header_of(sql: str) -> str:
    """The comment at the top of some SQL."""
    header = re.match(r"(?:--.*\n)*", sql)
    return re.sub(r"(?m)^-- ?", "", header[0] if header else "").strip()


@cache
def entries() -> dict[str, Entry]:
    listed = (Entry(**json.loads(line)) for line in MANIFEST.read_text("utf-8").splitlines())
    return {entry.name: entry for entry in listed}


def in_order(names: Iterable[str]) -> list[Entry]:
    """The named entries and all they need, each after what it needs. Unknown names are ignored."""
    ordered: dict[str, Entry] = {}

    def visit(name: str) -> None:
        if name in entries() and name not in ordered:
            for needed in entries()[name].needs:
                visit(needed)
            ordered[name] = entries()[name]

    for name in names:
        visit(name)
    return list(ordered.values())


def named_in(sql: str) -> list[Entry]:
    """Every entry that a statement might use. A name that only looks like one costs a little time."""
    return in_order(re.findall(r"\w+", re.sub(r"(?m)^\s*--.*", "", sql).lower()))
