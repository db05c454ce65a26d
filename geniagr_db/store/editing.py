"""Lets a user's SQL change the tables without leaving them inconsistent, or their runs misaligned."""

from collections.abc import Iterator
from contextlib import contextmanager

from geniagr_db.catalogue.tables import tables
from geniagr_db.errors import InputError
from geniagr_db.ingest import loading
from geniagr_db.store import schema
from geniagr_db.store.session import SEARCH_PATH, Session


@contextmanager
def edit(session: Session) -> Iterator[None]:
    """A transaction that is refused if it breaks the tables, and that realigns runs whose corpus's text changed."""
    with session.transaction():
        before = session.run_step("text_hashes").rows
        yield
        session.connection.execute(f"set search_path = '{SEARCH_PATH}'")
        schema.check_tables(session)
        _check_columns(session)
        if faults := session.values("select message from integrity_fault limit 5"):
            raise InputError("\n".join(["Nothing was changed, because it would leave these faults:", *faults]))
        for corpus, _ in set(session.run_step("text_hashes").rows) - set(before):
            loading.realign_runs(session, corpus)


def _check_columns(session: Session) -> None:
    for name, table in tables().items():
        if session.rows(f"from store.main.{name} limit 0").columns != list(table.columns):
            raise InputError(
                f"Nothing was changed, because loading and exporting rely on the columns of '{name}'. "
                "Keep your own columns in a table of your own."
            )
