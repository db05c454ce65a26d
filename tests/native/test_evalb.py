"""Labelled brackets, counted by hand under the rules of COLLINS.prm."""

import pytest

PAIRS = {
    "function tags, traces and the root do not count": (
        "( (S (NP-SBJ-1 (NNS Owls)) (VP (VBD were) (VP (VBN fed) (NP (-NONE- *-1)))) (. .)) )",
        "(TOP (S (NP (NNS Owls)) (VP (VBD were) (VP (VBN fed))) (. .)))",
        (4, 4, 4),
    ),
    "punctuation may attach anywhere, and PRT is ADVP": (
        "(TOP (S (NP (NNS Bats)) (, ,) (VP (VBD woke) (PRT (RP up))) (. .)))",
        "(TOP (S (NP (NNS Bats) (, ,)) (VP (VBD woke) (ADVP (RB up)) (. .))))",
        (4, 4, 4),
    ),
    "a repeated bracket matches once": (
        "(TOP (S (NP (NNS Eels)) (VP (VBD swam) (NP (NN home)))))",
        "(TOP (S (NP (NP (NNS Eels))) (VP (VBD swam) (ADVP (NN home)))))",
        (4, 5, 3),
    ),
    "a failed parse is left out": ("(TOP (S (NP (NNS Moths)) (VP (VBD fled))))", "(())", (0, 0, 0)),
    "so is one that tags other words as punctuation": (
        "(TOP (S (NP (NP (NNS Crows) (POS ')) (NNS nests)) (VP (VBD fell))))",
        "(TOP (S (NP (NNS Crows) ('' ') (NNS nests)) (VP (VBD fell))))",
        (0, 0, 0),
    ),
}


@pytest.fixture
def loaded(db, write):
    gold, system, _ = zip(*PAIRS.values(), strict=True)
    db.load_corpus("gold", write("gold", "\n".join(gold) + "\n"))
    db.load_run("run", write("run", "\n".join(system) + "\n"))
    return db


def test_counts_coverage_and_errors(loaded):
    by_sentence = loaded.score(scheme="evalb", by="sentence").select("gold", "system", "matched").rows
    assert dict(zip(PAIRS, by_sentence, strict=True)) == {name: pair[2] for name, pair in PAIRS.items()}
    assert loaded.score().select("scheme", "gold", "system", "matched", "coverage").rows[1] == ("evalb", 12, 13, 11, 60)
    assert set(loaded.errors("run", scheme="evalb").select("kind", "gold_gr", "system_gr").rows) == {
        ("spurious", None, "(NP Eels:1)"),
        ("wrong type", "(NP home:3)", "(ADVP home:3)"),
    }


def test_common_leaves_out_what_any_run_could_not_be_scored_on(loaded, write):
    loaded.load_run("perfect", write("perfect", "".join(f"{gold}\n" for gold, _, _ in PAIRS.values())))
    assert loaded.score(scheme="evalb", common=True).column("gold") == [12, 12]


def test_constituents_join_to_relations(loaded):
    subjects = """select dependent, category, functions, coindex
        from relation join constituent using (corpus, sentence_id)
        where run is null and type = 'ncsubj' and functions = 'SBJ'
        and dependent_position between first_position and last_position"""
    assert loaded.query(subjects).rows == [("Owls", "NP", "SBJ", "1")]
    assert loaded.query("select trace from constituent where run is null and last_position < first_position").rows == [
        ("*-1",)
    ]


def test_an_uncased_parser_loses_nothing(db):
    tree = "(TOP (S (NP (NNS {}) (PRN (-LRB- {}) (NP (NN Strix)) (-RRB- {}))) (VP (VBD fled))))\n"
    db.load_corpus("gold", tree.format("Owls", "-LRB-", "-RRB-"))
    db.load_run("run", tree.format("owls", "-lrb-", "-rrb-").replace("Strix", "strix"))
    assert db.score().select("scheme", "f1").rows == [("labelled", 100), ("evalb", 100)]
