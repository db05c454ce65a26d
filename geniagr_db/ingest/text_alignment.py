"""Runs the alignment of sentences and tokens over stored text, and stores what it finds."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from geniagr_db.alignment.sentences import pair_sentences
from geniagr_db.alignment.tokens import link_lemmas, link_tokens
from geniagr_db.store.session import Session

_BATCH = 10_000  # DuckDB cannot spill joined text to disk.


class _Text(NamedTuple):
    """One sentence's tokens, one to a line. A token that its file omits leaves an empty line."""

    ordinal: int
    id: str | None
    tokens: str
    is_lemmatised: bool = False


def align_by_text(session: Session, corpus: str, run: str) -> None:
    """Fill `paired` and `system_token`."""
    [last] = session.values("select max(ordinal) from sentence where corpus = ?", [corpus])
    gold = [
        _Text(*row) for batch in _batches(last) for row in session.run_step("gold_text", corpus=corpus, **batch).rows
    ]
    system = [_Text(*row) for row in session.run_step("system_text").rows]
    # An uncased parser prints no capitals at all.
    fold = str.lower if all(text.tokens == text.tokens.lower() for text in system) else str
    texts = [text.tokens for text in system], [fold(text.tokens) for text in gold]
    pairs = []
    with session.connection.appender("staged_link") as appender:
        for group in pair_sentences(*texts, [text.id for text in system], [text.id for text in gold]):
            ours, theirs = [system[index] for index in group.ours], [gold[index] for index in group.theirs]
            appender.append_rows(links := _links(ours, theirs, fold))
            starts = {ordinal: sentence_id for ordinal, _, sentence_id, *_ in reversed(links)}
            pairs += [(text.ordinal, starts.get(text.ordinal, theirs[0].id)) for text in ours]
    session.append("paired", pairs)
    for batch in _batches(system[-1].ordinal):
        session.run_step("run_tokens", corpus=corpus, run=run, **batch)


def _batches(last: int) -> Iterator[dict[str, int]]:
    return ({"first": first, "last": first + _BATCH - 1} for first in range(0, last + 1, _BATCH))


def _links(ours: list[_Text], theirs: list[_Text], fold: Callable[[str], str]) -> list[tuple[Any, ...]]:
    """Rows for `staged_link`."""
    if len(ours) == len(theirs) == 1 and ours[0].tokens == fold(theirs[0].tokens):
        return [(ours[0].ordinal, 1, theirs[0].id, 1, theirs[0].tokens, None, None)]
    our_words = [(text.ordinal, *word) for text in ours for word in enumerate(text.tokens.split("\n"), 1)]
    their_words = [(text.id, *word) for text in theirs for word in enumerate(text.tokens.split("\n"), 1)]
    link = link_lemmas if ours[0].is_lemmatised else link_tokens
    links = link([word[2] for word in our_words], [fold(word[2]) for word in their_words])
    return [(*our_words[found.system][:2], *their_words[found.gold], *found[3:]) for found in links]
