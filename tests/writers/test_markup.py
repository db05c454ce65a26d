"""Comments, attributes, headers and groups come back where they were written."""

from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from geniagr_db import Database

XML = """<?xml version="1.0" encoding="UTF-8"?>
<?xml-stylesheet href="a.css"?>
<!DOCTYPE set SYSTEM "set.dtd">
<!-- top -->
<set licence="CC0" xmlns:dc="urn:dc">
  <header><dc:title>Rules &amp; more</dc:title></header>
  <abstract pmid="1" assignedTo="kim" document="d1">
    A title
    <sentence id="1.1" Status="done" xml:lang="en">
      <note by="kim">See <ref to="2.1">this</ref>.</note>
      <!-- ask -->
      <named_entities checked="yes">
        <term id="T1" sem="Cell" span="1:2" dc:source="x">B cells</term> <!-- or one word? -->
        <!-- no more -->
      </named_entities>
      <sentence_form>B cells <!-- sic --> grow fast</sentence_form>
      <rasp by="lee">
        ; first
        (ncsubj grow:3 *T1* _) ;;; unsure &amp; late
        <!-- (dobj grow:3 fast:4) -->
        (ncmod _ grow:3 fast:4) <!-- adverb -->
        <note>Inside.</note>
        <gr id="g3" type="passive" head="grow:3"/>
        # last
      </rasp>
      <history step="1">Drafted</history>
      <history step="2">Revised</history>
    </sentence>
    <!-- between -->
    <sentence id="1.2">
      <named_entities checked="no"/>
      <rasp/>
    </sentence>
    <footer/>
  </abstract>
  <!-- next -->
  <abstract pmid="2">
    <sentence id="2.1">
      <rasp/>
      <notes open="1">
        <note>Wrapped.</note>
      </notes>
    </sentence>
  </abstract>
</set>
<!-- bottom -->
"""
BRACKETS = """Our corpus, third draft
; by kim
sentence(
  id(a.1) ;;; [category: id] Renumbered.
% checked twice
; and (once) more
  date(today)
  named_entities(
    term( id(T1) span(1:2) uniprot(P1) (B cells)))
sentence_form(B cells grow fast)
rasp(
; rejected: (dobj grow:3 fast:4)
(ncsubj grow:3 *T1* _) ;;; Unsure.
;;; Adverb?
(ncmod _ grow:3 fast:4)
# no more
))
% the end

% of the second
sentence(
  id(a.2)
rasp(
))

"""
NUMBERED = """Our corpus, third draft
%LB (
%RB )

% of the first
1
; rejected: (dobj grow fast)
(ncsubj grow cells _) ;;; unsure
// why
(ncmod _ grow fast)
# no more

% of the second
2
; nothing yet
"""


@pytest.fixture(scope="module")
def db():
    with Database() as database:
        yield database


@pytest.fixture
def written(db, write, tmp_path):
    """Loads some files, runs some SQL, and gives what is then written."""

    def run(contents, output_format, sql=None):
        db.load_corpus("c", [write(f"in{at}", content) for at, content in enumerate(contents)], replace=True)
        if sql:
            db.query(sql, write=True)
        (tmp_path / "out").unlink(missing_ok=True)
        db.write(tmp_path / "out", output_format)
        return (tmp_path / "out").read_text("utf-8")

    return run


@pytest.mark.parametrize(("content", "output_format"), [(XML, "gr-xml"), (BRACKETS, "wsj-gr"), (NUMBERED, "gr")])
def test_a_file_comes_back_as_it_was(written, content, output_format):
    assert written([content], output_format) == content


@pytest.mark.parametrize(
    ("content", "formats", "comments"),
    [
        (
            XML,
            ["wsj-gr", "gr-xml"],
            ["top", "ask", "or one word?", "first", "unsure", "adverb", "last", "between", "next", "bottom"],
        ),
        (BRACKETS, ["gr-xml", "gr"], ["third draft", "by kim", "checked twice", "rejected", "no more", "the end"]),
        (NUMBERED, ["gr-xml", "wsj-gr"], ["third draft", "rejected", "unsure", "why", "no more", "nothing yet"]),
    ],
    ids=["xml", "brackets", "numbered"],
)
def test_comments_pass_from_one_format_to_another(written, content, formats, comments):
    text = written([written([content], formats[0])], formats[1])
    assert [comment for comment in comments if comment not in text] == []


def test_markup_outlasts_edits_by_sql(written):
    text = written(
        [XML],
        "gr-xml",
        """delete from relation where type in ('ncsubj', 'passive');
        update term set sem = 'Other';
        update note set text = 'Changed.' where note_id = 1;
        update sentence set fields = map {'status': 'open', 'history': 'New'} where sentence_id = '1.1'""",
    )
    lines = [line.strip() for line in text.splitlines()]
    assert lines[lines.index("; first") :][:4] == [
        *("; first", ";;; unsure &amp; late", "<!-- (dobj grow:3 fast:4) -->"),
        "(ncmod _ grow:3 fast:4) <!-- adverb -->",
    ]
    for expected in (
        'sem="Other" span="1:2" dc:source="x">',
        '<note by="kim">Changed.<',
        'Status="open"',
        '"history">New',
    ):
        assert expected in text
    assert "g3" not in text and "Revised" not in text


def test_several_files_keep_their_roots(written):
    files = [f'<!DOCTYPE f><f by="{name}"><sentence id="{name}"><rasp/></sentence></f>' for name in ("kim", "lee")]
    root = etree.fromstring(written(files, "gr-xml").encode())
    assert [(file.get("by"), file[0].get("id")) for file in root] == [("kim", "kim"), ("lee", "lee")]


def test_what_only_xml_holds_is_counted(db, write):
    db.load_corpus("c", write("in", '<c a="1"><sentence b="2"><rasp c="3"/></sentence></c>'), replace=True)
    assert db.write("-", "wsj-gr") == ["XML attributes and inline markup left out: 2."]


TEXT = st.text("ab <>&\"'é;(", max_size=6)


@st.composite
def documents(draw):
    def comments():
        return "".join(f"\n<!--{text}-->" for text in draw(st.lists(TEXT, max_size=2))) + "\n"

    def element(tag, content, own=""):
        names = draw(st.dictionaries(st.sampled_from(["by", "Date", "a-b", "xml:lang"]), TEXT, max_size=2))
        attributes = "".join(f" {name}={quoteattr(value)}" for name, value in names.items())
        return f"{comments()}<{tag} {own}{attributes}>{content}{comments()}</{tag}>"

    def sentence(name):
        parts = [
            element("named_entities", element("term", "a b", 'id="T1" span="1:2"')),
            element("sentence_form", "a b c"),
            element("rasp", f"{comments()}(dobj c:3 *T1*){comments()}(passive c:3)"),
            element("note", "Why?"),
        ]
        return element("sentence", "".join(draw(st.permutations(parts))) + element("extra", "x"), f'id="{name}"')

    groups = [element("group", element("title", "t") + sentence(f"{at}.1") + sentence(f"{at}.2")) for at in (1, 2)]
    return element("root", "".join(groups)) + comments()


def outline(text):
    """Every tag, attribute, comment and word, in order."""
    nodes = etree.fromstring(text.encode()).xpath("//node()")
    return [
        item
        for node in nodes
        for item in (
            node.split()
            if isinstance(node, str)
            else [(node.tag, dict(node.attrib), len(node), callable(node.tag) and node.text)]
        )
    ]


@settings(max_examples=5)
@given(documents())
def test_comments_and_unknown_attributes_survive(written, document):
    assert outline(written([document], "gr-xml")) == outline(document)
