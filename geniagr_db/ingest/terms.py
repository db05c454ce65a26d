"""Gives sentences their outermost multiword GENIA terms, keeps the rest as entities, and records why."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from geniagr_db.alignment.sentences import text_key
from geniagr_db.errors import InputError
from geniagr_db.files.source import Paths
from geniagr_db.ingest.passages import Passage, passages
from geniagr_db.loaders import genia
from geniagr_db.records import Sentence, Term
from geniagr_db.store.session import Session

NOT_IN_CORPUS = "sentence not in the corpus"
REPEATED = "sentence repeated in the term files"
EVENT_ONLY = "added for event annotation"
COORDINATION = "elliptical coordination"
DIVIDED = "crosses a sentence boundary"
TEXT_DIFFERS = "text differs"
SINGLE_WORD = "single word"
NESTED = "inside another term"
OVERLAPPING = "overlaps another term"
ALREADY_THERE = "already in the corpus"
ATTACHED = "attached"

_ENTITY_FATES = (SINGLE_WORD, NESTED, OVERLAPPING, EVENT_ONLY)
_SLACK = 6


class _Span(NamedTuple):
    first_position: int
    last_position: int


def with_terms(sentences: Iterable[Sentence], paths: Paths, session: Session, corpus: str) -> Iterator[Sentence]:
    """The sentences with their terms and abstract ids. After the last, the table `unattached_term` is filled."""
    abstracts = list(genia.read_abstracts(paths))
    if not any(marked.terms for abstract in abstracts for marked in abstract.sentences):
        raise InputError(f"{abstracts[0].file}: no term is marked. Give --terms files of GENIA's event or term corpus.")
    sentences = list(sentences)
    outcomes: dict[genia.MarkedTerm, tuple[str, int]] = {}
    found: set[genia.MarkedSentence] = set()
    for ordinal, (sentence, passage) in enumerate(zip(sentences, passages(sentences, abstracts), strict=True), 1):
        if passage:
            tokens = [genia.characters_of(token) for token in sentence.tokens]
            found.update(passage.sentences)
            if passage.is_certain:
                sentence.document_id = sentence.document_id or passage.abstract.id
            located = _locate(passage, tokens)
            fates = _attach(sentence, located)
            _keep_entities(sentence, {term: located[term] for term in located if fates[term] in _ENTITY_FATES})
            for term, outcome in fates.items():
                if term not in outcomes or outcome == ATTACHED or outcomes[term][0] == TEXT_DIFFERS:
                    outcomes[term] = outcome, ordinal
        yield sentence
    if not found:
        raise InputError(
            f"{abstracts[0].file}: the term files have none of the corpus's sentences. Check that they cover the "
            "same abstracts. If the corpus's files have no text, give it with --tokens."
        )
    session.append("unattached_term", _unattached_rows(corpus, abstracts, outcomes, found))


def _locate(passage: Passage, tokens: list[str]) -> dict[genia.MarkedTerm, _Span | str]:
    """For each term of the passage that concerns these tokens, the whole tokens it covers or why it cannot be used."""
    ours, theirs = "".join(tokens), "".join(marked.characters for marked in passage.sentences)
    exact_start = theirs.find(ours)
    blocks = (
        [(exact_start, 0, len(ours))]
        if exact_start >= 0
        else [(block.a, block.b, block.size) for block in Levenshtein.opcodes(theirs, ours).as_matching_blocks()]
    )
    our_offset = {start + step: our_start + step for start, our_start, size in blocks for step in range(size)}
    bounds = [0, *accumulate(map(len, tokens))]
    located: dict[genia.MarkedTerm, _Span | str] = {}
    base = 0
    for marked in passage.sentences:
        for term in marked.terms:
            offsets = [our_offset[at] for at in range(base + term.start, base + term.end) if at in our_offset]
            if exact_start >= 0 and not offsets:
                continue
            if term.is_coordination:
                located[term] = COORDINATION
            elif offsets and (ends := _ends(marked.characters[term.start : term.end], ours, offsets[0], offsets[-1])):
                located[term] = _Span(*(bisect_right(bounds, end) for end in ends))
            else:
                located[term] = DIVIDED if exact_start >= 0 else TEXT_DIFFERS
        base += len(marked.characters)
    return located


def _ends(term: str, text: str, first: int, last: int) -> tuple[int, int] | None:
    """The offsets of a term's first and last character in a text, given those that the alignment suggests."""
    if text_key(text[first : last + 1]) == text_key(term):
        return first, last
    # Where a word beside the term is missing, the alignment may take some of its letters for the term's.
    start = text.find(term, max(first - _SLACK, 0), last + 1 + _SLACK)
    return (start, start + len(term) - 1) if start >= 0 else None


