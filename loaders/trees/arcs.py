"""Turns a tree into head-marked arcs.

An arc joins the head word of a phrase to the head word of one of its other children. Its label is the phrase, the
head child and that child, between spaces: `S VP NP-SBJ`. A conjunct after the first has the function tag CONJ.
An arc to the antecedent of an empty element has the element's kind as a fourth part: `S VP NP-SBJ *T*`.
"""

from collections.abc import Iterator
from itertools import pairwise

from geniagr_db.records import Arc

from .constituent import NOUN_PHRASES, Constituent
from .coordination import conjunct_spans
from .heads import head_child
from .traces import SHARED_NOUN, link_traces


def head_marked_arcs(root: Constituent, has_traces: bool) -> list[Arc]:
    if has_traces:
        link_traces(root.phrases())
    arcs: list[Arc] = []
    heads = {phrase: _mark_head(phrase, arcs) for phrase in reversed(root.phrases()[1:])}
    arcs += [Arc(0, top.position, f"ROOT ROOT {top.label}", top.line) for top in root.children if top.position]
    return [*arcs, *_trace_arcs(heads)] if has_traces else arcs


def _trace_arcs(heads: dict[Constituent, Constituent]) -> Iterator[Arc]:
    elided: dict[int, int] = {}  # A shared noun phrase may itself start with a conjunct that lacks its noun.
    for phrase, head in heads.items():
        for empty in phrase.children:
            antecedent = empty.stands_for.position if empty.stands_for else 0
            if phrase.position and not empty.position and antecedent not in (0, head.position):
                if empty.category == SHARED_NOUN:
                    antecedent = elided[head.position] = elided.get(antecedent, antecedent)
                label = f"{phrase.category} {head.category} {empty.label} {empty.trace}"
                yield Arc(head.position, antecedent, label, empty.line)


def _mark_head(phrase: Constituent, arcs: list[Arc]) -> Constituent:
    """Attach the children to the head child, and return that."""
    children = [child for child in phrase.children if child.position]
    if not children:
        return phrase
    if len(children) > 2 and phrase.category in NOUN_PHRASES:
        children = _with_possessor_grouped(phrase, children, arcs)
    head = _head_of(phrase, children, arcs) if len(children) > 1 else children[0]
    phrase.take_head(head)
    return head


def _with_possessor_grouped(phrase: Constituent, children: list[Constituent], arcs: list[Arc]) -> list[Constituent]:
    """GENIA leaves "the cell 's nucleus" flat."""
    stop = next((at for at, child in enumerate(children[1:-1], 2) if child.category == "POS"), 0)
    if not stop:
        return children
    possessor = Constituent("NP", children[0].line, (), children[:stop])
    possessor.take_head(_head_of(phrase, children[:stop], arcs))
    return [possessor, *children[stop:]]


def _head_of(phrase: Constituent, children: list[Constituent], arcs: list[Arc]) -> Constituent:
    """The first conjunct heads the rest, and takes what they share."""
    spans = conjunct_spans(phrase.category, children)
    if not spans:
        return _attach(phrase, children, arcs)
    first, *later = (_attach(phrase, children[span], arcs) for span in spans)
    for conjunct in later:
        conjunct.functions += ("CONJ",)
    between = [child for left, right in pairwise(spans) for child in children[left.stop : right.start]]
    _attach(phrase, later + between, arcs, first)
    after = children[spans[-1].stop :]
    outside = [*children[: spans[0].start], first, *after]
    if phrase.category not in NOUN_PHRASES:
        return _attach(phrase, outside, arcs, first)
    # The conjuncts may only be the modifiers of a later noun, as in "(alpha) and (beta) (chains)".
    is_modifier = after and after[0].category == "NP" and not after[0].functions
    return _attach(phrase, outside, arcs, after[0] if is_modifier else None)


def _attach(
    phrase: Constituent, children: list[Constituent], arcs: list[Arc], head: Constituent | None = None
) -> Constituent:
    head = head or head_child(phrase.category, children)
    arcs += [
        Arc(head.position, child.position, f"{phrase.category} {head.category} {child.label}", child.line)
        for child in children
        if child is not head
    ]
    return head
