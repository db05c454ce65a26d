import pytest

from geniagr_db import Database


@pytest.fixture(scope="module")
def stored(path):
    """The database that a module's `path` fixture has made, open so that commands can read it too."""
    with Database(path, read_only=True) as database:
        yield database
