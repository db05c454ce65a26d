"""The conversion on real parses. Only WSJ-GR's development sentences are used."""

import pytest

from geniagr_db import InputError


def test_spacy_on_the_development_sentences(db, data):
    db.load_corpus("dev", data / "wsj-gr/sents-hld.gr")
    db.load_run("trf", data / "spacy/depbank140.en_core_web_trf.conllu")
    assert db.score(scheme="greval")[0]["f1"] >= 91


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
