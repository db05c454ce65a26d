"""Turns relations into labelled arcs between the words of a line, and says when an end is a guess."""

from collections import Counter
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


_Options = tuple[list[End], list[End]]
"""Where a relation's head may be, and where its dependent."""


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
    """The corpus's relations above the words, and the run's below."""
    row = _Row(sentence)
    arcs = []
    # Matches choose first among the occurrences of a repeated word, and both their arcs take the same one.
    for number, pair in sorted(enumerate(pairs), key=lambda numbered: numbered[1].outcome != MATCHED):
        partner = row.options(pair.system) if pair.system and pair.outcome == MATCHED else None
        for relation, side in ((pair.gold, ABOVE), (pair.system, BELOW)):
            if relation:
                head, dependent = row.ends(relation, side, partner)
                partner = partner and ([head], [dependent])
                arcs.append(_arc(row, pair, number, relation, side, head, dependent))
    return Line(row.words, len(sentence.tokens), row.terms, sorted(arcs, key=lambda arc: (arc.side, arc.number)))


def _arc(row: "_Row", pair: Pair, number: int, relation: Relation, side: int, head: End, dependent: End) -> Arc:
    label = ":".join(filter(None, (relation.type, relation.subtype, relation.initial_gr)))
    head_part, dependent_part = row.part(relation.head, head), row.part(relation.dependent, dependent)
    if head_part and dependent_part:
        label += f" [{head_part} → {dependent_part}]"
    elif head_part or dependent_part:
        label += f" [head: {head_part}]" if head_part else f" [dep: {dependent_part}]"
    if head.is_guess or dependent.is_guess:
        label += "?"
    if pair.is_error:
        label = f"{pair.sign} {label}"
    elif pair.outcome == UNSCORED:
        label = f"({label})"
    return Arc(pair, number, side, head, dependent, label)


def _shared(ends: list[End], others: list[End]) -> list[End]:
    """Those of `ends` that are at one of the `others`, if any is."""
    columns = {column for other in others for column in range(other.first, other.last + 1)}
    return [end for end in ends if end.last in columns] or ends


class _Row:
    """Finds the words of relations among a sentence's, and adds those that are not there."""

    def __init__(self, sentence: ShownSentence) -> None:
        self.words = list(sentence.tokens.values())
        self.terms: dict[End, str] = {}
        self._at_position = {position: End(column, column) for column, position in enumerate(sentence.tokens)}
        self._of_term: dict[str | None, End] = {}
        self._spelt: dict[str, list[End]] = {}
        self._taken: Counter[tuple[int, str, End, End]] = Counter()
        repeats = Counter(self.words)
        for column, word in enumerate(self.words):
            self._spelt.setdefault(word, []).append(End(column, column, repeats[word] > 1))
        for term in sentence.terms:
            first, last = (self._at_position.get(at or 0) for at in (term.first_position, term.last_position))
            if first and last and first <= last:
                self.terms.setdefault(extent := End(first.first, last.last), term.sem or "")
                self._of_term.setdefault(term.id, extent)

    def options(self, relation: Relation) -> _Options:
        heads = self._candidates(relation.head or Word("_"))
        return heads, self._candidates(relation.dependent) if relation.dependent else heads

    def ends(self, relation: Relation, side: int, partner: _Options | None) -> tuple[End, End]:
        """The ends at the head and the dependent. They are the same if the relation has only one."""
        heads, dependents = self.options(relation)
        if partner:
            heads, dependents = _shared(heads, partner[0]), _shared(dependents, partner[1])
        if relation.dependent is None:
            return heads[0], heads[0]

        def cost(ends: tuple[End, End]) -> tuple[bool, int, int]:
            distance = ends[1].first - ends[0].first
            is_against = relation.type in (_DEPENDENT_FIRST if distance > 0 else _HEAD_FIRST)
            return (
                distance == 0,
                self._taken[side, relation.type, *ends],
                abs(distance) + _AGAINST_ORDER * is_against,
            )

        tried = ((head, end) for head in heads[:_OCCURRENCES_TRIED] for end in dependents[:_OCCURRENCES_TRIED])
        nearest = min(tried, key=cost)
        self._taken[side, relation.type, *nearest] += 1
        return nearest

    def part(self, word: Word | None, end: End) -> str | None:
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
