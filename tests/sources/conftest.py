import pytest

from geniagr_db import Database
from geniagr_db.ingest.formats import Input


@pytest.fixture(scope="module")
def basic_arcs(tmp_path_factory):
    """Loads a file as a corpus. Gives each sentence's first-step arcs between words, as `label(head,word)`."""

    def load(content, label_set):
        path = tmp_path_factory.mktemp("sources") / "parses"
        path.write_text(content)
        tokens = [sentence.tokens for sentence in Input(path)]
        arcs = [[] for _ in tokens]
        with Database() as db:
            db.load_corpus("c", path)
            for row in db.query(
                f"from {label_set}_arc('c', null, 1, 1000) where label not in ('root', 'punct', 'xsubj')"
            ):
                words = tokens[row["ordinal"] - 1]
                head, dependent = words[row["head_position"] - 1], words[row["dependent_position"] - 1]
                arcs[row["ordinal"] - 1].append(f"{row['label']}({head},{dependent})")
        return [sorted(found) for found in arcs]

    return load
