import duckdb

from geniagr_db import Database, catalogue
from geniagr_db.catalogue import manifest


def test_the_manifest_is_true():
    assert manifest.build(catalogue.entries()) == catalogue.entries(), "SQL has changed: run `make generate`."


def test_a_change_raises_the_version_of_all_that_need_it_and_a_comment_does_not(monkeypatch):
    def raised_by(addition):
        def edited(path):
            return catalogue.source_of(path) + (addition if path == "scoring/join_key.sql" else "")

        monkeypatch.setattr(manifest, "source_of", edited)
        built = manifest.build(catalogue.entries())
        return {name for name, entry in built.items() if entry.version > catalogue.entries()[name].version}

    assert raised_by("-- A remark.") == set()
    raised = raised_by("+ 1")
    assert {"join_key", "candidate", "run_score"} <= raised
    assert not {"gr_type", "gold_relation"} & raised


def test_references_are_tables_and_macros_but_not_ctes():
    sql = "create macro m(x := 1) as table with own as (select f(a) from t) select * from own, g(x)"
    assert manifest.references(sql) - {""} == {"t", "f", "g"}


def test_every_table_view_macro_and_column_is_described(tmp_path):
    Database(tmp_path / "d.duckdb").close()
    with duckdb.connect(tmp_path / "d.duckdb", read_only=True) as plain:
        described = plain.execute(
            """select table_name, comment from duckdb_tables()
            union all select view_name, comment from duckdb_views() where not internal
            union all select function_name, comment from duckdb_functions() where not internal
            union all select table_name || '.' || column_name, comment from duckdb_columns() where not internal"""
        ).fetchall()
    assert {name for name, _ in described} >= {
        "sentence",
        "token",
        "term",
        "relation",
        "note",
        "system_output",
        *catalogue.entries(),
    }
    assert [name for name, comment in described if not comment] == []
