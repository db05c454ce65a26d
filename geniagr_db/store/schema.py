"""Creates a database's tables, migrates them, and stores the views and macros for other programs to use.

A name that the user has taken in the schema `main` stays theirs. Our object of that name goes in `internal`.
"""

import zlib
from collections.abc import Iterable

from geniagr_db import catalogue
from geniagr_db.catalogue import Table, tables
from geniagr_db.errors import InputError
from geniagr_db.quoting import literal, quoted
from geniagr_db.store.session import Session

FORMAT_VERSION = 2
_FORMAT_1_TABLES = """metadata corpus sentence token term relation note source_word source_arc unattached_term
    document mesh_heading run system_sentence system_token system_output parse_problem"""
_RELATIONS = """
    from (
        select database_name, schema_name, table_name as name, 'table' as kind, comment, sql from duckdb_tables()
        union all select database_name, schema_name, view_name, 'view', comment, sql from duckdb_views()
    ) select schema_name, lower(name), kind, comment, sql where database_name = 'store'"""
_MACROS = """
    select schema_name, lower(function_name), replace(function_type, 'table_macro', 'macro table'), comment,
        macro_definition
    from duckdb_functions() where database_name = 'store'"""

Metadata = dict[str, str]


def updated(metadata: Metadata) -> Metadata:
    """A file's facts as they are once it is up to date."""
    return metadata | {
        "format_version": str(FORMAT_VERSION),
        "scoring_version": str(catalogue.result_versions()["scoring"]),
        "catalogue": f"{zlib.crc32(catalogue.MANIFEST.read_bytes()):08x}",
    }


def require_known_format(where: object, version: object) -> None:
    if str(version) not in map(str, range(1, FORMAT_VERSION + 1)):
        raise InputError(
            f"{where} has format version {version}, but this release reads up to version {FORMAT_VERSION}. "
            "Upgrade geniagr-db to a newer release. Nothing was changed."
        )


def read_metadata(session: Session) -> Metadata:
    """The file's facts; none if it has no tables of ours yet.

    A newer format is refused. So is a table that is gone, or that a view or a collation has changed.
    """
    found = {
        (schema, name, kind): sql for schema, name, kind, _, sql in session.connection.execute(_RELATIONS).fetchall()
    }
    if ("main", "metadata", "table") not in found:
        return {}
    facts = session.rows("from store.main.metadata")
    if metadata := dict(facts.rows) if facts.columns == ["key", "value"] else {}:
        require_known_format(session.path, metadata.get("format_version"))
    homes = table_schemas(metadata)
    for name, schema in homes.items():
        is_hidden = schema == "main" and {("internal", name, "table"), ("internal", name, "view")} & found.keys()
        if is_hidden or " COLLATE " in found.get((schema, name, "table"), " COLLATE "):
            raise InputError(
                f"{session.path}: the table '{name}' is missing or redefined, so no result could be trusted. "
                "Keep the tables as they were made, and put your own data in new ones."
            )
    session.search(homes.values())
    return metadata


def table_schemas(metadata: Metadata) -> dict[str, str]:
    """The schema of each table of ours that a file has."""
    first = dict.fromkeys(_FORMAT_1_TABLES.split() if metadata else [], "main")
    return first | {name: schema for schema, name, kind in _stored(metadata) if kind == "table"}


def taken_names(session: Session) -> set[str]:
    """The names of our tables and views that the user has given to a table or view of their own."""
    ours = _stored(dict(session.rows("from store.main.metadata").rows))
    wanted = {*tables(), *(entry.name for entry in catalogue.entries().values() if entry.kind == "view")}
    found = {row[:3] for row in session.connection.execute(_RELATIONS).fetchall()}
    return {name for schema, name, _ in found - ours if schema == "main"} & wanted


def create_tables(session: Session) -> None:
    """Make an empty database in memory. No other program can open that, so it needs no stored views."""
    session.connection.execute(";".join(_creation(table, "main") for table in tables().values()))
    _record(session, {"format_version": str(FORMAT_VERSION)}, dict.fromkeys(tables(), "main"))


