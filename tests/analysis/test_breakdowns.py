"""`score --by` length, distance, document and term class; and scores on a subset."""

import pytest
from made_up import load, numbered, xml

from geniagr_db import Database

SHORT = "the young B cells make the IL-2 receptor"
LONG = "cells " + "very " * 10 + "slowly divide"
CELLS, RECEPTOR = ("T1", (2, 4), "Cell"), ("T2", (7, 8), "Protein")
GOLD = [
    ("a.1", SHORT, "(det *T1* the:1) (ncsubj make:5 *T1* _) (dobj make:5 *T2*) (det *T2* the:6)", CELLS, RECEPTOR),
    ("b.1", LONG, "(ncsubj divide:13 cells:1 _) (ncmod _ divide:13 slowly:12) (ncmod _ ellip very:2)"),
    ("alone", "we see T cells", "(dobj see:2 *T1*)", ("T1", (3, 4), None)),
]
RUN = [
    ("a.1", SHORT, "(det B:3 the:1) (ncsubj make:5 cells:4 _) (obj2 make:5 IL-2:7) (ncmod _ cells:4 B:3)"),
    ("b.1", LONG, "(ncmod _ divide:13 slowly:12) (ncmod _ slowly:12 very:2)"),
    ("alone", "we see T cells", ""),
]
BREAKDOWNS = ["length", "distance", "document", "term_class"]


@pytest.fixture(scope="module")
def stored():
    plain, bare = "we saw the cells and the dish", "(ncsubj saw we _) (det cells the) (dobj saw and)"
    with Database() as database:
        load(database, "placed", xml(GOLD), {"run": xml(RUN), "whole": xml(GOLD)})
        runs = {"bare": "(ncsubj saw we _) (det dish the) (dobj saw dish)"}
        runs["numbered"] = "(ncsubj saw:2 we:1 _) (det dish:7 the:6) (dobj saw:2 dish:7)"
        load(database, "inferred", xml([("s", plain, bare)]), {name: xml([("s", plain, runs[name])]) for name in runs})
        load(database, "textless", numbered([bare]), {"textless": numbered([runs["bare"]])})
        yield database


def counts(database, run, by, **options):
    return database.score(run, by=by, **options).select(by, "gold", "system", "matched").rows


def test_length(stored):
    assert counts(stored, "run", "length") == [("1-10", 5, 3, 2), ("11-20", 3, 2, 1)]


def test_document(stored):
    assert counts(stored, "run", "document") == [("a", 4, 3, 2), ("b", 3, 2, 1), ("(none)", 1, 0, 0)]


def test_distance_is_to_the_last_word_of_a_term(stored):
    expected = [
        ("1", 2, 2, 2),
        ("2", 2, 0, 0),
        ("3", 2, 2, 1),
        ("6-10", 0, 1, 0),
        ("11+", 1, 0, 0),
        ("unknown", 1, 0, 0),
    ]
    assert counts(stored, "run", "distance") == expected


def test_term_class(stored):
    expected = [("Cell", 2, 2, 2), ("Protein", 2, 1, 0), ("(no class)", 1, 0, 0), ("(none)", 3, 2, 1)]
    assert counts(stored, "run", "term_class") == expected


@pytest.mark.parametrize("run", ["bare", "numbered"])
def test_without_gold_positions_a_repeated_word_has_no_distance_on_either_side(stored, run):
    assert counts(stored, run, "distance") == [("1", 1, 1, 1), ("3", 1, 0, 0), ("4-5", 0, 1, 0), ("unknown", 1, 1, 0)]


@pytest.mark.parametrize(
    ("by", "group"), list(zip(BREAKDOWNS, ["unknown", "unknown", "(none)", "(none)"], strict=True))
)
def test_a_corpus_of_relations_alone_is_one_group(stored, by, group):
    assert counts(stored, "textless", by) == [(group, 3, 3, 1)]


@pytest.mark.parametrize("options", [{"scheme": "greval"}, {"exclude": "b", "term_match": "head"}])
def test_groups_add_up(stored, options):
    names = ["gold", "system", "matched", "unscored"]
    [totals] = stored.score("run", **options).select(*names).rows
    for by in BREAKDOWNS:
        groups = stored.score("run", by=by, **options)
        assert tuple(sum(groups.column(name)) for name in names) == totals, by


def test_excluding_a_document_or_a_sentence(stored):
    assert counts(stored, "run", "document", exclude=["a", "alone"]) == [("b", 3, 2, 1)]


def test_common_keeps_the_sentences_that_every_run_parsed(stored):
    full, common = (stored.score(corpus="placed", common=common) for common in (False, True))
    assert (full.column("gold"), common.column("gold"), common.column("coverage")) == ([8, 8], [7, 7], [100, 100])
    assert common[0]["signature"].startswith(full[0]["signature"] + "|subset:")


def test_the_command_reads_the_ids_to_exclude(cli, write):
    files = ("--gold", write("gold", xml(GOLD)), "--system", write("run", xml(RUN)))
    ids = write("trained", "# seen in training\na\n")
    rows = cli("score", *files, "--by", "term-class", "--exclude", ids, "--common", "--format", "json").rows
    assert [(row["term-class"], row["gold"]) for row in rows] == [("(none)", 3)]
