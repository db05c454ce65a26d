"""The geometry of an arc diagram, in pixels: the corpus's relations above the words, and a run's below.

The words stand at y = 0. Shorter arcs lie nearer to them, and words move apart until every label fits.
"""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from geniagr_db.records import Relation
from geniagr_db.rendering import printable, width
from geniagr_db.visual.placement import End, Row
from geniagr_db.visual.sentences import UNSCORED, Pair, ShownSentence

WORD_SIZE, LABEL_SIZE, CLASS_SIZE = 14, 11, 9
MARGIN = 10
_WORD_GAP = 10
_PORT = 8
"""The room that each arc takes where it meets a word."""
_LEVEL = 18
_STEM = 6
_CORNER = 5
_ABOVE, _BELOW = -1, 1
_WORD_TOP, _WORD_BOTTOM, _TERM_TOP, _TERM_BOTTOM = -14, 7, -20, 22
_NARROW, _WIDE = frozenset("fijlrtI.,:;'`!|()[]-· "), frozenset("mwMW%@&−+≠→")


@dataclass(slots=True)
class _Arc:
    pair: Pair
    number: int
    side: int
    head: End
    dependent: End
    label: str
    label_width: int
    level: int = 1
    head_offset: int = 0
    dependent_offset: int = 0

    @property
    def span(self) -> int:
        return abs(self.head.slot - self.dependent.slot)


class Shape(NamedTuple):
    """An arc as it is painted. The label's middle is at `x` and `y`."""

    style: str
    key: str
    pair: int
    line: str
    tip: str
    rings: list[tuple[int, int]]
    label: str
    x: int
    y: int
    width: int


class PlacedWord(NamedTuple):
    text: str
    x: int
    is_token: bool


class Box(NamedTuple):
    """The frame round a term. Only the outermost show their class."""

    x: int
    y: int
    width: int
    height: int
    label: str


class Diagram(NamedTuple):
    words: list[PlacedWord]
    boxes: list[Box]
    arcs: list[Shape]
    width: int
    top: int
    bottom: int


@lru_cache(maxsize=1 << 16)
def text_width(text: str, size: int) -> int:
    """An estimate that suits the widest of the usual sans-serif fonts, since the reader's is not known."""
    ems = sum(
        0.39 if c in _NARROW else 0.95 if c in _WIDE or width(c) > 1 else 0.72 if c.isupper() else 0.63
        for c in printable(text)
        if not unicodedata.combining(c)
    )
    return round(ems * size)


def lay_out(sentence: ShownSentence, pairs: list[Pair]) -> Diagram:
    row = Row(sentence)
    arcs = [_arc(row, pair, number, pair.gold, _ABOVE) for number, pair in enumerate(pairs) if pair.gold]
    arcs += [_arc(row, pair, number, pair.system, _BELOW) for number, pair in enumerate(pairs) if pair.system]
    arcs = _innermost_first(arcs)
    _set_levels(arcs, len(row.words))
    port_room = _set_ports(arcs)
    outermost = _outermost(row.terms)
    halves = _half_widths(row, port_room, outermost)
    centres = _centres(row, arcs, halves)

    above, below = (_TERM_TOP, _TERM_BOTTOM) if row.terms else (_WORD_TOP, _WORD_BOTTOM)
    # Long arcs are drawn first, so that none runs over the label of a shorter one.
    shapes = [_shape(arc, row, centres, above if arc.side == _ABOVE else below) for arc in reversed(arcs)]
    boxes = []
    for term in sorted(row.terms, key=lambda term: term.first - term.last):
        left, right = centres[term.first] - halves[term.first], centres[term.last] + halves[term.last]
        boxes.append(
            Box(left - 3, above + 1, right - left + 6, below - above - 2, row.terms[term])
            if term in outermost
            else Box(left, _WORD_TOP, right - left, 19, "")
        )
    return Diagram(
        [PlacedWord(word, centres[at], at < row.token_count) for at, word in enumerate(row.words)],
        boxes,
        shapes,
        (centres[-1] + halves[-1] if centres else 0) + MARGIN,
        min([above, *(shape.y for shape in shapes)]) - MARGIN,
        max([below, *(shape.y for shape in shapes)]) + MARGIN,
    )


