"""Pairs our sentences with theirs, though ours may skip, add, reorder, split, merge or rewrite some.

Ours are a run's, a revision's or a corpus's. Theirs are gold's, the old corpus's or the term files'.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from geniagr_db.alignment.search import DISTINCTIVE_LENGTH, Search, similarity

_WORD = re.compile(r"[^\W_]+")
_SENTENCES_NEARBY = 30
_LEAST_SIMILARITY_IF_DUE = 58  # Unrelated English sentences score about 40.

Ids = Sequence[str | None]


class Group(NamedTuple):
    """Some of our sentences, and those of theirs that have the same text, as indexes."""

    ours: list[int]
    theirs: range


def text_key(text: str) -> str:
    """Only letters and digits, as tokenising and collapsing change the rest."""
    return "".join(_WORD.findall(text)).lower()


def pair_sentences(ours: Sequence[str], theirs: Sequence[str], our_ids: Ids = (), their_ids: Ids = ()) -> list[Group]:
    """The groups, in our order. Surer evidence is used first, so a near match never displaces an exact one."""
    pairs = _Pairs(ours, theirs)
    numbers = {name: index for index, name in enumerate(their_ids) if name}
    namesakes = {index: numbers[name] for index, name in enumerate(our_ids) if name in numbers}
    characters = [dict(enumerate("".join(text.split()) for text in side)) for side in (ours, theirs)]
    pairs.by_id(characters[0], characters[1], namesakes)
    pairs.by_equal_text(characters[0], characters[1], DISTINCTIVE_LENGTH)
    if pairs.ours and pairs.theirs:
        our_keys = {index: text_key(ours[index]) for index in sorted(pairs.ours)}
        their_keys = {index: text_key(theirs[index]) for index in sorted(pairs.theirs)}
        pairs.by_equal_text(our_keys, their_keys, DISTINCTIVE_LENGTH)
        pairs.by_search(our_keys, their_keys)
        pairs.by_equal_text(characters[0], characters[1], 0)
        pairs.by_equal_text(our_keys, their_keys, 0)
        pairs.by_position(namesakes)
    return sorted(pairs.groups)


class _Pairs:
    """The groups found so far. `ours` and `theirs` hold the text of the sentences that are still unpaired."""

    def __init__(self, ours: Sequence[str], theirs: Sequence[str]) -> None:
        self.ours, self.theirs = dict(enumerate(ours)), dict(enumerate(theirs))
        self.groups: list[Group] = []
        # The two ends of the text count as paired.
        self._partners = {-1: range(-1, 0), len(ours): range(len(theirs), len(theirs) + 1)}

    def by_id(self, ours: dict[int, str], theirs: dict[int, str], namesakes: dict[int, int]) -> None:
        """Ids choose between equal sentences, unless a text shows that they were renumbered."""
        differing = {ours[index] for index, other in namesakes.items() if ours[index] != theirs[other]}
        if differing.isdisjoint(filter(None, theirs.values())):
            for index, other in namesakes.items():
                if other in self.theirs and ours[index] == theirs[other]:
                    self._add(Group([index], range(other, other + 1)))

    def by_equal_text(self, ours: dict[int, str], theirs: dict[int, str], least_to_jump: int) -> None:
        """Follow both texts. A short sentence may be a piece of a split one, so it does not always jump ahead."""
        holders: dict[str, list[int]] = {}
        for other in self.theirs:
            holders.setdefault(theirs[other], []).append(other)
        due = 0
        for index in list(self.ours):
            due = self._partners[index - 1].stop if index - 1 in self._partners else due
            if index not in self.ours or not ours[index]:
                continue
            same = holders.get(ours[index], [])
            for start in chain([due], self._free(same, due), range(due + 1, due + _SENTENCES_NEARBY)):
                group = self._equal_from(index, start, ours, theirs)
                if group and (start == due or self._evidence(group, ours, theirs) >= least_to_jump):
                    self._add(group)
                    break

    def by_search(self, ours: dict[int, str], theirs: dict[int, str]) -> None:
        search = Search({other: theirs[other] for other in self.theirs})
        for indexes, span in search.groups({index: ours[index] for index in self.ours}, self._partners):
            self._add(Group(indexes, span))

    def by_position(self, namesakes: dict[int, int]) -> None:
        """Less likeness is asked of the sentence that a paired neighbour or an id points to."""
        for index in [*self.ours, *reversed(self.ours)]:
            before, after = self._partners.get(index - 1), self._partners.get(index + 1)
            for other in (before.stop if before else -1, after.start - 1 if after else -1, namesakes.get(index, -1)):
                if index in self.ours and other in self.theirs and _are_alike(self.ours[index], self.theirs[other]):
                    self._add(Group([index], range(other, other + 1)))

    def _evidence(self, group: Group, ours: dict[int, str], theirs: dict[int, str]) -> int:
        """The length of a group's text, with that of the next sentence if that too is the same on both sides."""
        index, other = group.ours[-1] + 1, group.theirs.stop
        goes_on = index in self.ours and other in self.theirs and ours[index] == theirs[other]
        return sum(len(ours[at]) for at in range(group.ours[0], index + goes_on))

    def _free(self, holders: list[int], due: int) -> Iterator[int]:
        """The first unpaired one from `due` on, or else before it."""
        while holders and holders[at := bisect_left(holders, due) % len(holders)] not in self.theirs:
            del holders[at]
        yield from holders and [holders[at]]

    def _equal_from(self, index: int, start: int, ours: dict[int, str], theirs: dict[int, str]) -> Group | None:
        """The fewest sentences, from these two on, that have the same text on both sides."""
        end, stop, left, right = index, start, "", ""
        while end == index or left or right:
            if (not left and end not in self.ours) or (not right and stop not in self.theirs):
                return None
            if not left:
                left, end = ours[end], end + 1
            if not right:
                right, stop = theirs[stop], stop + 1
            if not (left and right and (left.startswith(right) or right.startswith(left))):
                return None
            left, right = left[len(right) :], right[len(left) :]
        return Group(list(range(index, end)), range(start, stop))

    def _add(self, group: Group) -> None:
        self.groups.append(group)
        for index in group.ours:
            self._partners[index] = group.theirs
            del self.ours[index]
        for other in group.theirs:
            del self.theirs[other]


def _are_alike(ours: str, theirs: str) -> bool:
    """A failed parse, or a sentence without text, is like any other."""
    if not (ours.strip() and theirs.strip()):
        return True
    our_words, their_words = (_WORD.findall(text.lower()) or [""] for text in (ours, theirs))
    is_similar = similarity("".join(our_words), "".join(their_words)) >= _LEAST_SIMILARITY_IF_DUE
    return is_similar and not set(our_words).isdisjoint(their_words)
