"""Generates the manifest: run `python -m geniagr_db.catalogue.manifest` after changing SQL.

An entry's version rises whenever its fingerprint changes, and a fingerprint covers all that the entry needs.
"""

import hashlib
import json
from graphlib import TopologicalSorter

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.scope import traverse_scope

from geniagr_db.catalogue import CHECKS, MACRO_HEAD, MANIFEST, Entry, entries, source_of
from geniagr_db.folders import SQL

_STATEMENT_FOLDERS = ("loading/", "writing/")


def paths() -> dict[str, str]:
    """Each view's or macro's name, and its path. Tables and statements are not among them."""
    found: dict[str, str] = {}
    for file in sorted(SQL.rglob("*.sql")):
        path = file.relative_to(SQL).as_posix()
        if file.name != "tables.sql" and not path.startswith(_STATEMENT_FOLDERS):
            name = f"check_{file.stem}" if file.parent == SQL / CHECKS else file.stem
            if name in found:
                raise ValueError(f"{path} and {found[name]} have the same name.")
            found[name] = path
    if any(path.startswith(CHECKS) for path in found.values()):
        found["all_checks"] = CHECKS
    return found


def references(sql: str) -> set[str]:
    """The names of the tables, views and macros that a file's SQL uses."""
    body = MACRO_HEAD.sub(lambda head: "" if head["table"] else "select", sql)
    query = sqlglot.parse_one(body, dialect="duckdb")
    names = {call.name for call in query.find_all(exp.Anonymous)}
    for scope in traverse_scope(query):
        names |= {table.name for table in scope.tables if table.name not in scope.cte_sources}
    return {name.lower() for name in names}


def build(previous: dict[str, Entry]) -> dict[str, Entry]:
    files = paths()
    # The list of versions has a fixed fingerprint, or every change would change whatever reads it.
    built = {"view_version": Entry("view_version", MANIFEST.name, 1, "generated", [])}
    known = files.keys() | built.keys()
    needs = {name: sorted(references(source_of(path)) & known - {name}) for name, path in files.items()}
    for name in filter(files.__contains__, TopologicalSorter(needs).static_order()):
        # Source tokens, since the SQL that sqlglot regenerates changes between its releases.
        tokens = [token.text for token in sqlglot.tokenize(source_of(files[name]), "duckdb")]
        content = json.dumps([tokens, [built[needed].fingerprint for needed in needs[name]]])
        fingerprint = hashlib.sha256(content.encode()).hexdigest()[:12]
        old = previous.get(name)
        version = old.version + (old.fingerprint != fingerprint) if old else 1
        built[name] = Entry(name, files[name], version, fingerprint, needs[name])
    return dict(sorted(built.items()))


if __name__ == "__main__":
    current = build(entries() if MANIFEST.exists() else {})
    MANIFEST.write_text("".join(json.dumps(entry._asdict()) + "\n" for entry in current.values()), "utf-8")
