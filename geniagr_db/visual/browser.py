"""The data from which a page's script draws its charts and its sentences.

An arc is [its head's first and last columns and whether that end is a guess, the same for its dependent, its label].
A mark is [outcome, gold type, system type, the gold arc's place, the system arc's place]. An error's goes on with the
two relations as text. Runs share their arcs, since they mostly agree.
"""

import base64
import json
import zlib
from typing import Any

from geniagr_db.records import Relation
from geniagr_db.result import Row, grouped
from geniagr_db.visual import placement
from geniagr_db.visual.chapter import Chapter
from geniagr_db.visual.sentences import Pair, ShownSentence

_NOT_VARIABLES = {"corpus", "run", "sentence_id", "certain", "relation_ids", "text"}


def report_data(chapter: Chapter) -> str:
    runs = chapter.runs
    counts = {(row["sentence_id"], row["run"]): row for row in chapter.counts}
    cards = [_card(sentence) for sentence in chapter.sentences]
    for card in cards if runs else ():
        own = [counts[card["id"], run] for run in runs]
        card |= {"band": own[0]["length"], "f1": [row["f1"] and round(row["f1"], 2) for row in own]}
        if chapter.is_native:
            card["native"] = [
                [(e.kind, e.gold_type, e.system_type, None, None, e.gold_gr, e.system_gr) for e in errors]
                for errors in (chapter.errors[run][card["id"]] for run in runs)
            ]
    confusions = [chapter.error_counts(run, "gold_type", "system_type") for run in runs]
    return _packed(
        goldName=chapter.gold_name,
        isNative=chapter.is_native,
        runs=runs,
        board=[{key: row[key] for key in ("run", "members", "f1", "f1_low", "f1_high")} for row in chapter.board],
        relations=chapter.relation_rows,
        lengths=chapter.length_rows,
        confusions=[[(*types, count) for types, count in own.most_common()] for own in confusions],
        below=[] if chapter.is_native else list(chapter.types_below.items()),
        sentences=cards,
    )


def search_data(matches: list[Row], sentences: list[ShownSentence]) -> str:
    """A sentence's match is [the values of its variables, whether it is certain, the places of its arcs]."""
    variables = [name for name in matches[0] if name not in _NOT_VARIABLES]
    found = grouped(matches, "sentence_id")
    cards = []
    for sentence in sentences:
        places = {str(relation_id): place for place, relation_id in enumerate(sentence.relations)}
        own = [
            ([row[name] for name in variables], row["certain"], [places[key] for key in row["relation_ids"].split()])
            for row in found[sentence.id,]
        ]
        cards.append(_card(sentence) | {"matches": own})
    return _packed(goldName=sentences[0].gold_name, runs=[], below=[], variables=variables, sentences=cards)


def _packed(**data: Any) -> str:
    return base64.b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode())).decode()


def _card(sentence: ShownSentence) -> dict[str, Any]:
    row = placement.Row(sentence, list(sentence.runs.values()))
    arcs: dict[tuple[Relation, placement.Ends], int] = {}

    def arc(relation: Relation, ends: placement.Ends) -> list[Any]:
        return [*ends[0][:3], *ends[1][:3], row.label(relation, ends)]

    def mark(number: int, pair: Pair, ends: placement.Ends | None) -> tuple[Any, ...]:
        outcome, gold, system = pair
        below = arcs.setdefault((system, ends), len(arcs)) if system and ends else None
        texts = (sentence.written(gold), sentence.written(system)) if pair.is_error else ()
        return outcome, gold and gold.type, system and system.type, gold and number, below, *texts

    marks = []
    for pairs in sentence.runs.values():
        ends = row.system_ends(pairs)
        marks.append([mark(number, pair, ends.get(number)) for number, pair in enumerate(pairs)])
    return {
        "id": sentence.id,
        "text": sentence.text,
        "notes": [(note.category, " ".join(note.text.split())) for note in sentence.notes],
        "types": [relation.type for relation in sentence.relations.values()],
        "gold": [arc(relation, row.gold_ends[at]) for at, relation in enumerate(sentence.relations.values())],
        "system": [arc(*key) for key in arcs],
        "marks": marks,
        "words": row.words,
        "tokens": len(sentence.tokens),
        "terms": [(term.first, term.last, sem) for term, sem in row.terms.items()],
    }
