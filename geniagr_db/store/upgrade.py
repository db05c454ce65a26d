"""Opens a database, creating it or bringing its views and converted runs up to date."""

import os
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from geniagr_db.errors import InputError
from geniagr_db.ingest import conversion, loading
from geniagr_db.store import schema
from geniagr_db.store.session import Session


def open_current(path: Path | None, read_only: bool, allow: list[Path]) -> Session:
    if path is None:
        session = Session(None, allow=allow)
        schema.create_tables(session)
        return session
    if read_only and not path.exists():
        raise InputError(
            f"{path}: there is no such database. Name one with --db or GENIAGR_DB, "
            "make one with `geniagr-db load corpus`, or try `geniagr-db demo`."
        )
    # A file is inspected read-only first, so that one from a newer release stays untouched.
    if path.exists():
        with ExitStack() as cleanup:
            inspected = cleanup.enter_context(closing(Session(path, read_only=True, allow=allow)))
            metadata = schema.read_metadata(inspected)
            if read_only and not metadata:
                raise InputError(f"{path}: this database holds no geniagr-db tables. Load a corpus into it first.")
            if read_only and (_is_current(inspected, metadata) or not os.access(path, os.W_OK)):
                cleanup.pop_all()
                return inspected
    if not read_only:
        return _updated(path, allow)
    # A reader can do without the update: it defines its own views, and signatures name the stored conversion.
    with suppress(InputError):
        _updated(path, allow).close()
    return Session(path, read_only=True, allow=allow)


def _updated(path: Path, allow: list[Path]) -> Session:
    with ExitStack() as cleanup:
        is_new = not path.exists()
        session = cleanup.enter_context(closing(Session(path, allow=allow)))
        metadata = schema.read_metadata(session)
        if is_new and not metadata:
            cleanup.callback(path.unlink)
        if not metadata or not _is_current(session, metadata):
            with session.transaction():
                if not metadata:
                    schema.create_tables(session)
                schema.store_views(session, metadata)
                for corpus, run in _outdated_runs(session):
                    loading.refresh_run(session, corpus, run, reconvert=True)
        cleanup.pop_all()
        return session


def _is_current(session: Session, metadata: dict[str, str]) -> bool:
    return schema.has_current_views(metadata) and not _outdated_runs(session)


def _outdated_runs(session: Session) -> list[tuple[str, str]]:
    converted = session.rows("select corpus, run, conversion_version from run where conversion_version is not null")
    return [(corpus, run) for corpus, run, version in converted.rows if version != conversion.conversion_version()]
