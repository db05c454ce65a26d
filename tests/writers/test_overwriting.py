"""An export never replaces a loaded file that has been edited since."""

import shutil
import warnings

import pytest

from geniagr_db import Database, InputError

CORPUS = "<corpus><sentence id='1'><rasp>(det cat the)</rasp></sentence></corpus>"
EDITED = CORPUS.replace("cat", "dog")


@pytest.fixture
def source(db, write):
    db.load_corpus("c", write("work/c.xml", CORPUS))
    return write("work/c.xml", CORPUS)


def test_an_edit_is_kept_however_the_path_is_spelt(db, source, tmp_path, monkeypatch):
    source.write_text(EDITED)
    (tmp_path / "link").symlink_to(source)
    (tmp_path / "twin").hardlink_to(source)
    monkeypatch.chdir(tmp_path)
    for path in (source, "work/../work/c.xml", "link", "twin"):
        with pytest.raises(InputError, match="has changed since it was loaded as corpus 'c'"):
            db.write(path, "gr-xml", replace=True)
    assert source.read_text() == EDITED


def test_nor_may_another_corpus_replace_it(db, source, write):
    db.load_corpus("other", write("other", CORPUS))
    source.write_text(EDITED)
    with pytest.raises(InputError, match="has changed"):
        db.write(source, "gr", corpus="other", replace=True)


def test_another_file_of_that_name_is_free(db, source, write):
    db.write(other := write("backup/c.xml", "old"), "gr-xml", replace=True)
    assert "(det cat the)" in other.read_text()


def test_check_says_when_its_copy_is_stale(db, source):
    source.write_text(EDITED)
    with pytest.warns(UserWarning, match=r"corpus 'c' is stale: .*c\.xml has changed"):
        db.check("c", only="self-relation")
    db.load_corpus("c", source, replace=True)
    db.write(source, "gr-xml", replace=True)
    with warnings.catch_warnings(action="error"):
        db.check("c", only="self-relation")


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_a_project_may_be_copied_or_moved(write, tmp_path, carry, empty_file):
    source = write("old/c.xml", CORPUS)
    with Database(empty_file(tmp_path / "old/db")) as db:
        db.load_corpus("c", source)
    carry(tmp_path / "old", tmp_path / "new")
    with Database(tmp_path / "new/db") as db, pytest.raises(InputError, match="has changed"):
        db.write(write("new/c.xml", EDITED), "gr-xml", replace=True)


def test_without_a_checksum_the_content_decides(db, source):
    db.query("delete from source_file; delete from markup", write=True)
    for content in (EDITED, CORPUS + "<!-- mine -->"):
        source.write_text(content)
        with pytest.raises(InputError, match="differs from the database's copy"):
            db.write(source, "gr-xml", replace=True)
    source.write_text(CORPUS)
    assert db.write(source, "gr-xml", replace=True) == []


def test_the_command_can_write_its_own_export_again(cli, write, tmp_path, empty_file):
    with Database(empty_file(tmp_path / "geniagr.duckdb")) as db:
        db.load_corpus("c", source := write("c.xml", CORPUS))
    cli("export", "c.xml", "--replace")
    assert source.read_text() != CORPUS
    with Database(tmp_path / "geniagr.duckdb") as db:
        assert db.write(source, "gr-xml", replace=True) == []


def test_merging_again_leaves_the_edited_file_protected(db, source, write):
    for name in ("kim", "lee"):
        db.load_corpus(name, write(name, CORPUS))
    source.write_text(EDITED)
    db.merge("kim", "lee", into="c", replace=True)
    with pytest.raises(InputError, match="has changed"):
        db.write(source, "gr-xml", corpus="c", replace=True)
