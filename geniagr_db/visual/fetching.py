"""Reads the sentences to be shown from the database, with scoring's verdict on each relation."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from geniagr_db.records import Note, Relation, Term, Word
from geniagr_db.store.session import Session
from geniagr_db.visual.sentences import UNSCORED, Pair, ShownSentence

Relations = dict[int, Relation]
Verdict = tuple[str, int | None, int | None, str | None, str | None]


def gold_name(session: Session, corpus: str) -> str:
    """What to call a corpus's side of a comparison."""
    [is_gold] = session.values("select conversion_version is null from corpus where corpus = ?", [corpus])
    return "gold" if is_gold else "converted corpus"


def shown_sentences(
    session: Session, corpus: str, runs: list[str], first: int, last: int, settings: Mapping[str, object]
) -> list[ShownSentence]:
    """The sentences whose ordinals lie from `first` to `last`."""
    stretch = {"corpus": corpus, "first": first, "last": last}
    relations = _relations(session, {**stretch, "runs": runs})
    verdicts = _verdicts(session, stretch, runs, settings)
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
    """Each run's relations and the corpus's own, by sentence, with positions on the corpus's tokens."""
    found: dict[tuple[str | None, str], Relations] = defaultdict(dict)
    sql = """select
            run, sentence_id, relation_id, type, subtype, initial_gr, head, head_token, head_term, head_first_char,
            dependent, dependent_token, dependent_term, dependent_first_char
        from resolved_relation join sentence using (corpus, sentence_id)
        where corpus = $corpus and (run is null or run in $runs) and ordinal between $first and $last
        order by relation_id"""
    for row in session.rows(sql, parameters).rows:
        run, sentence_id, relation_id, name, subtype, initial_gr = row[:6]
        head, dependent = (None if word[0] is None else Word(*word) for word in (row[6:10], row[10:]))
        found[run, sentence_id][relation_id] = Relation(name, subtype, head, dependent, initial_gr)
    return found


def _verdicts(
    session: Session, stretch: Mapping[str, object], runs: list[str], settings: Mapping[str, object]
) -> dict[tuple[str, str], list[Verdict]]:
    # Relations match only within a sentence, so the rest need not be scored.
    sql = "select sentence_id from sentence where corpus = $corpus and ordinal not between $first and $last"
    arguments = {"corpus": stretch["corpus"], **settings, "left_out": session.values(sql, stretch)}
    sql = "from shown_verdict($corpus, $run, $scheme, $slots, $term_match, $left_out, $ceilings)"
    found: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for run in runs:
        for row in session.rows(sql, {**arguments, "run": run}).rows:
            found[run, row[0]].append(row[1:])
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
