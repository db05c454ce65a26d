"""Loads an export back into a database."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import duckdb

from geniagr_db.catalogue import entries, tables
from geniagr_db.errors import InputError
from geniagr_db.ingest import loading, refreshing
from geniagr_db.parquet import manifest
from geniagr_db.parquet.manifest import File
from geniagr_db.parquet.tables import user_tables
from geniagr_db.quoting import literal, quoted
from geniagr_db.store import schema
from geniagr_db.store.session import Session

_REMEDY = "Load the export into a new database with --db, or use --replace."


def restore(session: Session, folder: Path, replace: bool) -> list[File]:
    """Load an export's tables, all or none, and return their entries in its manifest."""
    listed = manifest.read(folder)
    files = [file for file in listed.files if file.kind in ("table", "user table")]
    ours = {file.name for file in files if file.kind == "table"}
    schema.require_known_format(folder, listed.provenance.get("format_version"))
    if ours - tables().keys():
        raise InputError(f"{folder}: a newer release wrote this export. Upgrade geniagr-db to load it.")
    if not {"corpus", "run"} <= ours:
        raise InputError(f"{folder}: this export holds a query's result, not a database. Export without --query.")
    with tempfile.TemporaryDirectory(dir=session.scratch) as scratch:
        sources = [_verified(folder, file, Path(scratch) / f"{index}.parquet") for index, file in enumerate(files)]
        try:
            with session.transaction():
                _load(session, list(zip(files, sources, strict=True)), listed.provenance, replace)
        except duckdb.Error as error:
            raise InputError(f"{folder}: the export could not be loaded, and nothing was changed.\n{error}") from error
    refreshing.refresh_outdated_runs(session)
    return files


def _verified(folder: Path, file: File, copy: Path) -> str:
    """SQL that reads a copy of a file. The copy is hashed, so what is verified is what is loaded."""
    try:
        shutil.copyfile(folder / file.path, copy)
    except OSError as error:
        raise InputError(f"{folder / file.path}: cannot be read ({error.strerror}). Copy the export again.") from error
    if manifest.sha256(copy) != file.sha256:
        raise InputError(
            f"{folder / file.path}: its hash differs from the manifest's, so it was changed or damaged. "
            "Copy the export again."
        )
    # The relations are exported with more columns than are stored.
    stored = [c.name for c in file.columns if file.kind != "table" or c.name in tables()[str(file.name)].columns]
    return f"(select {', '.join(map(quoted, stored))} from read_parquet({literal(str(copy))}))"


def _load(session: Session, files: list[tuple[File, str]], provenance: dict[str, Any], replace: bool) -> None:
    sources = {str(file.name): source for file, source in files if file.kind == "table"}
    corpora = _make_room(session, sources, replace)
    for name, source in sources.items():
        # The metadata describes a database file, not its data. Runs follow once those that stay are realigned.
        if name in ("metadata", "run"):
            continue
        if "corpus" not in tables()[name].columns:
            _make_room_in_shared(session, name, source, replace)
        session.connection.execute(f"insert into {name} by name from {source}")
    for corpus in corpora:
        loading.realign_runs(session, corpus)
    session.connection.execute(f"insert into run by name from {sources['run']}")
    refreshing.adopt(session, sources["run"], provenance.get("scoring_version"))
    for file, source in files:
        if file.kind == "user table":
            _create_user_table(session, file, source, replace)


def _make_room(session: Session, sources: dict[str, str], replace: bool) -> list[str]:
    """Delete the corpora and runs that the export replaces, and return the corpora's names."""
    corpora = session.values(f"select corpus from corpus semi join {sources['corpus']} using (corpus) order by all")
    if corpora and not replace:
        raise InputError(f"A corpus named '{corpora[0]}' is already loaded. {_REMEDY}")
    runs = session.rows(f"select corpus, run from run semi join {sources['run']} using (corpus, run)").rows
    for corpus, run in [*runs, *((corpus, None) for corpus in corpora)]:
        loading.delete(session, corpus, run)
    return corpora


def _make_room_in_shared(session: Session, name: str, source: str, replace: bool) -> None:
    """In a table that belongs to no corpus, the first column says what a row is about."""
    key = next(iter(tables()[name].columns))
    overlap = f"from {name} where {key} in (select {key} from {source})"
    differing = session.connection.execute(f"({overlap}) except all (from {source})").fetchone()
    if differing and not replace:
        raise InputError(f"The table {name} already has other data for {key} '{differing[0]}'. {_REMEDY}")
    session.connection.execute(f"delete {overlap}")


def _create_user_table(session: Session, file: File, source: str, replace: bool) -> None:
    home, name = str(file.schema), str(file.name)
    taken = [(other_home.lower(), other.lower()) for other_home, other, _ in user_tables(session)]
    if (home.lower(), name.lower()) in taken and not replace:
        raise InputError(f"A table named '{name}' already exists. {_REMEDY}")
    if home.lower() == "main" and name.lower() in {*tables(), *entries()}:
        schema.update(session, schema.read_metadata(session), reserved=[name.lower()])
    run, table = session.connection.execute, quoted("store", home, name)
    # Parsing each type means that no text of the manifest is run as SQL.
    columns = ", ".join(f"{quoted(column.name)} {session.connection.sqltype(column.type)}" for column in file.columns)
    run(f"create schema if not exists {quoted('store', home)}")
    run(f"create or replace table {table} ({columns})")
    run(f"insert into {table} from {source}")
    if file.description:
        run(f"comment on table {table} is {literal(file.description)}")
    for column in file.columns:
        if column.comment:
            run(f"comment on column {table}.{quoted(column.name)} is {literal(column.comment)}")
