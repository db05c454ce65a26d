"""Sentences as they are shown: each of the corpus's relations beside what a run made of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from geniagr_db.records import Note, Relation, Term, Word
from geniagr_db.scheme import SLOTS
from geniagr_db.store.session import Session

MATCHED = "matched"
UNSCORED = "unscored"
_SIGNS = {MATCHED: "=", UNSCORED: "·", "missing": "−", "spurious": "+"}

Relations = dict[int, Relation]
Verdict = tuple[str, int | None, int | None, str | None, str | None]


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

    @property
    def key(self) -> str:
        """What the report's filters go by: the outcome and the two types."""
        return f"{self.outcome}|{self.gold.type if self.gold else ''}|{self.system.type if self.system else ''}"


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
    relations: list[Relation]
    runs: dict[str, list[Pair]]
    """For each run, one pair for each of `relations` in turn, and then the run's relations that have no partner."""

    def comparisons(self) -> Mapping[str, list[Pair]]:
        """The runs, or where there is none the corpus's relations alone, under an empty name."""
        return self.runs or {"": [Pair("", relation, None) for relation in self.relations]}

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


def gold_name(session: Session, corpus: str) -> str:
    """What to call a corpus's side of a comparison."""
    [is_gold] = session.values("select conversion_version is null from corpus where corpus = ?", [corpus])
    return "gold" if is_gold else "converted corpus"


def fetch(session: Session, corpus: str, runs: list[str], first: int, last: int) -> list[ShownSentence]:
    """The sentences whose ordinals lie from `first` to `last`. The runs must be `matched_once`."""
    stretch = {"corpus": corpus, "first": first, "last": last}
    relations = _relations(session, {**stretch, "runs": runs})
    verdicts = _verdicts(session, stretch) if runs else {}
    side = gold_name(session, corpus)
    rows = session.rows("from shown_sentence($corpus, $first, $last) order by ordinal", stretch).rows
    return [
        ShownSentence(
            side,
            name,
            text,
            has_positions,
            dict(zip(positions or (), forms or (), strict=True)),
            [Term(**term) for term in terms or ()],
            [Note(**note) for note in notes or ()],
            list(relations[None, name].values()),
            {run: _pairs(relations[None, name], relations[run, name], verdicts[run, name]) for run in runs},
        )
        for name, _, text, has_positions, positions, forms, terms, notes in rows
    ]


def _relations(session: Session, parameters: Mapping[str, object]) -> dict[tuple[str | None, str], Relations]:
    found: dict[tuple[str | None, str], Relations] = defaultdict(dict)
    sql = "from shown_relation($corpus, $runs::varchar[], $first, $last) order by relation_id"
    for row in session.rows(sql, parameters).rows:
        run, sentence_id, relation_id, name, subtype, initial_gr = row[:6]
        head, dependent = (None if word[0] is None else Word(*word) for word in (row[6:10], row[10:]))
        found[run, sentence_id][relation_id] = Relation(name, subtype, head, dependent, initial_gr)
    return found


def _verdicts(session: Session, parameters: Mapping[str, object]) -> dict[tuple[str, str], list[Verdict]]:
    found: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    sql = """select run, sentence_id, verdict, gold_id, system_id, gold_initial_gr, system_initial_gr
        from kept_verdict join sentence using (sentence_id)
        where corpus = $corpus and ordinal between $first and $last"""
    for row in session.rows(sql, parameters).rows:
        found[row[:2]].append(row[2:])
    return found


def _as_scored(relations: Relations, relation_id: int | None, initial_gr: str | None) -> Relation | None:
    """Two subjects that differ only by a `passive` would otherwise look alike."""
    if relation_id is None:
        return None
    relation = relations[relation_id]
    return relation if relation.initial_gr == initial_gr else relation._replace(initial_gr=initial_gr)


def _pairs(gold: Relations, system: Relations, verdicts: Iterable[Verdict]) -> list[Pair]:
    by_gold: dict[int | None, Pair] = {}
    by_system: dict[int | None, Pair] = {}
    for outcome, gold_id, system_id, gold_initial_gr, system_initial_gr in verdicts:
        by_gold[gold_id] = by_system[system_id] = Pair(
            outcome, _as_scored(gold, gold_id, gold_initial_gr), _as_scored(system, system_id, system_initial_gr)
        )
    systems = (by_system.get(key) or Pair(UNSCORED, None, relation) for key, relation in system.items())
    return [
        *(by_gold.get(key) or Pair(UNSCORED, relation, None) for key, relation in gold.items()),
        *(pair for pair in systems if pair.gold is None),
    ]
