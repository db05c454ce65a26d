"""What each release stored still opens, whole, and what its manual showed still runs.

The files in `released/` are never regenerated. Beside each database is every row that plain DuckDB read in it.
"""

import gzip
import json
import os
import shlex
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

from geniagr_db import Database, InputError, catalogue, sample
from geniagr_db.cli import app
from geniagr_db.ingest import loading
from geniagr_db.store import schema

RELEASED = Path(__file__).with_name("released")
SCORES = {"typed": (3, 3, 2), "converted": (3, 3, 3)}
# What a user of the first release could have done. We have since wanted the names entity, score and slot_fault.
MINE = """
    create table entity as select 'mine' as name; create view my_entity as from entity;
    create table score as select 5 as stars; create view slot_fault as select 6 as n;
    create view on_public as select count(*) > 0 as any from relation_text;
    create view on_a_step as select count(*) as n from gold_relation('small', 'labelled', 'collapse');
    create or replace view subject_object as select 'my own' as version;
    update relation set type = 'iobj' where corpus = 'draft' and type = 'dobj';
    update system_output set subtype = 'edited' where run = 'converted' and relation_id = 1"""
MY_ROWS = {
    "entity": [("mine",)],
    "my_entity": [("mine",)],
    "score": [(5,)],
    "slot_fault": [(6,)],
    "on_public": [(True,)],
    "subject_object": [("my own",)],
    "(select count(*) from relation where corpus = 'draft' and type = 'iobj')": [(1,)],
    "(select count(*) from system_output where subtype = 'edited')": [(1,)],
}


def unpacked(folder, version=1):
    file = folder / "old.duckdb"
    file.write_bytes(gzip.decompress((RELEASED / f"format-{version}.duckdb.gz").read_bytes()))
    return file


def assert_whole(database, version, *, but=()):
    held = json.loads((RELEASED / f"format-{version}.json").read_text("utf-8"))
    assert {"relation", "system_output", "my_judgement", "my_view"} <= held.keys()
    for table in held.keys() - set(but):
        # Of the converted run, the record has only the source.
        where = "where run is distinct from 'converted'" if table in ("run", "system_output", "parse_problem") else ""
        found = database.query(f"from {table} {where}").select(*held[table][0])
        assert sorted(map(json.dumps, found)) == sorted(map(json.dumps, held[table])), table
    assert {
        row["run"]: (row["gold"], row["system"], row["matched"]) for row in database.score(corpus="small")
    } == SCORES


@pytest.mark.parametrize("version", range(1, schema.FORMAT_VERSION + 1))
def test_a_read_only_file_gives_every_row_and_is_untouched(tmp_path, monkeypatch, version):
    file = unpacked(tmp_path, version)
    before = file.read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)  # No mode would stop a superuser.
    with Database(file, read_only=True) as database:
        assert_whole(database, version)
        with pytest.raises(InputError, match="read-only"):
            database.drop_run("typed")
    assert file.read_bytes() == before and list(tmp_path.iterdir()) == [file]


def test_a_migration_is_whole_or_nothing_and_keeps_what_the_user_made(tmp_path, monkeypatch, plain):
    file = unpacked(tmp_path)
    on_a_step = plain(file, f"{MINE}; from on_a_step")
    columns = plain(file, "select count(*) from duckdb_columns()")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(schema, "_store_views", lambda *_: 1 / 0)
        Database(file)
    assert plain(file, "select count(*) from duckdb_columns()") == columns

    with Database(file, read_only=True) as database:
        assert_whole(database, 1, but=["relation"])
        assert not database.query("from integrity_fault")
        assert {name: database.query(f"from {name}").rows for name in MY_ROWS} == MY_ROWS
        assert database.score("typed")[0]["signature"].endswith("|reading:v1")
        assert database.query("select tag from token where corpus = 'draft' and form = 'lack'").rows == [("VBP",)]
        assert not database.query("from source_arc where sentence_id is null")
        with pytest.raises(InputError, match=r"store\.main\.entity"):
            database.query("from entity, named_entity")
    with Database(file) as database:
        database.load_corpus("sample", sample.FOLDER / sample.CORPUS_FILE)
        database.query("insert into entity values ('more')", write=True)
        database.query("delete from entity where name = 'more'", write=True)
    assert {name: plain(file, f"from {name}") for name in MY_ROWS} == MY_ROWS
    assert plain(file, "from on_a_step") == on_a_step
    assert plain(file, "select matched from run_score('small', 'typed')") == [(2,)]
    assert plain(file, "select count(*) > 0 from named_entity") == [(True,)]


def test_an_export_of_the_first_release_loads_whole(db, tmp_path):
    shutil.unpack_archive(RELEASED / "format-1.parquet.zip", tmp_path)
    db.load_parquet(tmp_path)
    assert_whole(db, 1, but=["relation", "my_view"])
    assert db.query("select count(*), count_if(type = 'iobj') from relation").rows == [(6, 1)]
    assert [db.query(f"from {name}").rows for name in ("entity", "score")] == [[("mine",)], [(5,)]]
    assert "earlier conversion" in db.score("converted")[0]["caveat"]


def test_a_run_that_no_longer_aligns_is_kept_and_marked(db, tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise InputError("Other sentences.")

    shutil.unpack_archive(RELEASED / "format-1.parquet.zip", tmp_path)
    monkeypatch.setattr(loading, "refresh_run", refuse)
    with pytest.warns(UserWarning, match="Other sentences"):
        db.load_parquet(tmp_path)
    assert len(db.query("from system_output")) == pq.read_metadata(tmp_path / "system_output.parquet").num_rows
    assert "misalignment:v1" in db.score("typed")[0]["signature"]


def test_the_first_manuals_names_are_public_and_keep_their_columns(original):
    public = {*catalogue.tables(), *(entry.name for entry in catalogue.public_entries())}
    assert {"check_two_heads", "checked_relation", "conversion_rule", "penn_arc", "corpus_diff", "percentage"} <= public
    with Database(original, read_only=True) as database:
        for call, columns in json.loads((RELEASED / "columns.json").read_text("utf-8")).items():
            assert call.partition("(")[0] in public
            assert set(columns.split()) <= set(database.query(f"describe from {call}").column("column_name")), call


def test_the_first_manuals_commands_run(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GENIAGR_DB", str(file))
    sample.copy_sample(tmp_path / "geniagr-demo")
    (tmp_path / "trained-on.txt").write_text("demo5\n")
    for line in (RELEASED / "commands.txt").read_text("utf-8").splitlines()[1:]:
        done = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
        assert done.exit_code == 0, (line, done.output)
