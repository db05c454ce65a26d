"""What two annotators type by hand survives `renumber`, `merge` and `export --replace`."""

import warnings

import pytest

from geniagr_db import Database, InputError, limits

DRAFT = """<corpus><abstract id="7">
<sentence id="7.1"><sentence_form>the cat saw the dog .</sentence_form><rasp>
(det cat:2 the:1)
(ncsubj saw:3 cat:2 _)
(dobj saw:3 dog:5)
(det dog:5 the:4)
</rasp></sentence>
</abstract></corpus>"""
BRACKETED = "sentence(\nid(1)\nsentence_form(Cats saw dogs.)\nrasp(\n(ncsubj saw Cats _)\n(dobj saw dogs)\n))\n"


@pytest.fixture(scope="module")
def db():
    with Database() as database:
        yield database


def edited(text, *changes):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.fixture
def written(db, write, capsys):
    """Exports one file, or the merger of a base and two others."""

    def export(output_format, *texts):
        for name, text in zip(["base", "kim", "lee"], texts, strict=False):
            db.load_corpus(name, write(name, text), replace=True)
        if texts[1:]:
            assert not db.merge("kim", "lee", base="base", into="merged", replace=True)
        db.write("-", output_format, corpus="merged" if texts[1:] else "base")
        return capsys.readouterr().out

    return export


def test_a_merge_keeps_what_each_annotator_added(written):
    def version(name, relation, word, text):
        added = f"<sentence id='7.2'><sentence_form>{text} .</sentence_form><rasp/></sentence></abstract>"
        return edited(
            DRAFT,
            (relation, f"{relation} ;;; unsure"),
            (f"{word} ", f"{word} <!-- {name} --> "),
            ("<abstract", f"<abstract {name}='done'"),
            ("</abstract>", added),
        )

    kim, lee = version("kim", "cat:2 _)", "cat", "Mice died"), version("lee", "saw:3 dog:5)", "saw", "Rats ran")
    merged = written("gr-xml", DRAFT, kim, lee)
    for kept in (
        "cat:2 _) ;;; unsure",
        "dog:5) ;;; unsure",
        "<!-- kim -->",
        "<!-- lee -->",
        'kim="done"',
        'lee="done"',
    ):
        assert merged.count(kept) == 1
    assert "Mice died ." in merged
    assert "Rats ran ." in merged


@pytest.mark.parametrize("order", [1, -1])
def test_a_sentence_goes_where_one_annotator_moved_it(written, order):
    moved = edited(DRAFT, ('<abstract id="7">', '<abstract id="8"><!-- moved -->'))
    assert '<abstract id="8">\n    <!-- moved -->' in written("gr-xml", DRAFT, *[moved, DRAFT][::order])


def test_a_merged_note_stays_beside_its_relation(written):
    kim, lee = (edited(BRACKETED, (end, f"{end} ;;; unsure")) for end in ("Cats _)", "saw dogs)"))
    merged = written("wsj-gr", BRACKETED, kim, lee)
    assert "(ncsubj saw Cats _) ;;; unsure\n(dobj saw dogs) ;;; unsure\n))" in merged


@pytest.mark.parametrize(("output_format", "text"), [("gr-xml", DRAFT), ("wsj-gr", BRACKETED)])
@pytest.mark.parametrize("comment", ["\t;;; why", ";;; why", "   ; not (xsubj saw cat _)"])
def test_a_comment_may_follow_a_relation(written, output_format, text, comment):
    assert f" _) {comment.strip()}\n" in written(output_format, edited(text, (" _)", f" _){comment}")))


def test_a_semicolon_after_a_bracket_may_be_a_word(written):
    assert "(conj CD4(+) \\;)" in written("gr-xml", "<sentence><rasp>(conj CD4(+) ; )</rasp></sentence>")


def test_prefixed_elements_are_recognised(written):
    text = '<g:sentence xmlns:g="urn:gr"><g:rasp>(det cat the)</g:rasp></g:sentence>'
    assert "(det cat the)" in written("gr-xml", text)


def test_a_position_inside_quotes_is_corrected_there(db, write):
    file = write("c.xml", edited(DRAFT, ("the cat", "So the cat"), ("saw:3 dog:5", '"saw:3", "dog:5"')))
    db.renumber(file)
    assert '(dobj "saw:4", "dog:6")' in file.read_text()


@pytest.mark.parametrize("text", ["saw dog", "saw a dog"])
def test_a_word_that_has_gone_is_not_taken_for_its_twin(db, write, text):
    changes = db.renumber(write("c.xml", edited(DRAFT, ("saw the dog", text))))
    assert [row["item"] for row in changes if row["outcome"] == "not found"] == ["the:4"]


def test_a_mistyped_position_is_corrected(db, write):
    file = write("c.xml", edited(DRAFT, ("saw:3 cat:2", "saw:3 cat:1")))
    db.renumber(file)
    assert file.read_text() == DRAFT


def test_a_replaced_file_that_was_never_loaded_is_kept(db, write, tmp_path):
    db.load_corpus("base", write("base", DRAFT), replace=True)
    for number in (1, 2):
        target = write("out.xml", mine := edited(DRAFT, ("<rasp>", f"<!-- edit {number} --><rasp>")))
        with pytest.warns(UserWarning, match="never loaded"):
            db.write(target, "gr-xml", corpus="base", replace=True)
        assert (tmp_path / f"out.xml.~{number}~").read_text() == mine
    with warnings.catch_warnings(action="error"):
        db.write(target, "gr-xml", corpus="base", replace=True)


@pytest.mark.parametrize(
    ("pattern", "message"),
    [("(dobj saw, ?n)", "no comma"), ("(dobj 'saw' ?n)", "double quotes"), ("(_ ?a ?b) (_ ?c ?d)", "more than 11")],
)
def test_a_search_that_cannot_be_meant_is_refused(db, write, monkeypatch, pattern, message):
    db.load_corpus("base", write("base", DRAFT), replace=True)
    monkeypatch.setattr(limits, "MATCHES_LISTED", 11)
    with pytest.raises(InputError, match=message):
        db.search(pattern, corpus="base")


def test_a_field_with_a_hyphen_can_choose_sentences(db, write):
    db.load_corpus("base", write("base", edited(DRAFT, ('id="7.1"', 'id="7.1" seen-by="kim"'))), replace=True)
    assert len(db.search("(dobj _ _)", corpus="base", where="\"seen-by\" = 'kim'")) == 1
