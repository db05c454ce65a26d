"""Opens a database, creating it or bringing it up to date."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from geniagr_db.errors import InputError
from geniagr_db.ingest import refreshing
from geniagr_db.store import copies, schema
from geniagr_db.store.session import NotWrittenError, Session


def open_current(path: Path | None, read_only: bool, allow: list[Path]) -> Session:
    if path is None:
        with _closed_on_failure(Session(None, allow=allow)) as session:
            schema.create_tables(session)
            return session
    if not read_only:
        return _for_writing(path, allow)
    if not path.exists():
        raise InputError(
            f"{path}: there is no such database. Name one with --db or GENIAGR_DB, "
            "make one with `geniagr-db load corpus`, or try `geniagr-db demo`."
        )
    is_writable = all(os.access(needed, os.W_OK) for needed in (path, path.resolve().parent))
    for may_update in (is_writable, False):
        with _closed_on_failure(Session(path, read_only=True, allow=allow)) as session:
            if not (metadata := schema.read_metadata(session)):
                raise InputError(f"{path}: this database holds no geniagr-db tables. Load a corpus into it first.")
            if metadata == schema.updated(metadata) and not refreshing.outdated_runs(session):
                return session
        session.close()
        if may_update:
            with suppress(InputError):
                _for_writing(path, allow).close()
    # The file is read-only, or others are reading it.
    with _closed_on_failure(Session(path, allow=allow, on_copy=True)) as session:
        _update(session)
        session.read_only = True
        return session


def _for_writing(path: Path, allow: list[Path]) -> Session:
    is_new, copy = not path.exists(), copies.safety_copy(path)
    with ExitStack() as unless_opened:
        if not is_new:
            # A file is inspected read-only first, so that one from a newer release stays untouched.
            with closing(Session(path, read_only=True)) as inspected:
                schema.read_metadata(inspected)
                if not copy.exists():  # One that a kill left behind may be the only sound one.
                    unless_opened.callback(copies.remove_database, copy)
                    try:
                        copies.copy_database(path, copy)
                    except OSError as error:
                        raise NotWrittenError(path, error) from error
        session = Session(path, allow=allow)
        unless_opened.pop_all()
    with _closed_on_failure(session):
        # Another command may have made the file first.
        session.is_unused = is_unused = is_new and not schema.read_metadata(session)
        _update(session)
        session.is_unused = is_unused
        return session


def _update(session: Session) -> None:
    metadata = schema.read_metadata(session)
    if metadata != schema.updated(metadata):
        with session.transaction():
            schema.update(session, metadata)
            refreshing.adopt(session, "run", metadata.get("scoring_version"))
    refreshing.refresh_outdated_runs(session)


@contextmanager
def _closed_on_failure(session: Session) -> Iterator[Session]:
    try:
        yield session
    except BaseException:
        session.close(has_failed=True)
        raise
