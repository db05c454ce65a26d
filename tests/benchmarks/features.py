"""Everything else, through each interface, on generated corpora with positions and terms."""

import re
import shlex

import duckdb

from geniagr_db import Database
from tests.benchmarks.inputs import generate
from tests.benchmarks.timing import once, ours, seconds_of

PATTERN = "(ncsubj ?v ?a) (iobj ?v ?p) (dobj ?p ?b)"
SIZES = (2_000, 20_000)
PARAMETERS = {
    "precedents": {"first": "binds"},
    "concordance": {"type": "iobj"},
    "rule-precision": {"run": "trf"},
    "unused-arcs": {"run": "trf"},
    "pp-attachment": {"corpus": "c"},
}


def work(catalogue, out):
    """Each piece of work: its command's arguments, its API call, and its plain SQL if it has any."""
    for scheme in catalogue.query("from scheme").column("scheme"):
        yield (
            f"score trf --scheme {scheme}",
            lambda db, scheme=scheme: db.score("trf", scheme=scheme),
            f"from run_score('c', 'trf', '{scheme}')",
        )
    for scheme in ("las", "tokens"):
        yield (
            f"score native --scheme {scheme}",
            lambda db, scheme=scheme: db.score("native", scheme=scheme),
            f"from run_score('draft', 'native', '{scheme}')",
        )
    yield (
        "score sm --ceiling trf",
        lambda db: db.score("sm", ceiling="trf"),
        "from run_score('c', 'sm', ceilings := ['trf'])",
    )
    yield "score trf --where 'ordinal % 2 = 0'", lambda db: db.score("trf", where="ordinal % 2 = 0"), None
    for by in ("relation", "sentence", "length", "distance", "document", "term_class"):
        yield f"score trf --by {by}", lambda db, by=by: db.score("trf", by=by), f"from run_score_by_{by}('c', 'trf')"
    yield "query 'from score'", lambda db: db.query("from score"), "from score"
    yield "compare trf sm", lambda db: db.compare(["trf", "sm"]), None
    yield "domains --corpus c --corpus draft", lambda db: db.domains(corpora=["c", "draft"]), None
    yield "errors trf", lambda db: db.errors("trf", by="kind"), "from run_error('c', 'trf')"
    yield "errors trf --against sm", lambda db: db.errors("trf", against="sm", by="kind"), None
    yield "show c copy7-1.5 --run trf", lambda db: db.show_text("c", "copy7-1.5", "trf"), None
    yield "check draft", lambda db: db.check("draft"), "from findings_in('draft')"
    for check in catalogue.listing("checks").column("check"):
        yield f"check draft --only {check}", lambda db, check=check: db.check("draft", only=check), None
    yield "diff c draft", lambda db: db.diff("c", "draft"), "from corpus_diff('c', 'draft')"
    yield f"search '{PATTERN}' --corpus c", lambda db: db.search(PATTERN, corpus="c"), None
    for query in catalogue.listing("queries").column("query"):
        if query != "paper-criteria":
            values = PARAMETERS.get(query, {})
            options = "".join(f" --param {key}={value}" for key, value in values.items())
            yield f"query {query}{options}", lambda db, query=query, values=values: db.query(query, values), None
    yield f"report {out}.html --corpus c --replace", lambda db: db.report(f"{out}.html", corpus="c", replace=True), None
    yield f"export {out} --replace", lambda db: db.export(out, replace=True), None
    for written in ("gr-xml", "wsj-gr", "gr", "text"):
        yield (
            f"export {out}.txt --as {written} --corpus c --replace",
            lambda db, written=written: db.write(f"{out}.txt", written, corpus="c", replace=True),
            None,
        )


def loads(folder, size):
    gold, trf, sm = (
        generate(name, size, folder / f"{size}-{name}")
        for name in ("sample.xml", "spacy-trf.conllu", "spacy-sm.conllu")
    )
    yield "load corpus (GR XML)", ("load", "corpus", "c", gold)
    yield "load run (CoNLL-U, split differently)", ("load", "run", "trf", trf)
    yield "load a second run", ("load", "run", "sm", sm)
    yield "load corpus --replace, realigning two runs", ("load", "corpus", "c", gold, "--replace")
    yield "load corpus (converted)", ("load", "corpus", "draft", sm)
    yield "load run --lenient", ("load", "run", "native", trf, "--corpus", "draft", "--lenient")


def revisions(folder, size, file):
    """The command's timing and the API's seconds for `renumber`, and then for `merge`."""
    text = generate("sample.xml", size, kim := folder / "kim.xml").read_text("utf-8")
    (lee := folder / "lee.xml").write_text(text.replace("(iobj ", "(ncmod _ "), "utf-8")
    shifted = re.sub(r'(?s)\.1">.*?<sentence_form>', r"\g<0>So ", text)  # The first sentence of each abstract.
    kim.write_text(shifted, "utf-8")
    command = once(ours("renumber", kim))
    kim.write_text(shifted, "utf-8")
    with Database(file) as database:
        renumbering = seconds_of(lambda: database.renumber(kim))
        database.load_corpus("kim", kim)
        database.load_corpus("lee", lee)
        merging = seconds_of(lambda: database.merge("kim", "lee", base="c", into="by-api"))
    yield command, renumbering
    yield once(ours("merge", "kim", "lee", "--base", "c", "--into", "merged", "--db", file)), merging


def row(name, small, large, api=None, sql=None):
    return {
        "Work": name,
        f"CLI, {SIZES[0]:,}": small.seconds,
        f"CLI, {SIZES[1]:,}": large.seconds,
        "Growth": large.seconds / small.seconds,
        "MB": large.megabytes,
        f"API, {SIZES[1]:,}": api,
        f"SQL, {SIZES[1]:,}": sql,
    }


def rows(options, folder):
    files = [folder / f"{size}.duckdb" for size in SIZES]
    small, large = (
        {name: once(ours(*arguments, "--db", file)) for name, arguments in loads(folder, size)}
        for size, file in zip(SIZES, files, strict=True)
    )
    yield from (row(name, small[name], large[name]) for name in small)
    with Database() as catalogue:
        pieces = list(work(catalogue, folder / "out"))
    for command, call, sql in pieces:
        timings = [once(ours(*shlex.split(command), "--db", file)) for file in files]
        with Database(files[1], read_only=True) as database:
            api = seconds_of(lambda call=call, database=database: call(database))
        with duckdb.connect(files[1], read_only=True) as plain:
            direct = sql and seconds_of(lambda sql=sql, plain=plain: plain.execute(sql).fetchall())
        yield row(command.replace(f"{folder}/", ""), *timings, api, direct)
    revised = (revisions(folder, size, file) for size, file in zip(SIZES, files, strict=True))
    for name, (small, _), (large, api) in zip(("renumber", "merge kim lee --base c"), *map(list, revised), strict=True):
        yield row(name, small, large, api)
