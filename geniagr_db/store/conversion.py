"""Runs the SQL that converts stored parses to GR."""

from geniagr_db import catalogue
from geniagr_db.store.session import Session


def conversion_version() -> int:
    return catalogue.entries()["converted_relation"].version


def convert(session: Session, corpus: str, run: str | None) -> None:
    """Make `incoming_relation` of the parses of a run, or of the corpus itself."""
    session.run_step("convert_parses", corpus=corpus, run=run)
