"""Finds split, merged and rewritten sentences in the text of the gold sentences that are still unpaired."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import accumulate, takewhile
from typing import NamedTuple

from rapidfuzz import fuzz, process

DISTINCTIVE_LENGTH = 12
"""This many letters seldom recur by chance."""

# Unrelated English sentences score about 40. Less is asked of the sentence that is due next.
_LEAST_SIMILARITY = 70
_LEAST_SIMILARITY_IF_NEXT = 58
_SENTENCES_NEARBY = 30


class _Place(NamedTuple):
    sentence: int
    offset: int = 0


class _Match(NamedTuple):
    similarity: float
    span: range
    end: _Place


class Search:
    """Looks first where the last system sentence ended, and then wherever gold shares a run of letters."""

    def __init__(self, keys: dict[int, str]) -> None:
        self._keys = keys
        self._free = set(keys)
        self._at = _Place(0)

    def spans(self, length: int, paired: Mapping[int, int], keys: Mapping[int, str]) -> Iterator[tuple[int, range]]:
        """Each system sentence that has a place, with the gold sentences it lies in."""
        span = None
        for index in range(length):
            if index in paired:
                span, self._at = range(paired[index], paired[index] + 1), _Place(paired[index] + 1)
            elif not keys[index]:  # Punctuation that was split off goes with what it followed.
                span = span and span[-1:]
            elif match := self._find(keys[index]):
                span, self._at = match.span, match.end
                self._free.difference_update(span)
            else:
                span = None
            if span:
                yield index, span

    def _find(self, key: str) -> _Match | None:
        nearby = self._match_from(self._at, key)
        if nearby and nearby.similarity == 100:
            return nearby
        elsewhere = (self._match_from(_Place(start), key) for start in self._starts(key))
        matches = [match for match in elsewhere if match and match.similarity >= _LEAST_SIMILARITY]
        return max([nearby, *matches] if nearby else matches, key=lambda match: match.similarity, default=None)

    def _starts(self, key: str) -> list[int]:
        """Places to search from: a little before each sentence that shares most with a text."""
        pieces = {key[start : start + DISTINCTIVE_LENGTH] for start in range(max(len(key) - DISTINCTIVE_LENGTH, 0) + 1)}
        votes: Counter[int] = Counter()
        for piece in sorted(pieces & self._by_piece.keys()):
            holders = self._by_piece[piece]
            while holders and holders[-1] not in self._free:
                holders.pop()
            votes.update(index for index in reversed(holders[-5:]) if index in self._free)
        return [
            min(takewhile(self._free.__contains__, range(index, index - _SENTENCES_NEARBY // 3, -1)))
            for index, _ in votes.most_common(3)
        ]

    @cached_property
    def _by_piece(self) -> dict[str, list[int]]:
        """The sentences, last first, under four pieces of their text. A split or a rewrite leaves one whole."""
        holders: dict[str, list[int]] = {}
        for index, key in reversed(self._keys.items()):
            for start in {max(len(key) - DISTINCTIVE_LENGTH, 0) * third // 3 for third in range(4)}:
                holders.setdefault(key[start : start + DISTINCTIVE_LENGTH], []).append(index)
        return holders

    def _match_from(self, place: _Place, key: str) -> _Match | None:
        # Only the sentence that is partly used may be taken already.
        following = range(place.sentence + bool(place.offset), place.sentence + _SENTENCES_NEARBY)
        stop = next((index for index in following if index not in self._free), following.stop)
        keys = [self._keys[index] for index in range(place.sentence, stop)]
        bounds = [0, *accumulate(map(len, keys))]
        if not (found := _nearest(key, keys, bounds, place.offset)):
            return None
        similarity, start, end = found
        first, last, after = (bisect_right(bounds, offset) - 1 for offset in (start, end - 1, end))
        span = range(place.sentence + first, place.sentence + last + 1)
        return _Match(similarity, span, _Place(place.sentence + after, end - bounds[after])) if span else None


def _nearest(key: str, keys: list[str], bounds: list[int], offset: int) -> tuple[float, int, int] | None:
    """The stretch of the joined keys most like `key`: a whole sentence, unless another stretch is clearly better."""
    text = "".join(keys)
    for start in [offset, *(bound for bound in bounds if bound > offset)]:
        if text.startswith(key, start):
            return 100, start, start + len(key)
    used = bool(offset)
    whole = process.extractOne(key, keys[used:], scorer=fuzz.ratio, score_cutoff=_LEAST_SIMILARITY)
    needed = min((whole[1] if whole else _LEAST_SIMILARITY) + 5, 100)
    rest = text[offset:] if len(key) >= DISTINCTIVE_LENGTH else text[offset : offset + len(key) + 3]
    if 2 * len(rest) > len(key) and (part := fuzz.partial_ratio_alignment(key, rest, score_cutoff=needed)):
        start, end = (_snapped(offset + edge, bounds, len(key)) for edge in (part.dest_start, part.dest_end))
        return part.score, start, end
    if whole:
        return whole[1], bounds[whole[2] + used], bounds[whole[2] + used + 1]
    if keys[used:] and (similarity := fuzz.ratio(key, keys[used])) >= _LEAST_SIMILARITY_IF_NEXT:
        return similarity, bounds[used], bounds[used + 1]
    return None


def _snapped(offset: int, bounds: list[int], length: int) -> int:
    """An inexact match that ends close to a sentence boundary is taken to end on it."""
    nearest = min(bounds, key=lambda bound: abs(bound - offset))
    return nearest if abs(nearest - offset) <= length // 8 else offset