def _shape(arc: _Arc, row: Row, centres: list[int], edge: int) -> Shape:
    head, dependent, side, pair = arc.head, arc.dependent, arc.side, arc.pair
    y = edge + side * (_STEM + _LEVEL * arc.level)
    from_x = (centres[head.first] + centres[head.last]) // 2 + arc.head_offset
    to_x = (centres[dependent.first] + centres[dependent.last]) // 2 + arc.dependent_offset
    # From above, an arc to a term stops at its frame, and one to a word goes on to the word.
    from_y = edge if side == _BELOW or head in row.terms else _WORD_TOP
    to_y = edge if side == _BELOW or dependent in row.terms else _WORD_TOP
    rings = [(from_x, from_y + 3 * side)] if head.is_guess else []
    if head.slot == dependent.slot:
        line, tip = f"M{from_x} {from_y}V{y}", ""
    else:
        if dependent.is_guess:
            rings.append((to_x, to_y + 3 * side))
            to_y += 6 * side
        across, up = _CORNER if to_x > from_x else -_CORNER, _CORNER * side
        line = f"M{from_x} {from_y}V{y - up}q0 {up} {across} {up}H{to_x - across}q{across} 0 {across} {-up}V{to_y + up}"
        tip = f"M{to_x} {to_y}l-3.5 {7 * side}h7z"
    style = ("missed" if side == _ABOVE else "added") if pair.is_error else pair.outcome
    return Shape(style, pair.key, arc.number, line, tip, rings, arc.label, (from_x + to_x) // 2, y, arc.label_width)


def _arc(row: Row, pair: Pair, number: int, relation: Relation, side: int) -> _Arc:
    head, dependent = row.place(relation, side == _ABOVE)
    label = ":".join(filter(None, (relation.type, relation.subtype, relation.initial_gr)))
    # An end that stands for only part of its token, or for an elided copy of it, is spelt out.
    ends = [
        word.form if word and (word.first_char or word.form == "ellip") and word.form != row.words[end.first] else ""
        for word, end in ((relation.head, head), (relation.dependent, dependent))
    ]
    if any(ends):
        label += f" [{ends[0]}→{ends[1]}]"
    if head.is_guess or dependent.is_guess:
        label += "?"
    if pair.is_error:
        label = f"{pair.sign} {label}"
    elif pair.outcome == UNSCORED:
        label = f"({label})"
    return _Arc(pair, number, side, head, dependent, label, text_width(label, LABEL_SIZE) + 6)


def _innermost_first(arcs: list[_Arc]) -> list[_Arc]:
    """Shortest first. A relation with one word is a label on a stalk, which rises past that word's other arcs."""
    longest: dict[tuple[int, int], int] = defaultdict(int)
    for arc in arcs:
        for end in (arc.side, arc.head.slot), (arc.side, arc.dependent.slot):
            longest[end] = max(longest[end], arc.span)
    return sorted(arcs, key=lambda arc: arc.span or longest[arc.side, arc.head.slot] + 0.5)


def _set_levels(shortest_first: list[_Arc], columns: int) -> None:
    """Lift each arc just clear of the shorter ones that it passes."""
    heights = {side: [0] * (2 * columns) for side in (_ABOVE, _BELOW)}
    for arc in shortest_first:
        start, stop = sorted((arc.head.slot, arc.dependent.slot))
        passed = heights[arc.side]
        if start == stop:
            start, stop = max(start - 1, 0), stop + 1
        arc.level = max(passed[start:stop]) + 1
        passed[start:stop] = [arc.level] * (stop - start)


def _set_ports(arcs: list[_Arc]) -> dict[int, int]:
    """Fan out the arcs that meet at a word so that they do not cross. Returns half the room that each slot needs."""
    meeting: dict[tuple[int, int], list[tuple[int, int, int, bool]]] = defaultdict(list)
    for index, arc in enumerate(arcs):
        head, dependent = arc.head.slot, arc.dependent.slot
        way = (dependent > head) - (dependent < head)
        meeting[arc.side, head].append((way, -way * arc.level, index, True))
        if way:
            meeting[arc.side, dependent].append((-way, way * arc.level, index, False))
    room: dict[int, int] = defaultdict(int)
    for (_, slot), ends in meeting.items():
        ends.sort()
        x = (1 - len(ends)) * _PORT // 2
        room[slot] = max(room[slot], _PORT // 2 - x)
        for way, _, index, is_head in ends:
            if is_head:
                arcs[index].head_offset = x
            else:
                arcs[index].dependent_offset = x
            if not way:
                arcs[index].dependent_offset = x
                room[slot] = max(room[slot], abs(x) + arcs[index].label_width // 2)
            x += _PORT
    return room


def _outermost(terms: dict[End, str]) -> set[End]:
    found, reached = set(), -1
    for term in sorted(terms, key=lambda term: (term.first, -term.last)):
        if term.last > reached:
            found.add(term)
            reached = term.last
    return found


def _half_widths(row: Row, port_room: dict[int, int], outermost: set[End]) -> list[int]:
    halves = [
        max(text_width(word, WORD_SIZE) // 2, port_room[2 * at], port_room[2 * at - 1], port_room[2 * at + 1])
        for at, word in enumerate(row.words)
    ]
    for term in outermost:
        lacking = text_width(row.terms[term], CLASS_SIZE) // 2 + 2 - sum(halves[term.first : term.last + 1])
        halves[term.last] += max(lacking, 0)
    return halves


def _centres(row: Row, arcs: list[_Arc], halves: list[int]) -> list[int]:
    """Each word as far left as its neighbour and the labels of its arcs allow."""
    needs: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for arc in arcs:
        ends = (arc.head.slot, arc.head_offset), (arc.dependent.slot, arc.dependent_offset)
        (start, start_x), (stop, stop_x) = sorted(ends)
        left, right = (start + 1) // 2, stop // 2
        if left < right:
            needs[right].append((left, arc.label_width + 2 * _CORNER + start_x - stop_x))
    centres: list[int] = []
    edge = MARGIN
    for column, half in enumerate(halves):
        if column == row.token_count > 0:
            edge += 3 * _WORD_GAP
        centres.append(max([edge + half, *(centres[left] + distance for left, distance in needs[column])]))
        edge = centres[-1] + half + _WORD_GAP
    return centres
