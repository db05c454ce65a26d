"""Each scoring rule on the smallest input that shows it. Expected counts are worked by hand from docs/scoring.md."""

import pytest
from made_up import load, numbered

from geniagr_db import Database

ANCHOR = "(det cells the)"

# name: gold, system, then matches under each of SCHEMES
SCHEMES = ["labelled", "subsumption", "unlabelled", "greval-equality", "greval-unlabelled", "greval-original"]
CASES = {
    "identical": ("(dobj bind DNA)", "(dobj bind DNA)", 1, 1, 1, 1, 1, 1),
    "case counts": ("(dobj bind DNA)", "(dobj bind dna)", 0, 0, 0, 0, 0, 0),
    "reversed": ("(dobj bind DNA)", "(dobj DNA bind)", 0, 0, 0, 0, 0, 0),
    "system one level up": ("(dobj bind DNA)", "(obj bind DNA)", 0, 1, 1, 0, 1, 1),
    "system two levels up": ("(dobj bind DNA)", "(comp bind DNA)", 0, 1, 1, 0, 1, 0),
    "system below gold": ("(obj bind DNA)", "(dobj bind DNA)", 0, 0, 1, 0, 1, 1),
    "second parent": ("(ncsubj bind DNA _)", "(subj_dobj bind DNA)", 0, 1, 1, 0, 1, 0),
    "sibling": ("(iobj bind to)", "(ncmod _ bind to)", 0, 0, 1, 0, 1, 0),
    "subtype left open": ("(ncmod num DNA two)", "(ncmod _ DNA two)", 1, 1, 1, 1, 1, 1),
    "subtype added": ("(ncmod _ DNA two)", "(ncmod num DNA two)", 1, 1, 1, 1, 1, 1),
    "subtypes differ": ("(ncmod num DNA two)", "(ncmod poss DNA two)", 0, 0, 0, 0, 0, 0),
    "vague type has no wildcard": ("(ncmod num DNA two)", "(arg_mod _ DNA two)", 0, 0, 0, 0, 0, 0),
    "vague type, same subtype": ("(ncmod _ DNA two)", "(dependent _ DNA two)", 0, 1, 1, 0, 1, 0),
    "initial_gr is no wildcard": ("(ncsubj bound DNA obj)", "(ncsubj bound DNA _)", 0, 0, 0, 0, 0, 0),
    "passive folded": ("(ncsubj bound DNA obj)", "(ncsubj bound DNA _)\n(passive bound)", 1, 1, 1, 1, 1, 0),
    "passive as relation": ("(passive bound)", "(passive bound)", 0, 0, 0, 0, 0, 1),
    "passive of another token": (
        "(ncsubj bound DNA _)",
        "(ncsubj bound:2 DNA:1 _)\n(passive bound:7)",
        *(1, 1, 1, 1, 1, 1),
    ),
    "quote never scored": ("(quote said)", "(quote said)", 0, 0, 0, 0, 0, 0),
    "system ellip": ("(dobj bind DNA)", "(dobj ellip DNA)", 0, 0, 0, 1, 1, 1),
    "gold ellip": ("(dobj ellip DNA)", "(dobj bind DNA)", 0, 0, 0, 1, 1, 1),
    "both ellip": ("(dobj ellip DNA)", "(dobj ellip DNA)", 1, 1, 1, 1, 1, 1),
    "joined, last token": ("(dobj bind kinase)", "(dobj bind protein_kinase)", 1, 1, 1, 1, 1, 1),
    "joined, first token": ("(dobj bind protein)", "(dobj bind protein_kinase)", 0, 0, 0, 1, 1, 1),
    "gold joined": ("(dobj bind protein_kinase)", "(dobj bind kinase)", 0, 0, 0, 1, 1, 1),
    "repeats are not merged": ("(dobj a b)\n" * 3, "(dobj a b)\n" * 2, 2, 2, 2, 2, 2, 2),
    # The default schemes give the exact pair first. By line, the open subtype takes the other's only partner.
    "exact pairs first": (
        "(ncmod num a b)\n(ncmod _ a b)",
        "(ncmod _ a b)\n(ncmod poss a b)",
        *(1, 1, 1, 2, 1, 2),
    ),
}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    # Every case shares a relation with gold, or the file would be refused as output for other sentences.
    bodies = [[f"{case[side].strip()}\n{ANCHOR}" for case in CASES.values()] for side in (0, 1)]
    positioned = list(CASES).index("passive of another token")
    (folder / "gold").write_text(numbered(bodies[0]))
    (folder / "system").mkdir()
    for index, body in enumerate(bodies[1]):
        text = body.replace(ANCHOR, "(det cells:9 the:8)") if index == positioned else body
        (folder / "system" / str(index)).write_text(f"{index + 1}\n{text}\n")
    with Database() as database:
        database.load_corpus("gold", folder / "gold")
        database.load_run("system", folder / "system")
        yield database


