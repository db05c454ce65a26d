"""Reads the sentences to be shown from the database, with scoring's verdict on each relation."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from geniagr_db.records import Note, Relation, Term, Word
from geniagr_db.store.session import Session
from geniagr_db.visual.sentences import MATCHED, UNSCORED, Pair, ShownSentence

Relations = dict[int, Relation]


class Verdict(NamedTuple):
    """A match or an error. Under a native scheme it has no ids."""

    kind: str
    gold_id: int | None
    system_id: int | None
    gold_initial_gr: str | None = None
    """In an error, any passive is folded in."""
    system_initial_gr: str | None = None
    gold_type: str | None = None
    system_type: str | None = None
    gold_gr: str | None = None
    system_gr: str | None = None


Verdicts = defaultdict[str, list[Verdict]]
"""One run's, by sentence."""


def verdicts(session: Session, sql: str, arguments: Mapping[str, Any]) -> Verdicts:
    """`sql` gives a sentence's id and then a verdict's fields."""
    found: Verdicts = defaultdict(list)
    for sentence_id, *fields in session.rows(sql, arguments).rows:
        found[sentence_id].append(Verdict(*fields))
    return found


def gold_name(session: Session, corpus: str) -> str:
    """What to call a corpus's side of a comparison."""
    [is_gold] = session.values("select conversion_version is null from corpus where corpus = ?", [corpus])
    return "gold" if is_gold else "converted corpus"


def shown_sentences(
    session: Session, corpus: str, ids: list[str], judged: Mapping[str, Verdicts], *, own_run: str | None = None
) -> list[ShownSentence]:
    """Some sentences, beside the runs that are `judged`. The relations of `own_run` take the place of the corpus's."""
    relations = _relations(session, corpus, ids, [own_run] if own_run else list(judged))
    side = own_run or gold_name(session, corpus)
    rows = session.rows("from shown_sentence(?, ?) order by ordinal", [corpus, ids]).rows
    return [
        ShownSentence(
            side,
            name,
            text,
            has_positions,
            dict(zip(positions or (), forms or (), strict=True)),
            [Term(**term) for term in terms or ()],
            [Note(**note) for note in notes or ()],
            relations[own_run, name],
            {run: _pairs(relations[None, name], relations[run, name], judged[run][name]) for run in judged},
        )
        for name, _, text, has_positions, positions, forms, terms, notes in rows
    ]


def _relations(
    session: Session, corpus: str, ids: list[str], runs: list[str]
) -> dict[tuple[str | None, str], Relations]:
    """Each run's relations and the corpus's own, by sentence, with positions on the corpus's tokens."""
    found: dict[tuple[str | None, str], Relations] = defaultdict(dict)
    sql = """select
            run, sentence_id, relation_id, type, subtype, initial_gr, head, head_token, head_term, head_first_char,
            dependent, dependent_token, dependent_term, dependent_first_char
        from resolved_relation
        where corpus = ? and (run is null or run in ?) and sentence_id in (select unnest(?::varchar[]))
        order by relation_id"""
    # The runs mostly agree, so each distinct relation is made once.
    made: dict[tuple[Any, ...], Relation] = {}
    for row in session.rows(sql, [corpus, runs, ids]).rows:
        if (fields := row[3:]) not in made:
            head, dependent = (None if word[0] is None else Word(*word) for word in (fields[3:7], fields[7:]))
            made[fields] = Relation(fields[0], fields[1], head, dependent, fields[2])
        found[row[:2]][row[2]] = made[fields]
    return found


def _as_scored(relations: Relations, relation_id: int | None, kind: str, initial_gr: str | None) -> Relation | None:
    """Two subjects that differ only by a `passive` would otherwise look alike."""
    if relation_id is None:
        return None
    return relations[relation_id] if kind == MATCHED else relations[relation_id]._replace(initial_gr=initial_gr)


def _pairs(gold: Relations, system: Relations, judged: list[Verdict]) -> list[Pair]:
    by_gold: dict[int | None, Pair] = {}
    by_system: dict[int | None, Pair] = {}
    for kind, gold_id, system_id, gold_initial_gr, system_initial_gr, *_ in judged:
        by_gold[gold_id] = by_system[system_id] = Pair(
            kind,
            _as_scored(gold, gold_id, kind, gold_initial_gr),
            _as_scored(system, system_id, kind, system_initial_gr),
        )
    systems = (by_system.get(key) or Pair(UNSCORED, None, relation) for key, relation in system.items())
    return [
        *(by_gold.get(key) or Pair(UNSCORED, relation, None) for key, relation in gold.items()),
        *(pair for pair in systems if pair.gold is None),
    ]
