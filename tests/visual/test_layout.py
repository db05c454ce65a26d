from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geniagr_db.records import Relation, Term, Word
from geniagr_db.visual.layout import WORD_SIZE, lay_out, text_width
from geniagr_db.visual.placement import place
from geniagr_db.visual.sentences import Pair, ShownSentence
from geniagr_db.visual.wrapping import wrapped


def line_of(words, arcs, terms=()):
    """Each arc is a type and two ends, which are positions or term ids."""

    def word(end):
        return Word("term", term=end) if isinstance(end, str) else Word(words[end - 1], end)

    relations = [Relation(name, None, word(head), word(dependent), None) for name, head, dependent in arcs]
    spans = [Term(f"T{number}", "Protein_family", *span, "term", 1) for number, span in enumerate(terms)]
    sentence = ShownSentence(
        "gold", "1", "text", True, dict(enumerate(words, 1)), spans, [], dict(enumerate(relations)), {}
    )
    return place(sentence, [Pair("wrong head", relation, relation) for relation in relations])


@st.composite
def lines(draw):
    words = draw(st.lists(st.sampled_from(["a", ",", "cell", "phosphorylation", "細胞"]), min_size=3, max_size=30))
    start = draw(st.integers(1, len(words) - 2))
    ends = st.integers(1, len(words)) | st.just("T0")
    arcs = draw(st.lists(st.tuples(st.sampled_from(["ta", "ncsubj", "dependent"]), ends, ends), max_size=25))
    return line_of(words, arcs, [(start, start + draw(st.integers(1, 2)))])


def assert_legible(diagram):
    boxes = [(arc.x - arc.width / 2, arc.x + arc.width / 2, arc.y) for arc in diagram.arcs]
    for word in diagram.words:
        half = text_width(word.text, WORD_SIZE) / 2
        boxes.append((word.x - half, word.x + half, 0))
    for left, right, y in boxes:
        assert left >= 0 and right <= diagram.width and diagram.top < y < diagram.bottom
    for one, other in combinations(boxes, 2):
        assert one[1] <= other[0] or other[1] <= one[0] or abs(one[2] - other[2]) >= 14


@settings(max_examples=60)
@given(lines())
def test_no_label_or_word_overlaps_another_or_the_edge(line):
    assert_legible(lay_out(line))


@settings(max_examples=20)
@given(lines())
def test_wrapping_keeps_every_word_and_arc(line):
    diagrams = wrapped(line, 800)
    assert [word.text for diagram in diagrams for word in diagram.words] == line.words
    assert {arc.pair for diagram in diagrams for arc in diagram.arcs} == {arc.number for arc in line.arcs}
    for diagram in diagrams:
        assert_legible(diagram)
        assert diagram.width <= 800 or len(diagram.words) <= 3


def test_an_arc_lies_outside_those_that_it_spans_and_points_at_its_dependent():
    diagram = lay_out(line_of(["owls", "eat", "small", "voles"], [("dobj", 2, 4), ("ncmod", 4, 3), ("ncsubj", 2, 1)]))
    above = {arc.label: arc for arc in diagram.arcs if arc.y < 0}
    assert above["≠ dobj"].y < above["≠ ncmod"].y == above["≠ ncsubj"].y
    assert above["≠ ncsubj"].tip.startswith(f"M{diagram.words[0].x} ")
    assert sorted(arc.label for arc in diagram.arcs if arc.y > 0) == sorted(above)


def test_a_cut_arc_names_its_far_word_on_both_lines():
    first, *_, last = wrapped(line_of(["start", *["padding"] * 20, "finish"], [("dobj", 1, 22)]), 600)
    assert {arc.label for arc in first.arcs} == {"≠ dobj to “finish”"}
    assert {arc.label for arc in last.arcs} == {"≠ dobj from “start”"}


@pytest.mark.parametrize("positions", [(None, None), (None, 4), (1, 4)])
def test_a_matched_pair_meets_at_one_occurrence_of_a_repeated_word(positions):
    gold, system = (Relation("det", None, Word("owl"), Word("the", position), None) for position in positions)
    tokens = dict(enumerate(["the", "owl", "saw", "the", "vole"], 1))
    sentence = ShownSentence("gold", "1", "text", False, tokens, [], [], {1: gold}, {})
    above, below = place(sentence, [Pair("matched", gold, system)]).arcs
    assert above.dependent == below.dependent
    assert above.dependent.first + 1 == next(filter(None, positions), 1)


def test_an_empty_sentence_has_an_empty_diagram():
    [diagram] = wrapped(line_of([], []), 600)
    assert diagram.words == diagram.arcs == []
