"""Puts back the prepositions and conjunctions that collapsed Stanford dependencies fold into their labels.

Each goes to the nearest free position before the phrase that it introduces. It takes the line of the arc that
left it out, and its features are `preposition`, `conjunction` or `relative`.
"""

from bisect import bisect_left
from collections import Counter

from geniagr_db.reading.arc_lines import Block
from geniagr_db.records import Arc, Node, Problem

_PREPOSITIONAL = ("prep_", "prepc_", "agent")
_SPELLED_OTHERWISE = {"": ["by"], "negcc": ["but", "not"]}
_MOST_BETWEEN = 2  # Words between a conjunction and a repeated preposition, as in "but not always in".


def is_collapsed(label: str) -> bool:
    return label.startswith(("prep_", "prepc_", "conj_"))


def restore_words(block: Block) -> None:
    gaps, arcs = _Gaps(block), sorted(block.arcs, key=lambda arc: (arc.dependent_position, arc.head_position))
    conjuncts = {arc.dependent_position: arc for arc in arcs if arc.label.startswith("conj")}
    copies = {(arc.dependent_position, arc.label.count("'")): arc for arc in arcs if "'conj_" in arc.label}
    antecedents = {arc.head_position for arc in arcs if arc.label == "rcmod"}
    placed = {arc.dependent_position for arc in arcs if arc.head_position < arc.dependent_position}
    placed.update(arc.dependent_position for arc in arcs if not arc.label.startswith(_PREPOSITIONAL))
    with_object = {arc.head_position for arc in arcs if arc.label == "pobj"}
    prepositions: dict[int, list[str]] = {}
    for arc in arcs:
        head, dependent, label, _ = arc
        if not label.startswith(_PREPOSITIONAL):
            continue
        words = _words(label)
        if dependent < head and dependent in antecedents and dependent in placed:
            gaps.restore_relative(arc, words)
        elif dependent not in conjuncts and dependent not in prepositions:  # Others are propagated.
            prepositions[dependent] = words
            # Some come as `prepc_according_to(h, to)` and `pobj(h, x)`, with their last word present.
            is_partial = head in with_object and block.words[dependent].form.lower() == words[-1]
            if not gaps.restore(arc, "preposition", words[:-1] if is_partial else words):
                block.problems.append(Problem(arc.line, f"No position is free for the preposition of {label}."))
            if conjoining := copies.pop((head, label.count("'")), None):
                gaps.restore_conjunction(arc._replace(label=conjoining.label), [], is_last=False)
    last = {arc.head_position: dependent for dependent, arc in conjuncts.items()}
    for dependent, arc in conjuncts.items():
        if arc.label.startswith("conj_"):
            repeated = prepositions.get(arc.head_position, [])
            gaps.restore_conjunction(arc, repeated, is_last=last[arc.head_position] == dependent)


def _words(label: str) -> list[str]:
    name = label.strip("'").partition("_")[2]
    return _SPELLED_OTHERWISE.get(name) or [word for word in name.split("_") if word] or [name]


class _Gaps:
    """The free positions of a sentence."""

    def __init__(self, block: Block) -> None:
        self._block = block
        present, arcs = block.words, block.arcs
        self._free = [position for position in range(1, max(present, default=0)) if position not in present]
        # Without punctuation in the file, a free position may be a comma's.
        self._has_punctuation = any(arc.label == "punct" for arc in arcs)
        self._start = {position: position for position in present}
        heads = Counter(arc.dependent_position for arc in arcs)
        for head, dependent, _, _ in sorted(arcs):
            if dependent < head and heads[dependent] == 1:
                self._start[head] = min(self._start[head], self._start[dependent])

    def restore(self, arc: Arc, role: str, words: list[str]) -> bool:
        """Put words before the dependent's phrase, and say whether there was room."""
        free = self._before(arc, len(words))
        if len(free) == len(words):
            self._fill(arc, role, free, words)
        return len(free) == len(words)

    def restore_relative(self, arc: Arc, words: list[str]) -> None:
        """In "the way in which it works", or "cells, one of which", the arc runs back to the noun."""
        stop = bisect_left(self._free, arc.head_position + len(words) + 2)
        free = self._free[bisect_left(self._free, arc.dependent_position) : stop]
        for at in range(len(free) - len(words)):
            if free[at + len(words)] - free[at] == len(words):
                self._fill(arc, "preposition", free[at : at + len(words)], words)
                self._fill(arc, "relative", [free[at + len(words)]], ["which"])
                return

    def restore_conjunction(self, arc: Arc, preposition: list[str], is_last: bool) -> None:
        """Also the first conjunct's preposition, where there is room for it again."""
        words, start = _words(arc.label), self._start[arc.dependent_position]
        free = self._before(arc, len(words) + len(preposition) + 2)
        if not self._has_punctuation:
            if is_last:
                self.restore(arc, "conjunction", words)
            return
        near = [position for position in free if position >= start - len(free) - _MOST_BETWEEN]
        if words == ["and"] and len(near) >= 3 and near[2] - near[0] == 2:
            words = ["as", "well", "as"]
        if preposition and len(near) >= len(words) + len(preposition):
            self.restore(arc, "preposition", preposition)
        if is_last or near:
            self.restore(arc, "conjunction", words)

    def _before(self, arc: Arc, count: int) -> list[int]:
        """Up to `count` free positions before the dependent's phrase, and after the head if that comes first."""
        head, dependent = arc.head_position, arc.dependent_position
        first = bisect_left(self._free, head if head < dependent else 0)
        stop = bisect_left(self._free, self._start[dependent])
        if stop - first <= 0:  # An adverb that belongs to the dependent can come before its preposition.
            stop = bisect_left(self._free, dependent)
        return self._free[max(first, stop - count) : stop]

    def _fill(self, arc: Arc, role: str, positions: list[int], words: list[str]) -> None:
        for position, word in zip(positions, words, strict=True):
            del self._free[bisect_left(self._free, position)]
            form = word.capitalize() if position == 1 else word
            self._block.words[position] = Node(position, form, None, None, None, role, arc.line)
