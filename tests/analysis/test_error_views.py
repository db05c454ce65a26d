"""Summaries of errors, the filters that lead back from them, and the `errors` command."""

import pytest
from made_up import load, numbered, xml

from geniagr_db import Database, InputError

TEXT = "we bind it to DNA"
GOLD = "(ncsubj bind we _) (dobj bind it) (iobj bind to) (dobj to DNA)"
RUNS = {
    "old": [
        "(ncsubj bind we _) (dobj bind it) (ncmod _ bind to) (dobj to DNA)",
        "(ncsubj bind we _) (dobj bind it) (ncmod _ bind to) (dobj to DNA) (aux we bind)",
        "(ncsubj bind we _) (dobj bind it) (ncmod _ it to) (dobj to DNA) (det it bind)",
    ],
    "new": [GOLD, "(dobj bind it) (ncmod _ it to) (dobj to DNA) (aux we bind)", ""],
}


@pytest.fixture(scope="module")
def path(tmp_path_factory, empty_file):
    with Database(path := empty_file(tmp_path_factory.mktemp("errors") / "db")) as database:
        gold = xml((name, TEXT, GOLD) for name in ("a.1", "a.2", "b.1"))
        load(database, "gold", gold, {name: numbered(sentences) for name, sentences in RUNS.items()})
    return path


def test_by_kind(stored):
    found = stored.errors("old", by="kind").select("kind", "errors", "share")
    assert found.rows == [("wrong type", 2, 40), ("wrong head", 1, 20), ("spurious", 2, 40)]


def test_confusion(stored):
    found = stored.errors("old", by="confusion").select("gold_type", "system_type", "errors", "wrong_head")
    assert found.rows == [("iobj", "ncmod", 3, 1), ("none", "det", 1, 0), ("none", "aux", 1, 0)]


def test_the_commonest_comes_first(stored):
    found = stored.errors("old", by="dependent").select("kind", "gold_type", "system_type", "dependent", "errors")
    assert found.rows[0] == ("wrong type", "iobj", "ncmod", "to", 2)


@pytest.mark.parametrize("by", ["kind", "relation", "confusion", "pattern", "dependent", "sentence"])
def test_a_cell_leads_to_its_errors(stored, by):
    cell = stored.errors("old", by=by)[-1]
    names = cell.keys() & {"kind", "relation", "gold_type", "system_type", "dependent", "sentence_id"}
    assert len(stored.errors("old", **{name.removesuffix("_id"): cell[name] for name in names})) == cell["errors"]


def test_fixed_and_broken(stored):
    """Both miss `(iobj bind to)` in a.2 and b.1, though differently, and both add the same `aux`."""
    found = stored.errors("new", against="old").select("sentence_id", "change", "kind", "gold_gr", "system_gr")
    assert found.rows == [
        ("a.1", "fixed", "wrong type", "(iobj bind to)", "(ncmod _ bind to)"),
        ("a.2", "broken", "missing", "(ncsubj bind we _)", None),
        ("b.1", "broken", "missing", "(ncsubj bind we _)", None),
        ("b.1", "broken", "missing", "(dobj bind it)", None),
        ("b.1", "broken", "missing", "(dobj to DNA)", None),
        ("b.1", "fixed", "spurious", None, "(det it bind)"),
    ]


def test_common_sentences_only(stored):
    found = stored.errors("new", against="old", by="kind", common=True).select("kind", "fixed", "broken", "net")
    assert found.rows == [("wrong type", 1, 0, 1), ("missing", 0, 1, -1)]


def test_excluded_documents_and_heads(stored):
    assert stored.errors("old", exclude="a", head="it").column("system_gr") == ["(det it bind)"]


def test_two_runs_that_name_a_term_by_different_words_share_their_error(db):
    text, right = "we see T cells", "(ncsubj see:2 we:1 _)"
    runs = {word: xml([("s", text, f"{right} (dobj see:2 {word})")]) for word in ("T:3", "cells:4")}
    load(db, "gold", xml([("s", text, right, ("T1", (3, 4), None))]), runs)
    assert (len(db.errors("T:3")), len(db.errors("T:3", against="cells:4"))) == (1, 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"gold_type": "iobjj"}, "Did you mean 'iobj'"),
        ({"kind": "wrong"}, "no kind of error"),
        ({"sentence": "z"}, "no sentence 'z'"),
        ({"change": "fixed"}, "--against"),
        ({"against": "older"}, "Did you mean 'old'"),
        ({"by": "colour"}, "Choose from: kind"),
    ],
)
def test_a_mistake_is_refused(stored, options, message):
    with pytest.raises(InputError, match=message):
        stored.errors("new", **options)


def test_the_command_summarises_and_a_filter_lists(cli, path):
    assert [row["errors"] for row in cli("errors", "old", "--db", path, "--format", "json").rows] == [2, 1, 2]
    done = cli("errors", "old", "--db", path, "--kind", "wrong-type", "--limit", 1)
    assert done.stdout.split("\n")[:3] == [
        "a.1: we bind it to DNA",
        "    wrong type  gold (iobj bind to)  ->  old (ncmod _ bind to)",
        "",
    ]
    assert "first 1 of 2" in done.stderr


def test_the_command_draws_the_matrix(cli, path):
    lines = cli("errors", "old", "--db", path, "--by", "confusion", "--format", "markdown").stdout.split("\n")
    assert lines[0].endswith("| det | aux | ncmod |")
    assert lines[2:4] == ["| iobj |  |  | 3 |", "| none | 1 | 1 |  |"]


def test_a_real_matrix_fits_the_screen(cli, data, tmp_path, empty_file):
    with Database(empty_file(tmp_path / "geniagr.duckdb")) as database:
        database.load_corpus("wsj", data / "wsj-gr/sents-tst.gr")
        database.load_run("rasp", data / "rasp/example.trans.parses")
    printed = cli("errors", "rasp", "--by", "confusion").stdout
    assert printed.count("gold \\ run") == 2
    assert max(map(len, printed.split("\n"))) <= 120
