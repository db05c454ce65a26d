"""Scoring part of a corpus."""

import pytest

from geniagr_db import Database, InputError

SENTENCES = [("a", "done", "(dobj bind DNA)"), ("b", "draft", "(dobj bind RNA)"), ("c", "done", "(det cells the)")]


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("subsets")
    body = "".join(f'<sentence id="{n}" status="{status}"><rasp>{gr}</rasp></sentence>' for n, status, gr in SENTENCES)
    (folder / "g").write_text(f"<corpus>{body}</corpus>")
    (folder / "s").write_text("1\n(dobj bind DNA)\n2\n(dobj bind RNA)\n3\n(aux cells the)\n")
    with Database() as database:
        database.load_files(folder / "g", [folder / "s"])
        yield database


@pytest.mark.parametrize(
    "condition",
    [
        "status = 'done'",
        "sentence.fields['status'] = 'done' -- checked twice",
        "sentence_id not in (select sentence_id from relation where dependent = 'RNA')",
        "ordinal <> 2 or document_id in (select document_id from paper_criteria)",
    ],
)
def test_where_keeps_the_sentences_that_meet_it(stored, condition):
    [row] = stored.score(where=condition)
    assert (row["gold"], row["system"], row["matched"]) == (2, 2, 1)
    assert row["signature"] == stored.score(exclude="b")[0]["signature"] != stored.score()[0]["signature"]


@pytest.mark.parametrize(
    ("condition", "message"),
    [("state = 'done'", "state"), ("status = 'Done'", "No sentence"), ("true); delete from note where (true", "where")],
)
def test_a_bad_condition_is_refused(stored, condition, message):
    with pytest.raises(InputError, match=message):
        stored.score(where=condition)


def test_ids_that_exclude_nothing_are_named(stored):
    with pytest.warns(UserWarning, match="1 of the 2 ids .*: bb"):
        assert stored.score(exclude=["a", "bb"])[0]["gold"] == 2
