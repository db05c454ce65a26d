"""The geometry of one line of an arc diagram, in pixels.

The words stand at y = 0. Shorter arcs lie nearer to them, and words move apart until every label fits.
A slot is a place where arcs can end: slot 2n is the word in column n, and a term's is its middle.
"""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from geniagr_db.rendering import printable, width
from geniagr_db.visual.placement import ABOVE, BELOW, Arc, End, Line

# These are also the font sizes in diagram.css.
WORD_SIZE, LABEL_SIZE, CLASS_SIZE = 14, 11, 9
MARGIN = 10
_WORD_GAP = 10
_PORT = 8  # The room that each arc takes where it meets a word.
_LEVEL = 18
_STEM = 6
_CORNER = 5
_LABEL_REACH = 110  # A label stays this near its dependent, so that the two are on the screen together.
_WORD_TOP, _WORD_BOTTOM, _TERM_TOP, _TERM_BOTTOM = -14, 7, -20, 22
_NARROW, _WIDE = frozenset("fijlrtI.,:;'`!|()[]-· "), frozenset("mwMW%@&−+≠→")


class Shape(NamedTuple):
    """An arc as it is painted. The label's middle is at `x` and `y`."""

    style: str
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


@dataclass(slots=True)
class _Route:
    """An arc's way from its left slot to its right. The offsets are from the middles of the slots."""

    arc: Arc
    left: int
    right: int
    label_width: int
    level: int = 0
    left_offset: int = 0
    right_offset: int = 0


@lru_cache(maxsize=1 << 16)
def text_width(text: str, size: int) -> int:
    """An estimate that suits the widest of the usual sans-serif fonts, since the reader's is not known."""
    ems = sum(
        0.39 if c in _NARROW else 0.95 if c in _WIDE or width(c) > 1 else 0.72 if c.isupper() else 0.63
        for c in printable(text)
        if not unicodedata.combining(c)
    )
    return round(ems * size)


def lay_out(line: Line) -> Diagram:
    routes = _routes(line.arcs)
    _set_levels(routes, len(line.words))
    outermost = _outermost(line.terms)
    halves = _half_widths(line, _set_ports(routes, len(line.words)), outermost)
    centres = _centres(line, routes, halves)

    top, bottom = (_TERM_TOP, _TERM_BOTTOM) if line.terms else (_WORD_TOP, _WORD_BOTTOM)
    # Long arcs are drawn first, so that none runs over the label of a shorter one.
    shapes = [_shape(route, line, centres, top if route.arc.side == ABOVE else bottom) for route in reversed(routes)]
    boxes = []
    for term in sorted(line.terms, key=lambda term: term.first - term.last):
        left, right = centres[term.first] - halves[term.first], centres[term.last] + halves[term.last]
        boxes.append(
            Box(left - 3, top + 1, right - left + 6, bottom - top - 2, line.terms[term])
            if term in outermost
            else Box(left, _WORD_TOP, right - left, 19, "")
        )
    heights = [top, bottom, *(shape.y for shape in shapes)]
    return Diagram(
        [PlacedWord(word, centres[at], at < line.token_count) for at, word in enumerate(line.words) if word],
        boxes,
        shapes,
        (centres[-1] + halves[-1] if centres else 0) + MARGIN,
        min(heights) - MARGIN,
        max(heights) + MARGIN,
    )


def _routes(arcs: list[Arc]) -> list[_Route]:
    """Shortest first. A relation within one word is a label on a stalk, which rises past that word's other arcs."""
    routes = []
    for arc in arcs:
        left, right = arc.head.first + arc.head.last, arc.dependent.first + arc.dependent.last
        if left > right:
            left, right = right, left
        routes.append(_Route(arc, left, right, text_width(arc.label, LABEL_SIZE) + 6))
    routes.sort(key=lambda route: route.right - route.left)
    if routes and routes[0].left == routes[0].right:
        longest = {
            (route.arc.side, slot): route.right - route.left for route in routes for slot in (route.left, route.right)
        }
        routes.sort(key=lambda route: route.right - route.left or longest[route.arc.side, route.left] + 0.5)
    return routes


def _set_levels(routes: list[_Route], columns: int) -> None:
    """Lift each arc just clear of the earlier ones that it passes."""
    heights = {side: [0] * (2 * columns) for side in (ABOVE, BELOW)}
    for route in routes:
        start, stop = route.left, route.right
        if start == stop:
            start, stop = max(start - 1, 0), stop + 1
        passed = heights[route.arc.side]
        route.level = max(passed[start:stop]) + 1
        passed[start:stop] = [route.level] * (stop - start)


