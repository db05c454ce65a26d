"""The main job from the command line."""

import os
import pty
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from geniagr_db import __version__
from geniagr_db.cli.opening import opened

GOLD = "1\n(ncsubj bind Proteins _)\n(dobj bind DNA)\n\n2\n(ncsubj act Genes _)\n"
SYSTEM = "1\n(ncsubj bind Proteins _)\n(iobj bind DNA)\n\n2\n"


def test_load_score_list_and_drop(cli, spawned_cli, write):
    assert "2 sentences, 3 relations" in cli("load", "corpus", "c", write("it's [gold]*.gr", GOLD)).stderr
    spawned_cli("load", "run", "mine", "-", input=SYSTEM)
    assert "--replace" in cli("load", "run", "mine", "-", input=SYSTEM, status=2).stderr
    assert "Did you mean 'mine'?" in cli("score", "mien", status=2).stderr
    assert "Did you mean 'labelled'?" in cli("score", "--scheme", "labeled", status=2).stderr
    row = cli("--db", "geniagr.duckdb", "score", "--format", "json").rows[0]
    assert [row[name] for name in ("corpus", "run", "gold", "system", "matched", "f1")] == ["c", "mine", 3, 2, 1, 40]
    assert "--yes" in cli("drop", "corpus", "c", status=2).stderr
    cli("drop", "corpus", "c", "--yes")
    assert cli("list", "runs", "--format", "json").rows == []


def test_scoring_files_leaves_nothing_behind(cli, write, tmp_path):
    files = ("--gold", write("gold", GOLD), "--system", write("a/out", SYSTEM), "--system", write("b/out", GOLD))
    table = cli("score", *files, "--by", "relation").stdout.splitlines()
    indent = {line.split()[0]: len(line) - len(line.lstrip()) for line in table[2:-2]}
    assert indent["dependent"] < indent["arg"] < indent["subj"] < indent["ncsubj"]
    assert table[-1].startswith("signature: gold:")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "b", "gold"]


def test_no_database_is_made_by_accident(cli, write, tmp_path):
    assert "no such database" in cli("score", status=2).stderr
    assert "no run named" in cli("drop", "run", "r", status=2).stderr
    assert "bad.gr:2" in cli("load", "corpus", "c", write("bad.gr", "1\n(dobj"), status=2).stderr
    assert "cannot write to a path" in cli("load", "corpus", "c", "bad.gr", "--db", "a?b", status=2).stderr
    assert "labelled" in cli("list", "schemes").stdout
    assert [path.name for path in tmp_path.iterdir()] == ["bad.gr"]


def test_version(cli):
    assert cli("--version").stdout == f"geniagr-db {__version__}\n"


def test_help_lists_the_commands_in_order_of_use_with_whole_summaries(cli):
    lines = cli("--help", env={"COLUMNS": "80"}).stdout.partition("Commands:\n")[2].splitlines()
    names = [line.split()[0] for line in lines]
    assert names[:4] == ["demo", "load", "list", "score"]
    assert names[-1] == "drop"
    assert [line for line in lines if line.endswith("...") or not line.endswith(".")] == []


def test_help_imports_nothing_heavy():
    check = "import sys, geniagr_db.cli; print(*{'duckdb', 'lxml', 'sqlglot', 'jinja2', 'rich'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "\n"


def test_slow_work_draws_a_bar_on_a_terminal(empty_file, tmp_path):
    empty_file(tmp_path / "geniagr.duckdb")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "geniagr_db", "load", "corpus", "slow", "-"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stderr=terminal, cwd=tmp_path, env=os.environ | {"TERM": "xterm"}
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Loading slow" not in shown:
            shown += os.read(screen, 4096)
        process.communicate(GOLD.encode())
    os.close(screen)
    assert process.returncode == 0


def test_ctrl_c_stops_a_query_without_a_traceback(empty_file, tmp_path):
    empty_file(tmp_path / "geniagr.duckdb")
    endless = [sys.executable, "-m", "geniagr_db", "query", "select sum(hash(range)) from range(1_000_000_000_000)"]
    screen, terminal = pty.openpty()
    # A test run in the background inherits an ignored SIGINT.
    options = {
        "env": os.environ | {"TERM": "xterm"},
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with subprocess.Popen(endless, stderr=terminal, cwd=tmp_path, **options) as process:
        os.close(terminal)
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        shown = b""
        while not re.search(rb"0:00:0[1-9]", shown):
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        with suppress(OSError):  # Linux ends a terminal's output with an error.
            while more := os.read(screen, 4096):
                shown += more
    watchdog.cancel()
    os.close(screen)
    assert (process.returncode, b"Traceback" in shown) == (130, False)


def test_an_error_that_follows_ctrl_c_does_not_hide_it():
    previous = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        with pytest.raises(KeyboardInterrupt), opened(None) as database:
            signal.raise_signal(signal.SIGINT)
            database.query("select error('The tidying up failed.')")
    finally:
        signal.signal(signal.SIGINT, previous)
