"""Finds where the annotated words of a sentence lie after its tokens have been edited."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

# The search is quadratic. Past this many candidates in a sentence, only words that occur once are found.
_MOST_CANDIDATES = 1_500
# In edits: what it costs to suppose that a word has changed its order, or was typed after the edit.
_OUT_OF_ORDER = 3


class Mention(NamedTuple):
    """A word or term: the position written, if any, and the positions that now have its text."""

    old: int | None
    candidates: tuple[int, ...]


class _Choice(NamedTuple):
    rank: int
    old: int
    new: int


def possible_positions(lines: Sequence[tuple[str, Sequence[Mention]]]) -> Iterator[list[int]]:
    """Where each mention may now lie, given the type and the mentions of each relation. A single position is certain.

    Some positions may be new already: typed after the edit, or corrected by an earlier pass that left others.
    """
    possible = _by_order(mention for _, mentions in lines for mention in mentions)
    placed = {mention: new[0] for mention, new in possible.items() if mention.old and len(new) == 1}
    staying = {mention.old for mention, new in placed.items() if mention.old == new}
    moves = [(mention.old or 0, new) for mention, new in placed.items() if mention.old != new]
    roles = {
        (name, slot, mention.old)
        for name, mentions in lines
        for slot, mention in enumerate(mentions)
        if placed.get(mention, 0) == mention.old
    }
    for name, mentions in lines:
        # No edit leaves a word in place while another moves across it.
        is_new = all(mention.old in mention.candidates for mention in mentions) and any(
            placed.get(mention) == mention.old and min(move) <= placed[mention] <= max(move)
            for mention in mentions
            for move in moves
        )
        for slot, mention in enumerate(mentions):
            if is_new:
                yield [mention.old or 0]
            elif mention.old in staying and mention.old not in mention.candidates:
                # Another word has its number, so order tells nothing. And its twin may be all that is left of it.
                is_twin = len(mention.candidates) == 1 and (name, slot, mention.candidates[0]) in roles
                yield [] if is_twin else list(mention.candidates)
            else:
                yield possible[mention]


def _by_order(mentions: Iterable[Mention]) -> dict[Mention, list[int]]:
    """Where each mention may lie, if all the positions were written before the edits.

    Edits keep the other words in order. A position is possible if the fewest edits would put the word there, or if
    insertions alone would, however many.
    """
    possible = {mention: list(mention.candidates) for mention in mentions}
    placed = sorted(mention for mention in possible if mention.old is not None and mention.candidates)
    if all(mention.old in mention.candidates for mention in placed):
        return possible | {mention: [mention.old or 0] for mention in placed}
    choices = [_Choice(rank, one.old or 0, new) for rank, one in enumerate(placed) for new in one.candidates]
    forms, olds = Counter(one.candidates for one in placed), Counter(one.old for one in placed)
    if len(choices) <= _MOST_CANDIDATES and any(form[1:] or uses > 1 for form, uses in forms.items()):
        found: list[set[int]] = [set() for _ in placed]
        for insertion_cost in (0, 1):
            for choice in _best(choices, len(placed), insertion_cost):
                found[choice.rank].add(choice.new)
        for mention, positions in zip(placed, found, strict=True):
            stays = {mention.old or 0} & set(mention.candidates)
            # The one token that is left is its twin, unless another word's claim shows that the position is a slip.
            is_gone = not mention.candidates[1:] and forms[mention.candidates] > 1 and olds[mention.old] == 1
            possible[mention] = sorted(positions or stays or (() if is_gone else mention.candidates))
    return possible


def _best(choices: Sequence[_Choice], mentions: int, insertion_cost: int) -> list[_Choice]:
    """The choices that belong to any of the cheapest explanations."""

    def cost(before: _Choice, after: _Choice) -> float:
        old, new = after.old - before.old, after.new - before.new
        if before.rank == after.rank or (new <= 0 if old else new != 0):
            return float("inf")
        return _OUT_OF_ORDER * (after.rank - before.rank - 1) + (insertion_cost if new > old else new < old)

    up_to: list[float] = []
    for choice in choices:
        ways = (total + cost(before, choice) for before, total in zip(choices, up_to, strict=False))
        up_to.append(min([cost(_Choice(-1, 0, 0), choice), *ways]))
    onward: list[float] = []
    for choice in reversed(choices):
        ways = (cost(choice, after) + total for after, total in zip(reversed(choices), onward, strict=False))
        onward.append(min([_OUT_OF_ORDER * (mentions - choice.rank - 1), *ways]))
    totals = [before + after for before, after in zip(up_to, reversed(onward), strict=True)]
    least = min(totals)
    return [choice for choice, total in zip(choices, totals, strict=True) if total == least]
