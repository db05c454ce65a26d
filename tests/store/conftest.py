import shutil

import duckdb
import pytest

from geniagr_db import Database, sample


@pytest.fixture(scope="package")
def original(tmp_path_factory, empty_file):
    """A database file with the sample and its runs. Making one takes seconds, so tests work on copies."""
    path = tmp_path_factory.mktemp("store") / "original.duckdb"
    with Database(empty_file(path)) as database:
        sample.load_sample(database)
    return path


@pytest.fixture
def file(original, tmp_path):
    return shutil.copy(original, tmp_path / "geniagr.duckdb")


@pytest.fixture(scope="package")
def plain():
    """Runs SQL on a file as any other DuckDB program would, and returns the last statement's rows."""

    def run(file, sql):
        with duckdb.connect(file) as connection:
            return connection.execute(sql).fetchall()

    return run
