import json

from geniagr_db import catalogue
from geniagr_db.catalogue import manifest


def test_the_manifest_is_true():
    assert manifest.build() == catalogue.MANIFEST.read_text("utf-8"), "SQL has changed: run `make generate`."


def test_a_change_raises_the_version_of_all_that_need_it_and_a_comment_does_not(monkeypatch):
    additions = {"scoring/percentage.sql": "+ 1", "scheme/gr_ancestor.sql": "-- A remark."}
    source_of = catalogue.source_of
    monkeypatch.setattr(catalogue, "source_of", lambda path: source_of(path) + additions.get(path, ""))
    built = [line["entry"] for line in map(json.loads, manifest.build().splitlines()) if "entry" in line]
    raised = {entry["name"] for entry in built if entry["version"] > catalogue.entries()[entry["name"]].version}
    assert {"percentage", "run_score"} <= raised
    assert not {"gr_type", "gr_ancestor"} & raised


def test_references_are_tables_and_macros_but_not_ctes():
    sql = "create macro m(x := 1) as table with own as (select f(t) from t) select * from own, g(x)"
    assert manifest.references(sql) == {"f": [sql.index("f(")], "g": [sql.index("g(")], "t": [sql.index("t) select")]}
