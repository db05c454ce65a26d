"""What people do with the real corpora, at their real sizes."""

from geniagr_db import Database
from tests.benchmarks.timing import in_turn, ours

PARAMETERS = {
    "precedents": ["first=of"],
    "rule-precision": ["run=ud"],
    "unused-arcs": ["run=ud"],
}


def rows(options, folder):
    data, db = options.data / "data", folder / "studies.duckdb"
    with Database(db) as database:
        database.load_corpus("genia", data / "genia/treebank", terms=data / "genia/event")
        database.load_run("ud", data / "genia/converted/future_use.ud1.conllu")
        database.load_documents(data / "genia/pubmed")
        database.load_corpus("gold700", data / "wsj-gr/gold700.rasp")
        database.load_corpus("gold560", data / "wsj-gr/gold560.rasp")
        database.load_run("rasp", data / "rasp/example.trans.parses", corpus="gold560")
        database.load_run("candc", data / "candc/depbank560.retok.autopos.parses", corpus="gold560")
        queries = database.listing("queries").column("query")

    def timed(command):
        [timing] = in_turn([ours(*command, "--db", db)], options.repeats)
        return {
            "Command": " ".join(command).replace(f"{folder}/", ""),
            "Seconds": timing.seconds,
            "MB": timing.megabytes,
        }

    yield timed(["compare", "candc", "rasp"])
    yield timed(["errors", "candc", "--against", "rasp"])
    yield timed(["report", f"{folder}/report.html", "--corpus", "gold560", "--replace"])
    print(f"The report is {(folder / 'report.html').stat().st_size / 1e6:.1f} MB.\n")
    yield timed(["check", "genia"])
    yield timed(["check", "gold700"])
    yield timed(["check", "--run", "candc"])
    yield timed(["diff", "gold700", "gold560", "--summary"])
    for query in queries:
        yield timed(["query", query, *(f"--param={value}" for value in PARAMETERS.get(query, ()))])
    yield timed(["export", f"{folder}/parquet", "--replace"])
