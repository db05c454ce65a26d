import os
import pty

import pytest

from geniagr_db import InputError

DECLARED = """-- A query of one's own.
-- $corpus: the corpus.
-- $run = NULL: a run.
-- $greeting = good day: what to say: anything.
select $corpus as corpus, $run as run, $greeting as greeting"""


def test_a_name_has_dashes_or_underscores(patterns):
    assert patterns.query("corpus_statistics") == patterns.query("corpus-statistics")


def test_a_header_gives_defaults(patterns):
    assert patterns.query(DECLARED, {"corpus": "draft"}).rows == [("draft", None, "good day")]


def test_a_required_corpus_follows_from_the_run(patterns):
    assert patterns.query(DECLARED, {"run": "second"})[0]["corpus"] == "placed"


def test_values_are_bound_and_not_pasted(patterns):
    text = "'; drop table note; -- $other"
    assert patterns.query("select $value", {"value": text}).rows == [(text,)]


@pytest.mark.parametrize(
    ("query", "parameters", "message"),
    [
        ("concordence", None, "Did you mean 'concordance'"),
        ("relation_text", None, '"from relation_text"'),
        ("concordance", {"haed": "x"}, "Did you mean 'head'"),
        ("relation-types", {"corpus": "placed"}, "It takes none"),
        ("concordance", {"corpus": "plaecd"}, "Did you mean 'placed'"),
        ("concordance", ["iobj"], "by name"),
        ("precedents", None, "--param first=VALUE"),
        ("hanging-hyphen", {"kind": "inner"}, "Did you mean 'inner slash'"),
        (DECLARED, {"run": "frist"}, "Did you mean 'first'"),
        (DECLARED, {"run": "first"}, "--param corpus=NAME: placed, unplaced"),
        ("select haed from relation", None, '(?s)"haed" not found.*list tables'),
        ("select '\udc80'", None, "UTF-8"),
        ("-- nothing", None, "no SQL"),
        ("delete from note", None, "--write"),
        ("select 1; commit; delete from note", None, "transactions"),
        (f"from read_text('{__file__}')", None, "--allow"),
    ],
)
def test_a_mistake_is_explained_and_leaves_the_session_usable(patterns, query, parameters, message):
    with pytest.raises(InputError, match=message):
        patterns.query(query, parameters)
    assert len(patterns.query("notes")) == 3


def test_a_failed_write_changes_nothing(db):
    with pytest.raises(InputError, match="Conversion Error"):
        db.query("create table mine as from relation_text; select 'x'::integer", write=True)
    assert db.query("from duckdb_tables() where table_name = 'mine'").rows == []
    assert db.query("from relation_text").rows == []


def test_parameters_come_from_files_and_may_start_with_an_at_sign(cli, write, empty_file, tmp_path):
    empty_file(tmp_path / "geniagr.duckdb")
    write("ids.txt", "one\ntwo\n")
    done = cli(
        "query", "select $a as a, $b as b, $c as c", "--write", "--format", "json",
        "--param", "a=@ids.txt", "--param", "b=@@ids.txt", "--param", "c=x=@",
    )  # fmt: skip
    assert done.rows == [{"a": "one\ntwo", "b": "@ids.txt", "c": "x=@"}]


def test_a_missing_parameter_file_suggests_the_escape(cli):
    assert "a=@@home" in cli("query", "select $a", "--param", "a=@home", status=2).stderr


def test_show_needs_no_database(cli):
    shown = cli("query", "notes", "--show").stdout
    assert "-- $category = NULL" in shown and "from note" in shown


def test_with_no_argument_on_a_terminal_it_says_what_to_do(spawned_cli):
    keyboard, terminal = pty.openpty()
    try:
        assert "list queries" in spawned_cli("query", status=2, input=None, stdin=terminal, timeout=60).stderr
    finally:
        os.close(keyboard)
        os.close(terminal)