@pytest.mark.parametrize("scheme", SCHEMES)
def test_what_matches(cases, scheme):
    found = [row["matched"] - 1 for row in cases.score(scheme=scheme, by="sentence")]
    expected = {name: case[2 + SCHEMES.index(scheme)] for name, case in CASES.items()}
    assert dict(zip(CASES, found, strict=True)) == expected


@pytest.mark.parametrize(("slots", "subtypes", "initial"), [("head-dep", 1, 1), ("head-dep-ncsubj", 1, 0)])
def test_slot_modes(cases, slots, subtypes, initial):
    found = dict(zip(CASES, cases.score(slots=slots, by="sentence").column("matched"), strict=True))
    assert (found["subtypes differ"] - 1, found["initial_gr is no wildcard"] - 1) == (subtypes, initial)


def test_match_rows_add_up_to_the_score(cases):
    for scheme in ("labelled", "greval", "greval-original"):
        score, rows = cases.score(scheme=scheme)[0], cases.matches("system", scheme=scheme)
        assert [sum(rows.column(name)) for name in ("gold", "system", "matched")] == [
            score["gold"],
            score["system"],
            score["matched"],
        ]


@pytest.fixture
def small(db, write):
    db.load_corpus("g", write("g", "1\n(ncsubj bind We _)\n(dobj bind DNA)\n(iobj bind to)\n2\n(dobj cut RNA)\n"))
    db.load_run("s", write("s", "1\n(dobj bind We)\n(dobj bind DNA)\n(det DNA the)\n2\n"))
    return db


def test_averages_and_coverage(small):
    score = small.score()[0]
    assert (score["gold"], score["system"], score["matched"], score["coverage"]) == (4, 3, 1, 50)
    assert (score["precision"], score["recall"], score["f1"]) == pytest.approx((100 / 3, 25, 200 / 7))
    # Gold's leaf types are ncsubj, dobj and iobj, and only dobj scores: one of two on each side.
    assert (score["macro_precision"], score["macro_recall"], score["macro_f1"]) == pytest.approx([50 / 3] * 3)


def test_greval_counts_every_level(small):
    score = small.score(scheme="greval")[0]
    # ncsubj has 6 levels, dobj 7, iobj 6 and det 2. The subject matches as far down as subj_dobj: 4.
    assert (score["gold"], score["system"], score["matched"]) == (6 + 7 + 6 + 7, 7 + 7 + 2, 4 + 7)


def test_a_ratio_over_zero_is_null(small):
    rows = {row["relation"]: row for row in small.score(by="relation")}
    assert (rows["iobj"]["precision"], rows["iobj"]["recall"], rows["det"]["recall"]) == (None, 0, None)


def test_the_signature_follows_gold_and_settings(small):
    before = small.score()[0]["signature"]
    assert "|labelled|slots:all|terms:collapse|scoring:v" in before
    assert small.score(slots="head-dep")[0]["signature"] == before.replace("slots:all", "slots:head-dep")
    assert small.score(exclude="2")[0]["signature"].startswith(f"{before}|subset:")
    small.query("update relation set dependent = 'RNA' where relation_id = 2", write=True)
    assert small.score()[0]["signature"].split("|")[0] != before.split("|")[0]


def test_a_relation_repeated_hundreds_of_times(db, write):
    db.load_corpus("g", write("g", "1\n" + "(dobj a b)\n" * 400))
    db.load_run("s", write("s", "1\n" + "(dobj a b)\n" * 300))
    assert db.score(scheme=["labelled", "greval-unlabelled"]).column("matched") == [300, 300]


def test_where_types_may_differ_each_side_counts_its_own_matches(db):
    load(db, "gold", numbered(["(iobj bind to) (dobj to DNA)"]), {"run": numbered(["(ncmod _ bind to) (obj to DNA)"])})
    rows = {row["relation"]: row for row in db.score(scheme="subsumption", by="relation")}
    assert [rows[name]["recall"] for name in ("dobj", "iobj", "obj")] == [100, 0, 50]
    assert (rows["obj"]["precision"], rows["obj"]["f1"]) == (100, pytest.approx(200 / 3))
    assert db.score(scheme="unlabelled").select("f1", "macro_recall").rows == [(100, 100)]


def test_a_sentence_without_relations_is_covered_if_gold_has_none(db):
    load(db, "gold", numbered([ANCHOR, "", ANCHOR, ANCHOR]), {"run": numbered([ANCHOR, "", "", ANCHOR])})
    assert db.score()[0]["coverage"] == 75
    assert db.score(common=True, by="sentence").column("sentence_id") == ["1", "2", "4"]


def test_the_signature_follows_tokens(db, write):
    db.load_corpus("g", write("g", "<corpus><sentence><sentence_form>the cells</sentence_form></sentence></corpus>"))
    db.load_run("s", write("s", numbered([ANCHOR])))
    before = db.score()[0]["signature"]
    db.query("update token set form = 'The' where position = 1", write=True)
    assert db.score()[0]["signature"] != before
