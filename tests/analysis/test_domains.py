"""Parsers by corpora."""

import pytest
from made_up import load, numbered

from geniagr_db import Database, InputError

GOLD = numbered(["(ncsubj see we _) (dobj see it)"])
HALF = numbered(["(ncsubj see we _) (obj2 see it)"])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    with Database(path := tmp_path_factory.mktemp("domains") / "db") as database:
        load(database, "news", GOLD, {"p": GOLD, "q": HALF})
        load(database, "bio", GOLD, {"p": HALF, "r": GOLD})
        database.query("update corpus set conversion_version = 1 where corpus = 'bio'", write=True)
        database.query("update run set is_raw = true where corpus = 'bio' and run = 'p'", write=True)
    return path


def test_changes_are_from_the_gold_corpus(stored):
    assert stored.domains().select("corpus", "run", "f1", "baseline", "change").rows == [
        ("news", "p", 100, "news", None),
        ("news", "q", 50, "news", None),
        ("bio", "p", 50, "news", -50),
        ("bio", "r", 100, "news", None),
    ]


def test_by_relation_from_the_first_corpus_named(stored):
    found = stored.domains("p", corpora=["bio", "news"], by="relation")
    changes = {row["relation"]: row["change"] for row in found if row["corpus"] == "news"}
    assert [changes[name] for name in ("dependent", "ncsubj", "dobj")] == [50, 0, 100]


def test_a_corpus_without_the_runs_is_refused(stored):
    with pytest.raises(InputError, match="loaded on corpus 'bio'"):
        stored.domains("q", corpora=["news", "bio"])


def test_a_run_on_none_of_the_corpora_is_refused(stored):
    with pytest.raises(InputError, match="Run 'r' is loaded on none"):
        stored.domains(["q", "r"], corpora="news")


def test_the_table_marks_what_is_not_gold(cli, path):
    printed = cli("domains", "--db", path, "--format", "markdown").stdout
    header, _, *rows = printed.split("\n")[:5]
    assert header == "| run | news F | bio F (converted) | bio change | caveat |"
    assert rows == [
        "| p | 100.00 | 50.00 | -50.00 | raw output on bio |",
        "| q | 50.00 |  |  |  |",
        "| r |  | 100.00 |  |  |",
    ]
    assert "signature: converted-corpus:" in printed
