"""Gives sentences their tokens from a file of their own: `--tokens`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from geniagr_db.alignment.tokens import comparable
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike, Source, open_source
from geniagr_db.ingest.formats import check_size
from geniagr_db.notation.lemmas import is_affixed, placed_words, respelt, surface_forms
from geniagr_db.notation.words import split_tokens
from geniagr_db.records import FIELD_SEPARATOR, SPACE_IN_WORD, Sentence
from geniagr_db.scheme import SLOTS

_NUMBER = re.compile(r"[0-9]{1,9}")
_NUMBERED_COLON = re.compile(r"(?<!\S)::[0-9]+(?!\S)")  # RASP leaves its position on a colon.


class _Line(NamedTuple):
    number: int
    text: str


def with_tokens(sentences: Iterable[Sentence], path: PathLike) -> Iterator[Sentence]:
    """The sentences, with the tokens that a file gives: one sentence to a line, each perhaps under its number."""
    with open_source(path) as source:
        lines = _numbered(source) if _is_numbered(source.head) else _unnumbered(source)
    if not lines:
        raise InputError(f"{source.name}: the file has no tokens. Give one sentence to a line.")
    for ordinal, sentence in enumerate(sentences, 1):
        number = ordinal if sentence.number is None else sentence.number
        place = f"sentence {number} ({sentence.file}:{sentence.line})"
        if number not in lines:
            raise InputError(f"{source.name}: there are no tokens for {place}. Give the tokens of every sentence.")
        line, text = lines[number]
        if fault := _give(sentence, split_tokens(_NUMBERED_COLON.sub(":", text))):
            raise source.error(
                line, f"these tokens are not those of {place}: {fault}. Give the same sentences, in the same order."
            )
        check_size(source, line, sentence)
        yield sentence


def _is_numbered(head: str) -> bool:
    lines = [line.strip() for line in head.split("\n") if line.strip()]
    if len(lines) < 2 or 3 * sum(bool(_NUMBER.fullmatch(line)) for line in lines) < len(lines):
        return False
    return bool(_NUMBER.fullmatch(lines[0])) or "1" in lines[1:3]  # A title may come first.


def _unnumbered(source: Source) -> dict[int, _Line]:
    return dict(enumerate((_Line(line, text) for line, text in source.lines() if text.strip()), 1))


def _numbered(source: Source) -> dict[int, _Line]:
    lines: dict[int, _Line] = {}
    number = None
    for line, text in source.lines():
        # Right under its number, a sentence may itself be a number.
        if _NUMBER.fullmatch(text.strip()) and (number is None or lines[number].number + 1 < line):
            number = int(text)
            if number in lines:
                source.report(line, f"sentence number {number} is repeated. If files were joined, renumber them.")
            lines[number] = _Line(line, "")
        elif text.strip() and number is not None:
            lines[number], number = _Line(line, text), None
        elif text.strip() and lines:
            source.report(line, "these tokens have no number above them. Keep each sentence on one line.")
    return lines


def _give(sentence: Sentence, tokens: list[str]) -> str | None:
    """Give a sentence its tokens, or say why they cannot be its own."""
    placed = placed_words(sentence.relations)
    if sentence.parse:
        placed = {node.position: node.form for node in sentence.parse.nodes}
    words = {word for word in sentence.tokens or _words(sentence) if word}
    if missing := _mostly_missing({word for word in words if not (sentence.lemmatised and is_affixed(word))}, tokens):
        return f"they lack most of its words, such as '{missing[:60]}'"
    if sentence.lemmatised:
        return _respell(sentence, tokens)
    if (placed or sentence.terms) and sentence.tokens and (all(sentence.tokens) or not sentence.parse):
        return None  # Its positions count its own tokens.
    moved = [at for at, word in placed.items() if not 0 < at <= len(tokens) or not _agree(word, tokens[at - 1])]
    # One word that disagrees with its position is doubtful annotation; several show another tokenisation.
    if len(moved) > 1:
        return f"'{placed[min(moved)][:60]}' is not token {min(moved)}, so they are split differently"
    sentence.tokens = tokens
    return None


def _words(sentence: Sentence) -> Iterator[str]:
    for block in sentence.relations:
        for name, *slots in (line.split(" ") for line in block.text.split("\n")):
            for slot, packed in zip(SLOTS[name], slots, strict=True):
                form = packed.partition(FIELD_SEPARATOR)[0]
                if slot in ("head", "dependent") and form not in ("_", "ellip") and not form.startswith("*"):
                    yield form.replace(SPACE_IN_WORD, " ")


def _mostly_missing(words: set[str], tokens: Sequence[str]) -> str | None:
    """One of the words, if fewer than half are among the tokens. A long word may be split differently there."""
    absent = words.difference(tokens)
    if 2 * len(absent) > len(words):
        forms = [comparable(token).lower() for token in tokens]
        whole, text = set(forms), "".join(forms)
        absent = {word for word in absent if comparable(word).lower() not in (text if len(word) > 3 else whole)}
    return min(absent) if 2 * len(absent) > len(words) else None


def _agree(word: str, token: str) -> bool:
    return comparable(word).lower().rstrip(".") == comparable(token).lower().rstrip(".")


def _respell(sentence: Sentence, tokens: list[str]) -> str | None:
    lemmas = {at: lemma for at, lemma in enumerate(sentence.tokens, 1) if lemma} | placed_words(sentence.relations)
    found = surface_forms(lemmas, tokens)
    unplaced = sorted(lemmas.keys() - found.keys())
    if lacking := [lemmas[at] for at in unplaced if is_affixed(lemmas[at])]:
        return f"they have no surface form for '{lacking[0][:60]}'"
    if unplaced:  # The parser split the text differently, so it keeps its own tokens, respelt.
        found = {at: (form, at) for at, (form, _) in found.items()}
        tokens = [found[at][0] if at in found else lemma for at, lemma in enumerate(sentence.tokens, 1)]
    sentence.relations, sentence.tokens, sentence.lemmatised = respelt(sentence.relations, found), tokens, False
    return None
