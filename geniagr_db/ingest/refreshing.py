"""Keeps runs in step with a user's edits, and with a new release."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from geniagr_db.catalogue import result_versions, tables
from geniagr_db.errors import InputError
from geniagr_db.ingest import loading
from geniagr_db.store import schema
from geniagr_db.store.session import NotWrittenError, Session


@contextmanager
def edit(session: Session) -> Iterator[None]:
    """A transaction that is refused if it breaks the tables, and that realigns runs whose corpus's text changed."""
    with session.transaction():
        before, facts = session.run_step("text_hashes").rows, schema.read_metadata(session)
        yield
        if not facts.items() <= schema.read_metadata(session).items():
            raise InputError("Nothing was changed, because opening the database relies on the rows of 'metadata'.")
        for name, table in tables().items():
            if session.rows(f"from {name} limit 0").columns != list(table.columns):
                raise InputError(
                    f"Nothing was changed, because loading and exporting rely on the columns of '{name}'. "
                    "Keep your own columns in a table of your own."
                )
        if changed := set(session.run_step("text_hashes").rows) - set(before):
            _refuse_faults(session, "run is null")  # A run's own may go once it is realigned.
        for corpus, _ in changed:
            loading.realign_runs(session, corpus)
        _refuse_faults(session, "true")
        session.run_step("mark_edited_parses")


def _refuse_faults(session: Session, condition: str) -> None:
    if faults := session.values(f"select message from integrity_fault where {condition} limit 5"):
        raise InputError("\n".join(["Nothing was changed, because it would leave these faults:", *faults]))


def adopt(session: Session, runs: str, scoring_version: object) -> None:
    """Take in the runs of a table, which a release with this scoring version stored. The first did not record it."""
    version = int(str(scoring_version or 1))
    if version != result_versions()["scoring"]:
        session.execute(f"create or replace temp table adopted_run as select corpus, run from {runs}")
        session.run_step("adopt_runs", version=version)
    if version == 1:
        session.run_step("fill_format_1")
        for corpus in session.values("select corpus from old_step where run is null"):
            loading.link_sources(session, corpus, None)


def outdated_runs(session: Session) -> list[tuple[str, str]]:
    """The corpus and name of each run that must be aligned again."""
    return session.run_step("outdated_runs").rows


def refresh_outdated_runs(session: Session) -> None:
    """Each run is a change of its own. Until it is made, the run's signature names the earlier versions."""
    for corpus, run in outdated_runs(session):
        try:
            with session.transaction():
                loading.refresh_run(session, corpus, run)
                session.execute("delete from old_step where (corpus, run, step) = (?, ?, 'alignment')", [corpus, run])
        except NotWrittenError:
            raise
        except InputError as error:
            with session.transaction():
                session.run_step("keep_misaligned_run", corpus=corpus, run=run)
            warnings.warn(
                f"run '{run}' on '{corpus}' stays as an earlier release stored it, and its scores may be wrong. "
                f"This release would refuse to load it:\n{error}",
                stacklevel=1,
            )
