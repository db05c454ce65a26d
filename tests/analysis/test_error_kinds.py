"""How misses are paired and classed."""

import random
from collections import Counter

import pytest
from made_up import load, numbered, xml

from geniagr_db import Database

TEXT = "the young B cells make the anti-CD3 cells grow ."
SPLIT = "the young B cells make the anti - CD3 cells grow ."
TERM = ("T1", (2, 4), "Cell")

# name: gold, the system's relations, the kinds of error, and the system's tokens if they differ
CASES = {
    "right": ("(dobj make:5 cells:8)", "(dobj make:5 cells:8)", []),
    "type": ("(dobj make:5 cells:8)", "(obj2 make:5 cells:8)", ["wrong type"]),
    "head": ("(dobj make:5 cells:8)", "(dobj grow:9 cells:8)", ["wrong head"]),
    "head-and-type": ("(dobj make:5 cells:8)", "(ncsubj grow:9 cells:8 _)", ["wrong head"]),
    "subtype": ("(xcomp to make:5 grow:9)", "(xcomp that make:5 grow:9)", ["wrong slot"]),
    "voice": ("(ncsubj grow:9 cells:8 _) (passive grow:9)", "(ncsubj grow:9 cells:8 _)", ["wrong slot"]),
    "reversed": ("(dobj make:5 cells:8)", "(dobj cells:8 make:5)", ["missing", "spurious"]),
    "unparsed": ("(dobj make:5 cells:8)", "", ["missing"]),
    "repeated-line": ("(dobj make:5 cells:8)", "(dobj make:5 cells:8) (dobj make:5 cells:8)", ["spurious"]),
    "repeated-word": ("(det cells:8 the:6)", "(det cells:8 the:1)", ["missing", "spurious"]),
    "repeated-head": ("(det cells:8 the:6)", "(det cells:4 the:6)", ["wrong head"]),
    "nearest-first": (
        "(dobj make:5 cells:8)",
        "(dobj grow:9 cells:8) (obj2 make:5 cells:8)",
        ["spurious", "wrong type"],
    ),
    "one-to-one": (
        "(dobj make:5 cells:8) (ncsubj grow:9 cells:8 _)",
        "(iobj make:5 cells:8)",
        ["missing", "wrong type"],
    ),
    "term": ("(ncsubj make:5 *T1* _)", "(dobj make:5 B:3)", ["wrong type"]),
    "term-as-head": ("(det *T1* the:1)", "(ncmod _ young:2 the:1)", ["wrong type"]),
    "term-word-outside": ("(ncsubj make:5 *T1* _)", "(dobj make:5 cells:8)", ["missing", "spurious"]),
    "within-term": ("(det *T1* the:1)", "(det cells:4 the:1) (ncmod _ cells:4 B:3)", []),
    "antecedent": ("(ncmod _ ellip=8 anti-CD3:7)", "(det cells:8 anti-CD3:7)", ["wrong type"]),
    "ellip": ("(ncmod _ ellip anti-CD3:7)", "(ncmod _ cells:8 anti-CD3:7)", ["wrong head"]),
    "split": ("(ncmod _ cells:8 anti-CD3:7)", "(det cells:10 CD3:9) (ncmod _ CD3:9 anti:7)", ["wrong type"], SPLIT),
    "part": ("(ncmod _ cells:8 CD3:7[6:8])", "(det cells:10 CD3:9)", ["wrong type"], SPLIT),
    "other-part": ("(ncmod _ cells:8 CD3:7[6:8])", "(det cells:10 anti:7)", ["missing", "spurious"], SPLIT),
}


@pytest.fixture(scope="module")
def cases():
    gold = xml((name, TEXT, case[0], TERM) for name, case in CASES.items())
    system = xml((name, case[3] if case[3:] else TEXT, case[1]) for name, case in CASES.items())
    with Database() as database:
        load(database, "gold", gold, {"run": system})
        yield database


def kinds(errors, sentence):
    return sorted(row["kind"] for row in errors if row["sentence_id"] == sentence)


def test_each_kind(cases):
    errors = cases.errors("run")
    assert {name: kinds(errors, name) for name in CASES} == {name: case[2] for name, case in CASES.items()}


def test_only_the_last_word_stands_for_a_term_under_head_matching(cases):
    errors = cases.errors("run", term_match="head")
    assert (kinds(errors, "term"), kinds(errors, "term-as-head")) == (["missing", "spurious"], ["wrong head"])


