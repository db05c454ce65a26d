"""Parsers by corpora."""

import random

import pytest
from made_up import load, numbered, xml
from scipy import stats

from geniagr_db import Database, InputError

GOLD = numbered(["(ncsubj see we _) (dobj see it)"])
HALF = numbered(["(ncsubj see we _) (obj2 see it)"])


@pytest.fixture(scope="module")
def path(tmp_path_factory, empty_file):
    with Database(path := empty_file(tmp_path_factory.mktemp("domains") / "db")) as database:
        load(database, "news", GOLD, {"p": GOLD, "q": HALF})
        load(database, "bio", GOLD, {"p": HALF, "r": GOLD})
        load(database, "draft", GOLD, {"p": GOLD})
        database.query("update corpus set conversion_version = 1 where corpus = 'draft'", write=True)
        database.query("update run set is_raw = true where corpus = 'bio' and run = 'p'", write=True)
    return path


def test_changes_are_from_the_first_corpus_and_never_between_gold_and_converted(stored):
    assert stored.domains().select("corpus", "run", "f1", "baseline", "change").rows == [
        ("bio", "p", 50, "bio", None),
        ("bio", "r", 100, "bio", None),
        ("news", "p", 100, "bio", 50),
        ("news", "q", 50, "bio", None),
        ("draft", "p", 100, "bio", None),
    ]
    assert set(stored.domains("p", corpora=["draft", "bio"], by="relation").column("change")) == {None}


def test_the_interval_of_a_change_agrees_with_scipy(db):
    rng = random.Random(3)
    for corpus, size, skill in [("news", 150, 0.8), ("bio", 90, 0.76)]:
        parses = [
            " ".join(f"({'dobj' if rng.random() < skill else 'obj2'} v w{n})" for n in range(5)) for _ in range(size)
        ]
        load(db, corpus, numbered([" ".join(f"(dobj v w{n})" for n in range(5))] * size), {"p": numbered(parses)})
    news, bio = (db.score(corpus=corpus, by="sentence").column("f1") for corpus in ("news", "bio"))
    row = db.domains(corpora=["news", "bio"])[1]
    bounds = stats.bootstrap((bio, news), lambda a, b, axis: a.mean(axis) - b.mean(axis), method="percentile", rng=0)
    assert [row["change_low"], row["change_high"]] == pytest.approx(bounds.confidence_interval, abs=0.3)
    assert row["p_value"] == pytest.approx(stats.ttest_ind(bio, news, equal_var=False).pvalue, abs=0.03)


def test_the_table_shows_what_terms_leave_unscored(cli, tmp_path, empty_file):
    parse = ("1", "T cells grow", "(ncmod _ cells:2 T:1) (ncsubj grow:3 cells:2 _)")
    with Database(empty_file(tmp_path / "db")) as database:
        load(database, "a", xml([parse]), {"p": xml([parse])})
        load(database, "b", xml([(*parse[:2], "(ncsubj grow:3 *T1* _)", ("T1", (1, 2), None))]), {"p": xml([parse])})
    header, _, row, *_ = cli("domains", "--db", "db", "-f", "markdown").stdout.split("\n")
    assert dict(zip(header.split(" | "), row.split(" | "), strict=True))["b unscored"] == "1"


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
    printed = cli(
        "domains", "--corpus", "news", "--corpus", "bio", "--corpus", "draft", "--db", path, "-f", "markdown"
    ).stdout
    header, _, *rows = printed.split("\n")[:5]
    assert header == "| Run | news F | bio F | bio change | bio interval | bio p | draft F (converted) | Caveat |"
    assert rows == [
        "| p | 100.00 | 50.00 | -50.00 |  |  | 100.00 | raw output on bio |",
        "| q | 50.00 |  |  |  |  |  |  |",
        "| r |  | 100.00 |  |  |  |  |  |",
    ]
    assert "No change is given between gold and a converted corpus" in printed
    assert "signature: converted-corpus:" in printed
