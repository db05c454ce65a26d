"""Finds rewritten sentences, and pieces of sentences, in the letters of those that are still unpaired."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

DISTINCTIVE_LENGTH = 12
"""This many letters seldom recur by chance."""

_SEED = 8
_PHRASE = 24  # Fewer letters of a longer sentence may be a common phrase.
_COMPARED = 1_000


def similarity(ours: str, theirs: str) -> float:
    """From 0 to 100. The time is quadratic, so of a very long text only the ends are compared."""
    from rapidfuzz import fuzz

    return fuzz.ratio(*(t if len(t) < 2 * _COMPARED else t[:_COMPARED] + t[-_COMPARED:] for t in (ours, theirs)))


class Search:
    """Their unpaired sentences are joined into one text, and ours take stretches of it."""

    def __init__(self, theirs: Mapping[int, str]) -> None:
        keys = [theirs.get(index, "") for index in range(max(theirs, default=0) + 1)]
        self._theirs = theirs
        self._text = "".join(keys)
        self._bounds = [0, *accumulate(map(len, keys))]
        self._taken = bytearray(len(self._text))
        self._found: dict[int, range] = {}
        self._seeds: dict[str, list[int]] = {}

    def groups(self, ours: Mapping[int, str], paired: Mapping[int, range]) -> Iterator[tuple[list[int], range]]:
        """Our sentences that were found, with the sentences they lie in. `paired` tells where to look first."""
        for start in range(0, len(self._text) if ours else 0, _SEED):
            self._seeds.setdefault(self._text[start : start + _SEED], []).append(start)
        # Long texts go first, the closest matches before the rest. Short ones then fill in after or before them.
        for is_long, step, least in ((True, 1, 95), (True, 1, 0), (False, 1, 0), (False, -1, 100)):
            edge = 0
            for index in list(ours)[::step]:
                if beside := paired.get(index - step):
                    edge = self._bounds[min(beside.stop if step > 0 else beside.start, len(self._bounds) - 1)]
                if index not in self._found and (key := ours[index]) and (len(key) >= _PHRASE) == is_long:
                    self._take(index, key, edge if step > 0 else max(edge - len(key), 0), least)
                if found := self._found.get(index):
                    edge = found.stop if step > 0 else found.start
        for indexes, span in self._joined():
            length = self._bounds[span.stop] - self._bounds[span.start]
            if sum(len(ours[index]) for index in indexes) >= min(_PHRASE, 0.7 * length):
                yield sorted(indexes), span

    def _take(self, index: int, key: str, due: int, least: int) -> None:
        """The shorter a text, the closer it must match, as chance does more. The shortest must be where it is due."""
        needed = max(least, 100 if len(key) < DISTINCTIVE_LENGTH else 65 + 100 / len(key) ** 0.5)
        best = None
        for stretch in (found for start in self._starts(key, due) for found in self._stretches(start, len(key))):
            text = self._text[stretch.start : stretch.stop]
            is_free = 8 * self._taken.count(1, stretch.start, stretch.stop) < len(text)
            score = similarity(key, text) if is_free else 0
            if score >= needed and (score == 100 or not self._has_sliver(stretch)) and self._is_unpaired(stretch):
                best, needed = stretch, score + 0.1
                if score == 100:
                    break
        if best:
            self._found[index] = best
            if len(key) >= DISTINCTIVE_LENGTH:
                self._taken[best.start : best.stop] = b"\1" * len(best)

    def _starts(self, key: str, due: int) -> Iterator[int]:
        """Where a text is due, and then where it would start if it is to share most runs of letters."""
        yield due
        votes: Counter[int] = Counter()
        for offset in range(len(key) if len(key) >= DISTINCTIVE_LENGTH else 0):
            if holders := self._seeds.get(key[offset : offset + _SEED]):
                first = bisect_left(holders, due)
                nearest = holders[first : first + 3] + holders[max(first - 2, 0) : first]
                votes.update(max(at - offset, 0) for at in nearest if not self._taken[at])
        yield from (start for start, _ in votes.most_common(3))

    def _stretches(self, start: int, length: int) -> Iterable[range]:
        """What a text that starts about here may stand for: whole sentences, or failing that a part."""
        start, stop = min(start, len(self._text)), min(start + length, len(self._text))
        first, last = (self._nearest_bound(offset) for offset in (start, stop))
        return dict.fromkeys([range(first, last), range(first, stop), range(start, last), range(start, stop)])

    def _has_sliver(self, stretch: range) -> bool:
        """Whether it takes a few letters of a neighbouring sentence, which may resemble added words by chance."""
        span = self._span(stretch)
        edges = range(stretch.start, self._bounds[span.start + 1]), range(self._bounds[span.stop - 1], stretch.stop)
        return len(span) > 1 and any(
            len(edge) < min(DISTINCTIVE_LENGTH, len(self._theirs.get(index, "")))
            for edge, index in zip(edges, (span[0], span[-1]), strict=True)
        )

    def _is_unpaired(self, stretch: range) -> bool:
        return all(index in self._theirs for index in self._span(stretch))

    def _nearest_bound(self, offset: int) -> int:
        after = bisect_left(self._bounds, offset)
        return min(self._bounds[max(after - 1, 0) : after + 1], key=lambda bound: abs(bound - offset))

    def _span(self, stretch: range) -> range:
        return range(bisect_right(self._bounds, stretch.start) - 1, bisect_left(self._bounds, stretch.stop))

    def _joined(self) -> list[tuple[list[int], range]]:
        """Joins those of our sentences that share one of theirs. One that lies within another was a chance match."""
        groups: list[tuple[list[int], range]] = []
        reached = 0
        for index, found in sorted(self._found.items(), key=lambda item: (item[1].start, -item[1].stop)):
            if found.stop <= reached:
                continue
            span, reached = self._span(found), found.stop
            indexes, before = groups.pop() if groups and span.start in groups[-1][1] else ([], span)
            groups.append(([*indexes, index], range(before.start, span.stop)))
        return groups
