"""Decides which word of a diagram each end of an arc touches, and says when that is a guess."""

from collections import Counter
from typing import NamedTuple

from geniagr_db.records import Relation, Word
from geniagr_db.visual.sentences import ShownSentence

# English word order, used only to choose among the occurrences of a repeated word.
_DEPENDENT_FIRST = {"det", "aux", "ncsubj"}
_HEAD_FIRST = {"dobj", "obj2", "iobj", "pcomp", "xcomp", "ccomp", "xmod"}
_AGAINST_ORDER = 8
# A word may occur thousands of times, and every pair of occurrences would be too many to try.
_OCCURRENCES_TRIED = 12


class End(NamedTuple):
    """The columns of the word or term that an arc touches."""

    first: int
    last: int
    is_guess: bool = False

    @property
    def slot(self) -> int:
        """Its middle, in half columns."""
        return self.first + self.last


class Row:
    """The words of a diagram: the sentence's tokens, and then any word of a relation that is not among them."""

    def __init__(self, sentence: ShownSentence) -> None:
        self.words = list(sentence.tokens.values())
        self.token_count = len(self.words)
        self.terms: dict[End, str] = {}
        """The extent and class of each term."""
        self._at_position = {position: End(column, column) for column, position in enumerate(sentence.tokens)}
        self._of_term: dict[str | None, End] = {}
        self._spelt: dict[str, list[End]] = {}
        self._taken: Counter[tuple[bool, str, End, End]] = Counter()
        repeats = Counter(self.words)
        for column, word in enumerate(self.words):
            self._spelt.setdefault(word, []).append(End(column, column, repeats[word] > 1))
        for term in sentence.terms:
            first, last = (self._at_position.get(at or 0) for at in (term.first_position, term.last_position))
            if first and last and first <= last:
                self.terms.setdefault(extent := End(first.first, last.last), term.sem or "")
                self._of_term.setdefault(term.id, extent)

    def place(self, relation: Relation, is_gold: bool) -> tuple[End, End]:
        """The ends at the head and the dependent. They are the same if the relation has only one."""
        heads = self._candidates(relation.head or Word("_"))
        if relation.dependent is None:
            return heads[0], heads[0]
        dependents = self._candidates(relation.dependent)
        if len(heads) == len(dependents) == 1:
            return heads[0], dependents[0]

        def cost(ends: tuple[End, End]) -> tuple[bool, int, int]:
            distance = ends[1].first - ends[0].first
            is_against = relation.type in (_DEPENDENT_FIRST if distance > 0 else _HEAD_FIRST)
            return (
                distance == 0,
                self._taken[is_gold, relation.type, *ends],
                abs(distance) + _AGAINST_ORDER * is_against,
            )

        tried = ((head, end) for head in heads[:_OCCURRENCES_TRIED] for end in dependents[:_OCCURRENCES_TRIED])
        nearest = min(tried, key=cost)
        self._taken[is_gold, relation.type, *nearest] += 1
        return nearest

    def _candidates(self, word: Word) -> list[End]:
        if known := (word.term and self._of_term.get(word.term)) or self._at_position.get(word.position or 0):
            return [known]
        # A word that has a position outside the sentence is none of its tokens, however it is spelt.
        name = word.form if word.position is None else f"{word.form}\n{word.position}"
        if name not in self._spelt:
            self._spelt[name] = [End(len(self.words), len(self.words))]
            self.words.append(word.form)
        return self._spelt[name]
