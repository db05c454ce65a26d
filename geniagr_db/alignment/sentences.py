"""Finds where each of a parser's sentences lies in gold, though it may skip, split, merge or reorder them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")
# Unrelated English sentences score about 40. Less is asked of the sentence that is due next.
_LEAST_SIMILARITY = 70
_LEAST_SIMILARITY_IF_NEXT = 58
_SENTENCES_SEARCHED = 60
_SHORTEST_DISTINCTIVE_TEXT = 12


class Text(NamedTuple):
    """What identifies a sentence."""

    id: str | None
    key: str


class Group(NamedTuple):
    """Consecutive system sentences, and the consecutive gold sentences with the same text, as indexes."""

    system: range
    gold: range


def text_key(text: str) -> str:
    """Only letters and digits, as tokenising and collapsing change the rest."""
    return _NOT_LETTER_OR_DIGIT.sub("", text).lower() or "".join(text.split())


def pair_sentences(system: Sequence[Text], gold: Sequence[Text]) -> list[Group]:
    spans = _pair_whole(system, gold)
    _Remainder(gold, spans).locate(system)
    groups: list[Group] = []
    for index, span in sorted(spans.items()):
        if groups and span.start in groups[-1].gold:
            last = groups.pop()
            groups.append(
                Group(
                    range(last.system.start, index + 1),
                    range(last.gold.start, max(last.gold.stop, span.stop)),
                )
            )
        else:
            groups.append(Group(range(index, index + 1), span))
    return groups


def _pair_whole(system: Sequence[Text], gold: Sequence[Text]) -> dict[int, range]:
    """Pairs with the same id and nearly the same text, then those with the same text in the same order."""
    by_id = {text.id: index for index, text in enumerate(gold)}
    pairs: dict[int, int] = {}
    for index, text in enumerate(system):
        # Bare numbers may count from 0 or from 1, and repeat from file to file.
        if text.id and not text.id.isdigit() and text.id in by_id and _is_near(text.key, gold[by_id[text.id]].key):
            pairs[index] = by_id.pop(text.id)
    taken = set(pairs.values())
    ours = [index for index, text in enumerate(system) if index not in pairs]
    theirs = [index for index in range(len(gold)) if index not in taken]
    codes: dict[str, int] = {}
    our_codes = [codes.setdefault(system[index].key, len(codes)) for index in ours]
    their_codes = [codes.setdefault(gold[index].key, len(codes)) for index in theirs]
    for block in Levenshtein.opcodes(our_codes, their_codes, score_hint=64).as_matching_blocks():
        pairs.update(zip(ours[block.a : block.a + block.size], theirs[block.b : block.b + block.size], strict=True))
    return {index: range(partner, partner + 1) for index, partner in pairs.items()}


def _is_near(ours: str, theirs: str) -> bool:
    return not ours or not theirs or fuzz.ratio(ours, theirs) >= 90


class _Remainder:
    """The gold sentences still unpaired, searched onwards from where the last system sentence ended."""

    def __init__(self, gold: Sequence[Text], spans: dict[int, range]) -> None:
        self._keys = [text.key for text in gold]
        self._spans = spans
        self._taken = {span.start for span in spans.values()}
        self._by_key: dict[str, list[int]] = {}
        for index in reversed(range(len(gold))):
            if index not in self._taken:
                self._by_key.setdefault(self._keys[index], []).append(index)
        self._sentence = self._offset = 0

    def locate(self, system: Sequence[Text]) -> None:
        for index, text in enumerate(system):
            if index in self._spans:
                self._sentence, self._offset = self._spans[index].stop, 0
            elif text.key and (span := self._find(text.key)):
                self._spans[index] = span
                self._taken.update(span)

    def _find(self, key: str) -> range | None:
        first = self._sentence
        stop = min(len(self._keys), first + _SENTENCES_SEARCHED)
        # Only the sentence that is partly used may be taken already.
        free = range(first, next((i for i in range(first + bool(self._offset), stop) if i in self._taken), stop))
        keys = self._keys[free.start : free.stop]
        bounds = [0, *accumulate(map(len, keys))]
        text = "".join(keys)
        if text.startswith(key, self._offset):
            return self._advance(bounds, self._offset, self._offset + len(key))
        elsewhere = self._by_key.get(key, [])
        while elsewhere:
            if (partner := elsewhere.pop()) not in self._taken:
                self._sentence, self._offset = partner + 1, 0
                return range(partner, partner + 1)
        found = self._nearest(key, keys, text, bounds)
        return self._advance(bounds, *found) if found else None

    def _nearest(self, key: str, keys: list[str], text: str, bounds: list[int]) -> tuple[int, int] | None:
        """The stretch of `text` most like `key`: a whole sentence, unless part of the text is clearly better."""
        if start := next((bound for bound in bounds if bound > self._offset and text.startswith(key, bound)), 0):
            return start, start + len(key)
        used = bool(self._offset)
        whole = process.extractOne(key, keys[used:], scorer=fuzz.ratio, score_cutoff=_LEAST_SIMILARITY)
        needed = whole[1] + 5 if whole else _LEAST_SIMILARITY + 5
        rest = text[self._offset :]
        if len(key) < _SHORTEST_DISTINCTIVE_TEXT:
            rest = rest[: len(key) + 3]
        if rest and needed <= 100 and 2 * len(rest) > len(key):
            part = fuzz.partial_ratio_alignment(key, rest, score_cutoff=needed)
            if part:
                start, end = self._offset + part.dest_start, self._offset + part.dest_end
                return _snapped(start, bounds, len(key)), _snapped(end, bounds, len(key))
        if whole:
            return bounds[whole[2] + used], bounds[whole[2] + used + 1]
        if keys[used:] and fuzz.ratio(key, keys[used]) >= _LEAST_SIMILARITY_IF_NEXT:
            return bounds[used], bounds[used + 1]
        return None

    def _advance(self, bounds: list[int], start: int, end: int) -> range:
        first, last = (self._sentence + bisect_right(bounds, offset) - 1 for offset in (start, end - 1))
        following = bisect_right(bounds, end) - 1
        self._sentence, self._offset = self._sentence + following, end - bounds[following]
        return range(first, last + 1)


def _snapped(offset: int, bounds: list[int], length: int) -> int:
    """An inexact match that ends close to a sentence boundary is taken to end on it."""
    nearest = min(bounds, key=lambda bound: abs(bound - offset))
    return nearest if abs(nearest - offset) <= length // 8 else offset
