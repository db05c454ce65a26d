"""Shows that Spark reads an export, and that its Spark SQL gives DuckDB's rows."""

import json
import runpy
from pathlib import Path
from types import SimpleNamespace

import pattern_corpora
import pytest

import geniagr_db
from geniagr_db.parquet.spark import QUERIES

pytestmark = pytest.mark.spark

SPARK_TYPES = {
    "VARCHAR": "string",
    "INTEGER": "int",
    "BIGINT": "bigint",
    "DOUBLE": "double",
    "BOOLEAN": "boolean",
    "VARCHAR[]": "array<string>",
    "MAP(VARCHAR, VARCHAR)": "map<string,string>",
}
# Each query runs with its defaults, if it can, and with these.
PARAMETERS = {
    "argument-or-modifier": {"per": "preposition", "head": "S*", "preposition": "BY", "corpus": "placed"},
    "concordance": {"type": "*obj", "dependent": "*o*", "width": "1"},
    "coordination-reading": {"kind": "ellipsis"},
    "hanging-hyphen": {"kind": "inner slash"},
    "notes": {"containing": "%", "category": "sp*"},
    "precedents": {"first": "*s", "second": "*ed"},
    "term-gazetteer": {"sem": "cell*"},
}
CASES = [*((name, {}) for name in QUERIES if name != "precedents"), *PARAMETERS.items()]


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """One database, and a Spark session on its export."""
    from pyspark.sql import SparkSession

    folder = tmp_path_factory.mktemp("spark")
    with pattern_corpora.database(folder) as db, pytest.MonkeyPatch.context() as patch:
        db.load_corpus("sample", Path(geniagr_db.__file__).parent / "sample/sample.xml")
        db.export(folder / "export")
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.sql.warehouse.dir": str(folder / "warehouse"),
            # The tables are tiny, so compiling and planning are all that take time.
            "spark.sql.shuffle.partitions": "1",
            "spark.sql.adaptive.enabled": "false",
            "spark.sql.codegen.wholeStage": "false",
            "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        }
        with SparkSession.builder.master("local[1]").config(map=settings).getOrCreate() as spark:
            helper = runpy.run_path(str(folder / "export/spark/geniagr_spark.py"))
            helper["register"](spark, materialise=True)
            yield SimpleNamespace(
                db=db, spark=spark, export=folder / "export", query=helper["query"], register=helper["register"]
            )


def comparable(rows):
    return [
        {name: round(value, 9) if isinstance(value, float) else value for name, value in row.items()} for row in rows
    ]


def test_spark_reads_the_right_types_and_counts(both):
    files = [file for file in json.loads((both.export / "manifest.json").read_text())["files"] if file["columns"]]
    for file in files:
        table = both.spark.table(file["name"])
        assert table.dtypes == [(column["name"], SPARK_TYPES[column["type"]]) for column in file["columns"]]
    counts = both.spark.sql(" union all ".join(f"select '{f['name']}', count(*) from {f['name']}" for f in files))
    assert dict(counts.collect()) == {file["name"]: file["rows"] for file in files}


def test_the_export_has_only_what_is_compared_here(both):
    assert {file.stem for file in both.export.glob("spark/*/*.sql")} == {name for name, _ in CASES}


@pytest.mark.parametrize(("name", "parameters"), CASES, ids=[f"{name}{'+' * bool(given)}" for name, given in CASES])
def test_a_query_has_the_same_rows_in_the_same_order(both, name, parameters):
    expected = comparable(both.db.query(name, parameters))
    assert (
        expected
        and comparable(row.asDict() for row in both.query(both.spark, name, **parameters).collect()) == expected
    )


def test_several_exports_are_read_as_one_without_materialising(both, tmp_path):
    corpora = both.db.listing("corpora").column("corpus")
    for corpus in corpora:
        both.db.export(tmp_path / corpus, corpus=corpus)
    spark = both.spark.newSession()
    both.register(spark, *(str(tmp_path / corpus) for corpus in corpora))
    found = [row.asDict() for row in both.query(spark, "argument_or_modifier").collect()]
    assert found == list(both.db.query("argument-or-modifier")) != []
