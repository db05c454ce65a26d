"""`renumber` corrects positions and spans, and nothing else."""

import gzip
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geniagr_db import Database, InputError


@pytest.fixture(scope="module")
def db():
    with Database() as database:
        yield database


def sentence(text, relations, terms=""):
    return f"<sentence id='s'>{terms}<sentence_form>{text}</sentence_form><rasp>\n{relations}\n</rasp></sentence>"


def left(changes):
    return [(row["item"], row["outcome"], row["positions"]) for row in changes if row["outcome"] != "renumbered"]


@pytest.mark.parametrize(
    ("text", "before", "after", "listed"),
    [
        ("so the cat saw the dog", "(det cat:2 the:1)\n(det dog:5 the:4)", "(det cat:3 the:2)\n(det dog:6 the:5)", []),
        ("the cat saw the dog", "(det cat:9 the:8)\n(det dog:12 the:11)", "(det cat:2 the:1)\n(det dog:5 the:4)", []),
        ("we want to go", "(xcomp to want go)\n(ncmod want we)", "(xcomp to want:2 go:4)\n(ncmod want:2 we:1)", []),
        ("so we want to go", "(xcomp to:3 want:2_VV0 go:4)", "(xcomp to:4 want:3_VV0 go:5)", []),
        ("so we go", "(ncsubj go_1 we_0 _)\n(ncmod _ go so)", "(ncsubj go_2 we_1 _)\n(ncmod _ go_2 so_0)", []),
        ("at 11:59 A&amp;B", "(dobj at 11:59)\n(dobj at A&amp;B)", "(dobj at:1 11:59:2)\n(dobj at:1 A&amp;B:3)", []),
        ("a N-end b c", "(det end:1[3:5] c:3)\n(det ellip=2 ellip)", "(det end:2[3:5] c:4)\n(det ellip=3 ellip)", []),
        ("x a b", "<gr type='det' head='b:2' dep='a'/>", "<gr type='det' head='b:3' dep='a:2'/>", []),
        ("the cat the dog", "(det cat the)", "(det cat:2 the)", [("the", "ambiguous", "1 or 3")]),
        ("a the the cat", "(det cat:3 the:2)", "(det cat:4 the:2)", [("the:2", "ambiguous", "2 or 3")]),
        ("N - end grew", "(dobj grew:2 N-end:1)", "(dobj grew:4 N-end:1)", [("N-end:1", "not found", "")]),
        ("the cat the cat", "(det cat:2 the:1)", "(det cat:2 the:1)", []),
    ],
)
def test_relations(db, write, text, before, after, listed):
    file = write("in.xml", sentence(text, before))
    assert left(db.renumber(file)) == listed
    assert file.read_text() == sentence(text, after)


def test_a_relation_that_was_corrected_by_hand_is_kept(db, write):
    text, relations = (
        "In mice , the cat saw the dog",
        "(det cat:5 the:4)\n(ncsubj saw:{} cat:{} _)\n(det dog:{} the:{})",
    )
    file = write("in.xml", sentence(text, relations.format(3, 2, 5, 4)))
    assert left(db.renumber(file)) == []
    assert file.read_text() == sentence(text, relations.format(6, 5, 8, 7))


def test_a_second_pass_does_not_guess_what_the_first_left(db, write):
    file = write("in.xml", sentence("The cat saw the dog", "(det cat:3 the:2)\n(det dog:6 the:5)"))
    for _ in range(2):
        assert left(db.renumber(file)) == [("the:2", "not found", "")]
        assert file.read_text() == sentence("The cat saw the dog", "(det cat:2 the:2)\n(det dog:5 the:4)")


def test_spans(db, write):
    terms = "<term id='T1' span = '{}'>NF-kappa B</term><term id='T2'{} >T cells</term><entity span='{}'>Tax</entity>"
    text = "NF - kappa B in Tax-bearing T cells"
    file = write("in.xml", sentence(text, "", terms.format("1:2", "", "4:4")))
    assert left(db.renumber(file)) == []
    assert file.read_text() == sentence(text, "", terms.format("1:4", ' span="7:8"', "6:6"))


@pytest.mark.parametrize(("encoding", "mark"), [("utf-8", "\ufeff"), ("latin1", ""), ("utf-16-be", "\ufeff")])
def test_no_other_byte_changes(db, write, encoding, mark):
    declaration = f"{mark}<?xml version='1.0' encoding='{encoding.removesuffix('-be')}'?>\r\n<!-- <sentence/> -->"
    relations = "; (det é:1 b:2)\r\n\t(det  é:{} b:{}) ;;; (b:2)\r\n<!--\n(det é:1 b:2)--><note>\n(det é:1 b:2)</note>"
    old, new = (declaration + sentence("x é b", relations.format(*at)) for at in ((1, 2), (2, 3)))
    file = write("in.xml", old.encode(encoding))
    file.chmod(0o640)
    assert db.renumber(file).column("line") == [4, 4]
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (new.encode(encoding), 0o640)


def test_a_sound_file_is_not_even_written(db, write):
    file = write("in.xml", (files("geniagr_db") / "sample/sample.xml").read_bytes())
    before = file.stat()
    assert not db.renumber(file)
    assert (file.stat().st_ino, file.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.parametrize("content", ["1\n(det a b)\n", gzip.compress(sentence("a b", "(det a b)").encode(), mtime=0)])
def test_other_files_are_refused(db, write, content):
    with pytest.raises(InputError, match="only uncompressed GR XML"):
        db.renumber(write("in", content))


def test_the_command_lists_what_is_left(cli, write):
    write("in.xml", sentence("the cat the dog", "(det cat the)"))
    done = cli("renumber", "in.xml", "--format", "json")
    assert done.rows == [{"sentence_id": "s", "line": 2, "item": "the", "outcome": "ambiguous", "positions": "1 or 3"}]


@settings(max_examples=60)
@given(st.lists(st.sampled_from("abc"), min_size=3, max_size=9), st.booleans(), st.data())
def test_inserted_tokens_are_made_good(db, tmp_path, words, are_new, drawn):
    """New words leave no doubt. Words that the sentence has already may, but never cause a wrong answer in silence."""
    tokens = list(enumerate(words, 1))
    for _ in range(drawn.draw(st.integers(1, 3))):
        # The last two words are a term, and stay together.
        tokens.insert(
            drawn.draw(st.integers(0, len(tokens) - 2)), (0, "x" if are_new else drawn.draw(st.sampled_from("abc")))
        )
    new = {old: at for at, (old, _) in enumerate(tokens, 1)}

    def corpus(position):
        relations = (f"(ncmod _ *T1* {word}:{position(at)})" for at, word in enumerate(words[:-2], 1))
        term = f"<term id='T1' span='{position(len(words) - 1)}:{position(len(words))}'>{' '.join(words[-2:])}</term>"
        return sentence(" ".join(word for _, word in tokens), "\n".join(relations), term)

    file = tmp_path / "in.xml"
    file.write_text(corpus(lambda at: at))
    changes = db.renumber(file)
    if are_new:
        assert file.read_text() == corpus(new.get) and not db.renumber(file)
    doubtful = {row["line"] for row in changes if row["outcome"] != "renumbered"}
    lines = zip(file.read_text().splitlines(), corpus(new.get).splitlines(), strict=True)
    # A file in which every word happens to be where it says is sound.
    assert not changes or all(got == right or line in doubtful for line, (got, right) in enumerate(lines, 1))
