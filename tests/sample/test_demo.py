import shlex

import pytest
from typer.testing import CliRunner

from geniagr_db import Database, InputError, sample
from geniagr_db.cli import app

PROBLEMS = {"argument-or-modifier", "ellipsis", "pp-attachment", "into-term", "part-of-token"}


def run(*arguments):
    return CliRunner(env={"GENIAGR_DB": None}).invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def loaded(first_demo):
    with Database(first_demo[0] / "demo.duckdb", read_only=True) as database:
        yield database


def test_the_demo_leaves_its_files_and_says_what_the_scores_are(first_demo):
    folder, printed = first_demo
    assert {file.name for file in folder.iterdir()} == {
        "sample.xml",
        "spacy-sm.conllu",
        "spacy-trf.conllu",
        "demo.duckdb",
        "report.html",
    }
    assert "spacy-sm" in printed.stdout and "spacy-trf" in printed.stdout
    assert "model-labelled" in printed.stderr


def test_every_suggested_command_works(first_demo):
    commands = [shlex.split(line)[1:] for line in first_demo[1].stderr.splitlines() if line.startswith("  geniagr-db ")]
    assert len(commands) > 3
    for command in commands:
        assert run(*command).exit_code == 0, command


def test_the_sample_is_clean_and_its_runs_align(loaded):
    assert not loaded.check("sample")
    assert not loaded.query("from unaligned")
    assert loaded.score().column("coverage") == [100, 100]


def test_the_sample_shows_each_problem_and_extension(loaded):
    assert set(loaded.query("select category from note").column("category")) >= PROBLEMS
    for condition in [
        "dependent = 'ellip' and dependent_position is not null",
        "dependent = 'ellip' and dependent_term is not null",
        "head_first_char is not null",
        "type = 'ncmod' and subtype = 'ta'",
        "head_term is null and (sentence_id, head_position) in (select (sentence_id, first_position) from term)",
    ]:
        assert loaded.query(f"from relation where {condition}"), condition


def test_a_second_run_keeps_what_the_user_added(first_demo, demo, cli):
    (demo / "report.html").write_text("mine")
    with Database(demo / "demo.duckdb") as database:
        database.load_corpus("mine", demo / "sample.xml")
        database.drop_run("spacy-sm")
    assert cli("demo").stdout == first_demo[1].stdout
    assert (demo / "report.html").read_text() == "mine"
    with Database(demo / "demo.duckdb", read_only=True) as database:
        assert database.listing("corpora").column("corpus") == ["mine", "sample"]


def test_a_changed_file_is_restored_only_on_request(demo):
    for name in ("sample.xml", "report.html"):
        (demo / name).write_text("mine")
    with pytest.raises(InputError, match=r"sample\.xml: this file differs"):
        run("demo", demo)
    assert (demo / "sample.xml").read_text() == "mine"
    run("demo", demo, "--replace")
    assert (demo / "sample.xml").read_bytes() == (sample.FOLDER / "sample.xml").read_bytes()
    assert "spacy-trf" in (demo / "report.html").read_text("utf-8")


@pytest.mark.parametrize(("table", "part"), [("note", "corpus 'sample'"), ("system_output", "run 'spacy-sm'")])
def test_a_changed_database_is_refused(demo, table, part):
    with Database(demo / "demo.duckdb") as database:
        database.query(f"delete from {table} where sentence_id = 'demo1.2'", write=True)
        with pytest.raises(InputError, match=f"{part} differs"):
            sample.load_sample(database)
        assert not database.query(f"from {table} where sentence_id = 'demo1.2'")


def test_a_named_database_with_other_corpora_takes_the_sample_only_on_request(tmp_path, write, empty_file):
    named, folder = empty_file(tmp_path / "work.duckdb"), tmp_path / "demo"
    with Database(named) as database:
        database.load_corpus("mine", write("mine.gr", "1\n(det cell the)\n"))
    with pytest.raises(InputError, match=r"other corpora \(mine\)"):
        run("demo", folder, "--db", named)
    run("demo", folder, "--db", named, "--replace")
    assert not (folder / "demo.duckdb").exists()
    with Database(named, read_only=True) as database:
        assert database.listing("corpora").column("corpus") == ["mine", "sample"]


def test_a_file_in_place_of_the_folder_is_refused(write):
    with pytest.raises(InputError, match="Name another folder"):
        run("demo", write("taken", "mine"))
