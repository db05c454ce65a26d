import json
import shutil
from pathlib import Path

import pattern_corpora
import pytest

from geniagr_db import InputError


def everything(db):
    columns = db.query(
        """select schema_name, table_name, column_name, data_type, comment from duckdb_columns()
        where database_name = 'store' order by schema_name, table_name, column_index"""
    )
    names = dict.fromkeys(f'{row[0]}."{row[1].replace(chr(34), chr(34) * 2)}"' for row in columns.rows)
    comments = db.query("select table_name, comment from duckdb_tables() where database_name = 'store' order by all")
    rows = {name: list(db.query(f"from store.{name}")) for name in names if "source_file" not in name}
    for row in (row for table in rows.values() for row in table if row.get("file")):
        row["file"] = Path(row["file"]).name
    return columns, comments, rows


def test_an_export_loads_back_into_an_equal_database(source, exported, db):
    db.load_parquet(exported)
    assert everything(db) == everything(source)
    assert db.score("second") == source.score("second")


def test_what_is_loaded_gives_way_only_with_replace(source, exported, db):
    db.load_parquet(exported)
    db.query("delete from note; update document set title = 'Changed'", write=True)
    with pytest.raises(InputError, match=r"'draft' is already loaded.*--replace"):
        db.load_parquet(exported)
    db.load_parquet(exported, replace=True)
    assert everything(db) == everything(source)


@pytest.mark.parametrize(
    "clash",
    [
        "create schema notebook; create table notebook.MY_own_table (kept integer)",
        "insert into document (document_id, title, file) values ('1', 'Another title', 'x')",
    ],
)
def test_a_late_clash_loads_nothing(exported, db, clash):
    db.query(clash, write=True)
    with pytest.raises(InputError, match="--replace"):
        db.load_parquet(exported)
    assert not db.listing("corpora")


def test_other_corpora_and_runs_stay(exported, db, write):
    file = write("one.xml", pattern_corpora.gr_xml({"agent": pattern_corpora.PLACED["agent"]}))
    db.load_corpus("other", file)
    db.load_corpus("draft", file)
    db.load_run("mine", file, corpus="draft")
    db.load_parquet(exported, replace=True)
    assert db.listing("corpora").column("corpus") == ["draft", "other", "placed", "unplaced"]
    assert db.score("mine")[0]["f1"] == 100


def edit_manifest(change):
    def edit(folder):
        content = json.loads((folder / "manifest.json").read_text())
        change(content)
        (folder / "manifest.json").write_text(json.dumps(content))

    return edit


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: shutil.copy(folder / "term.parquet", folder / "note.parquet"), r"note.parquet: its hash"),
        (lambda folder: (folder / "token.parquet").unlink(), r"token.parquet: cannot be read"),
        (lambda folder: (folder / "manifest.json").unlink(), "Name a folder"),
        (lambda folder: (folder / "manifest.json").write_text("[1"), "damaged"),
        (edit_manifest(lambda content: content["provenance"].update(format_version=99)), "newer release"),
        (edit_manifest(lambda content: content["files"][0].update(path="../x.parquet")), "outside the folder"),
        (edit_manifest(lambda content: content.update(files=[])), "not a database"),
    ],
)
def test_a_damaged_export_is_refused(source, exported, tmp_path, damage, message):
    damage(shutil.copytree(exported, tmp_path / "copy"))
    with pytest.raises(InputError, match=message):
        source.load_parquet(tmp_path / "copy", replace=True)
