import hashlib
import json
import shutil
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from geniagr_db import InputError


def listed(folder):
    return {file["path"]: file for file in json.loads((folder / "manifest.json").read_text())["files"]}


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def metadata(file):
    return {key.decode(): value.decode() for key, value in pq.read_metadata(file).metadata.items()}


def test_the_manifest_has_every_file_with_its_hash_and_count(exported):
    files = contents(exported)
    del files["manifest.json"]
    assert {path: file["sha256"] for path, file in listed(exported).items()} == {
        path: hashlib.sha256(content).hexdigest() for path, content in files.items()
    }
    for path in filter(lambda path: path.endswith(".parquet"), files):
        assert pq.read_table(exported / path).num_rows == listed(exported)[path]["rows"]


def test_every_table_is_there(source, exported):
    for name in source.listing("tables").column("table"):
        rows = 0 if name == "source_file" else len(source.query(f"from {name}"))
        assert listed(exported)[f"{name}.parquet"]["rows"] == rows
    assert listed(exported)["sentence.parquet"]["rows"] == 24


def test_pyarrow_reads_the_right_types(exported):
    for table, column, expected in [
        ("relation", "head_position", pa.int32()),
        ("relation", "rule", pa.string()),
        ("sentence", "has_positions", pa.bool_()),
        ("sentence", "fields", pa.map_(pa.string(), pa.string())),
        ("system_sentence", "tokens", pa.list_(pa.string())),
        ("score", "matched", pa.int64()),
        ("score", "f1", pa.float64()),
    ]:
        assert pq.read_schema(exported / f"{table}.parquet").field(column).type == expected


def test_wide_integers_stay_exact(exported):
    (row,) = pq.read_table(exported / "user/my_own_table.parquet").to_pylist()
    assert [row[name] for name in ("a b", "small", "large", "vast")] == ["=1+1", 10, 10**22 + 1, str(2**127 - 1)]
    assert [type(row["small"]), type(row["large"]), type(row["sums"][0])] == [int, Decimal, int]


def test_the_results_are_those_of_the_commands(source, exported):
    scores = pq.read_table(exported / "score.parquet").to_pylist()
    assert scores == list(source.score())
    matches = pq.read_table(exported / "match.parquet").to_pandas().groupby(["corpus", "run"])["matched"].sum()
    assert matches.tolist() == [score["matched"] for score in scores]
    findings = pq.read_table(exported / "finding.parquet").drop_columns("file").to_pylist()
    assert findings == list(source.check().without("file")) != []


def test_each_file_has_its_provenance_and_no_path(exported):
    for file in exported.rglob("*.parquet"):
        about = metadata(file)
        assert about["producer"] == "geniagr-db"
        assert [corpus["converted"] for corpus in json.loads(about["corpora"])] == [True, False, False]
        assert str(exported.parent.parent) not in str(about)
    assert str(exported.parent.parent) not in (exported / "manifest.json").read_text()
    assert metadata(exported / "match.parquet")["view"] == "run_match"


def test_no_folder_of_this_machine_is_exported(db, write, tmp_path, monkeypatch):
    files = [write(f"home-of-ada/{part}/gold.gr", f"{n}\n(dobj a a)\n") for n, part in enumerate(("one", "two"), 1)]
    db.load_corpus("c", files)
    monkeypatch.chdir(files[0].parent)
    db.load_run("r", f"../../home-of-ada/{write('home-of-ada/run.gr', files[0].read_text()).name}")
    db.query("create table mine as select [file] as files, 'see ' || file as remark from sentence", write=True)
    db.query("create table as_json as select to_json(sentence) as row from sentence", write=True)
    db.load_corpus("gone", write("home-of-ada/gone/gold.gr", "1\n(dobj a a)\n"))
    db.query("create table snapshot as from sentence where corpus = 'gone'", write=True)
    db.drop_corpus("gone")
    db.export(tmp_path / "out")
    assert pq.read_table(tmp_path / "out/user/snapshot.parquet")["file"].to_pylist() == ["gold.gr"]
    db.export_query(
        tmp_path / "query", f"from source_file where path in ($path, '{files[0]}')", {"path": str(files[1])}
    )
    assert pq.read_table(tmp_path / "out/sentence.parquet")["file"].to_pylist() == ["gold.gr (1)", "gold.gr (2)"]
    assert pq.read_table(tmp_path / "out/user/mine.parquet").to_pylist()[0]["remark"] == "see gold.gr"
    for file in filter(Path.is_file, [*tmp_path.glob("out/**/*"), *tmp_path.glob("query/*")]):
        held = (pq.read_table(file).to_pylist(), metadata(file)) if file.suffix == ".parquet" else file.read_text()
        assert "home-of-ada" not in str(held) and tmp_path.name not in str(held), file


def test_the_views_and_types_are_files_and_a_term_has_its_position(source, exported):
    for view in ("subject_object", "prepositional_phrase", "gr_type"):
        assert pq.read_table(exported / f"{view}.parquet").to_pylist() == list(
            source.query(f"from {view} order by all")
        )
    spans = {(t["sentence_id"], t["term_id"]): t for t in source.query("from term where corpus = 'placed'")}
    rows = pq.read_table(exported / "relation.parquet").to_pylist()
    ends = [row for row in rows if row["corpus"] == "placed" and row["dependent_term"]]
    assert ends
    for end in ends:
        term = spans[end["sentence_id"], end["dependent_term"]]
        assert (end["dependent_first_token"], end["dependent_token"]) == (term["first_position"], term["last_position"])


