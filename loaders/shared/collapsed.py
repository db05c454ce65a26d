"""Puts back the words that collapsed Stanford dependencies leave out: prepositions, conjunctions, relative pronouns.

Each goes to the nearest free position before the phrase that it introduces. It takes the line of the arc that
left it out, and its features are `preposition`, `conjunction` or `relative`.
"""

from bisect import bisect_left
from collections import Counter

from geniagr_db.records import Arc, Node, Problem

from .arc_lines import Block

_PREPOSITIONAL = ("prep_", "prepc_", "agent")
_SPELLED_OTHERWISE = {"": ["by"], "negcc": ["but", "not"]}
_MOST_BETWEEN = 2  # Words between a conjunction and a repeated preposition, as in "but not always in".


def is_collapsed(label: str) -> bool:
    return label.startswith(("prep_", "prepc_", "conj_"))


def restore_words(block: Block) -> None:
    _Restorer(block).restore()


def _words(label: str) -> list[str]:
    name = label.strip("'").partition("_")[2]
    return _SPELLED_OTHERWISE.get(name) or [word for word in name.split("_") if word] or [name]


class _Restorer:
    """Fills the free positions of one sentence."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._arcs = arcs = sorted(block.arcs, key=lambda arc: (arc.dependent_position, arc.head_position))
        self._free = [position for position in range(1, max(block.words, default=0)) if position not in block.words]
        # Without punctuation in the file, a free position may be a comma's or a bracket's.
        self._has_punctuation = any(arc.label == "punct" for arc in arcs)
        self._conjuncts = {arc.dependent_position: arc for arc in arcs if arc.label.startswith("conj")}
        self._clauses = {(arc.head_position, arc.dependent_position) for arc in arcs if arc.label == "rcmod"}
        self._prepositions: dict[int, list[str]] = {}
        self._head_count = Counter(arc.dependent_position for arc in arcs)
        self._start = {position: position for position in block.words}
        for head, dependent, _, _ in sorted(arcs):
            if dependent < head and self._head_count[dependent] == 1 and (dependent, head) not in self._clauses:
                self._start[head] = min(self._start[head], self._start[dependent])

    def restore(self) -> None:
        self._restore_prepositions()
        for arc in self._arcs:
            if (arc.dependent_position, arc.head_position) in self._clauses and arc.label.startswith(("nsubj", "dobj")):
                self._restore_pronoun(arc)
        last = {arc.head_position: dependent for dependent, arc in self._conjuncts.items()}
        sizes = Counter(arc.head_position for arc in self._conjuncts.values())
        asides = {arc.dependent_position for arc in self._arcs if arc.label in ("appos", "abbrev", "dep")}
        for dependent, arc in self._conjuncts.items():
            preposition = self._prepositions.get(arc.head_position, [])
            if not arc.label.startswith("conj_"):
                continue
            if self._has_punctuation:
                self._restore_conjunction(arc, preposition, is_certain=last[arc.head_position] == dependent)
            elif last[arc.head_position] == dependent:
                # A list has a comma before its conjunction, and an aside has a comma or bracket after it.
                start = self._start[dependent]
                may_repeat = sizes[arc.head_position] == 1 and start - 3 not in asides
                if may_repeat and self._before(arc, 2) == [start - 2, start - 1] and len(preposition) == 1:
                    self._put(arc, "preposition", preposition)
                self._put(arc, "conjunction", _words(arc.label))

    def _restore_prepositions(self) -> None:
        copies = {(arc.dependent_position, arc.label.count("'")): arc for arc in self._arcs if "'conj_" in arc.label}
        antecedents = {noun for noun, _ in self._clauses}
        with_object = {arc.head_position for arc in self._arcs if arc.label == "pobj"}
        for arc in self._arcs:
            head, dependent, label, line = arc
            if not label.startswith(_PREPOSITIONAL):
                continue
            words = _words(label)
            if dependent < head and dependent in antecedents and self._head_count[dependent] > 1:
                self._restore_before_pronoun(arc, words)
            elif dependent not in self._conjuncts and dependent not in self._prepositions:  # Others are propagated.
                self._prepositions[dependent] = words
                # Some come as `prepc_according_to(h, to)` and `pobj(h, x)`, with their last word present.
                is_partial = head in with_object and self._block.words[dependent].form.lower() == words[-1]
                if not self._put(arc, "preposition", words[:-1] if is_partial else words):
                    self._block.problems.append(Problem(line, f"No position is free for the preposition of {label}."))
                if conjoining := copies.pop((head, label.count("'")), None):
                    self._put(arc, "conjunction", _words(conjoining.label))

    def _restore_before_pronoun(self, arc: Arc, words: list[str]) -> None:
        """In "the way in which it works" or "cells, one of which", the arc runs back to the noun."""
        start = self._start[arc.head_position]
        for first in (start - len(words) - 1, arc.head_position + 1):
            positions = list(range(first, first + len(words) + 1))
            if self._are_free(positions):
                self._fill(arc, "preposition", positions[:-1], words)
                self._fill(arc, "relative", positions[-1:], ["which"])
                return

    def _restore_pronoun(self, arc: Arc) -> None:
        """The file does not say which pronoun it was. Only a comma rules out "that"."""
        position = self._start[arc.head_position] - 1
        if self._are_free([position]):
            before = self._block.words.get(position - 1)
            self._fill(arc, "relative", [position], ["that" if before and before.form != "," else "which"])

    def _restore_conjunction(self, arc: Arc, preposition: list[str], is_certain: bool) -> None:
        """Also the first conjunct's preposition, where there is room for it again."""
        words, start = _words(arc.label), self._start[arc.dependent_position]
        free = self._before(arc, len(words) + len(preposition) + 2)
        near = [position for position in free if position >= start - len(free) - _MOST_BETWEEN]
        if words == ["and"] and len(near) >= 3 and near[2] - near[0] == 2:
            words = ["as", "well", "as"]
        if preposition and len(near) >= len(words) + len(preposition):
            self._put(arc, "preposition", preposition)
        if is_certain or near:
            self._put(arc, "conjunction", words)

    def _put(self, arc: Arc, role: str, words: list[str]) -> bool:
        """Put words before the dependent's phrase, and say whether there was room."""
        free = self._before(arc, len(words))
        if len(free) == len(words):
            self._fill(arc, role, free, words)
        return len(free) == len(words)

    def _before(self, arc: Arc, count: int) -> list[int]:
        """Up to `count` free positions before the dependent's phrase, and after the head if that comes first."""
        head, dependent = arc.head_position, arc.dependent_position
        first = bisect_left(self._free, head if head < dependent else 0)
        stop = bisect_left(self._free, self._start[dependent])
        if stop <= first:  # An adverb that belongs to the dependent can come before its preposition.
            stop = bisect_left(self._free, dependent)
        return self._free[max(first, stop - count) : stop]

    def _are_free(self, positions: list[int]) -> bool:
        at = bisect_left(self._free, positions[0])
        return self._free[at : at + len(positions)] == positions

    def _fill(self, arc: Arc, role: str, positions: list[int], words: list[str]) -> None:
        for position, word in zip(positions, words, strict=True):
            del self._free[bisect_left(self._free, position)]
            form = word.capitalize() if position == 1 else word
            self._block.words[position] = Node(position, form, None, None, None, role, arc.line)
