"""The tables, views and macros in `sql/`, as the generated manifest lists them.

A file is a bare query, which becomes a view named after the file, or one `create macro` statement.
"""

import json
import re
from collections.abc import Collection, Iterable
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from geniagr_db.errors import InputError
from geniagr_db.folders import SQL

MANIFEST = SQL / "manifest.jsonl"
CHECKS = "checks/"
PUBLIC = "-- Public: "
GROUPS = ("status", "scheme", "scores", "errors", "statistics", "patterns", "checks", "diff", "conversion")
"""The purposes that a header's public mark may name."""


class Table(NamedTuple):
    name: str
    description: str
    columns: dict[str, str]
    """Each column's type, constraints and default."""
    remarks: dict[str, str]


class Entry(NamedTuple):
    """One view or macro."""

    name: str
    path: str
    kind: str
    group: str | None
    """Its purpose, if it is public."""
    version: int
    fingerprint: str
    needs: dict[str, list[int]]
    """The tables, views and macros that it uses, with the offsets at which its SQL names them."""
    parameters: list[str]
    remarks: dict[str, str]
    compiled: str = ""
    """Its SQL, if `make generate` writes it."""

    @property
    def sql(self) -> str:
        return self.compiled or source_of(self.path)

    @property
    def description(self) -> str:
        return header_of(self.sql)

    def definition(self, create: str, schema: str, internal: Collection[str] = ()) -> str:
        """The statement that makes it. Other programs have no search path, so `internal` names get their schema."""
        sql = self.sql
        offsets = [(offset, name) for name in self.needs if name in internal for offset in self.needs[name]]
        for offset, name in sorted(offsets, reverse=True):
            if not sql.startswith(name, offset):
                raise InputError(f"sql/{self.path} has changed since the manifest was made. Run `make generate`.")
            sql = f"{sql[:offset]}internal.{sql[offset:]}"
        # DuckDB binds a definition, with all that it needs, when it is made. For a chain of steps that is quadratic.
        if self.kind == "view":
            return f"{create} view {schema}.{self.name} with (defer_binding) as\n{sql}"
        if self.kind == "macro table":
            # Binding stops at a table whose name is a parameter.
            rows, body = f"{self.name}_rows", sql.partition(") as table")[2]
            parameters = ", ".join([*self.parameters, f"own_rows := '{rows}'"])
            head = f"{create} macro {schema}.{self.name}({parameters}) as table"
            return f"{head} with {rows} as not materialized (\n{body}\n) from query_table(own_rows)"
        return sql.replace("\ncreate macro ", f"\n{create} macro {schema}.", 1)


@cache
def source_of(path: str) -> str:
    return (SQL / path).read_text("utf-8")


def by_dashed_name(folder: Path) -> dict[str, Path]:
    """A folder's SQL files, by the names that users type."""
    return {file.stem.replace("_", "-"): file for file in sorted(folder.glob("*.sql"))}


def check_files() -> dict[str, Path]:
    return by_dashed_name(SQL / CHECKS)


def header_of(sql: str) -> str:
    """The comment at the top of some SQL."""
    lines = takewhile(lambda line: line.startswith("--") and not line.startswith(PUBLIC), sql.splitlines())
    return "\n".join(line[2:].removeprefix(" ") for line in lines).strip()


@cache
def listed(part: str) -> list[dict[str, Any]]:
    """The manifest's tables or entries, or the rows of a view that Python needs without a connection."""
    start = f'{{"{part}": '
    return [json.loads(line)[part] for line in MANIFEST.read_text("utf-8").splitlines() if line.startswith(start)]


@cache
def tables() -> dict[str, Table]:
    return {table["name"]: Table(**table) for table in listed("table")}


@cache
def entries() -> dict[str, Entry]:
    return {entry["name"]: Entry(**entry) for entry in listed("entry")}


def public_entries() -> list[Entry]:
    """By purpose, and views before macros."""
    ordered = sorted(entries().values(), key=lambda entry: entry.kind != "view")
    return [entry for group in GROUPS for entry in ordered if entry.group == group]


def result_versions() -> dict[str, int]:
    return {row["part"]: row["version"] for row in listed("result_version")}


def in_order(names: Iterable[str], but: Collection[str] = ()) -> list[Entry]:
    """The named entries and all they need, each after what it needs. Unknown names are ignored, as is `but`."""
    ordered: dict[str, Entry] = {}

    def visit(name: str) -> None:
        if name in entries() and name not in ordered and name not in but:
            for needed in entries()[name].needs:
                visit(needed)
            ordered[name] = entries()[name]

    for name in names:
        visit(name)
    return list(ordered.values())


def words_in(sql: str) -> list[str]:
    """Every name that a statement might use. A word that only looks like one costs a little time."""
    return re.findall(r"\w+", re.sub(r"(?m)^\s*--.*", "", sql).lower())


def column_comment(owner: str, column: str) -> str | None:
    """The remark beside a column of a table, view or table macro, or else beside the nearest of its name."""
    own: list[Table | Entry] = [tables()[owner]] if owner in tables() else [*reversed(in_order([owner]))]
    sources = [*own, *tables().values(), *entries().values()]
    return next((source.remarks[column] for source in sources if column in source.remarks), None)
