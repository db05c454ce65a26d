"""Differences between two corpora."""

from geniagr_db.api.selection import chosen_corpus, none_meets, sentences_where
from geniagr_db.result import Result
from geniagr_db.store.session import Session


def diff(session: Session, old: str, new: str, *, summary: bool = False, where: str | None = None) -> Result:
    """What changed from one corpus to another. One row is one change or, with `summary`, one kind of change.

    `where` is an SQL condition that a sentence must meet in both corpora. A corpus in which no sentence meets it,
    such as a draft with no status, leaves the choice to the other.
    """
    return _compare_corpora(session, "corpus_diff_summary" if summary else "corpus_diff", old, new, where)


def agreement(session: Session, old: str, new: str, *, where: str | None = None) -> Result:
    """How far two corpora agree on the sentences that both have. One row is relations, terms or sentences."""
    return _compare_corpora(session, "corpus_agreement", old, new, where)


def _compare_corpora(session: Session, macro: str, old: str, new: str, where: str | None) -> Result:
    from geniagr_db.ingest.corpus_pairing import paired_sentences

    corpora = {"old": chosen_corpus(session, old), "new": chosen_corpus(session, new)}
    left_out = None
    if where is not None:
        left_out = {
            side: sentences_where(session, corpus, f"({where}\n) is not true")
            for side, corpus in corpora.items()
            if sentences_where(session, corpus, where)
        }
        if not left_out:
            raise none_meets(where, [old, new])
        left_out = {"old": [], "new": []} | left_out
    session.progress.begin("Comparing")
    pairs = [{"old": olds, "new": news} for olds, news in paired_sentences(session, old, new)]
    return session.rows(f"from {macro}(?, ?, ?, ?)", [old, new, pairs, left_out])
