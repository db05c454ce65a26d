"""Digests of results on a broad set of inputs, pinned with the versions that gave them.

`make pin` pins them anew. It refuses a result that moved under the same versions, unless given
ARGS=--unreleased, which is for versions that no release has had.
"""

import hashlib
import json
import os
import random
import re
import runpy
import sys
import tempfile
import warnings
from pathlib import Path

from conversion.parses import conll
from conversion.test_constructions import LABEL_SETS, PARSES
from gr_samples import SAMPLES

from geniagr_db import Database, catalogue, sample
from geniagr_db.ingest.formats import Input

TESTS = Path(__file__).parent
PINNED = TESTS / "versions/pinned.json"
REAL = ["craft/11532192.conllu.gz", "craft/11532192.tree.gz", "enju/manual-example.pas", "rasp/file1.xml"]
STORED = """
    with own as (select corpus, sentence_id, rank() over (order by ordinal) as number from sentence where file = ?)
    select number, type, subtype, head, dependent, initial_gr, head_position, dependent_position, head_term,
        dependent_term
    from relation join own using (corpus, sentence_id)
    union all by name select number, position, form from token join own using (corpus, sentence_id)"""


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:10]


def rounded(rows):
    return sorted(repr([round(cell, 6) if isinstance(cell, float) else cell for cell in row]) for row in rows)


def files():
    """A file of every format, parses of many constructions and, if they are at hand, some real files."""
    seeds = runpy.run_path(TESTS / "loaders/test_fuzz.py")["SEEDS"] | {"wsj-gr": SAMPLES["wsj-gr"]}
    yield from ((name, text.encode()) for name, text in seeds.items())
    for label_set in LABEL_SETS:
        parses = [
            f"# sent_id = {own} {name}\n{conll(words)}" for (name, own), words in PARSES.items() if own == label_set
        ]
        yield f"{label_set} constructions", "".join(parses).encode()
    if folder := os.environ.get("GENIAGR_TEST_DATA"):
        yield from ((name, Path(folder, "data", name).read_bytes()) for name in REAL)


def runs():
    """The sample's runs, and its gold with the faults that alignment and matching must deal with."""
    yield from ((name, (sample.FOLDER / file).read_text("utf-8")) for name, file in sample.RUN_FILES.items())
    rng, gold = random.Random(1), (sample.FOLDER / sample.CORPUS_FILE).read_text("utf-8")
    types = ["ncmod _", "xcomp _", "mod _", "ncmod poss", "arg _"]
    noisy = re.sub(r"\((dobj|iobj|ncmod _) ", lambda m: f"({rng.choice([m[1], *types])} ", gold)
    yield "other types", noisy
    noisy = re.sub(r"(?m)^ *\(det .*\n", lambda m: m[0] * rng.randrange(3), noisy)
    yield "repeats and no positions", re.sub(r":\d+(?=[ )])", "", noisy)
    parses = (sample.FOLDER / sample.RUN_FILES["spacy-sm"]).read_text("utf-8").split("\n\n")
    yield "gaps and no ids", re.sub(r"(?m)^#.*\n", "", "\n\n".join(p for n, p in enumerate(parses) if n % 5))


def results(folder):
    """Each input's name, its content, the parts that work on it, and its result."""
    paths = {Path(folder, str(number)): found for number, found in enumerate(files())}
    for path, (_, content) in paths.items():
        path.write_bytes(content)
    parses = [path for path in paths if next(iter(Input(path, None))).parse]
    together = [path for path in parses if not re.search("conllu|parc", paths[path][0])]  # Their ids clash with others.
    with Database() as db:
        # Planning a conversion takes longer than running it, so the parses are one corpus.
        for number, corpus in enumerate([together, *(path for path in paths if path not in together)]):
            db.load_corpus(str(number), corpus)
        for path, (name, content) in paths.items():
            rows = rounded(db.query(STORED, [str(path)]).rows)
            assert rows, name
            yield name, content, ["scoring", "conversion"][: 1 + (path in parses)], rows
    file = Path(folder, "run")
    with Database() as db:
        db.load_corpus("c", gold := sample.FOLDER / sample.CORPUS_FILE)
        schemes = db.query("select scheme from scheme where scheme similar to '.*label.*|sub.*|greval.*'").rows
        for number, (name, text) in enumerate(runs()):
            file.write_text(text, "utf-8")
            db.load_run(name, file)
            tried = [{"scheme": scheme} for (scheme,) in schemes] if "repeats" in name else [{}]
            tried += [{"slots": "head-dep", "term_match": "head"}] * (number == 0)
            scores = [db.score(name, **settings) for settings in tried]
            counts = [rounded(s.select("gold", "system", "matched", "macro_f1", "coverage").rows) for s in scores]
            parts = ["scoring", "conversion"][: 1 + ("conversion" in scores[0][0]["signature"])]
            yield f"run: {name}", (gold.read_text("utf-8"), text), parts, counts
        compared = db.compare(["other types", "repeats and no positions"], resamples=200)
        yield (
            "compare",
            gold.read_text("utf-8"),
            ["scoring", "statistics"],
            rounded(compared.select("difference", "p_value", "p_holm").rows),
        )


def current():
    """An input that is edited gets another key, so only a change in the program can move a result."""
    versions = catalogue.result_versions()
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        return {
            f"{name} {digest(content)}": [" ".join(f"{part}:v{versions[part]}" for part in parts), digest(result)]
            for name, content, parts, result in results(folder)
        }


def moved(pinned, now):
    """The inputs whose result differs though their versions do not."""
    return [key for key in now if key in pinned and now[key][0] == pinned[key][0] and now[key] != pinned[key]]


if __name__ == "__main__":
    pinned, now = json.loads(PINNED.read_text("utf-8")), current()
    if moved(pinned, now) and "--unreleased" not in sys.argv:
        sys.exit(f"Results moved: {moved(pinned, now)}. Raise a version in sql/status/result_version.sql.")
    absent = {
        key: pin for key, pin in pinned.items() if key.split()[0] in REAL and "GENIAGR_TEST_DATA" not in os.environ
    }
    lines = (f"{json.dumps(key)}: {json.dumps(pin)}" for key, pin in (now | absent).items())
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
