"""Sentences as they are shown: each of the corpus's relations beside what a run made of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from geniagr_db.records import Note, Relation, Term, Word
from geniagr_db.scheme import SLOTS

MATCHED = "matched"
UNSCORED = "unscored"
_SIGNS = {MATCHED: "=", UNSCORED: "·", "missing": "−", "spurious": "+"}


class Pair(NamedTuple):
    """A corpus relation and its partner in a run, or either alone."""

    outcome: str
    """Matched, unscored or a kind of error. Empty if no run is shown."""
    gold: Relation | None
    system: Relation | None

    @property
    def is_error(self) -> bool:
        return self.outcome not in (MATCHED, UNSCORED, "")

    @property
    def sign(self) -> str:
        return _SIGNS.get(self.outcome, "≠")


@dataclass
class ShownSentence:
    gold_name: str
    """What to call the corpus's side of a comparison."""
    id: str
    text: str | None
    has_positions: bool
    tokens: dict[int, str]
    terms: list[Term]
    notes: list[Note]
    relations: dict[int, Relation]
    """By relation_id."""
    runs: dict[str, list[Pair]]
    """For each run, one pair for each of `relations` in turn, and then the run's relations that have no partner."""

    def comparisons(self) -> Mapping[str, list[Pair]]:
        """The runs, or where there is none the corpus's relations alone, under an empty name."""
        return self.runs or {"": [Pair("", relation, None) for relation in self.relations.values()]}

    def written(self, relation: Relation | None) -> str | None:
        """A relation in the scheme's notation, but with the words of a term in square brackets.

        Positions are the corpus's, and are shown only if its file has them.
        """
        if relation is None:
            return None
        slots = (getattr(relation, slot) for slot in SLOTS[relation.type])
        words = (self._written_word(slot) if isinstance(slot, Word) else slot or "_" for slot in slots)
        return f"({relation.type} {' '.join(words)})"

    def _written_word(self, word: Word) -> str:
        position = word.position if self.has_positions else None
        if word.form == "ellip":
            return f"ellip=*{word.term}*" if word.term else f"ellip={position}" if position else "ellip"
        if word.term:
            return word.form if word.form == f"*{word.term}*" else f"[{word.form}]"
        return f"{word.form}:{position}" if position else word.form
