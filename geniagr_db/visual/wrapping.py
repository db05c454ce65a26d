"""Breaks a long diagram into lines that fit a page. An arc that is cut names the word at its far end."""

from geniagr_db.visual.layout import Diagram, lay_out
from geniagr_db.visual.placement import Arc, End, Line

# A line may give up this share of its words for a break that cuts fewer arcs.
_SLACK = 0.35
_FEWEST_LEFT = 3


def wrapped(line: Line, width: int) -> list[Diagram]:
    """A line is wider than `width` only if a single word or term, with its labels, needs more."""
    inside_terms = {column for term in line.terms for column in range(term.first + 1, term.last + 1)}
    diagrams: list[Diagram] = []
    start = 0
    while start < len(line.words) or not diagrams:
        fitting: dict[int, Diagram] = {}
        for stop in range(min(start + 1, len(line.words)), len(line.words) + 1):
            if stop not in inside_terms:
                diagram = lay_out(_stretch(line, start, stop))
                # A longer line can be the narrower, where it ends the sentence and so needs no room for cut arcs.
                if diagram.width <= width or not fitting:
                    fitting[stop] = diagram
                elif diagram.width > 1.5 * width:
                    break
        stop = longest = max(fitting)
        if longest < len(line.words):
            options = [stop for stop in fitting if longest - stop <= _SLACK * (longest - start)]
            stop = min(options, key=lambda stop: _cost_of_break(line, stop))
        diagrams.append(fitting[stop])
        start = stop
    return diagrams


def _cost_of_break(line: Line, column: int) -> tuple[bool, int, int]:
    is_ugly = line.token_count - column < _FEWEST_LEFT or line.words[column] in ",.;:?!)"
    return is_ugly, sum((arc.head.first < column) != (arc.dependent.first < column) for arc in line.arcs), -column


def _stretch(line: Line, start: int, stop: int) -> Line:
    """Some of the words, with an empty column for the cut arcs at each margin that has more words beyond it."""
    before, after = [""] * (start > 0), [""] * (stop < len(line.words))
    words = [*before, *line.words[start:stop], *after]
    shift = len(before) - start

    def moved(end: End) -> End:
        if start <= end.first < stop:
            return end._replace(first=end.first + shift, last=end.last + shift)
        margin = 0 if end.first < start else len(words) - 1
        return End(margin, margin, is_open=True)

    def piece(arc: Arc) -> Arc:
        head, dependent, label = moved(arc.head), moved(arc.dependent), arc.label
        if head.is_open or dependent.is_open:
            far = arc.head if head.is_open else arc.dependent
            label += f" {'from' if head.is_open else 'to'} “{'… ' * (far.last > far.first)}{line.words[far.last]}”"
        return arc._replace(head=head, dependent=dependent, label=label)

    arcs = [piece(arc) for arc in line.arcs if start <= arc.head.first < stop or start <= arc.dependent.first < stop]
    terms = {moved(term): sem for term, sem in line.terms.items() if start <= term.first < stop}
    return Line(words, line.token_count + shift, terms, arcs)
