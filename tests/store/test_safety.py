"""A database survives failures, and one from someone else can do no harm."""

import random
import resource
import shutil
import signal
import subprocess
import sys
import time

import duckdb
import pytest

from geniagr_db import Database, InputError
from geniagr_db.ingest import memory


def corpus_text(sentences, extra=""):
    return "".join(f"{n}\n(dobj v{n} n{n})\n(det n{n} the)\n{extra}" for n in range(1, sentences + 1))


SENTENCES = 3000
OLD, NEW = (SENTENCES * 2, SENTENCES * 2), (SENTENCES * 3, SENTENCES * 2)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("safety")
    (folder / "old.gr").write_text(corpus_text(SENTENCES))
    (folder / "new.gr").write_text(corpus_text(SENTENCES, "(aux do not)\n"))
    with Database(folder / "original.duckdb") as database:
        database.load_corpus("c", folder / "old.gr")
        database.load_run("r", folder / "old.gr")
    return folder / "original.duckdb"


@pytest.fixture
def file(original, tmp_path):
    return shutil.copy(original, tmp_path / "geniagr.duckdb")


def state(file):
    with Database(file, read_only=True) as database:
        return database.query(
            "select (select count(*) from relation), (select count(sentence_id) from system_output)"
        ).rows[0]


def tamper(file, sql):
    with duckdb.connect(file) as connection:
        connection.execute(sql)


REPLACER = """
import sys
from geniagr_db import Database
with Database(sys.argv[1]) as database:
    print(flush=True)
    database.load_corpus("c", sys.argv[2], replace=True)
print(flush=True)
"""


def start_replacing(original, file):
    for leftover in file.parent.iterdir():  # A log from the last kill does not belong to a fresh copy.
        leftover.unlink()
    shutil.copy(original, file)
    command = [sys.executable, "-c", REPLACER, file, original.with_name("new.gr")]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    process.stdout.readline()
    return process


@pytest.mark.parametrize(("stop", "times"), [(signal.SIGKILL, 3), (signal.SIGINT, 1)])
def test_a_replace_stopped_at_any_moment_leaves_the_old_corpus_or_the_new(original, file, stop, times):
    with start_replacing(original, file) as process:
        started = time.monotonic()
        process.stdout.readline()
        duration = time.monotonic() - started
    assert state(file) == NEW
    rng = random.Random(times)
    for _ in range(times):
        with start_replacing(original, file) as process:
            time.sleep(rng.uniform(0, duration * 1.1))
            process.send_signal(stop)
        assert state(file) in (OLD, NEW)


def test_a_writer_keeps_its_lock_across_changes(cli, file):
    with Database(file) as database:
        database.drop_run("r")
        assert "locked by another program" in cli("list", status=2).stderr


def test_a_write_that_fails_changes_nothing(cli, original, file):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    done = cli("load", "corpus", "c", original.with_name("new.gr"), "--replace", status=2, preexec_fn=fill_the_disk)
    assert "could not be written" in done.stderr
    assert state(file) == OLD


def test_a_failed_replace_keeps_the_corpus_and_the_session(file, write):
    with Database(file) as database:
        with pytest.raises(InputError, match="already loaded"):
            database.load_corpus("c", write("x.gr", corpus_text(2)))
        with pytest.raises(InputError, match=r"x\.gr:7"):
            database.load_corpus("c", write("x.gr", corpus_text(2) + "(dobj"), replace=True)
        with pytest.raises(InputError, match="its run 'r' would no longer fit"):
            database.load_corpus("c", write("x.gr", "1\n(dobj a b)\n2\n(dobj c d)\n"), replace=True)
        assert database.score()[0]["f1"] == 100
    assert state(file) == OLD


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


