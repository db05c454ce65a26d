import pattern_corpora
import pytest


@pytest.fixture(scope="package")
def patterns(tmp_path_factory):
    with pattern_corpora.database(tmp_path_factory.mktemp("patterns")) as database:
        yield database
