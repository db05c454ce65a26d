"""What an export needs to know of tables: which are the user's, and how Parquet can hold their columns."""

import re

from geniagr_db.parquet.manifest import Column
from geniagr_db.quoting import quoted
from geniagr_db.store import schema
from geniagr_db.store.session import Session

# Parquet would round the wide integers to doubles and intervals to milliseconds, and drop a time's zone.
_INEXACT = re.compile(r"\b(U?HUGEINT|BIGNUM|INTERVAL|TIME WITH TIME ZONE)\b(?=$|[\[,)])")


def user_tables(session: Session) -> list[tuple[str, str, str | None]]:
    """The schema, name and comment of each table that the user made."""
    rows = session.connection.execute(
        "select schema_name, table_name, comment from duckdb_tables() where database_name = 'store' order by all"
    ).fetchall()
    ours = schema.table_schemas(schema.read_metadata(session))
    return [row for row in rows if ours.get(row[1]) != row[0]]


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