def test_a_passive_is_shown_on_its_subject(cases):
    [row] = cases.errors("run", sentence="voice")
    assert (row["gold_gr"], row["system_gr"], row["text"]) == ("(ncsubj grow cells obj)", "(ncsubj grow cells _)", TEXT)


def test_greval_charges_a_wrong_type_the_levels_that_it_loses(cases):
    [row] = cases.errors("run", scheme="greval", sentence="type")
    assert (row["kind"], row["recall_cost"], row["precision_cost"]) == ("wrong type", 2, 1)  # dobj, subj_dobj; obj2


def test_words_without_positions_go_by_spelling(db):
    gold = xml([("s", TEXT, "(ncsubj make:5 *T1* _) (det cells:8 the:6) (xcomp _ make:5 grow:9)", TERM)])
    load(db, "gold", gold, {"run": numbered(["(dobj make B) (det grow the) (ccomp _ make cells_grow)"])})
    assert db.errors("run").column("kind") == ["wrong type", "wrong head", "wrong type"]


SHAPES = ["ncmod _ {} {}", "ncmod num {} {}", "ncmod poss {} {}", "mod _ {} {}", "dobj {} {}", "iobj {} {}"]
SHAPES += ["ncsubj {} {} _", "ncsubj {} {} obj", "passive {}"]


@pytest.fixture(scope="module")
def tangled():
    """Random relations among few words, so that many compete; and the same again with their lines shuffled."""
    rng = random.Random(6)

    def relations(words):
        shapes = [rng.choices(SHAPES, k=rng.randint(3, 14)) for _ in range(120)]
        return [
            ["(xcomp _ make:5 grow:9)"] + [f"({s.format(*rng.choices(words, k=2))})" for s in one] for one in shapes
        ]

    words = ["the:1", "the:6", "make:5", "cells:8", "ellip"]
    gold, *runs = relations([*words, "*T1*", "ellip=8"]), *(relations([*words, "B:3", "cells:4"]) for _ in range(2))
    with Database() as database:
        for corpus in ("first", "shuffled"):
            texts = [xml((str(n), TEXT, " ".join(lines)) for n, lines in enumerate(run)) for run in runs]
            text = xml((str(n), TEXT, " ".join(lines), TERM) for n, lines in enumerate(gold))
            load(database, corpus, text, dict(zip("ab", texts, strict=True)))
            for lines in gold + runs[0] + runs[1]:
                rng.shuffle(lines)
        yield database


@pytest.mark.parametrize("scheme", ["labelled", "subsumption", "unlabelled", "greval", "greval-original"])
def test_errors_add_up_to_the_score(tangled, scheme):
    errors, [score] = (
        tangled.errors("a", corpus="first", scheme=scheme),
        tangled.score("a", corpus="first", scheme=scheme),
    )
    assert sum(errors.column("recall_cost")) == score["gold"] - score["matched"]
    assert sum(errors.column("precision_cost")) == score["system"] - score["matched"]
    for side in ("gold_id", "system_id"):
        assert max(Counter(filter(None, errors.column(side))).values()) == 1


@pytest.mark.parametrize("against", [None, "b"])
def test_line_order_changes_nothing(tangled, against):
    first, shuffled = (
        Counter(
            tangled.errors("a", corpus=on, against=against)
            .select("run", "sentence_id", "kind", "gold_gr", "system_gr")
            .rows
        )
        for on in ("first", "shuffled")
    )
    assert first == shuffled


@pytest.mark.parametrize("term_match", ["collapse", "head"])
def test_words_that_the_scorer_tells_apart_are_never_the_same(tangled, term_match):
    """With only the words compared, a pair that had the same two would have matched."""
    found = tangled.errors("a", corpus="first", scheme="unlabelled", slots="head-dep", term_match=term_match, by="kind")
    assert found.column("kind") == ["wrong head", "missing", "spurious"]


def test_fixes_less_breaks_are_the_gain_in_matches(tangled):
    changes = Counter(row["change"] for row in tangled.errors("a", corpus="first", against="b") if row["gold_id"])
    ours, theirs = tangled.score(["a", "b"], corpus="first").column("matched")
    assert changes["fixed"] - changes["broken"] == ours - theirs


def test_an_error_shows_an_unspecified_word(db):
    right = "(ncsubj see we _)"
    load(db, "gold", numbered([f"{right} (dobj see _)"]), {"run": numbered([right])})
    assert db.errors("run").column("gold_gr") == ["(dobj see _)"]
