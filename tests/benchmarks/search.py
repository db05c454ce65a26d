"""Patterns of three relations on 20,000 generated sentences."""

import warnings

from geniagr_db import Database
from tests.benchmarks.inputs import generate
from tests.benchmarks.timing import in_turn, ours, seconds_of

SENTENCES = 20_000
SEARCHES = [
    ("(ncsubj ?v ?a) (iobj ?v ?p) (dobj ?p ?b)", False),
    ("(ncsubj ?v[lemma=control|induce] ?a[sem=protein*]) (obj ?v ?b) not (passive ?v)", False),
    ("(ncsubj ?v ?a) (dobj ?v ?b) (ncmod ?b ?m) ?m < ?b", False),
    ("(ncsubj ?v ?a) (iobj ?v ?p) (dobj ?p ?b)", True),
]


def rows(options, folder):
    file = folder / "search.duckdb"
    with Database(file) as database:
        database.load_corpus("c", generate("sample.xml", SENTENCES, folder / "sample.xml"))
    for pattern, through in SEARCHES:
        flags = ["--through-coordination"] * through
        [command] = in_turn([ours("search", pattern, *flags, "--format", "csv", "--db", file)], options.repeats)
        with Database(file, read_only=True) as database, warnings.catch_warnings(action="ignore"):

            def call(pattern=pattern, through=through, database=database):
                return database.search(pattern, through_coordination=through)

            yield {
                "Pattern": " ".join([pattern, *flags]),
                "Matches": len(call()),
                "CLI": command.seconds,
                "CLI, processor": command.cpu_seconds,
                "MB": command.megabytes,
                "API": seconds_of(call),
            }