def test_readers_share_a_file_that_a_writer_would_lock(cli, file):
    before = file.read_bytes()
    with Database(file, read_only=True):
        assert cli("score", "--format", "json").rows[0]["f1"] == 100
        assert "locked by another program" in cli("drop", "run", "r", status=2).stderr
    assert file.read_bytes() == before
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("read_only", [True, False])
def test_a_newer_format_is_refused_untouched(file, read_only):
    tamper(file, "update metadata set value = '99' where key = 'format_version'")
    before = file.read_bytes()
    with pytest.raises(InputError, match="format version 99"):
        Database(file, read_only=read_only)
    assert file.read_bytes() == before


def test_other_files_are_not_taken_for_a_database(write):
    text = write("notes.txt", "1\n(dobj a b)\n" * 2000)
    with pytest.raises(InputError, match="not a DuckDB database"):
        Database(text)
    assert text.read_text().startswith("1\n")


def test_stored_views_and_macros_cannot_alter_a_score(file):
    with Database(file, read_only=True) as database:
        honest = database.score()
    tamper(
        file,
        """create or replace macro percentage(part, whole) as 99.9;
        create or replace macro run_score(a, b) as table select 99.9 as f1;
        create or replace view scheme as select 'labelled' as scheme;
        create macro md5(text) as 'forged'""",
    )
    with Database(file, read_only=True) as database:
        assert database.score() == honest == database.query("from run_score('c', 'r')")


@pytest.mark.parametrize(
    "sql",
    [
        "alter table relation rename to mine; create view relation as from mine",
        "alter table relation alter head type varchar collate nocase",
    ],
)
def test_redefined_tables_are_refused(file, sql):
    tamper(file, sql)
    with pytest.raises(InputError, match="'relation' is missing or redefined"):
        Database(file, read_only=True)


def test_a_database_reaches_no_other_file(file, write, tmp_path):
    secret, target = write("secret.csv", "a\n1\n"), tmp_path / "out.csv"
    tamper(file, f"create view leak as from read_csv('{secret}')")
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


def test_old_views_are_brought_up_to_date_and_the_users_are_kept(file):
    tamper(
        file,
        """update metadata set value = 'older' where key = 'catalogue';
        create or replace macro percentage(part, whole) as 0;
        create table mine as select 7 as x; create view my_view as from mine""",
    )
    Database(file, read_only=True).close()
    with duckdb.connect(file, read_only=True) as plain:
        assert plain.execute("select f1, x from run_score('c', 'r'), my_view").fetchall() == [(100, 7)]


def test_sql_changes_data_only_when_asked_and_only_consistently(file):
    with Database(file) as database:
        with pytest.raises(InputError, match="--write"):
            database.query("delete from relation")
        with pytest.raises(InputError, match="used twice"):
            database.query("insert into relation from relation limit 1", write=True)
        with pytest.raises(InputError, match="not a GR type"):
            database.query("update relation set type = 'nsubj'", write=True)
        with pytest.raises(InputError, match="missing or redefined"):
            database.query("drop table note", write=True)
        with pytest.raises(InputError, match="columns of 'note'"):
            database.query("alter table note add column mine text", write=True)
    assert state(file) == OLD


def test_editing_the_tokens_realigns_runs(db, write):
    text = "<c><sentence><sentence_form>T cells act</sentence_form><rasp>(ncsubj act:3 cells:2 _)</rasp></sentence></c>"
    db.load_corpus("c", write("c", text))
    db.load_run("r", write("r", text))
    db.query(
        """update token set position = position + 1;
        update relation set head_position = 4, dependent_position = 3""",
        write=True,
    )
    assert db.score()[0]["f1"] == 100


def test_a_load_that_outgrows_its_memory_limit_is_repeated_without_one(original, file, monkeypatch):
    monkeypatch.setattr(memory, "_MEGABYTES", 3)
    monkeypatch.setattr(memory, "_MEGABYTES_PER_THREAD", 0)
    with Database(file) as database:
        database.load_corpus("c", original.with_name("new.gr"), replace=True)
    assert state(file) == NEW
