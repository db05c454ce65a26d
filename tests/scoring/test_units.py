"""Words brought onto gold's units: positions, terms, ellipsis and parts of tokens."""

import pytest
from made_up import load

from geniagr_db import Database

TEXT = "Most naive T cells lack N- and C-terminal cells ."
TERM = '<named_entities><term id="T1" span="2:4">naive T cells</term></named_entities>'
SPLIT = "Most naive T cells lack N - and C - terminal cells ."

# name: gold, the system's tokens and relations, then (system, matched, unscored) for collapse and for head
CASES = {
    "last word": ("(ncsubj lack:5 *T1* _)", TEXT, "(ncsubj lack:5 cells:4 _)", (1, 1, 0), (1, 1, 0)),
    "inner word": ("(ncsubj lack:5 *T1* _)", TEXT, "(ncsubj lack:5 T:3 _)", (1, 1, 0), (1, 0, 0)),
    "same word outside": ("(ncsubj lack:5 *T1* _)", TEXT, "(ncsubj lack:5 cells:9 _)", (1, 0, 0), (1, 0, 0)),
    "within a term": ("(ncsubj lack:5 *T1* _)", TEXT, "(ncmod _ cells:4 T:3)", (0, 0, 1), (0, 0, 1)),
    "into a term": ("(ncmod _ naive:2 Most:1)", TEXT, "(ncmod _ cells:4 Most:1)", (1, 0, 0), (1, 0, 0)),
    "gold opens the term": (
        "(ncmod _ cells:4 T:3)",
        TEXT,
        "(ncmod _ cells:4 T:3)\n(ncmod _ T:3 naive:2)",
        (2, 1, 0),
        (2, 1, 0),
    ),
    "antecedent": ("(ncmod _ ellip=9 N-:6)", TEXT, "(ncmod _ cells:9 N-:6)", (1, 1, 0), (1, 1, 0)),
    "not the antecedent": ("(ncmod _ ellip=9 N-:6)", TEXT, "(ncmod _ cells:4 N-:6)", (1, 0, 0), (1, 0, 0)),
    "linked ellip as ellip": ("(ncmod _ ellip=9 N-:6)", TEXT, "(ncmod _ ellip N-:6)", (1, 1, 0), (1, 1, 0)),
    "another antecedent": ("(ncmod _ ellip=9 N-:6)", TEXT, "(ncmod _ ellip=4 N-:6)", (1, 0, 0), (1, 0, 0)),
    "ellip for the word": ("(ncmod _ cells:9 N-:6)", TEXT, "(ncmod _ ellip=9 N-:6)", (1, 0, 0), (1, 0, 0)),
    "term as antecedent": ("(ncmod _ ellip=*T1* N-:6)", TEXT, "(ncmod _ T:3 N-:6)", (1, 1, 0), (1, 0, 0)),
    "part, token whole": (
        "(ncmod _ cells:9 terminal:8[3:10])",
        TEXT,
        "(ncmod _ cells:9 C-terminal:8)",
        *[(1, 1, 0)] * 2,
    ),
    "part, token split": (
        "(ncmod _ cells:9 terminal:8[3:10])",
        SPLIT,
        "(ncmod _ cells:12 terminal:11)",
        *[(1, 1, 0)] * 2,
    ),
    "the other part": ("(ncmod _ cells:9 terminal:8[3:10])", SPLIT, "(ncmod _ cells:12 C:9)", *[(1, 0, 0)] * 2),
    "within a token": (
        "(ncmod _ cells:9 C-terminal:8)",
        SPLIT,
        "(ncmod _ cells:12 C:9)\n(ncmod _ terminal:11 C:9)",
        *[(1, 1, 1)] * 2,
    ),
    "gold opens the token": (
        "(ncmod _ terminal:8[3:10] C:8[1:1])",
        SPLIT,
        "(ncmod _ terminal:11 C:9)\n(ncmod _ C:9 -:10)",
        *[(2, 1, 0)] * 2,
    ),
    "rewritten word": (
        "(dobj lack:5 cells:9)\n(det *T1* Most:1)",
        TEXT.replace("lack", "lacked"),
        "(dobj lacked:5 cells:9)\n(det cells:4 Most:1)",
        *[(2, 1, 0)] * 2,
    ),
}


def xml(sentences):
    body = "".join(
        f'<sentence id="s{index}">{terms}<sentence_form>{text}</sentence_form><rasp>\n{relations}\n</rasp></sentence>\n'
        for index, (terms, text, relations) in enumerate(sentences)
    )
    return f"<corpus>\n{body}</corpus>"


def counts(row):
    return row["system"], row["matched"], row["unscored"]


@pytest.fixture(scope="module")
def cases():
    gold = xml((TERM, TEXT, case[0]) for case in CASES.values())
    system = xml(("", case[1], case[2]) for case in CASES.values())
    with Database() as database:
        load(database, "gold", gold, {"system": system, "itself": gold})
        yield database


@pytest.mark.parametrize(("term_match", "column"), [("collapse", 3), ("head", 4)])
def test_units(cases, term_match, column):
    found = map(counts, cases.score("system", term_match=term_match, by="sentence"))
    assert dict(zip(CASES, found, strict=True)) == {name: case[column] for name, case in CASES.items()}


def test_terms_and_extensions_match_themselves(cases):
    assert [cases.score("itself", term_match=mode)[0]["f1"] for mode in ("collapse", "head")] == [100, 100]


def test_words_without_positions_stand_for_their_term(db, write):
    db.load_corpus("g", write("g", xml([(TERM, TEXT, "(ncsubj lack:5 *T1* _)\n(det *T1* Most:1)")])))
    db.load_run("s", write("s", "1\n(ncsubj lack T _)\n(det *T1* Most)\n(ncmod _ cells naive)\n(ncmod _ cells cells)"))
    assert counts(db.score()[0]) == (3, 2, 1)


def test_a_position_counts_only_where_the_word_agrees_with_gold(db, write):
    db.load_corpus("g", write("g", "1\n(dobj lack:5 cells:9)\n(det cells:4 Most:1)\n(ncmod _ cells:9 N-:6)"))
    db.load_run("s", write("s", "1\n(dobj lack:6 cells:10)\n(det cells:9 Most:1)\n(ncmod _ cells:9 N-:6)"))
    statuses = {row["system_type"]: row["status"] for row in db.matches("s") if row["system_type"]}
    assert statuses == {"dobj": "matched", "det": "spurious", "ncmod": "matched"}


def test_inferred_positions_are_never_scored(db, write):
    db.load_corpus("g", write("g", xml([("", "Cells kill other Cells .", "(ncmod _ Cells other)")])))
    db.load_run("s", write("s", "1\n(ncmod _ Cells:1 other:3)"))
    assert db.query("select head_position, dependent_position from relation").rows == [(None, 3)]
    assert db.score()[0]["matched"] == 1
