"""Runs a geniagr-db export's saved queries on Spark. It needs only pyspark, and lives in the export.

import geniagr_spark

geniagr_spark.register(spark)
geniagr_spark.query(spark, "concordance", type="iobj").show()
"""

import json
from pathlib import Path
from typing import Any

_HERE = Path(__file__).resolve().parent


def register(spark: Any, *locations: str, materialise: bool = False) -> None:
    """Make a temporary view of each of the export's tables, pattern views and results.

    Give the folder or URL where the cluster can read the export, if that is not where this file is. Several
    exports, whose corpora have different names, are read as one. With `materialise`, Spark keeps each in memory once it
    has read it.
    """
    folders = locations or (str(_HERE.parent),)
    for file in json.loads((_HERE.parent / "manifest.json").read_text("utf-8"))["files"]:
        if file["kind"] in ("table", "result"):
            # What belongs to no corpus, such as the GR types, is repeated in each export.
            rows = spark.read.parquet(*(f"{folder}/{file['path']}" for folder in folders))
            rows = rows if "corpus" in rows.columns else rows.distinct()
            (rows.cache() if materialise else rows).createOrReplaceTempView(file["name"])


def query(spark: Any, name: str, /, **parameters: Any) -> Any:
    """A saved query's result, as a DataFrame. Its parameters and their defaults are in its header."""
    name = name.replace("_", "-")
    queries = json.loads((_HERE / "index.json").read_text("utf-8"))["queries"]
    if name not in queries:
        raise ValueError(f"There is no query named '{name}'. Choose from: {', '.join(queries)}.")
    defaults = {key: about["default"] for key, about in queries[name].items() if not about["is_required"]}
    if wrong := (defaults | parameters).keys() ^ queries[name].keys():
        raise ValueError(f"Unknown or missing parameters: {', '.join(wrong)}. Query {name} takes {[*queries[name]]}.")
    return spark.sql((_HERE / "queries" / f"{name}.sql").read_text("utf-8"), args=defaults | parameters)
