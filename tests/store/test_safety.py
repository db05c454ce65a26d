"""A database survives failures, and one from someone else can do no harm."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from geniagr_db import Database, InputError, sample
from geniagr_db.files.whole_file import whole
from geniagr_db.ingest import memory

posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals, limits or file names")
CORPUS = sample.FOLDER / sample.CORPUS_FILE
OTHER_TEXT = "<c><sentence><sentence_form>Dogs bark</sentence_form><rasp>(ncsubj bark Dogs _)</rasp></sentence></c>"


def state(file):
    with Database(file, read_only=True) as database:
        return database.query("select (select count(*) from relation), (select count(*) from system_output)").rows[0]


# Forking spares each trial the imports. The first trial runs to its end, and tells how long the change takes.
KILLER = """
import os, random, shutil, signal, sys, time
from geniagr_db import Database
from geniagr_db.sample import CORPUS
original, folder = sys.argv[1:]
for trial in range(13):
    file = shutil.copy(original, f"{folder}/{trial}.duckdb")
    started = time.monotonic()
    if not (child := os.fork()):
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with Database(file) as database:
                database.drop_corpus(CORPUS, with_runs=True)
        finally:
            os._exit(0)
    if trial:
        time.sleep(duration * random.Random(trial).uniform(0.5, 1.1))
        os.kill(child, signal.SIGKILL if trial % 4 else signal.SIGINT)
    os.waitpid(child, 0)
    duration = duration if trial else time.monotonic() - started
