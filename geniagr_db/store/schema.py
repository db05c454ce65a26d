"""Creates a database's tables and keeps its stored views current."""

import hashlib
from collections.abc import Iterable

from geniagr_db import catalogue
from geniagr_db.catalogue.comments import column_comment
from geniagr_db.catalogue.tables import tables
from geniagr_db.errors import InputError
from geniagr_db.quoting import literal
from geniagr_db.store.session import Session

FORMAT_VERSION = 1


def read_metadata(session: Session) -> dict[str, str]:
    """The file's facts; none if it has no tables of ours yet. A newer format is refused."""
    if "metadata" not in _stored_names(session):
        return {}
    found = session.rows("select * from store.metadata")
    metadata = dict(found.rows) if found.columns == ["key", "value"] else {}
    if metadata and metadata.get("format_version") != str(FORMAT_VERSION):
        raise InputError(
            f"{session.path}: the database has format version {metadata.get('format_version')}, but this release "
            f"reads up to version {FORMAT_VERSION}. Upgrade geniagr-db to a newer release; the file is untouched."
        )
    if metadata:
        check_tables(session)
    return metadata


def check_tables(session: Session) -> None:
    """Refuse a table that is gone, or that a view or a collation would make compare words differently."""
    sound = session.connection.execute(
        """select table_name from duckdb_tables()
        where database_name = 'store' and schema_name = 'main' and sql not ilike '% collate %'"""
    )
    if altered := sorted(tables().keys() - {name for (name,) in sound.fetchall()}):
        raise InputError(
            f"{session.path}: the table '{altered[0]}' is missing or redefined, so no result could be trusted. "
            "Keep the tables as they were made, and put your own data in new ones."
        )


def has_current_views(metadata: dict[str, str]) -> bool:
    return metadata.get("catalogue") == _catalogue_hash()


def create_tables(session: Session) -> None:
    if session.path and (taken := sorted(_stored_names(session) & tables().keys())):
        raise InputError(
            f"{session.path}: this is another program's database, with its own table '{taken[0]}'. "
            "Choose another file with --db."
        )
    session.connection.execute(";".join(f"create table store.{table.name} {table.body}" for table in tables().values()))
    session.append("metadata", [("format_version", str(FORMAT_VERSION))])


def store_views(session: Session, metadata: dict[str, str]) -> None:
    """Store the views, macros and comments for other programs to use, leaving the user's own alone."""
    ours = dict(item.split(":") for item in metadata.get("stored", "").split(",") if item)
    for name, kind in ours.items():
        if name.isidentifier() and kind in ("view", "macro", "macro table"):
            session.connection.execute(f"drop {kind} if exists store.{name}")
    taken, stored = _stored_names(session), []
    for entry in catalogue.in_order(catalogue.entries()):
        if entry.name in taken or taken.intersection(entry.needs):
            taken.add(entry.name)
            continue
        session.connection.execute(entry.definition(temporary=False))
        _comment(session, entry.kind, entry.name, entry.description)
        stored.append(entry)
    for table in tables().values():
        _comment(session, "table", table.name, table.description)
    _comment_columns(session, [*tables(), *(entry.name for entry in stored)])
    session.connection.execute("delete from metadata where key in ('catalogue', 'stored')")
    listed = ",".join(f"{entry.name}:{entry.kind}" for entry in stored)
    session.append("metadata", [("catalogue", _catalogue_hash()), ("stored", listed)])


def _comment_columns(session: Session, owners: Iterable[str]) -> None:
    columns = session.connection.execute(
        "select table_name, column_name from duckdb_columns() where database_name = 'store' and table_name in ?",
        [list(owners)],
    )
    for owner, column in columns.fetchall():
        if comment := column_comment(owner, column):
            _comment(session, "column", f'{owner}."{column}"', comment)


def _comment(session: Session, kind: str, name: str, text: str) -> None:
    session.connection.execute(f"comment on {kind} store.main.{name} is {literal(text)}")


def _stored_names(session: Session) -> set[str]:
    names = session.connection.execute(
        """select table_name from duckdb_tables() where database_name = 'store' and schema_name = 'main'
        union all select view_name from duckdb_views() where database_name = 'store' and schema_name = 'main'"""
    )
    return {name.lower() for (name,) in names.fetchall()}


def _catalogue_hash() -> str:
    return hashlib.sha256(catalogue.MANIFEST.read_bytes()).hexdigest()[:12]
