"""Pairs the sentences of two stored corpora."""

from geniagr_db.alignment.sentences import pair_sentences
from geniagr_db.store.session import Session


def paired_sentences(session: Session, old: str, new: str) -> list[tuple[list[str], list[str]]]:
    """The old and the new ids of each sentence that both have. A split or a join gives one side several."""
    rows = session.rows(
        "select corpus, sentence_id, content from diff_sentence(?, ?) order by ordinal", [old, new]
    ).rows
    old_ids, new_ids = ([row[1] for row in rows if row[0] == corpus] for corpus in (old, new))
    old_texts, new_texts = ([row[2] for row in rows if row[0] == corpus] for corpus in (old, new))
    pairs = [
        ([old_ids[index] for index in group.theirs], [new_ids[index] for index in group.ours])
        for group in pair_sentences(new_texts, old_texts, new_ids, old_ids)
    ]
    if any(olds != news or len(olds) > 1 for olds, news in pairs):
        return pairs
    # No sentence was renumbered, so an id holds however much its sentence changed.
    return [([name], [name]) for name in filter(set(old_ids).__contains__, new_ids)]