def _attach(sentence: Sentence, located: dict[genia.MarkedTerm, _Span | str]) -> dict[genia.MarkedTerm, str]:
    """Give the sentence the longest terms that leave each other, and those it has, alone. Returns each one's fate."""
    outcomes = {term: reason for term, reason in located.items() if isinstance(reason, str)}
    outcomes |= {term: EVENT_ONLY for term in located if term.id.startswith("A") and not term.is_coordination}
    spans = {term: span for term, span in located.items() if isinstance(span, _Span) and term not in outcomes}
    had = [_Span(t.first_position, t.last_position) for t in sentence.terms if t.first_position and t.last_position]
    chosen: list[_Span] = []
    for term in sorted(spans, key=lambda term: spans[term].first_position - spans[term].last_position):
        outcomes[term] = ALREADY_THERE if spans[term] in had else _fate(spans[term], [*had, *chosen])
        if outcomes[term] == ATTACHED:
            chosen.append(spans[term])
    attached = [term for term in spans if outcomes[term] == ATTACHED]
    used = {term.id for term in sentence.terms}
    reserved = used | {term.id for term in attached}
    spare_ids = (name for number in count(1) if (name := f"T{number}") not in reserved)
    added = []
    for term in attached:
        first, last = spans[term]
        name = next(spare_ids) if term.id in used else term.id
        used.add(name)
        form = " ".join(filter(None, sentence.tokens[first - 1 : last]))
        added.append(Term(name, term.sem, first, last, form, sentence.line))
    sentence.terms = [*sentence.terms, *added]
    return outcomes


def _keep_entities(sentence: Sentence, located: dict[genia.MarkedTerm, _Span | str]) -> None:
    had = {(entity.sem, entity.first_position, entity.form) for entity in sentence.entities}
    added = [
        Term(term.id, term.sem, *span, term.form, sentence.line)
        for term, span in located.items()
        if isinstance(span, _Span) and (term.sem, span.first_position, term.form) not in had
    ]
    sentence.entities = [*sentence.entities, *added]


def _fate(span: _Span, taken: list[_Span]) -> str:
    first, last = span
    if first == last:
        return SINGLE_WORD
    if any(start <= first and last <= end for start, end in taken):
        return NESTED
    return OVERLAPPING if any(start <= last and first <= end for start, end in taken) else ATTACHED


def _unattached_rows(
    corpus: str,
    abstracts: list[genia.Abstract],
    outcomes: dict[genia.MarkedTerm, tuple[str, int]],
    found: set[genia.MarkedSentence],
) -> Iterator[tuple[object, ...]]:
    found_keys = {marked.key for marked in found}
    for abstract in abstracts:
        for marked in abstract.sentences:
            is_copy = marked.key in found_keys and marked not in found
            for term in marked.terms:
                reason, ordinal = outcomes.get(term, (REPEATED if is_copy else NOT_IN_CORPUS, None))
                if reason != ATTACHED:
                    yield corpus, abstract.id, term.id, term.sem, term.form, reason, ordinal, abstract.file, term.line
