"""Loading what was written gives the rows that it was written from."""

from importlib.resources import files
from xml.sax.saxutils import escape, quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from geniagr_db import Database

PACKAGE = files("geniagr_db")
SCHEMA = etree.RelaxNG(file=str(PACKAGE / "gr-xml.rng"))
PUNCTUATED = r"( ) (( 1) CD4(+) : 3:1 a:2 11:59 x:1_NN x:1[1:2] \ a\ \/ _ a_3 _:1 ; ;;; # % , | (| <w> & < ]]>"
AWKWARD = [
    *PUNCTUATED.split(),
    *["-LRB-", "&amp;", "*T1*", "ellip=2", "ellip=*T1*", "ellipse", "bind+s", "naïve", "細胞", "7", "sentence("],
    *["two words", " lead", "tab\tbed", "no\xa0break", "cells", "grow", "to", "poss"],
    *["a,", '"a"', "'s", "5'", "|a|", "``"],
]


@pytest.fixture(scope="module")
def db():
    with Database() as database:
        yield database


def rows(db, corpus, tables=("sentence", "token", "term", "entity", "relation", "note")):
    found = {}
    for table in tables:
        result = db.query(f"from {table} where corpus = '{corpus}' order by all")
        found[table] = result.select(*(set(result.columns) - {"corpus", "file", "line"})).rows
    return found


def round_trip(db, source, target, output_format):
    db.load_corpus("before", source, replace=True)
    simplified = db.write(target, output_format, corpus="before", replace=True)
    db.load_corpus("after", target, replace=True)
    if output_format == "gr-xml":
        SCHEMA.assertValid(etree.parse(target))
    return simplified


def test_the_sample(db, tmp_path):
    SCHEMA.assertValid(etree.parse(str(PACKAGE / "sample/sample.xml")))
    assert round_trip(db, PACKAGE / "sample/sample.xml", tmp_path / "out", "gr-xml") == []
    assert rows(db, "before") == rows(db, "after")


@pytest.mark.parametrize(
    ("name", "output_format"),
    [("wsj-gr/gold700.rasp", "gr-xml"), ("wsj-gr/gold700.rasp", "wsj-gr"), ("rasp/example.parses", "gr")],
)
def test_real_corpora(db, data, tmp_path, name, output_format):
    assert round_trip(db, data / name, tmp_path / "out", output_format) == []
    assert rows(db, "before") == rows(db, "after")


def test_a_lemmatised_corpus_stays_so(db, write, tmp_path):
    round_trip(db, write("in.gr", "1\n(ncsubj bind+s:3_VVZ It:1_PPH1 _)\n"), tmp_path / "out", "gr-xml")
    assert rows(db, "before") == rows(db, "after")
    assert db.query("select is_lemmatised from corpus where corpus = 'after'").rows == [(True,)]


def literal(word):
    """The simplest safe way to write a word, and not the one that the writers take."""
    return "".join(character if character.isalpha() else "\\" + character for character in word)


@st.composite
def sentences(draw, *, extended, positions=None, with_text=None):
    """The content of a GR XML sentence."""
    tokens = [*draw(st.lists(st.sampled_from(AWKWARD + [""] * 3 * extended), min_size=1, max_size=5)), "end"]
    has_positions = draw(st.booleans()) if positions is None else positions
    words = [literal(form) + f":{at}" * has_positions for at, form in enumerate(tokens, 1) if form] * 3 + ["ellip"]
    parts = []
    if draw(st.booleans()) if with_text is None else with_text:
        form = " ".join(escape(literal(token)) or "<gap/>" for token in tokens)
        parts.append(f"<sentence_form>{form}</sentence_form>")
    if extended:
        words += ["*T1*", "*T9*", "ellip=*T1*", "_"] + ["ellip=1", f"nd:{len(tokens)}[2:3]"] * has_positions
        text = draw(st.sampled_from(AWKWARD))
        extras = [
            f'<named_entities><term id="T1" sem={quoteattr(text)} span="1:9">{escape(literal(text))} x</term>'
            f'<term>y</term><entity id="E1" sem="x" span="1:1">{escape(literal(text))}</entity></named_entities>',
            f"<note category={quoteattr(text)}>{escape(text)}\nsecond line</note><note/>",
            f"<field name={quoteattr(text)}> {escape(text)}\n</field>",
            f"<text>{escape(text)}.</text>",
        ]
        if parts:
            extras.append(
                f"<token_tags>end|{escape(literal(text))}|{escape(literal(draw(st.sampled_from(AWKWARD))))}</token_tags>"
            )
        parts += draw(st.lists(st.sampled_from(extras), unique=True))
    word = st.sampled_from(words)
    line = st.one_of(
        st.builds("(dobj {} {})".format, word, word),
        st.builds("(ncsubj {} {} {})".format, word, word, st.sampled_from(["_", "obj"])),
        st.builds("(ncmod {} {} {} _)".format, st.sampled_from(["_", "poss", "while", r"as\ if"]), word, word),
        st.builds("(passive {})".format, word),
    )
    lines = "\n".join([f"(det {words[0]} end{f':{len(tokens)}' * has_positions})", *draw(st.lists(line, max_size=4))])
    return f"{''.join(parts)}<rasp>{escape(lines)}</rasp>"


def generated(folder, contents, ids):
    body = "".join(f"<sentence {ids(at)}>{content}</sentence>\n" for at, content in enumerate(contents, 1))
    (folder / "in.xml").write_text(f'<corpus positions="true">{body}</corpus>', "utf-8")
    return folder / "in.xml"


def odd_ids(at):
    return [f'id="d.{at}"', f'id="d.{at}" document=""', f'id="a (b), {at}" document="x y"'][at % 3]


@settings(max_examples=4)
@given(st.lists(sentences(extended=True), min_size=25, max_size=25))
def test_generated_corpora_as_xml(db, tmp_path, contents):
    assert round_trip(db, generated(tmp_path, contents, odd_ids), tmp_path / "out", "gr-xml") == []
    assert rows(db, "before") == rows(db, "after")


@settings(max_examples=3)
@given(st.lists(sentences(extended=False, positions=True, with_text=True), min_size=25, max_size=25))
def test_generated_corpora_in_brackets(db, tmp_path, contents):
    assert round_trip(db, generated(tmp_path, contents, odd_ids), tmp_path / "out", "wsj-gr") == []
    assert rows(db, "before") == rows(db, "after")


@pytest.mark.parametrize("positions", [False, True])
@settings(max_examples=3)
@given(drawn=st.data())
def test_generated_corpora_as_numbered_gr(db, tmp_path, positions, drawn):
    kind = sentences(extended=False, positions=positions, with_text=False)
    contents = drawn.draw(st.lists(kind, min_size=25, max_size=25))
    assert round_trip(db, generated(tmp_path, contents, lambda at: ""), tmp_path / "out", "gr") == []
    assert rows(db, "before") == rows(db, "after")
