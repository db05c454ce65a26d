"""The saved queries in Spark SQL."""

import json
import re
from functools import cache
from pathlib import Path

import sqlglot
from sqlglot import exp

from geniagr_db import catalogue
from geniagr_db.catalogue.manifest import body_of
from geniagr_db.saved_queries import saved_queries

# Transpiled SQL can run and still give other rows, so a name belongs here only if `make test-spark` shows it equal.
QUERIES = (
    "argument-or-modifier",
    "concordance",
    "coordination-reading",
    "corpus-statistics",
    "hanging-hyphen",
    "notes",
    "pp-attachment",
    "precedents",
    "relation-types",
    "term-gazetteer",
    "term-modifier",
    "verb-frames",
)


@cache
def files() -> dict[str, str]:
    """The text of each file of an export's `spark` folder, by its path there."""
    queries = [saved_queries()[name] for name in QUERIES]
    index = {
        "views": [],  # The pattern views are Parquet files, and need no SQL.
        "queries": {query.name: {name: p._asdict() for name, p in query.parameters.items()} for query in queries},
    }
    return {
        "geniagr_spark.py": Path(__file__).with_name("geniagr_spark.py").read_text("utf-8"),
        "index.json": json.dumps(index, indent=1) + "\n",
        **{f"queries/{query.name}.sql": _transpiled(query.sql) for query in queries},
    }


def _transpiled(sql: str) -> str:
    header = re.sub(r"(?m)^", "-- ", re.sub(r"\$(?=\w)", ":", catalogue.header_of(sql)))
    query = _without_macros(sqlglot.parse_one(sql, dialect="duckdb"))
    for parameter in list(query.find_all(exp.Placeholder)):
        parameter.replace(exp.var(f":{parameter.name}"))
    # sqlglot knows this function only by its other name.
    for call in list(query.find_all(exp.Anonymous)):
        if call.name.lower() == "suffix":
            call.replace(exp.func("ends_with", *call.expressions))
    text = query.sql("spark", pretty=True, comments=False, unsupported_level=sqlglot.ErrorLevel.RAISE)
    return f"{header}\n{text}\n"


def _without_macros(tree: exp.Expr) -> exp.Expr:
    """Spark has no macros, so each call becomes the macro's body."""
    while call := next((c for c in tree.find_all(exp.Anonymous) if c.name.lower() in catalogue.entries()), None):
        names, body = _macro(call.name.lower())
        arguments = dict(zip(names, call.expressions, strict=True))
        body = exp.paren(body)
        for column in list(body.find_all(exp.Column)):
            argument = arguments[column.name].copy()
            column.replace(exp.paren(argument) if isinstance(argument, exp.Binary) else argument)
        call.replace(body)
    return tree


@cache
def _macro(name: str) -> tuple[list[str], exp.Expr]:
    entry = catalogue.entries()[name]
    return entry.parameters, body_of(entry.sql).expressions[0]
