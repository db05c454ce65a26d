"""The conversion on real parses. Only WSJ-GR's development sentences are used."""

import pytest

from geniagr_db import InputError


@pytest.mark.parametrize(
    ("parses", "least"), [("spacy/depbank140.en_core_web_trf.conllu", 93), ("ud/depbank140.ud2.conllu", 92)]
)
def test_the_development_sentences(db, data, parses, least):
    db.load_corpus("dev", data / "wsj-gr/sents-hld.gr")
    db.load_run("parser", data / parses)
    assert db.score(scheme="greval")[0]["f1"] >= least


def test_terms_make_no_impossible_graph(db, data):
    found = []
    for corpus, terms in (("plain", None), ("terms", data / "genia/event")):
        db.load_corpus(corpus, data / "genia/treebank", terms=terms)
        findings = db.check(corpus, only=["two-heads", "unlicensed-cycle", "reversed-relation"])
        found.append(set(findings.select("check", "sentence_id").rows))
    assert found[1] <= found[0]


def test_ud_and_stanford_agree(db, data):
    db.load_corpus("stanford", data / "genia/converted/future_use.sd.conllx")
    db.load_run("ud1", data / "genia/converted/future_use.ud1.conllu")
    assert db.score()[0]["f1"] >= 99


def test_the_arcs_of_ewt_are_used(db, data):
    db.load_corpus("ewt", data / "ewt/en_ewt-ud-dev.conllu")
    ((arcs,),) = db.query("select count(*) from source_arc where label not in ('punct', 'root')").rows
    assert len(db.query("unused-arcs").rows) <= 0.01 * arcs
    assert db.warnings("ewt") == []


@pytest.mark.parametrize(
    ("case", "counts"), [("figure1-xml", (4, 4, 3)), ("two-roots", (2, 1, 1)), ("missing-sentence-by-text", (3, 2, 2))]
)
def test_a_case(db, reference, case, counts):
    db.load_corpus("gold", reference / "cases" / case / "gold.xml")
    db.load_run("system", reference / "cases" / case / "system.conllu")
    assert db.score().select("gold", "system", "matched").rows == [counts]


def test_parses_of_other_sentences_are_refused(db, reference):
    db.load_corpus("gold", reference / "cases/wrong-text/gold.xml")
    with pytest.raises(InputError, match=r"system\.conllu"):
        db.load_run("system", reference / "cases/wrong-text/system.conllu")