def _set_ports(routes: list[_Route], columns: int) -> list[int]:
    """Fan out the arcs that meet at a slot so that they do not cross. Returns half the room that each slot needs."""
    meeting: dict[tuple[int, int], list[tuple[int, int, int]]] = defaultdict(list)
    for index, route in enumerate(routes):
        if route.left == route.right:
            meeting[route.arc.side, route.left].append((0, route.level, index))
        else:
            meeting[route.arc.side, route.left].append((1, -route.level, index))
            meeting[route.arc.side, route.right].append((-1, route.level, index))
    room = [0] * (2 * columns)
    for (_, slot), ends in meeting.items():
        offset = (1 - len(ends)) * _PORT // 2
        room[slot] = max(room[slot], _PORT // 2 - offset)
        for way, _, index in sorted(ends):
            route = routes[index]
            if way >= 0:
                route.left_offset = offset
            if way <= 0:
                route.right_offset = offset
            if way == 0:
                room[slot] = max(room[slot], abs(offset) + route.label_width // 2)
            offset += _PORT
    return room


def _outermost(terms: dict[End, str]) -> set[End]:
    found, reached = set(), -1
    for term in sorted(terms, key=lambda term: (term.first, -term.last)):
        if term.last > reached:
            found.add(term)
            reached = term.last
    return found


def _half_widths(line: Line, room: list[int], outermost: set[End]) -> list[int]:
    halves = [
        max(text_width(word, WORD_SIZE) // 2, room[2 * at - 1], room[2 * at], room[2 * at + 1])
        for at, word in enumerate(line.words)
    ]
    for term in outermost:
        lacking = text_width(line.terms[term], CLASS_SIZE) // 2 + 2 - sum(halves[term.first : term.last + 1])
        halves[term.last] += max(lacking, 0)
    return halves


def _centres(line: Line, routes: list[_Route], halves: list[int]) -> list[int]:
    """Each word as far left as its neighbour and the labels of its arcs allow."""
    needs: list[list[tuple[int, int]]] = [[] for _ in halves]
    for route in routes:
        # A slot between two columns counts as the nearer of them, which can only leave more room.
        left, right = (route.left + 1) // 2, route.right // 2
        need = route.label_width + 2 * _CORNER + route.left_offset - route.right_offset
        if left < right:
            needs[right].append((left, need))
        elif route.left < route.right:
            # From the middle of a term to a word beside it is half the distance between two words.
            needs[route.left // 2 + 1].append((route.left // 2, 2 * need))
    centres: list[int] = []
    edge = MARGIN
    for column, half in enumerate(halves):
        centre = edge + half + (3 * _WORD_GAP if column == line.token_count > 0 else 0)
        for left, distance in needs[column]:
            centre = max(centre, centres[left] + distance)
        centres.append(centre)
        edge = centre + half + _WORD_GAP
    return centres


def _x_of(slot: int, centres: list[int]) -> int:
    return (centres[slot // 2] + centres[(slot + 1) // 2]) // 2


def _shape(route: _Route, line: Line, centres: list[int], edge: int) -> Shape:
    pair, number, side, head, dependent, label = route.arc
    is_rightward = head.first + head.last == route.left
    left_x, right_x = _x_of(route.left, centres) + route.left_offset, _x_of(route.right, centres) + route.right_offset
    from_x, to_x = (left_x, right_x) if is_rightward else (right_x, left_x)
    y = edge + side * (_STEM + _LEVEL * route.level)
    # From above, an arc to a term stops at its frame, and one to a word goes on to the word.
    from_y = edge if side == BELOW or head in line.terms else _WORD_TOP
    to_y = edge if side == BELOW or dependent in line.terms else _WORD_TOP
    rings = [(from_x, from_y + 3 * side)] if head.is_guess else []
    way = 1 if is_rightward else -1
    if route.left == route.right:
        path, tip = f"M{from_x} {from_y}V{y}", ""
    else:
        if dependent.is_guess:
            rings.append((to_x, to_y + 3 * side))
            to_y += 6 * side
        across, up = _CORNER * way, _CORNER * side
        path = f"M{from_x} {y}" if head.is_open else f"M{from_x} {from_y}V{y - up}q0 {up} {across} {up}"
        if dependent.is_open:
            path, tip = f"{path}H{to_x - across}", f"M{to_x + across} {y}l{-7 * way} -3.5v7z"
        else:
            path += f"H{to_x - across}q{across} 0 {across} {-up}V{to_y + up}"
            tip = f"M{to_x} {to_y}l-3.5 {7 * side}h7z"
    reach = min(abs(to_x - from_x) // 2, _LABEL_REACH + route.label_width // 2)
    x = from_x + way * reach if dependent.is_open else to_x - way * reach
    style = ("missed" if side == ABOVE else "added") if pair.is_error else pair.outcome
    return Shape(style, number, path, tip, rings, label, x, y, route.label_width)
