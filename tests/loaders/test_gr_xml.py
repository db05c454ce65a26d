"""GR XML, and the XML reading that every loader shares."""

import pytest
from gr_samples import lines_of, read, shown, source_of

from geniagr_db import InputError, limits
from geniagr_db.files import xml
from geniagr_db.records import Note, Term


def found(content, *tags):
    return [(line_of(each), xml.text_of(each)) for each, line_of in xml.elements(source_of(content), *tags or "s")]


def test_a_sentence_with_everything():
    (sentence,) = read(
        """<set><sentence id="812.3" status="draft">
<named_entities><term id="T1" sem="Cell" span="1:2">B
  cells</term></named_entities>
<sentence_form>B cells <gap/> 5\\ mM -LRB-</sentence_form>
<rasp>
<!-- (dobj was:9 here:9)
-->
  (dobj *T1* 5\\ mM:4)
</rasp>
<note category="ellipsis">  One.
   Two. </note><note>Three.</note><field name="by">x</field><date>today</date>
</sentence></set>"""
    )
    assert (sentence.id, sentence.document_id) == ("812.3", "812")
    assert sentence.tokens == ["B", "cells", "", "5 mM", "("]
    assert sentence.terms == [Term("T1", "Cell", 1, 2, "B cells", 2)]
    assert sentence.notes == [Note("One.\nTwo.", "ellipsis", 10), Note("Three.", None, 11)]
    assert sentence.fields == {"status": "draft", "by": "x", "date": "today"}
    assert (shown(sentence), lines_of(sentence)) == (["dobj *T1*@@T1 5~mM@4"], [8])


def test_a_document_may_be_stated():
    sentences = read(
        """<part document="d"><sentence id="1.1"><rasp/></sentence><sentence id="1.2" document="e"/></part>
        <sentence id="s3"/><sentence id="1.4" document=""/>"""
    )
    assert [sentence.document_id for sentence in sentences] == ["d", "e", None, None]


@pytest.mark.parametrize(
    ("rasp", "expected"),
    [
        ("(dobj at 3:1)", "dobj at 3:1"),
        ("(dobj at:1 3:1:2)", "dobj at@1 3:1@2"),
        ("(dobj *T1* 2:3)", "dobj *T1*@@T1 2@3"),
        ('<gr type="dobj" head="at:1" dep="*T1*"/>', "dobj at@1 *T1*@@T1"),
        ('<gr type="dobj" head="at" dep="2"/>', "dobj at 2"),
        ('<gr type="ncsubj" head="ellip" dep="2" init="obj"/>', "ncsubj ellip 3:1@2 obj"),
    ],
)
def test_the_text_shows_what_is_a_position(rasp, expected):
    assert shown(read(f"<sentence><sentence_form>at 3:1 2</sentence_form><rasp>{rasp}</rasp></sentence>")[0]) == [
        expected
    ]


def test_doubtful_annotation_loads(db, write):
    content = """<sentence><term id="T1" span="9:3">no such</term><sentence_form>a b</sentence_form>
        <rasp>(dobj c:1 *T7*)\n(det *T1* b:40)</rasp></sentence>"""
    db.load_corpus("doubtful", write("in", content))
    relations = db.query(
        "select head, dependent, dependent_term, dependent_position from relation order by relation_id"
    )
    assert relations.rows == [("c", "*T7*", "T7", None), ("no such", "b", None, 40)]


@pytest.mark.parametrize(
    ("inside", "message"),
    [
        ("<rasp>\n(det a & b)</rasp>", "in:2: malformed XML"),
        ("<rasp>\n</rsap>", "in:2: malformed XML: .*mismatch"),
        ("<rasp/>\n<rasp/>", "in:2: .* second <rasp>"),
        ("<rasps>(det a b)</rasps>", "has no <rasps>"),
        ("(det a b)", "text outside its elements"),
        ("<sentence/>", "inside another"),
        ("<rasp><r>(det a b)</r></rasp>", "holds only relation lines"),
        ('<rasp><gr type="det" head="a"/></rasp>', "has no dep"),
        ('<rasp><gr type="det" subtype="x" head="a" dep="b"/></rasp>', "takes no subtype"),
        ('<rasp><gr type="ncsubj" head="a" dep="b" initial="obj"/></rasp>', "no attribute initial"),
        ("</sentence><sentense><sentence_form/></sentense><sentence>", "outside any <sentence>"),
    ],
)
def test_refusals(inside, message):
    with pytest.raises(InputError, match=message):
        read(f"<sentence>{inside}</sentence>", "gr-xml")


def test_lines_are_true_in_a_long_file():
    assert found("<r>" + "\n" * 70_000 + "<s>a</s>\n<s/></r>") == [(70_001, "a"), (70_002, "")]


def test_joined_files_keep_their_encodings_and_lines():
    second = b'<?xml version="1.0" encoding="latin1"?>\n<!DOCTYPE r>\n<r xmlns="urn:x"><s>\xe9</s></r>'
    # The second file's prolog is moved across the place where the first block read ends.
    for padding in range((1 << 16) - 80, 1 << 16, 7):
        assert found("<s>é</s>".encode() + b" " * padding + second) == [(1, "é"), (3, "é")]
    with pytest.raises(InputError, match="in:5: malformed"):
        found(b"<s/>\n" + second + b"\n<s></r>")


def test_a_stylesheet_line_may_precede_the_doctype():
    prolog = '<?xml version="1.0"?>\n<?xml-stylesheet href="a.css"?>\n<!DOCTYPE r SYSTEM "r.dtd">\n'
    assert found(prolog + "<r><s>a</s></r>") == [(4, "a")]


def test_elements_are_freed():
    elements = xml.elements(source_of("<r>" + "<x/><s>a</s>\n" * 50 + "</r>"), "s")
    assert max(len(element.getparent()) for element, _ in elements) <= 3


def test_only_a_files_own_entities_are_expanded(write):
    assert found('<!DOCTYPE s [<!ENTITY k "κ">]><s>&k;B</s>') == [(1, "κB")]
    other, dtd = write("other.txt", "private"), write("other.dtd", '<!ENTITY k "private">')
    for doctype in (f'[<!ENTITY k SYSTEM "{other}">]', f'SYSTEM "{dtd}"', f'[<!ENTITY % p SYSTEM "{dtd}">%p;]'):
        with pytest.raises(InputError, match="malformed XML"):
            found(f"<!DOCTYPE s {doctype}><s>&k;</s>")


def test_entities_cannot_multiply():
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    with pytest.raises(InputError, match="malformed XML"):
        found(f'<!DOCTYPE s [<!ENTITY e0 "text">{entities}]><s>&e9;</s>')


def test_nesting_is_limited():
    depth = limits.NESTING_DEPTH
    assert found("<s>" * depth + "</s>" * depth) == [(1, "")]
    with pytest.raises(InputError, match="nested deeper"):
        found("<s>" * 5000)
