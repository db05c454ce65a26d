"""A database made by each released format version still opens, whole.

The files in `released/` are never regenerated. Beside each is every row that it held, as plain DuckDB read them.
"""

import gzip
import json
from pathlib import Path

import pytest

from geniagr_db import Database
from geniagr_db.store.schema import FORMAT_VERSION

RELEASED = Path(__file__).with_name("released")


@pytest.mark.parametrize("read_only", [True, False])
@pytest.mark.parametrize("version", range(1, FORMAT_VERSION))
def test_it_opens_with_every_row_and_the_users_own_tables(write, version, read_only):
    file = write("old.duckdb", gzip.decompress((RELEASED / f"format-{version}.duckdb.gz").read_bytes()))
    held = json.loads((RELEASED / f"format-{version}.json").read_text("utf-8"))
    assert {"relation", "system_output", "my_judgement", "my_view"} <= held.keys()
    with Database(file, read_only=read_only) as database:
        for table, rows in held.items():
            # A converted run is converted again by each release, so only its source must stay the same.
            where = (
                "where run is distinct from 'converted'" if table in ("run", "system_output", "parse_problem") else ""
            )
            found = database.query(f"from {table} {where}").select(*rows[0])
            assert sorted(map(json.dumps, found)) == sorted(map(json.dumps, rows)), table
        scores = {row["run"]: (row["gold"], row["system"], row["matched"]) for row in database.score(corpus="small")}
    assert scores == {"typed": (3, 3, 2), "converted": (3, 3, 3)}
