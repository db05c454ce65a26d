"""Aligns two tokenisations of nearly the same text, by characters."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from geniagr_db.notation.words import undo_penn_escapes

_QUOTES = str.maketrans("“”„‘’`", "\"\"\"'''", " _\xa0")
_PUNCTUATION = frozenset(".,;:!?\"'()[]")
_MOST_SKIPPED = 12


class Link(NamedTuple):
    """A system token and the gold token it stands for, as indexes; and its characters, if it is only part.

    `is_same_word` says that it is neither part of that token nor more than it.
    """

    system: int
    gold: int
    is_same_word: bool = False
    first_char: int | None = None
    last_char: int | None = None
    same_token: int | None = None
    """If the token that it is written in is one of gold's, that token's first word."""


def comparable(token: str) -> str:
    """A token without what parsers rewrite freely: spaces, joining underscores, escapes and styles of quote."""
    if token.isalnum():
        return token
    return undo_penn_escapes(token).translate(_QUOTES).replace("''", '"') or token


def link_tokens(system: Sequence[str], gold: Sequence[str]) -> list[Link]:
    """Links for the system tokens whose text gold has. Text that differs costs only the tokens concerned."""
    our_indexes, their_indexes = ([index for index, token in enumerate(side) if token] for side in (system, gold))
    ours, theirs = ([token for token in side if token] for side in (system, gold))
    if "".join(ours) != "".join(theirs):
        ours, theirs = list(map(comparable, ours)), list(map(comparable, theirs))
    return [
        link
        for our_start, our_stop, start, stop in equal_stretches(ours, theirs)
        for link in _link_equal_text(
            ours[our_start:our_stop], theirs[start:stop], our_indexes[our_start:our_stop], their_indexes[start:stop]
        )
    ]


def link_lemmas(lemmas: Sequence[str], gold: Sequence[str]) -> list[Link]:
    """As `link_tokens`, but a `lemma+affix` takes the gold token that its linked neighbours leave for it."""
    links = {link.system: link for link in link_tokens(lemmas, gold)}
    taken = {link.gold for link in links.values()}
    shift = 0
    for index, lemma in enumerate(lemmas):
        if index in links:
            shift = links[index].gold - index
        elif "+" in lemma and index + shift < len(gold) and index + shift not in taken:
            links[index] = Link(index, index + shift)
    return list(links.values())


def equal_stretches(ours: list[str], theirs: list[str]) -> Iterator[tuple[int, int, int, int]]:
    """The start and end, on each side, of stretches of tokens that have the same characters."""
    if "".join(ours) == "".join(theirs):
        yield 0, len(ours), 0, len(theirs)
        return
    from rapidfuzz.distance import Indel

    # Whole tokens anchor the alignment, since single characters match anywhere.
    at = (0, 0)
    for block in Indel.opcodes(ours, theirs).as_matching_blocks():
        while found := _next_stretch(ours, theirs, at, (block.a, block.b)):
            yield found
            at = (found[1], found[3])
        at = (block.a + block.size, block.b + block.size)
        if block.size:
            yield block.a, at[0], block.b, at[1]


def _next_stretch(
    ours: list[str], theirs: list[str], at: tuple[int, int], end: tuple[int, int]
) -> tuple[int, int, int, int] | None:
    """Between two anchors, the nearest tokens that are the same text split differently."""
    starts = [
        (i, j)
        for i in range(at[0], min(end[0], at[0] + _MOST_SKIPPED))
        for j in range(at[1], min(end[1], at[1] + _MOST_SKIPPED))
        if ours[i][0] == theirs[j][0]
    ]
    for first_i, first_j in sorted(starts, key=sum):
        i, j, left, right = first_i + 1, first_j + 1, ours[first_i], theirs[first_j]
        while left != right:
            if i < end[0] and right.startswith(left + ours[i][0]):
                left, i = left + ours[i], i + 1
            elif j < end[1] and left.startswith(right + theirs[j][0]):
                right, j = right + theirs[j], j + 1
            else:
                break
        # Some tokenisers give an abbreviation a full stop of its own, besides the sentence's.
        if left == right or left + "." == right or left == right + ".":
            return first_i, i, first_j, j
    return None


def _link_equal_text(ours: list[str], theirs: list[str], indexes: list[int], others: list[int]) -> Iterator[Link]:
    bounds = [0, *accumulate(map(len, theirs))]
    by_span = dict(zip(pairwise(bounds), others, strict=True))
    for index, (start, end) in zip(indexes, pairwise([0, *accumulate(map(len, ours))]), strict=True):
        if (same := by_span.get((start, end))) is not None:
            yield Link(index, same, True, None, None, same)
            continue
        first, last = (min(bisect_right(bounds, offset), len(theirs)) - 1 for offset in (start, end - 1))
        # A token that joins several of gold's stands for the last, but `Corp.` is not its full stop.
        while last > first and theirs[last] in _PUNCTUATION:
            last -= 1
        if start <= bounds[last] and bounds[last + 1] <= end:
            yield Link(index, others[last])
        else:
            part = max(start - bounds[last], 0) + 1, min(end, bounds[last + 1]) - bounds[last]
            yield Link(index, others[last], False, *part)