def update(session: Session, metadata: Metadata, reserved: Iterable[str] = ()) -> None:
    """Bring a new file, or one of any earlier format, up to this release. The caller holds a transaction.

    A released column is never dropped or renamed, so the declarations say all that a table lacks.
    """
    run = session.connection.execute
    homes = table_schemas(metadata)
    taken = {*_drop_stored_views(session, metadata), *reserved}
    if not metadata and (clash := taken & tables().keys()):
        raise InputError(
            f"{session.path}: this is another program's database, with its own table '{min(clash)}'. "
            "Choose another file with --db."
        )
    run("create schema if not exists store.internal")
    for name, table in tables().items():
        if name not in homes:
            homes[name] = "internal" if name in taken else "main"
            run(_creation(table, homes[name]))
        present = session.rows(f"from store.{homes[name]}.{name} limit 0").columns
        for column in (column for column in table.columns if column not in present):
            declared = table.columns[column].replace(" not null", "")  # DuckDB cannot add a constraint with a column.
            run(f"alter table store.{homes[name]}.{name} add column {column} {declared}")
        if homes[name] == "main" and name in reserved:
            run(f"{_creation(table, 'internal')}; insert into store.internal.{name} from store.main.{name}")
            run(f"drop table store.main.{name}")
            homes[name] = "internal"
    session.search(homes.values())
    for name, entry in catalogue.entries().items():
        homes[name] = "main" if entry.group and name not in taken else "internal"
    _store_views(session, homes)
    run("delete from store.main.metadata")
    _record(session, updated(metadata), homes)


def _creation(table: Table, schema: str) -> str:
    return f"create table store.{schema}.{table.name} ({', '.join(map(' '.join, table.columns.items()))})"


def _record(session: Session, metadata: Metadata, homes: dict[str, str]) -> None:
    kinds = {name: "table" if name in tables() else catalogue.entries()[name].kind for name in homes}
    stored = ",".join(f"{schema}.{name}:{kinds[name]}" for name, schema in homes.items())
    session.append("metadata", (metadata | {"stored": stored}).items())


def _stored(metadata: Metadata) -> set[tuple[str, str, str]]:
    """The schema, name and kind of everything that we stored in a file."""
    items = (item.partition(":") for item in metadata.get("stored", "").split(",") if item)
    return {(path.rpartition(".")[0] or "main", path.rpartition(".")[2], kind) for path, _, kind in items}


def _drop_stored_views(session: Session, metadata: Metadata) -> set[str]:
    """Drop our views and macros, and return the names that remain in `main`.

    One that the user has replaced has lost our comment, and is theirs. So is one that something of theirs
    needs, if we no longer offer it.
    """
    found = {row[:3]: row[3:] for row in session.connection.execute(f"{_RELATIONS} union all {_MACROS}").fetchall()}
    ours = {key for key in _stored(metadata) & found.keys() if key[2] != "table" and found[key][0]}
    public = {entry.name for entry in catalogue.public_entries()}
    kept = {key for key in found.keys() - ours if key[2] != "table"}
    while kept:
        used = {word for key in kept for word in catalogue.words_in(found[key][1])} - public
        kept = {key for key in ours if key[0] == "main" and key[1] in used}
        ours -= kept
    for schema, name, kind in ours:
        session.connection.execute(f"drop {kind} {quoted('store', schema, name)}")
    return {name for schema, name, _ in found.keys() - ours if schema == "main"}


def _store_views(session: Session, homes: dict[str, str]) -> None:
    run = session.connection.execute
    internal = {name for name, schema in homes.items() if schema == "internal"}
    # With the file first, names bind as they will for other programs.
    run("set search_path = 'store.main'")
    for entry in catalogue.in_order(catalogue.entries()):
        run(entry.definition("create", f"store.{homes[entry.name]}", internal))
    comments = [("table", table.name, "", table.description) for table in tables().values()]
    comments += [(entry.kind, entry.name, "", entry.description) for entry in catalogue.entries().values()]
    columns = run("select schema_name, table_name, column_name from duckdb_columns() where database_name = 'store'")
    for schema, owner, column in columns.fetchall():
        if homes.get(owner) == schema and (comment := catalogue.column_comment(owner, column)):
            comments.append(("column", owner, f".{quoted(column)}", comment))
    run(
        ";".join(f"comment on {kind} store.{homes[n]}.{n}{part} is {literal(text)}" for kind, n, part, text in comments)
    )
    run(f"set search_path = '{session.search_path}'")
