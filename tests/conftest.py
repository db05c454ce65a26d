import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from geniagr_db import Database
from geniagr_db.ingest.formats import Input

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=15,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The folder of real corpora, cases and expected counts."""
    if not os.environ.get("GENIAGR_TEST_DATA"):
        pytest.skip("GENIAGR_TEST_DATA does not name the folder of reference data")
    return Path(os.environ["GENIAGR_TEST_DATA"])


@pytest.fixture(scope="session")
def data(reference):
    return reference / "data"


@pytest.fixture
def db():
    with Database() as database:
        yield database


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file in the test's folder, and returns its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def read(write):
    """The sentences of a file with the given content, in whatever format it is recognised as."""
    return lambda content, input_format=None: list(Input(write("parses", content), input_format))


@pytest.fixture
def cli(tmp_path):
    """Runs the command in the test's folder, and checks its exit status. With `--format json`, `.rows` is set."""

    def run(*arguments, status=0, **options):
        environment = {name: value for name, value in os.environ.items() if name != "GENIAGR_DB"}
        command = [sys.executable, "-m", "geniagr_db", *map(str, arguments)]
        options = {"env": environment, "input": "", "cwd": tmp_path} | options
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stderr
        done.rows = json.loads(done.stdout) if "json" in command and done.stdout else None
        return done

    return run
