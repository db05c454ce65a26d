"""The stored views and macros work in the oldest DuckDB shell that the docs promise."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from reference import example_call

from geniagr_db import Database, catalogue

SHELL = Path(sys.executable).with_name("duckdb")


@pytest.fixture
def shell(original):
    return lambda sql: subprocess.check_output([SHELL, "-readonly", "-json", "-bail", original, sql], text=True)


def test_the_shell_gives_our_scores(original, shell):
    assert json.loads(shell("select version()[:4] as version")) == [{"version": "v1.5"}]
    with Database(original, read_only=True) as database:
        ours = list(database.score().select("run", "matched", "signature"))
    assert json.loads(shell("select run, matched, signature from (select * from score) order by run")) == ours


def test_the_shell_shows_only_public_names_and_binds_them_all(shell):
    views = {entry.name for entry in catalogue.public_entries() if entry.kind == "view"}
    assert {row["name"] for row in json.loads(shell("show tables"))} == {*catalogue.tables(), *views}
    calls = list(filter(None, map(example_call, catalogue.public_entries())))
    assert shell(";".join(f"describe from {call}" for call in calls)).count('"column_name"') > len(calls)


def test_every_table_view_macro_and_column_is_described(file, plain):
    described = plain(
        file,
        """select table_name, comment from duckdb_tables()
        union all select view_name, comment from duckdb_views() where not internal
        union all select function_name, comment from duckdb_functions() where not internal
        union all select table_name || '.' || column_name, comment from duckdb_columns()
        where not internal and schema_name = 'main'""",
    )
    assert {name for name, _ in described} >= {*catalogue.tables(), *catalogue.entries()}
    assert [name for name, comment in described if not comment] == []


def test_the_list_of_views_is_the_public_ones_by_purpose(db):
    listed = db.listing("views")
    assert {"score", "finding", "run_match"} <= set(listed.column("name"))
    assert listed.column("purpose") == sorted(listed.column("purpose"), key=catalogue.GROUPS.index)
    assert {"outcome", "gold_hash"}.isdisjoint(listed.column("name"))
