"""Pairs a staged run's sentences with its corpus's, and refuses output that is for other sentences."""

from collections.abc import Iterator, Sequence
from typing import Any

from geniagr_db.errors import InputError
from geniagr_db.store.session import Session

_REMEDY = "Check that the parser was run on this corpus's sentences, in order, and that none was dropped."


def pair(session: Session, corpus: str, run: str) -> bool:
    """Fill the temporary table `paired`. Returns whether the text decided it."""
    sides = session.run_step("describe_sides", corpus=corpus)[0]
    if sides["is_system_lemmatised"] and not sides["has_gold_text"]:
        raise InputError(
            f"{sides['file']}: its words are lemma+affix, and corpus '{corpus}' has no tokens to take "
            "surface forms from. Give the tokens with --tokens."
        )
    if sides["is_gold_lemmatised"] and not sides["is_system_lemmatised"]:
        raise InputError(
            f"Corpus '{corpus}' has lemma+affix words, which the surface forms of {sides['file']} cannot match. "
            "Load the corpus with --tokens."
        )
    session.connection.execute(
        "create or replace temp table paired (ordinal integer, sentence_id varchar, is_same_sentence boolean)"
    )
    by_text = bool(sides["has_gold_text"] and sides["has_system_text"])
    if by_text:
        from geniagr_db.ingest.text_alignment import align_by_text

        align_by_text(session, corpus, run)
    else:
        session.run_step("pair_by_name", corpus=corpus)
    for stray in session.run_step("mostly_unpaired", corpus=corpus, run=run):
        raise InputError(
            f"{stray['file']}:{stray['line']}: this output is for other sentences: only {stray['paired']:,} of its "
            f"{stray['sentences']:,} are in corpus '{corpus}', and this is the first that is not. {_REMEDY}"
        )
    if by_text:
        session.run_step("pair_answers", corpus=corpus)
    return by_text


def require_shared_words(session: Session, corpus: str, run: str) -> None:
    """Refuse at the first stretch of pairs that do not share their words. One odd pair is only a bad parse."""
    doubtful = session.run_step("word_overlap", corpus=corpus, run=run)
    for stretch in _stretches(list(doubtful)):
        differing = [row for row in stretch if row["has_evidence"]]
        is_whole_file = stretch[0]["system_ordinal"] == 1 and stretch[-1]["is_last"]
        is_cut_off = stretch[-1]["is_last"] and stretch[-1]["lengths_differ"]
        if len(differing) > 1 or (differing and (is_whole_file or is_cut_off)):
            first = differing[0]
            raise InputError(
                f"{first['file']}:{first['line']}: from sentence {first['sentence_id']} on, this output does not "
                f"have the words of corpus '{corpus}'. {_REMEDY} A failed parse keeps its number, with no relations."
            )


def _stretches(rows: Sequence[dict[str, Any]]) -> Iterator[Sequence[dict[str, Any]]]:
    start = 0
    for end in range(1, len(rows) + 1):
        if end == len(rows) or rows[end]["system_ordinal"] != rows[end - 1]["system_ordinal"] + 1:
            yield rows[start:end]
            start = end
