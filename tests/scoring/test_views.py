"""The views that give the commands' results in SQL, here and in the oldest DuckDB shell."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from geniagr_db import Database, InputError, sample

SHELL = Path(sys.executable).with_name("duckdb")
RUNS = [("other", "sm"), ("sample", "sm"), ("sample", "trf")]


@pytest.fixture(scope="module")
def stored(tmp_path_factory, empty_file):
    """A file, and what the commands give for each of its runs."""
    file, folder = tmp_path_factory.mktemp("views") / "db", Path(sample.__file__).parent
    with Database(empty_file(file)) as database:
        database.load_corpus("sample", folder / "sample.xml")
        database.load_corpus("other", folder / "spacy-trf.conllu")
        for corpus, run in RUNS:
            database.load_run(run, folder / f"spacy-{run}.conllu", corpus=corpus)
        return file, {
            "score": list(database.score(scheme="labelled")),
            "score_by_relation": list(database.score(scheme="labelled", by="relation")),
            "error": [row for corpus, run in RUNS for row in database.errors(run, corpus=corpus)],
        }


def in_shell(file, sql):
    return subprocess.run([SHELL, "-readonly", "-json", file, sql], capture_output=True, text=True)


def comparable(rows):
    return sorted(str([(k, round(v, 9) if isinstance(v, float) else v) for k, v in row.items()]) for row in rows)


@pytest.mark.parametrize("view", ["score", "score_by_relation", "error"])
def test_a_view_gives_what_the_command_does(stored, view):
    file, expected = stored
    with Database(file, read_only=True) as database:
        assert comparable(database.query(f"from {view}")) == comparable(expected[view])
    assert comparable(json.loads(in_shell(file, f"from {view}").stdout)) == comparable(expected[view])


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("run_score('sample', 'sm', 'labeled')", "labeled"),
        ("run_score_by_length('simple', 'sm')", "simple"),
        ("run_match('sample', 'lg') where system_head = 'cells'", "lg"),
        ("run_error('sample', 'sm', slot_mode := 'some')", "some"),
        ("run_score_by_relation('sample', 'sm', term_match := 'tail')", "tail"),
        ("run_resample('sample', 'lg')", "lg"),
        ("corpus_diff('simple', 'sample')", "simple"),
        ("corpus_agreement('simple', 'simple')", "simple"),
        ("converted_relation('sample', 'lg')", "lg"),
        ("unused_arc('simple', null)", "simple"),
    ],
)
def test_a_misspelt_name_is_an_error(stored, call, named):
    with Database(stored[0], read_only=True) as database, pytest.raises(InputError, match=f"'{named}'"):
        database.query(f"from {call}")
    assert f"'{named}'" in in_shell(stored[0], f"from {call}").stderr
