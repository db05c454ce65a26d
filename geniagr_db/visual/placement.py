"""Turns relations into labelled arcs between the words of a line, and says when an end is a guess."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from geniagr_db.records import Relation, Word
from geniagr_db.visual.sentences import MATCHED, UNSCORED, Pair, ShownSentence

ABOVE, BELOW = -1, 1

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
    is_open: bool = False
    """The arc leaves by the margin, for a word on another line."""


Ends = tuple[End, End]
"""At a relation's head and at its dependent. They are the same if it has only one."""


class Arc(NamedTuple):
    pair: Pair
    number: int
    """The pair's place among the sentence's pairs."""
    side: int
    head: End
    dependent: End
    label: str


class Line(NamedTuple):
    words: list[str]
    token_count: int
    """The sentence's tokens come first, and then any word of a relation that is not among them."""
    terms: dict[End, str]
    """The extent and class of each term."""
    arcs: list[Arc]


def place(sentence: ShownSentence, pairs: list[Pair]) -> Line:
    """The corpus's relations above the words, and one run's below."""
    row = Row(sentence, [pairs])
    sides = (
        (ABOVE, [pair.gold for pair in pairs], row.gold_ends),
        (BELOW, [pair.system for pair in pairs], row.system_ends(pairs)),
    )
    arcs = [
        Arc(pairs[number], number, side, *ends[number], _marked(pairs[number], row.label(relation, ends[number])))
        for side, relations, ends in sides
        for number, relation in enumerate(relations)
        if relation
    ]
    return Line(row.words, len(sentence.tokens), row.terms, arcs)


def _marked(pair: Pair, label: str) -> str:
    return f"{pair.sign} {label}" if pair.is_error else f"({label})" if pair.outcome == UNSCORED else label


def _shared(ends: list[End], others: list[End]) -> list[End]:
    """Those of `ends` that are at one of the `others`, if any is."""
    if not ends[1:]:
        return ends
    columns = {column for other in others for column in range(other.first, other.last + 1)}
    return [end for end in ends if end.last in columns] or ends


def _likeliest(relation: Relation, options: list[list[End]], taken: Counter[tuple[str, Ends]]) -> Ends:
    """The nearest ends that no relation of the type has `taken`."""

    def cost(ends: Ends) -> tuple[bool, int, int]:
        distance = ends[1].first - ends[0].first
        is_against = relation.type in (_DEPENDENT_FIRST if distance > 0 else _HEAD_FIRST)
        return distance == 0, taken[relation.type, ends], abs(distance) + _AGAINST_ORDER * is_against

    heads, dependents = options
    ends = heads[0], (dependents if relation.dependent else heads)[0]
    if relation.dependent and (heads[1:] or dependents[1:]):
        ends = min(product(heads[:_OCCURRENCES_TRIED], dependents[:_OCCURRENCES_TRIED]), key=cost)
    taken[relation.type, ends] += 1
    return ends


class Row:
    """Finds the words of relations among a sentence's, and adds those that are not there."""

    def __init__(self, sentence: ShownSentence, runs: list[list[Pair]]) -> None:
        """The pairs of `runs` help to choose among the occurrences of a repeated word."""
        self.words = list(sentence.tokens.values())
        self.terms: dict[End, str] = {}
        self._at_position = {position: End(column, column) for column, position in enumerate(sentence.tokens)}
        self._of_term: dict[str | None, End] = {}
        self._spelt: dict[str, list[End]] = {}
        repeats = Counter(self.words)
        for column, word in enumerate(self.words):
            self._spelt.setdefault(word, []).append(End(column, column, repeats[word] > 1))
        for term in sentence.terms:
            first, last = (self._at_position.get(at or 0) for at in (term.first_position, term.last_position))
            if first and last and first <= last:
                self.terms.setdefault(extent := End(first.first, last.last), term.sem or "")
                self._of_term.setdefault(term.id, extent)
        self.gold_ends = self._gold_ends(list(sentence.relations.values()), runs)
        """By the relation's place."""

    def system_ends(self, pairs: list[Pair]) -> dict[int, Ends]:
        """By the pair's place. Where a word may be its gold partner's, the two arcs meet at one occurrence."""
        taken: Counter[tuple[str, Ends]] = Counter()
        ends = {}
        for number, pair in sorted(enumerate(pairs), key=lambda numbered: numbered[1].gold is None):
            if pair.system:
                options = self._options(pair.system)
                for slot, gold in enumerate(self.gold_ends.get(number, ())):
                    # Without positions a match goes by spelling, whichever occurrence the run meant.
                    is_twin = pair.outcome == MATCHED and self._spelling(options[slot][0]) == self._spelling(gold)
                    options[slot] = [gold] if is_twin else _shared(options[slot], [gold])
                ends[number] = _likeliest(pair.system, options, taken)
        return ends

    def label(self, relation: Relation, ends: Ends) -> str:
        label = ":".join(filter(None, (relation.type, relation.subtype, relation.initial_gr)))
        head, dependent = self._part(relation.head, ends[0]), self._part(relation.dependent, ends[1])
        if head and dependent:
            label += f" [{head} → {dependent}]"
        elif head or dependent:
            label += f" [head: {head}]" if head else f" [dep: {dependent}]"
        return label + "?" * (ends[0].is_guess or ends[1].is_guess)

    def _gold_ends(self, relations: list[Relation], runs: list[list[Pair]]) -> dict[int, Ends]:
        """A repeated word is taken to be where most of the runs put it. Matched relations choose first."""
        taken: Counter[tuple[str, Ends]] = Counter()
        ends = {}
        for number in sorted(range(len(relations)), key=lambda at: all(run[at].outcome != MATCHED for run in runs)):
            options = self._options(relations[number])
            pairs = [run[number] for run in runs]
            matches = [pair for pair in pairs if pair.outcome == MATCHED]
            for slot, choices in enumerate(options):
                if choices[1:]:
                    theirs = (self._options(pair.system)[slot][0] for pair in matches or pairs if pair.system)
                    known = Counter(end for end in theirs if not end.is_guess)
                    options[slot] = _shared(choices, [end for end, _ in known.most_common(1)])
            ends[number] = _likeliest(relations[number], options, taken)
        return ends

    def _options(self, relation: Relation) -> list[list[End]]:
        """Where a relation's head may be, and where its dependent."""
        heads = self._candidates(relation.head or Word("_"))
        return [heads, self._candidates(relation.dependent) if relation.dependent else heads]

    def _spelling(self, end: End) -> str:
        return " ".join(self.words[end.first : end.last + 1]).casefold()

    def _part(self, word: Word | None, end: End) -> str | None:
        """The word, if it is only part of the token that it is drawn at, or an elided copy of it."""
        is_indirect = word and (word.first_char or word.form == "ellip") and word.form != self.words[end.first]
        return word.form if word and is_indirect else None

    def _candidates(self, word: Word) -> list[End]:
        if known := (word.term and self._of_term.get(word.term)) or self._at_position.get(word.position or 0):
            return [known]
        # A word that has a position outside the sentence is none of its tokens, however it is spelt.
        name = word.form if word.position is None else f"{word.form}\n{word.position}"
        if name not in self._spelt:
            self._spelt[name] = [End(len(self.words), len(self.words))]
            self.words.append(word.form)
        return self._spelt[name]
