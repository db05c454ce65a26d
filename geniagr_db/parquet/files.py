"""Writes one table as a Parquet file that keeps its types and says where it came from."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from geniagr_db.parquet.manifest import Column
from geniagr_db.store.session import Session

# Parquet would round the wide integers to doubles and intervals to milliseconds, and drop a time's zone.
_INEXACT = re.compile(r"\b(U?HUGEINT|BIGNUM|INTERVAL|TIME WITH TIME ZONE)\b(?=$|[\[,)])")


def quoted(*names: str) -> str:
    """A name, or the parts of a qualified one, as SQL."""
    return ".".join('"' + name.replace('"', '""') + '"' for name in names)


def literal(text: str) -> str:
    """Text as SQL, for the few statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"


def columns_of(session: Session, table: str) -> list[Column]:
    """The columns of a table, each with a type that Parquet holds exactly."""
    described = session.connection.execute(f"select column_name, column_type from (describe {table})").fetchall()
    return [Column(name, type_, _stored_type(session, table, name, type_), None) for name, type_ in described]


def _stored_type(session: Session, table: str, name: str, type_: str) -> str:
    if not _INEXACT.search(type_):
        return "VARCHAR" if type_.startswith("ENUM(") and type_.endswith(")") else type_
    for integer in ("BIGINT", "DECIMAL(38,0)"):
        narrower = re.sub(r"\b(U?HUGEINT|BIGNUM)\b", integer, type_)
        changed = f"try_cast({quoted(name)} as {narrower})::{type_} is distinct from {quoted(name)}"
        if not _INEXACT.search(narrower) and not session.connection.execute(f"from {table} where {changed}").fetchone():
            return narrower
    return _INEXACT.sub("VARCHAR", type_)


def write_parquet(session: Session, table: str, columns: list[Column], path: Path, about: Mapping[str, Any]) -> int:
    """Write a table or a query in brackets, with `about` as the file's metadata. Returns the number of rows."""
    selected = ", ".join(f"{quoted(column.name)}::{column.stored_as} as {quoted(column.name)}" for column in columns)
    metadata = ", ".join(
        f"{key}: {literal(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))}"
        for key, value in about.items()
        if value is not None
    )
    path.parent.mkdir(exist_ok=True)
    written = session.connection.execute(
        f"""copy (select {selected} from {table}) to {literal(str(path))}
        (format parquet, compression zstd, kv_metadata {{{metadata}}})"""
    )
    return int(written.fetchall()[0][0])
