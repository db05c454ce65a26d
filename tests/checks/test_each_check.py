import pytest
from checks.cases import CASES, Case, corpus_xml

from geniagr_db import Database

NAMED = {
    f"{check}.{'hit' if is_hit else 'miss'}{number}": (check, is_hit, case)
    for check, groups in CASES.items()
    for is_hit, cases in zip((True, False), groups, strict=True)
    for number, case in enumerate(cases)
}

BINDS = "ncsubj binds:2 it:1 _ | dobj to:3 DNA:4"
ARGUMENT, MODIFIER = f"{BINDS} | iobj binds:2 to:3", f"{BINDS} | ncmod _ binds:2 to:3"
INSIDE = "ncsubj grow:{2} *T1* _ | ncmod _ cells:{1} B:{0}"
VARIED = {
    **{f"argument{number}": Case("it binds to DNA", ARGUMENT) for number in range(3)},
    "modifier": Case("it binds to DNA", MODIFIER),
    "unrelated": Case("It binds to DNA", BINDS.replace("it:", "It:")),
    "other-context": Case("it binds to RNA", MODIFIER.replace("DNA", "RNA")),
    "conjunct": Case(
        "it binds to DNA and bends", "ncsubj and:5 it:1 _ | conj and:5 binds:2 | conj and:5 bends:6 | iobj binds:2 to:3"
    ),
    "tie1": Case("rats die young", "xcomp _ die:2 young:3"),
    "tie2": Case("rats die young", "ncmod _ die:2 young:3"),
    "repeat1": Case("of of mice", "pcomp of of"),
    "repeat2": Case("of of mice", "dobj of mice"),
    **{f"cell{number}": Case("T cells", "", "T1 1:2 T cells/Cell") for number in range(2)},
    "line": Case("T cells", "", "T1 1:2 T cells/Line"),
    **{f"kind{number}": Case("NF kB", "", f"T1 1:2 NF kB/Protein_{end}") for number, end in enumerate("aab")},
    "attached": Case("a B cell line", "ncmod _ cell:3 B:2"),
    "attached-outside": Case("a B cell line", "ncmod _ line:4 cell:3"),
    "other-term": Case("T lines", "", "T1 1:2 T lines/Line"),
    "inside1": Case("B cells grow", INSIDE.format(1, 2, 3), "T1 1:2 B cells"),
    "inside2": Case("so B cells grow", INSIDE.format(2, 3, 4) + " | ncmod _ B:2 so:1", "T1 2:3 B cells"),
    "whole": Case("B cells die", "ncsubj die:3 *T1* _", "T1 1:2 B cells"),
}


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checks")
    with Database() as database:
        for name, cases in {"cases": {name: case for name, (*_, case) in NAMED.items()}, "varied": VARIED}.items():
            (folder / name).write_text(corpus_xml(cases))
            database.load_corpus(name, folder / name)
        database.query("update token set tag = form where form in ('NOUN', 'VBD')", write=True)
        yield database


@pytest.fixture(scope="module")
def findings(loaded):
    return loaded.check()


def found_by(findings, check, corpus="varied"):
    return [row for row in findings if (row["corpus"], row["check"]) == (corpus, check)]


@pytest.mark.parametrize("name", NAMED)
def test_a_case_triggers_its_check_and_a_near_miss_does_not(findings, name):
    check, is_hit, _ = NAMED[name]
    assert any(row["sentence_id"] == name for row in found_by(findings, check, "cases")) == is_hit


def test_every_check_has_cases(loaded):
    variation = {"relation-variation", "term-class-variation", "term-inside-variation"}
    assert set(loaded.listing("checks").column("check")) == CASES.keys() | variation


def test_only_contradictions_are_errors(findings):
    assert {row["check"] for row in findings if row["severity"] == "error"} == {*list(CASES)[:9], "merge-conflict"}


def test_every_finding_has_a_place_and_a_message(findings):
    assert all(row["file"] and row["line"] and row["message"] for row in findings)


def test_relation_variation_ranks_minorities_before_ties(findings):
    found = [(row["sentence_id"], row["lopsidedness"]) for row in found_by(findings, "relation-variation")]
    assert found == [("modifier", 4), ("unrelated", 4), ("tie1", 1), ("tie2", 1)]


def test_variation_names_both_analyses_and_a_precedent(findings):
    assert found_by(findings, "relation-variation")[1]["message"] == (
        '"it binds to dna" has no relation of "binds" and "to" here (1 in all) '
        "but (iobj binds to) in sentence argument0 (4 in all). Make them agree."
    )


@pytest.mark.parametrize(("check", "odd_one"), [("term-class-variation", "line"), ("term-inside-variation", "whole")])
def test_term_variation_finds_the_odd_one_out(findings, check, odd_one):
    assert [(row["sentence_id"], row["lopsidedness"]) for row in found_by(findings, check)] == [(odd_one, 2)]


def test_the_view_gives_the_same_findings(loaded, findings):
    assert sorted(loaded.query("from finding").rows, key=str) == sorted(findings.rows, key=str)
