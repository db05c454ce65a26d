"""Pairs a parser's sentences with gold's, though it may skip, reorder, split, merge or rewrite them."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from geniagr_db.alignment.search import DISTINCTIVE_LENGTH, Search

_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")

Marks = Mapping[int, Hashable]


class Side(NamedTuple):
    """The sentences of a run or a corpus. Most pair by their digests, so texts are fetched only for the rest."""

    ids: Sequence[str | None]
    digests: Sequence[Hashable]
    """Equal for sentences with the same characters."""
    texts: Callable[[list[int]], Iterable[str]]
    """The texts at some ascending indexes."""

    @classmethod
    def of(cls, texts: Sequence[str], ids: Sequence[str | None] | None = None) -> "Side":
        digests = ["".join(text.split()) for text in texts]
        return cls(ids or [None] * len(texts), digests, lambda indexes: map(texts.__getitem__, indexes))


class Group(NamedTuple):
    """Consecutive system sentences, and the consecutive gold sentences with the same text, as indexes."""

    system: range
    gold: range


def text_key(text: str) -> str:
    """Only letters and digits, as tokenising and collapsing change the rest."""
    return _NOT_LETTER_OR_DIGIT.sub("", text).lower()


def pair_sentences(system: Side, gold: Side) -> Iterator[Group]:
    """The groups, in the system's order. Surer evidence is used first, so a near match never displaces an exact one."""
    pairs = _Pairs(dict(enumerate(system.digests)), dict(enumerate(gold.digests)))
    pairs.by_id(system.ids, gold.ids, lambda ours, theirs: ours == theirs)
    pairs.in_order()
    our_keys, their_keys = (
        dict(zip(left, map(text_key, side.texts(list(left))), strict=True))
        for side, left in ((system, pairs.ours), (gold, pairs.theirs))
    )
    # A short text may be a piece of a split sentence, so it is looked for nearby before it is moved.
    pairs.anywhere(lambda index: len(our_keys[index]) >= DISTINCTIVE_LENGTH)
    pairs.compare_instead(our_keys, their_keys)
    pairs.by_id(system.ids, gold.ids, lambda ours, theirs: ours == theirs)
    pairs.in_order()
    pairs.anywhere(lambda index: len(our_keys[index]) >= DISTINCTIVE_LENGTH)
    pairs.by_id(system.ids, gold.ids, lambda ours, theirs: not theirs or fuzz.ratio(str(ours), str(theirs)) >= 90)
    search = Search({index: their_keys[index] for index in pairs.theirs})
    return _grouped(search.spans(len(system.ids), pairs.found, our_keys))


class _Pairs:
    """Pairs whole sentences by their marks. `ours` and `theirs` hold the marks of those still unpaired."""

    def __init__(self, ours: dict[int, Hashable], theirs: dict[int, Hashable]) -> None:
        self.ours, self.theirs = ours, theirs
        self.found: dict[int, int] = {}

    def compare_instead(self, ours: Marks, theirs: Marks) -> None:
        self.ours = {index: ours[index] for index in self.ours if ours[index]}
        self.theirs = {index: theirs[index] for index in self.theirs}

    def by_id(
        self, our_ids: Sequence[str | None], their_ids: Sequence[str | None], agree: Callable[[object, object], bool]
    ) -> None:
        # Bare numbers may count from 0 or from 1, and start again in each file.
        named = {name: index for index in self.theirs if (name := their_ids[index]) and not name.isdigit()}
        for index, mark in list(self.ours.items()) if named else ():
            partner = named.get(our_ids[index] or "", -1)
            if partner in self.theirs and agree(mark, self.theirs[partner]):
                self._pair(index, partner)

    def in_order(self) -> None:
        ours, theirs = list(self.ours), list(self.theirs)
        codes: dict[Hashable, int] = {}
        coded = ([codes.setdefault(mark, len(codes)) for mark in side.values()] for side in (self.ours, self.theirs))
        for block in Levenshtein.opcodes(*coded, score_hint=64).as_matching_blocks():
            for step in range(block.size):
                self._pair(ours[block.a + step], theirs[block.b + step])

    def anywhere(self, may_move: Callable[[int], bool]) -> None:
        by_mark: dict[Hashable, list[int]] = {}
        for index, mark in reversed(self.theirs.items()):
            by_mark.setdefault(mark, []).append(index)
        for index, mark in list(self.ours.items()):
            if by_mark.get(mark) and may_move(index):
                self._pair(index, by_mark[mark].pop())

    def _pair(self, index: int, partner: int) -> None:
        self.found[index] = partner
        del self.ours[index], self.theirs[partner]


def _grouped(spans: Iterable[tuple[int, range]]) -> Iterator[Group]:
    """Joins system sentences that share a gold sentence."""
    group = None
    for index, span in spans:
        if group and span.start in group.gold:
            group = Group(
                range(group.system.start, index + 1), range(group.gold.start, max(group.gold.stop, span.stop))
            )
        else:
            if group:
                yield group
            group = Group(range(index, index + 1), span)
    if group:
        yield group
