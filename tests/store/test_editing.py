"""A user's SQL changes data only when asked, and only consistently."""

import pytest

from geniagr_db import Database, InputError

XML = """<c><sentence id="a"><sentence_form>T cells act</sentence_form><rasp>(ncsubj act:3 cells:2 _)</rasp></sentence>
<sentence id="b"><sentence_form>Mice eat it</sentence_form><rasp>(dobj eat:2 it:3)</rasp></sentence></c>"""


def load(database, file):
    file.write_text(XML)
    database.load_corpus("c", file)
    database.load_run("r", file)
    return database


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Database() as database:
        yield load(database, tmp_path_factory.mktemp("editing") / "c.xml")


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("insert into relation from relation limit 1", "relation_id . is used twice"),
        ("update sentence set ordinal = 1", "ordinal 1 is used twice"),
        ("insert into token from token limit 1", "position . of sentence . is used twice"),
        ("insert into corpus from corpus", "c: the name is used twice"),
        ("insert into run from run", "r: the name is used twice"),
        ("insert into system_token from system_token limit 1", "of system_ordinal . is used twice"),
        ("update relation set type = 'nsubj'", "not a GR type"),
        ("update relation set initial_gr = '_' where type = 'ncsubj'", "An unspecified slot is NULL"),
        ("update system_output set head = '_', head_position = null", "An unspecified slot is NULL"),
        ("update relation set initial_gr = '' where type = 'ncsubj'", "An unspecified slot is NULL"),
        ("update relation set head = head || ' '", "white space"),
        ("update relation set subtype = 'poss' where type = 'dobj'", "dobj has no subtype"),
        ("update relation set head = 'eat:2', head_position = null where type = 'dobj'", "file's notation"),
        ("delete from sentence where sentence_id = 'b'", "there is no sentence b"),
        ("delete from corpus", "no such corpus"),
        ("delete from run", "no such run"),
        ("update system_output set sentence_id = 'z'", "no sentence z in the corpus"),
        ("delete from metadata", "metadata"),
        ("drop table note", "missing or redefined"),
        ("alter table note add column mine text", "columns of 'note'"),
    ],
)
def test_an_edit_that_breaks_the_tables_changes_nothing(shared, sql, message):
    before = shared.query("from relation, sentence order by all")
    with pytest.raises(InputError, match=message):
        shared.query(sql, write=True)
    assert shared.query("from relation, sentence order by all") == before


def test_an_edit_must_be_asked_for(shared):
    with pytest.raises(InputError, match="--write"):
        shared.query("delete from relation")


def test_editing_the_tokens_realigns_runs(db, tmp_path):
    load(db, tmp_path / "c.xml").query(
        """update token set position = position + 1;
        update relation set head_position = head_position + 1, dependent_position = dependent_position + 1""",
        write=True,
    )
    assert db.score()[0]["f1"] == 100


def test_a_table_named_like_one_of_our_steps_is_the_users(db):
    db.query("from integrity_fault")
    db.query("create table orphan as select 7 as n", write=True)
    assert db.query("from orphan").rows == [(7,)]
    assert db.query("from integrity_fault").rows == []
