import os
import shutil
from functools import partial
from pathlib import Path

import commands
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
# Without cached bytecode, every command that a test starts would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.pop("GENIAGR_DB", None)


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


@pytest.fixture(scope="session")
def empty_file(tmp_path_factory):
    """Puts an empty database at a path, and returns the path. Copying one is far quicker than creating it."""
    Database(original := tmp_path_factory.mktemp("empty") / "db").close()
    return lambda path: shutil.copy(original, path)


@pytest.fixture(scope="session")
def first_demo(tmp_path_factory):
    """The demo's folder, whose name needs quoting, and what the first run printed. Change only copies of it."""
    folder = tmp_path_factory.mktemp("demo") / "my demo"
    return folder, commands.run(folder.parent, "demo", folder)


@pytest.fixture
def demo(first_demo, tmp_path):
    """The folder `geniagr-demo`, as if `geniagr-db demo` had run in the test's folder."""
    return shutil.copytree(first_demo[0], tmp_path / "geniagr-demo")


@pytest.fixture
def cli(tmp_path):
    """Runs the command in the test's folder, within this process. See `commands.run`."""
    return partial(commands.run, tmp_path)


@pytest.fixture
def spawned_cli(tmp_path):
    """The same as a process of its own, for locks, terminals and what a fresh start does."""
    return partial(commands.spawn, tmp_path)