"""


@posix
def test_a_change_stopped_at_any_moment_is_whole_or_undone(original, tmp_path):
    subprocess.run([sys.executable, "-c", KILLER, original, tmp_path], check=True)
    assert state(tmp_path / "0.duckdb") == (0, 0)
    assert {state(file) for file in tmp_path.glob("*.duckdb")} <= {state(original), (0, 0)}


def test_a_torn_file_is_never_repaired_unasked_and_the_error_names_a_whole_copy(original, file, tmp_path):
    copy = tmp_path / "geniagr.duckdb.before-write"
    with Database(file) as database:
        database.drop_run("spacy-sm")
        left_by_a_kill = copy.read_bytes()
    assert list(tmp_path.iterdir()) == [file]
    copy.write_bytes(left_by_a_kill)
    assert state(file) != state(copy) == state(original)
    file.write_bytes(torn := file.read_bytes()[:20_000])
    for read_only in (True, False):
        with pytest.raises(InputError, match=r"before-write is a whole copy"):
            Database(file, read_only=read_only)
    assert (file.read_bytes(), copy.read_bytes()) == (torn, left_by_a_kill)


def test_a_writer_keeps_its_lock_across_changes(spawned_cli, file):
    with Database(file) as database:
        database.drop_run("spacy-sm")
        assert "locked by another program" in spawned_cli("list", status=2).stderr


@posix
def test_a_write_that_fails_changes_nothing(original, file):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Database(file) as database:
        try:
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
            with pytest.raises(InputError, match="could not be written"):
                database.load_corpus("again", CORPUS)
            with pytest.raises(InputError, match="could not be written"):
                Database(original)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert state(file) == state(original)


@posix
def test_a_path_may_hold_a_backslash(original, tmp_path):
    (folder := tmp_path / "a\\b").mkdir()
    file = shutil.copy(original, folder / "c\\..\\d.duckdb")
    with Database(file) as database:
        database.drop_corpus("sample", with_runs=True)
    assert state(file) == (0, 0) and sorted(tmp_path.rglob("*")) == [folder, file]


@posix
def test_an_export_that_is_terminated_leaves_nothing(original, tmp_path):
    endless = "select count(*) from range(100_000_000_000) where hash(range) = 0"
    command = [sys.executable, "-m", "geniagr_db", "export", "out", "--query", endless, "--db", original]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(tmp_path)}) as process:
        while process.poll() is None and not any(tmp_path.glob("*/*/export")):
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == 130 and not any(tmp_path.iterdir())


def test_a_file_made_for_a_load_that_fails_is_removed(tmp_path):
    with pytest.raises(InputError), Database(tmp_path / "new.duckdb") as database:
        database.load_corpus("c", tmp_path / "missing.gr")
    assert not any(tmp_path.iterdir())


@posix
def test_a_replaced_file_keeps_its_mode(write):
    (file := write("private.txt", "old")).chmod(0o640)
    with whole(file, True, None) as stream:
        stream.write("new")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o640)


def test_a_failed_replace_keeps_the_corpus_and_the_session(original, file, write):
    with Database(file) as database:
        with pytest.raises(InputError, match="already loaded"):
            database.load_corpus("sample", CORPUS)
        with pytest.raises(InputError, match=r"x\.gr:3"):
            database.load_corpus("sample", write("x.gr", "1\n(dobj a b)\n(dobj"), replace=True)
        with pytest.raises(InputError, match="its run 'spacy-sm' would no longer fit"):
            database.load_corpus("sample", write("x.xml", OTHER_TEXT), replace=True)
        assert len(database.listing("runs")) == 2
    assert state(file) == state(original)


def test_a_replaced_corpus_keeps_its_runs_and_scores_them_anew(db, write):
    def xml(*sentences):
        return "<c>{}</c>".format(
            "".join(
                f'<sentence id="{name}"><sentence_form>{text}</sentence_form><rasp>{line}</rasp></sentence>'
                for name, text, line in sentences
            )
        )

    first = ("a", "IL-2 acts", "(ncsubj acts:2 IL-2:1 _)")
    db.load_corpus("c", write("c", xml(first)))
    db.load_run("r", write("r", xml(first)))
    db.load_corpus(
        "c",
        write("c", xml(("x", "Mice die", "(det die:2 Mice:1)"), ("y", "IL - 2 acts", "(ncsubj acts:4 2:3 _)"))),
        replace=True,
    )
    assert db.score(by="sentence").select("sentence_id", "matched").rows == [("x", 0), ("y", 1)]


def test_readers_share_a_file_that_a_writer_would_lock(spawned_cli, file):
    before = file.read_bytes()
    with Database(file, read_only=True):
        assert spawned_cli("list", "--format", "json").rows[0]["runs"] == 2
        assert "locked by another program" in spawned_cli("drop", "run", "spacy-sm", status=2).stderr
    assert file.read_bytes() == before
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("read_only", [True, False])
def test_a_newer_format_is_refused_untouched(file, plain, read_only):
    plain(file, "update metadata set value = '99' where key = 'format_version'")
    before = file.read_bytes()
    with pytest.raises(InputError, match="format version 99"):
        Database(file, read_only=read_only)
    assert file.read_bytes() == before


def test_other_files_are_not_taken_for_a_database(write):
    text = write("notes.txt", "1\n(dobj a b)\n" * 2000)
    with pytest.raises(InputError, match="not a DuckDB database"):
        Database(text)
    assert text.read_text().startswith("1\n")


def test_stored_views_and_macros_cannot_alter_a_score(file, plain):
    with Database(file, read_only=True) as database:
        honest = database.score("spacy-sm")
    plain(
        file,
        """create or replace macro percentage(part, whole) as 99.9;
        create or replace macro run_score(a, b) as table select 99.9 as f1;
        create or replace view scheme as select 'labelled' as scheme;
        create macro md5(text) as 'forged'""",
    )
    with Database(file, read_only=True) as database:
        assert database.score("spacy-sm") == honest == database.query("from run_score('sample', 'spacy-sm')")


@pytest.mark.parametrize(
    "sql",
    [
        "alter table relation rename to mine; create view relation as from mine",
        "alter table relation alter head type varchar collate nocase",
    ],
)
def test_redefined_tables_are_refused(file, plain, sql):
    plain(file, sql)
    with pytest.raises(InputError, match="'relation' is missing or redefined"):
        Database(file, read_only=True)


def test_a_database_reaches_no_other_file(file, plain, write, tmp_path):
    secret, target = write("secret.csv", "a\n1\n"), tmp_path / "out.csv"
    plain(file, f"create view leak as from read_csv('{secret}')")
    with Database(file) as database:
        for sql in (
            "from leak",
            f"copy relation to '{target}'",
            "load json; load httpfs",
            "set enable_external_access = true",
        ):
            with pytest.raises(InputError):
                database.query(sql, write=True)
    assert not target.exists()
    with Database(file, allow=[secret]) as database:
        assert database.query("from leak").rows == [(1,)]


def test_old_views_are_brought_up_to_date_and_the_users_are_kept(file, plain):
    plain(
        file,
        """update metadata set value = 'older' where key = 'catalogue';
        create or replace macro percentage(part, whole) as 0;
        create table mine as select 7 as x; create view my_view as from mine""",
    )
    Database(file, read_only=True).close()
    assert plain(file, "select f1 > 50, x from run_score('sample', 'spacy-sm'), my_view") == [(True, 7)]


def test_a_load_that_outgrows_its_memory_limit_is_repeated_without_one(original, file, monkeypatch):
    monkeypatch.setattr(memory, "_MEGABYTES", 3)
    monkeypatch.setattr(memory, "_MEGABYTES_PER_THREAD", 0)
    with Database(file) as database:
        database.load_corpus("again", CORPUS)
    assert state(file)[0] == 2 * state(original)[0]
