"""The stored views and macros work in the oldest DuckDB shell that the docs promise."""

import json
import subprocess
import sys
from pathlib import Path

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
    views = [name for name, entry in catalogue.entries().items() if entry.kind == "view"]
    macros = [
        f"{name}('c', 'r')" for name, entry in catalogue.entries().items() if "run_name, scheme_name :=" in entry.sql
    ]
    assert shell(";".join(f"describe from {name}" for name in [*views, *macros])).count('"column_name"') > len(views)
