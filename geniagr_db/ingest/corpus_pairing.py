"""Pairs the sentences of two stored corpora."""

from collections import Counter
from collections.abc import Sequence

from geniagr_db.alignment.sentences import Group, pair_sentences
from geniagr_db.store.session import Session


def paired_sentences(session: Session, old: str, new: str) -> list[tuple[list[str], list[str]]]:
    """The old and the new ids of each sentence that both have. A split or a join gives one side several."""
    rows = session.rows(
        "select corpus, sentence_id, content, document_id from diff_sentence(?, ?) order by ordinal", [old, new]
    ).rows
    (old_ids, new_ids), (old_texts, new_texts), (old_documents, new_documents) = (
        [[row[column] for row in rows if row[0] == corpus] for corpus in (old, new)] for column in (1, 2, 3)
    )
    groups = pair_sentences(new_texts, old_texts, new_ids, old_ids)
    pairs = [
        ([old_ids[index] for index in group.theirs], [new_ids[index] for index in group.ours])
        for group in _within_documents(groups, new_documents, old_documents)
    ]
    if any(olds != news or len(olds) > 1 for olds, news in pairs):
        return pairs
    # No sentence was renumbered, so an id holds however much its sentence changed.
    return [([name], [name]) for name in filter(set(old_ids).__contains__, new_ids)]


def _within_documents(groups: list[Group], ours: Sequence[str | None], theirs: Sequence[str | None]) -> list[Group]:
    """Different abstracts may share a stock sentence. Two that share most of their sentences are one, renamed."""
    documents = [(ours[group.ours[0]], theirs[group.theirs[0]]) for group in groups]
    shared, our_sizes, their_sizes = Counter(documents), Counter(ours), Counter(theirs)
    return [
        group
        for group, (our, their) in zip(groups, documents, strict=True)
        if our == their or None in (our, their) or 2 * shared[our, their] > min(our_sizes[our], their_sizes[their])
    ]
