"""Runs the alignment of sentences and tokens over stored text, and stores what it finds."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from geniagr_db.alignment.multiwords import Token, relink, written_tokens
from geniagr_db.alignment.sentences import pair_sentences
from geniagr_db.alignment.tokens import link_lemmas, link_tokens
from geniagr_db.store.session import Session

_BATCH = 10_000  # DuckDB cannot spill joined text to disk.

_Fold = Callable[[str], str]


class _Text(NamedTuple):
    ordinal: int
    id: str | None
    words: str
    """One to a line. A word that the file omits leaves an empty line."""
    multiwords: list[tuple[int, int, str]] | None
    is_lemmatised: bool = False
    has_capitals: bool = True


def align_by_text(session: Session, corpus: str, run: str) -> None:
    """Fill `paired` and `system_token`."""
    [last] = session.values("select max(ordinal) from sentence where corpus = ?", [corpus])
    gold = [
        _Text(*row) for batch in _batches(last) for row in session.run_step("gold_text", corpus=corpus, **batch).rows
    ]
    system = [_Text(*row) for row in session.run_step("system_text", corpus=corpus, run=run).rows]
    fold = str if any(text.has_capitals for text in system) else str.lower
    texts = [_written(text, str) for text in system], [_written(text, fold) for text in gold]
    links, pairs = [], []
    for group in pair_sentences(*texts, [text.id for text in system], [text.id for text in gold]):
        ours, theirs = [system[index] for index in group.ours], [gold[index] for index in group.theirs]
        links += (found := _links(ours, theirs, fold))
        starts = {row[0]: row[2] for row in reversed(found)}
        pairs += [
            (text.ordinal, starts.get(text.ordinal, theirs[0].id), len(ours) == len(theirs) == 1) for text in ours
        ]
        if len(links) > _BATCH:
            session.append("staged_link", links)
            links = []
    session.append("staged_link", links)
    session.append("paired", pairs)
    for batch in _batches(system[-1].ordinal):
        session.run_step("run_tokens", corpus=corpus, run=run, **batch)


def _batches(last: int) -> Iterator[dict[str, int]]:
    return ({"first": first, "last": first + _BATCH - 1} for first in range(0, last + 1, _BATCH))


def _written(text: _Text, fold: _Fold) -> str:
    return " ".join(token.form for token in _tokens([text], fold)) if text.multiwords else fold(text.words)


def _tokens(texts: list[_Text], fold: _Fold) -> list[Token]:
    words: list[str] = []
    multiwords = {}
    for text in texts:
        for first, last, form in text.multiwords or ():
            multiwords[len(words) + first - 1] = Token(fold(form), range(len(words) + first - 1, len(words) + last))
        words += fold(text.words).split("\n")
    return written_tokens(words, multiwords)


def _links(ours: list[_Text], theirs: list[_Text], fold: _Fold) -> list[tuple[Any, ...]]:
    """Rows for `staged_link`."""
    if len(ours) == len(theirs) == 1 and ours[0][2:4] == (fold(theirs[0].words), theirs[0].multiwords):
        return [(ours[0].ordinal, 1, theirs[0].id, 1, theirs[0].words, True, None, None, 1)]
    our_words = [(text.ordinal, *word) for text in ours for word in enumerate(text.words.split("\n"), 1)]
    their_words = [(text.id, *word) for text in theirs for word in enumerate(text.words.split("\n"), 1)]
    forms = [word[2] for word in our_words], [fold(word[2]) for word in their_words]
    links = link_lemmas(*forms) if ours[0].is_lemmatised else link_tokens(*forms)
    if any(text.multiwords for text in ours + theirs):
        links = relink(links, _tokens(ours, str), _tokens(theirs, fold), *forms)
    return [
        (*our_words[word][:2], *their_words[other], *extent, None if token is None else their_words[token][1])
        for word, other, *extent, token in links
    ]
