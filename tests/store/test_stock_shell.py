"""The stored views and macros work in the oldest DuckDB shell that the docs promise."""

import json
import subprocess
import sys
from pathlib import Path

from reference import example_call

from geniagr_db import Database, catalogue, sample

SHELL = Path(sys.executable).with_name("duckdb")


def test_the_shell_gives_our_score_and_binds_every_view(tmp_path):
    file, folder = tmp_path / "d.duckdb", Path(sample.__file__).parent
    with Database(file) as database:
        database.load_corpus("c", folder / "sample.xml")
        database.load_run("r", folder / "spacy-sm.conllu")
        ours = database.score()[0]

    def shell(sql):
        return subprocess.check_output([SHELL, "-readonly", "-json", "-bail", file, sql], text=True)

    assert json.loads(shell("select version()[:4] as version")) == [{"version": "v1.5"}]
    theirs = json.loads(shell("select * from run_score('c', 'r')"))[0]
    assert [theirs[name] for name in ("matched", "signature")] == [ours["matched"], ours["signature"]]
    public = [entry for entry in catalogue.public_entries() if entry.kind != "macro"]
    calls = [entry.name if entry.kind == "view" else example_call(entry) for entry in public]
    assert shell(";".join(f"describe from {call}" for call in calls)).count('"column_name"') > len(calls)
    shown = {row["name"] for row in json.loads(shell("show tables"))}
    assert shown == {*catalogue.tables(), *(entry.name for entry in public if entry.kind == "view")}
