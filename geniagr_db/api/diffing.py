"""Differences between two corpora."""

from geniagr_db.api.selection import (
    chosen_corpus,
)
from geniagr_db.result import Result
from geniagr_db.store.session import Session


def diff(session: Session, old: str, new: str, *, summary: bool = False) -> Result:
    """What changed from one corpus to another. One row is one change or, with `summary`, one kind of change."""
    return _compare_corpora(session, "corpus_diff_summary" if summary else "corpus_diff", old, new)


def agreement(session: Session, old: str, new: str) -> Result:
    """How far two corpora agree on the sentences that both have. One row is relations, terms or sentences."""
    return _compare_corpora(session, "corpus_agreement", old, new)


def _compare_corpora(session: Session, macro: str, old: str, new: str) -> Result:
    from geniagr_db.ingest.corpus_pairing import paired_sentences

    corpora = [chosen_corpus(session, old), chosen_corpus(session, new)]
    session.progress.begin("Comparing")
    pairs = [{"old": olds, "new": news} for olds, news in paired_sentences(session, old, new)]
    return session.rows(f"from {macro}(?, ?, ?)", [*corpora, pairs])
