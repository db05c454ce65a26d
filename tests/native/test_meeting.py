"""Native scores where they meet edits, lenient loading and scoring from files."""

import json

import pytest
from conversion.parses import conll

from geniagr_db import InputError
from geniagr_db.cli.printing import print_scores

OWLS = "Barn/NN/2/compound owls/NNS/3/nsubj hunt/VBP/0/root mice/NNS/3/obj"
BATS = "Fruit/NN/2/compound bats/NNS/3/nsubj eat/VBP/0/root figs/NNS/3/obj"


def counts(db, run=None):
    return db.score(run, scheme="las").select("gold", "system", "matched").rows


def test_gold_whose_sentences_were_moved_or_deleted_is_refused(db):
    db.load_files(conll(OWLS, BATS), [conll(OWLS, BATS)])
    db.query("update sentence set ordinal = ordinal + 1", write=True)
    with pytest.raises(InputError, match="moved"):
        counts(db)
    db.query("update sentence set ordinal = ordinal - 1", write=True)
    assert counts(db) == [(8, 8, 8)]
    db.query(
        ";".join(f"delete from {t} where sentence_id = '1'" for t in ("relation", "token", "sentence")), write=True
    )
    assert db.score().select("scheme", "f1").rows == [("labelled", 100)]


def test_a_malformed_row_is_one_wrong_word(db):
    added = conll(OWLS).replace("3\thunt", "oops\trow\n3\thunt")
    damaged = conll(BATS).replace("\t3\tobj\t_\t_", "")
    answers = "".join(json.dumps({"id": n, "output": text}) + "\n" for n, text in enumerate([added, damaged], 1))
    db.load_files(conll(OWLS, BATS), [answers], lenient=True, scheme="las")
    assert counts(db) == [(8, 9, 7)]
    assert db.score(scheme="las", by="sentence").select("gold", "system", "matched").rows == [(4, 5, 4), (4, 4, 3)]


def test_a_word_with_two_heads_counts_once(db, tmp_path):
    tree = "nsubj(try-2, Owls-1)\nroot(ROOT-0, try-2)\naux(hunt-4, to-3)\nxcomp(try-2, hunt-4)\n"
    db.load_files(f"{tree}\n", [f"{tree}nsubj(hunt-4, Owls-1)\n\n"], scheme="las")
    assert counts(db) == [(4, 4, 4)]
    with pytest.raises(InputError):
        db.query("from score")
    with pytest.raises(InputError, match="not converted"):
        db.export(tmp_path / "out", scheme="las")


def test_namesakes_take_only_the_folders_that_tell_them_apart(db, write, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "ann"))
    files = [write(f"{folder}/out", conll(OWLS)) for folder in ("ann", "ann/work/small", "ann/work/large")]
    db.load_files(files[0], files, scheme="las")
    assert [run.replace("\\", "/") for run in db.score(scheme="las").column("run")] == [
        "large/out",
        "small/out",
        "~/out",
    ]


def test_answers_with_a_prefix_before_their_numbers_may_come_in_any_order(db):
    grs = ["(ncsubj hunt Owls _)", "(dobj eat figs)"]
    answers = [{"id": f"request-{number}", "output": gr} for number, gr in enumerate(grs)]
    db.load_files(f"1\n{grs[0]}\n\n2\n{grs[1]}\n", {"model": answers[::-1]})
    assert db.score().column("matched") == [2]


def test_a_comparison_says_whose_trees_were_left_out(db):
    trees = [f"(ROOT (S (NP (NNS {who})) (VP (VBP fly))))\n" for who in ("Owls", "Bats")]
    db.load_files("".join(trees), {"all": "".join(trees), "some": f"(())\n{trees[1]}"}, scheme="evalb")
    compared = db.compare(scheme="evalb", resamples=10)
    assert compared.select("caveat", "other_caveat").rows == [(None, "some sentences left out")]
    with pytest.raises(InputError, match="sentence or document"):
        db.query("select f1 from run_resample('gold', 'all', 'evalb', unit_name := 'doc', resamples := 10)")


def test_a_corpus_of_an_earlier_conversion_is_named_in_the_caveat(db):
    db.load_files(conll(OWLS), [conll(OWLS)])
    db.query("update corpus set conversion_version = 1", write=True)
    assert "load the corpus again" in db.score()[0]["caveat"]


def test_labels_that_look_like_grs_stay_under_the_total(db, capsys):
    db.load_files(conll(OWLS), [conll(OWLS)] * 2, scheme="las")
    print_scores(db.score(scheme="las", by="relation"), "table", None)
    rows = capsys.readouterr().out.splitlines()[2:7]
    assert [row.split()[0] for row in rows] == ["all", "compound", "nsubj", "obj", "root"]


def test_a_ceiling_under_a_native_scheme_is_an_error_in_sql(db, write):
    db.load_files(write("gold", conll(OWLS)), [write("out", conll(OWLS))])
    with pytest.raises(InputError, match="only to GR schemes"):
        db.query("from run_score('gold', 'out', 'las', ceilings := ['out'])")
