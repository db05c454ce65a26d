"""Generates the manifest, so that no command has to parse SQL: run `make generate` after changing any.

An entry's version rises whenever its fingerprint changes, and a fingerprint covers all that the entry needs.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from graphlib import TopologicalSorter
from typing import Any

import duckdb
import sqlglot
from sqlglot import exp
from sqlglot.optimizer.scope import traverse_scope

from geniagr_db import catalogue
from geniagr_db.catalogue import CHECKS, GROUPS, MANIFEST, PUBLIC, Entry, Table, check_files, header_of, source_of
from geniagr_db.folders import SQL

_STATEMENT_FOLDERS = ("loading/", "writing/")
_FIRST_STEPS = "conversion/sources/"
_VIEWS_READ_BY_PYTHON = ("gr_type", "result_version")
_MACRO_HEAD = re.compile(r"(?ms)^create macro \w+\((?P<parameters>.*?)\) as(?P<table> table)?\b")


def _paths() -> dict[str, str]:
    """Each view's or macro's name, and its path. Tables and statements are not among them."""
    found = dict.fromkeys(("sentence_checks", "variation_checks"), CHECKS) | {"all_first_steps": _FIRST_STEPS}
    for file in sorted(SQL.rglob("*.sql")):
        path = file.relative_to(SQL).as_posix()
        if file.name != "tables.sql" and not path.startswith(_STATEMENT_FOLDERS):
            name = f"check_{file.stem}" if file.parent == SQL / CHECKS else file.stem
            if found.setdefault(name, path) != path:
                raise ValueError(f"{path} and {found[name]} have the same name.")
    return found


def _tables() -> Iterator[Table]:
    for file in [SQL / "tables.sql", *sorted(SQL.glob("*/tables.sql"))]:
        text = file.read_text("utf-8")
        for header, name, body in re.findall(r"((?:--.*\n)+)create table (\w+) \(((?s:.*?))\n\);", text):
            columns = re.findall(r"(?m)^    (\w+) (.*?),?(?: -- (.*))?$", body)
            remarks = {column: remark for column, _, remark in columns if remark}
            yield Table(name, header_of(header), {column: declared for column, declared, _ in columns}, remarks)


def body_of(sql: str) -> exp.Expr:
    """A view's or macro's SQL as a query. Its head is blanked, so that offsets stay true."""
    text = _MACRO_HEAD.sub(lambda head: ("" if head["table"] else "select").ljust(len(head[0])), sql)
    return sqlglot.parse_one(text, dialect="duckdb")


def references(sql: str) -> dict[str, list[int]]:
    """The tables, views and functions that a file's SQL uses, with the offsets of their names."""
    query = body_of(sql)
    # DuckDB's function error() is not the view of that name.
    named: list[exp.Expr] = [call for call in query.find_all(exp.Anonymous) if call.name != "error"]
    for scope in traverse_scope(query):
        named += [table.this for table in scope.tables if table.name and table.name not in scope.cte_sources]
    starts = {(node.name.lower(), node.meta["start"]) for node in named if "start" in node.meta}
    return {name: sorted(start for other, start in starts if other == name) for name, _ in sorted(starts)}


def _compiled_checks(name: str) -> str:
    """A macro that runs one kind of check on some sentences. The `checked_*` steps are its CTEs, so each runs once."""
    steps = {file.stem: file.read_text("utf-8") for file in sorted(SQL.glob(f"{CHECKS}helpers/checked_*.sql"))}
    steps["checked_sentence"] = "from query_table(sentence_table)"
    needs = {step: [needed for needed in references(sql) if needed in steps] for step, sql in steps.items()}
    ctes = ", ".join(f"{step} as (\n{steps[step]}\n)" for step in TopologicalSorter(needs).static_order())
    union = "\nunion all by name\n".join(
        f"select '{check}' as \"check\", * from (\n{file.read_text('utf-8')}\n)"
        for check, file in check_files().items()
        if check.endswith("-variation") == (name == "variation_checks")
    )
    body = re.sub(r"(?m)^--.*\n", "", f"with {ctes}\n{union}")
    return f"-- One row is one finding.\ncreate macro {name}(sentence_table) as table\n{body}"


def _all_first_steps() -> str:
    parameters = "(corpus_name, run_name, first_ordinal, last_ordinal)"
    steps = sorted(f"{file.stem}{parameters}" for file in SQL.glob(f"{_FIRST_STEPS}*_arc.sql"))
    union = "\nunion all by name from ".join(["from first_step", *steps])
    return f"-- One row is one arc.\ncreate macro all_first_steps{parameters} as table\n{union}"


def _entry(name: str, path: str, known: set[str]) -> Entry:
    compiled = _compiled_checks(name) if path == CHECKS else _all_first_steps() if path == _FIRST_STEPS else ""
    sql = compiled or source_of(path)
    head, mark = _MACRO_HEAD.search(sql), re.search(f"(?m)^{PUBLIC}(.*)", sql)
    group = mark[1] if mark else "checks" if path == f"{CHECKS}{name.removeprefix('check_')}.sql" else None
    if group and group not in GROUPS:
        raise ValueError(f"{path}: the public mark must name one of {', '.join(GROUPS)}.")
    kind = "view" if not head else "macro table" if head["table"] else "macro"
    needs = {needed: starts for needed, starts in references(sql).items() if needed in known - {name}}
    parameters = " ".join(head["parameters"].split()).split(", ") if head and head["parameters"] else []
    remarks = dict(re.findall(r'(?m)\b(\w+)"?,? -- (.*)$', sql))
    return Entry(name, path, kind, group, 1, "", needs, parameters, remarks, compiled)


def build() -> str:
    """The manifest's text. Versions carry on from the present one."""
    previous = {entry["name"]: entry for entry in catalogue.listed("entry")}
    paths, tables = _paths(), list(_tables())
    built = {name: _entry(name, path, {*paths, *(table.name for table in tables)}) for name, path in paths.items()}
    needs = {name: [needed for needed in entry.needs if needed in built] for name, entry in built.items()}
    for name in TopologicalSorter(needs).static_order():
        # Source tokens, since the SQL that sqlglot regenerates changes between its releases.
        tokens = [token.text for token in sqlglot.tokenize(built[name].sql, "duckdb")]
        content = json.dumps([tokens, [built[needed].fingerprint for needed in needs[name]]])
        fingerprint = hashlib.sha256(content.encode()).hexdigest()[:12]
        version = old["version"] + (old["fingerprint"] != fingerprint) if (old := previous.get(name)) else 1
        built[name] = built[name]._replace(version=version, fingerprint=fingerprint)
    lines: list[dict[str, Any]] = [{"table": table._asdict()} for table in tables]
    lines += [{"entry": built[name]._asdict()} for name in sorted(built)]
    for name in _VIEWS_READ_BY_PYTHON:
        rows = duckdb.execute(f"select found from (\n{built[name].sql}\n) as found").fetchall()
        lines += [{name: row} for (row,) in rows]
    return "".join(json.dumps(line) + "\n" for line in lines)


if __name__ == "__main__":
    MANIFEST.write_text(build(), "utf-8", newline="\n")
