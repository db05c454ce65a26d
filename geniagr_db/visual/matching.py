"""Spares the scoring SQL work: a report matches each run only once, and `show` only one sentence."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from geniagr_db import catalogue
from geniagr_db.store.session import Session

_ARGUMENTS = "$corpus, $run, $scheme, $slots, $term_match"
_STAND_IN = """create or replace temp macro outcome(corpus_name, run_name, scheme_name, slot_mode, term_match) as table
    select * exclude (run) from kept_outcome where run = run_name"""


@contextmanager
def matched_once(session: Session, corpus: str, runs: list[str], settings: Mapping[str, str]) -> Iterator[None]:
    """Within the block, the macro `outcome`, which every score and error starts from, reads stored rows.

    So only these runs may be scored there, on this corpus and with these settings.
    The temporary table `kept_verdict` holds their rows of `shown_verdict`.
    """

    def keep(table: str, rows: str) -> None:
        for place, run in enumerate(runs):
            target = f"insert into {table}" if place else f"create temp table {table} as"
            session.execute(f"{target} {rows}", {"corpus": corpus, "run": run, **settings})

    if not runs:
        yield
        return
    try:
        keep("kept_outcome", f"select $run::varchar as run, * from outcome({_ARGUMENTS})")
        session.execute(_STAND_IN)
        keep("kept_verdict", f"from shown_verdict({_ARGUMENTS})")
        yield
    finally:
        session.execute(catalogue.entries()["outcome"].definition("create or replace temp", "main"))
        session.connection.execute("drop table if exists temp.kept_outcome; drop table if exists temp.kept_verdict")


@contextmanager
def one_sentence(session: Session, corpus: str, sentence_id: str) -> Iterator[None]:
    """Within the block, temporary tables hide the relations of every other sentence.

    Relations match only within a sentence, but a filter on the result would not spare the work on the rest.
    """
    tables = ("relation", "system_output")
    try:
        for table in tables:
            session.connection.execute(
                f"create temp table {table} as from store.{table} where corpus = ? and sentence_id = ?",
                [corpus, sentence_id],
            )
        yield
    finally:
        for table in tables:
            session.connection.execute(f"drop table if exists temp.main.{table}")