def test_where_leaves_out_the_other_sentences_and_the_rest_loads_back(source, db, tmp_path):
    source.export(tmp_path, corpus="placed", where="sentence_id = 'agent'")
    for file in tmp_path.glob("*.parquet"):
        assert {row.get("sentence_id") for row in pq.read_table(file).to_pylist()} <= {"agent", None}
    db.load_parquet(tmp_path)
    counts = [{name: row[name] for name in ("run", "gold", "system", "matched")} for row in db.score()]
    assert pq.read_table(tmp_path / "score.parquet", columns=[*counts[0]]).to_pylist() == counts


def test_the_dictionary_explains_every_column(exported):
    text = (exported / "DICTIONARY.md").read_text()
    assert "| position | INTEGER | The token's place in its sentence, from 1. |" in text
    assert "| iobj | head dependent | obj | A preposition that its head selects" in text
    assert r"How sure \| unsure." in text and r"\<mine\>" in text and "converted, not gold" in text
    ours = [file for file in listed(exported).values() if file["kind"] != "user table"]
    assert [(f["name"], c["name"]) for f in ours for c in f["columns"] if not c["comment"]] == []


def test_a_selection_holds_nothing_of_the_rest(source, tmp_path):
    source.export(tmp_path, run="second", scheme=["labelled", "greval"])
    assert not (tmp_path / "user").exists()
    for file in tmp_path.glob("*.parquet"):
        rows = pq.read_table(file).to_pylist()
        assert {row.get("corpus", "placed") for row in rows} <= {"placed"}
        assert {row.get("run") for row in rows} <= {"second", None}
        assert "unplaced" not in str(metadata(file))
    assert pq.read_table(tmp_path / "score.parquet")["scheme"].to_pylist() == ["labelled", "greval"]


def test_replace_replaces_an_earlier_export_whole(source, exported, tmp_path):
    target = shutil.copytree(exported, tmp_path / "out")
    with pytest.raises(InputError, match="--replace"):
        source.export(target)
    source.export(target, corpus="draft", replace=True)
    assert listed(target)["sentence.parquet"]["rows"] == 1
    assert pq.read_table(target / "score.parquet").schema.field("f1").type == pa.float64()
    assert not (target / "user").exists() and list(tmp_path.iterdir()) == [target]


def test_other_files_are_never_replaced(source, exported, tmp_path, write):
    shutil.copytree(exported, tmp_path / "added")
    for name in ("added/spark/mine.sql", "thesis/manifest.json", "plain", "plain.parquet"):
        write(name, "{}")
    pq.write_table(pa.table({"a": [1]}), tmp_path / "foreign.parquet")
    before = contents(tmp_path)
    for name in ("added", "thesis", "plain", "plain.parquet", "foreign.parquet"):
        with pytest.raises(InputError, match=r"not (part of the|an) earlier export"):
            source.export_query(tmp_path / name, "select 1", replace=True)
    assert contents(tmp_path) == before


def test_a_failure_leaves_the_earlier_export(source, exported, tmp_path, monkeypatch):
    target = shutil.copytree(exported, tmp_path / "out")
    with pytest.raises(InputError, match="boom"):
        source.export_query(target, "select error('boom')", replace=True)

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(InputError, match="No space left"):
        source.export_query(target, "select 1", replace=True)
    assert contents(target) == contents(exported) and list(tmp_path.iterdir()) == [target]


def test_a_query_becomes_one_file_with_its_sql(source, tmp_path):
    sql = "select sum(position) as total, $word as word from token where corpus = 'draft'; -- 1 to 6"
    source.export_query(tmp_path / "q.parquet", "select 1")
    source.export_query(tmp_path / "q.parquet", sql, {"word": "it's"}, replace=True)
    table = pq.read_table(tmp_path / "q.parquet")
    assert (table.to_pylist(), table.schema.field("total").type) == ([{"total": 21, "word": "it's"}], pa.int64())
    about = metadata(tmp_path / "q.parquet")
    assert "sum(position)" in about["sql"] and json.loads(about["parameters"]) == {"word": "it's"}


@pytest.mark.parametrize("query", ["notes", "pivot (select corpus, type from relation) on corpus order by type"])
def test_a_query_becomes_a_folder(source, tmp_path, query):
    source.export_query(tmp_path / "q", query)
    assert pq.read_table(tmp_path / "q/query.parquet").to_pylist() == list(source.query(query))
    assert listed(tmp_path / "q").keys() == {"query.parquet", "DICTIONARY.md"}


@pytest.mark.parametrize("sql", ["delete from note", "delete from note; select 1"])
def test_an_exported_query_changes_nothing(source, tmp_path, sql):
    with pytest.raises(InputError):
        source.export_query(tmp_path / "q", sql)
    assert len(source.query("from note")) == 3 and not list(tmp_path.iterdir())


def test_the_commands(cli, exported, tmp_path):
    cli("load", "parquet", exported)
    cli("export", "notes.parquet", "--query", "notes", "--param", "category=ellipsis")
    assert set(pq.read_table(tmp_path / "notes.parquet")["note"].to_pylist()) == {"One kind of nucleus."}
    assert "Parquet files" in cli("export", "out", "--corpus", "draft").stderr
    assert "--format" in cli("export", "rows.csv", status=2).stderr
