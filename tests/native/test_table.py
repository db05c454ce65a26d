"""Printed tables with native scores, for GR gold and a treebank of other sentences."""

import pytest

from geniagr_db import Database, InputError


def parse(subject, verb, noun, label):
    words = [(subject, "NNS", 2, "nsubj"), (verb, "VBP", 0, "root"), (noun, "NNS", 2, label)]
    return "".join(f"{n}\t{w}\t_\t_\t{t}\t_\t{h}\t{d}\t_\t_\n" for n, (w, t, h, d) in enumerate(words, 1)) + "\n"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "study.duckdb"
    relations = "1\n(ncsubj hunt Owls _)\n(dobj hunt mice)\n"
    with Database(path) as db:
        db.load_corpus("gr", relations)
        db.load_corpus("bank", parse("Bats", "chase", "moths", "obj"))
        db.load_run("rules", relations, corpus="gr")
        db.load_run("neural", parse("Owls", "hunt", "mice", "obj"), corpus="gr")
        db.load_run("neural", parse("Bats", "chase", "moths", "obl"), corpus="bank")
    return path


def test_each_parser_has_one_row_and_each_scheme_its_own_gold(cli, study):
    options = ("--scheme", "labelled", "--scheme", "las", "--columns", "f1")
    printed = cli("leaderboard", *options, "--db", study, "-f", "markdown").stdout
    header, _, *rows = printed.split("\n")
    assert header == "| Run | GR labelled F | LAS |"
    assert rows[:2] == ["| neural | **100.00** | 66.67 |", "| rules | **100.00** |  |"]
    assert "GR labelled on gr; LAS on bank" in printed


def test_a_treebank_alone_gives_both_scores(study):
    with Database(study, read_only=True) as db:
        assert db.leaderboard(corpus="bank", scheme=["labelled", "las"]).column("scheme") == ["labelled", "las"]


@pytest.mark.parametrize("schemes", [["las"], ["labelled", "evalb"]])
def test_a_parser_or_scheme_that_fits_nothing_is_refused(study, schemes):
    with Database(study, read_only=True) as db, pytest.raises(InputError, match=r"The scheme .* compares"):
        db.leaderboard(scheme=schemes)


def test_a_confusion_matrix_has_the_treebanks_labels(cli, study):
    printed = cli("errors", "neural", "--corpus", "bank", "--scheme", "las", "--by", "confusion", "--db", study).stdout
    header, _, row, *_ = printed.split("\n")
    assert (header.split()[-1], row.split()) == ("obl", ["obj", "1"])
