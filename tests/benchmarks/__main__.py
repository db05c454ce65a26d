"""Times whole processes, and prints Markdown tables: `make bench ARGS='...'`."""

import argparse
import compileall
import os
import tempfile
from pathlib import Path

from geniagr_db import Result, folders
from geniagr_db.rendering import render
from tests.benchmarks import features, loading, memory, native, resampling, scoring, search, studies

SUITES = {
    "scoring": scoring.rows,
    "native": native.rows,
    "memory": memory.rows,
    "resampling": resampling.rows,
    "studies": studies.rows,
    "loading": loading.rows,
    "features": features.rows,
    "search": search.rows,
    "conllu": loading.conllu_rows,
}

parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
parser.add_argument("suites", nargs="*", help=f"any of: {', '.join(SUITES)}; the default is all")
parser.add_argument("--peer", help="the scorer to compare with: a command containing {gold}, {system} and {text}")
parser.add_argument("--data", type=Path, default=os.environ.get("GENIAGR_TEST_DATA"), help="the reference data")
parser.add_argument("--repeats", type=int, default=3, help="runs of each command, of which the median counts")
options = parser.parse_args()
if unknown := set(options.suites) - SUITES.keys():
    parser.error(f"there is no suite named {', '.join(unknown)}")

# Installing a wheel compiles it, so a checkout is timed compiled too.
for package in (Path(folders.__file__).parent, folders.LOADERS, folders.SQL, folders.QUERIES):
    compileall.compile_dir(package, quiet=1)

for suite in options.suites or SUITES:
    if suite not in ("features", "search") and not options.data:
        print(f"{suite}: skipped, as neither --data nor GENIAGR_TEST_DATA names the reference data\n")
        continue
    with tempfile.TemporaryDirectory() as folder:
        rows = list(SUITES[suite](options, Path(folder)))
    table = Result(list(rows[0]), [tuple(row.values()) for row in rows])
    print(f"## {suite}\n\n{render(table, 'markdown')}\n", flush=True)
