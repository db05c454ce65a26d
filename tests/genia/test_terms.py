import re
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from geniagr_db import Database, InputError


def corpus_xml(*sentences):
    """Each sentence is its tokens, perhaps after `term` elements and a bar."""
    parts = [sentence.rpartition("|") for sentence in sentences]
    body = "\n".join(
        f'<sentence id="s{number}"><named_entities>{terms}</named_entities>'
        f"<sentence_form>{escape(tokens)}</sentence_form><rasp/></sentence>"
        for number, (terms, _, tokens) in enumerate(parts, 1)
    )
    return f"<corpus>\n{body}\n</corpus>"


def event_xml(abstracts):
    """`[T1 words]` marks a term. Each sentence has its own line."""

    def markup(sentence):
        opened = re.sub(r"\[([TA]\d+) ", r'<term id="\1" sem="Other">', sentence)
        return f"<sentence>{opened.replace(']', '</term>')}</sentence><event><clue>not text</clue></event>\n"

    articles = "".join(
        f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article>{''.join(map(markup, sentences))}"
        "</Article></MedlineCitation></PubmedArticle>"
        for pmid, sentences in abstracts.items()
    )
    return f"<Annotation><PubmedArticleSet>{articles}</PubmedArticleSet></Annotation>"


ABSTRACTS = {
    11: [
        "[T1 [T2 Heat shock] proteins] protect [T3 [T4 virus]-infected [A1 liver cells]] from [T5 stress].",
        "[A2 Levels of [T6 serum albumin]] fell in [T7 stem cell]-rich tissue.",
        'Both <cons id="T8" sem="(AND Other Other)"><frag>[T9 T cell]</frag> and <frag>B cell</frag> '
        "<frag>growth</frag></cons> slowed.",
        "The [T10 kappa B]/[T11 Rel protein family] was studied.",
        "We used strain [T12 K. lactis] in [T13 rich medium] throughout the work.",
        "One [T14 cell line] grew well.",
        "Another [T15 cell clone] did not grow.",
        "The [T16 tumour suppressor] was missing from every [T17 blood sample] that we examined.",
        "[T18 Bone marrow] holds [T19 plasma cells] and [T20 red cell precursors].",
        'The "[T21 CD4(+) cells]" &amp; their [T22 growth factors] were counted.',
        "This [T23 lost sentence] is in no corpus.",
        "Copyright [T24 Some Press].",
    ],
    22: ["Mice lack [T1 this gene].", "Copyright [T2 Some Press]."],
}
SENTENCES = [
    "Heat shock proteins protect virus-infected liver cells from stress .",
    "Levels of serum albumin fell in stem cell-rich tissue .",
    "Both T cell and B cell growth slowed .",
    "The kappa B/Rel protein family was studied .",
    "We used strain K.",
    "lactis in rich medium throughout the work .",
    "One cell line grew well . Another cell clone did not grow .",
    "The tumor suppressor was missing from every blood sample that we examined .",
    '<term id="T19" sem="Mine" span="1:2">Bone marrow</term><term id="T2" span="8:10">cell precursors .</term>'
    "|Bone marrow holds plasma cells and red cell precursors .",
    "The `` CD4 -LRB- + -RRB- cells '' & their growth factors were counted .",
    "Mice lack this gene .",
    "Copyright Some Press .",
    "No term file has anything like this sentence .",
    "Copyright Some Press .",
]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("terms")
    (folder / "corpus.xml").write_text(corpus_xml(*SENTENCES))
    (folder / "event.xml").write_text(event_xml(ABSTRACTS))
    with Database() as database:
        database.load_corpus("c", folder / "corpus.xml", terms=folder / "event.xml")
        yield database


def terms_of(database, sentence_id):
    sql = "select term_id, first_position, last_position from term where sentence_id = ? order by first_position"
    return database.query(sql, [sentence_id]).rows


@pytest.mark.parametrize(
    ("sentence_id", "expected"),
    [
        pytest.param("s1", [("T1", 1, 3), ("T3", 5, 7)], id="outermost and multiword"),
        pytest.param("s2", [("T6", 3, 4), ("T7", 7, 8)], id="inside an A term, and grown to whole tokens"),
        pytest.param("s3", [("T9", 2, 3)], id="inside a coordination"),
        pytest.param("s4", [("T11", 3, 5)], id="the longer of two that share a token"),
        pytest.param("s6", [("T13", 3, 4)], id="split sentence"),
        pytest.param("s7", [("T14", 2, 3), ("T15", 8, 9)], id="merged sentences"),
        pytest.param("s8", [("T17", 8, 9)], id="respelt sentence"),
        pytest.param("s9", [("T19", 1, 2), ("T1", 4, 5), ("T2", 8, 10)], id="own terms kept and ids unique"),
        pytest.param("s10", [("T21", 3, 7), ("T22", 11, 12)], id="Penn escapes"),
        pytest.param("s12", [("T2", 2, 3)], id="recurring text follows its abstract"),
        pytest.param("s13", [], id="unknown sentence"),
    ],
)
def test_attached(loaded, sentence_id, expected):
    assert terms_of(loaded, sentence_id) == expected


def test_a_term_has_its_class_and_the_text_of_its_tokens(loaded):
    assert loaded.query("select sem, form from term where term_id = 'T7'").rows == [("Other", "stem cell-rich")]


def test_every_other_term_has_a_reason(loaded):
    assert loaded.query("select term_id, reason, ordinal, line from unattached_term order by rowid").rows == [
        ("T2", "inside another term", 1, 1),
        ("T4", "single word", 1, 1),
        ("A1", "added for event annotation", 1, 1),
        ("T5", "single word", 1, 1),
        ("A2", "added for event annotation", 2, 2),
        ("T8", "elliptical coordination", 3, 3),
        ("T10", "overlaps another term", 4, 4),
        ("T12", "crosses a sentence boundary", 5, 5),
        ("T16", "text differs", 8, 8),
        ("T18", "already in the corpus", 9, 9),
        ("T20", "overlaps another term", 9, 9),
        ("T23", "sentence not in the corpus", None, 11),
    ]
    assert ("c", "single word", 2) in loaded.query("from unattached_term_summary").rows


def test_one_word_nested_and_overlapping_terms_are_kept_as_entities(loaded):
    assert loaded.query("select entity_id, form, first_position, last_position from entity order by rowid").rows == [
        ("T2", "Heat shock", 1, 2),
        ("T4", "virus", 5, 5),
        ("A1", "liver cells", 6, 7),
        ("T5", "stress", 9, 9),
        ("A2", "Levels of serum albumin", 1, 4),
        ("T10", "kappa B", 2, 3),
        ("T20", "red cell precursors", 7, 9),
    ]
    assert loaded.query("select form, is_term from named_entity where sentence_id = 's4' order by all").rows == [
        ("B/Rel protein family", True),
        ("kappa B", False),
    ]


def test_only_a_certain_abstract_becomes_the_document(loaded):
    documents = loaded.query("select document_id from sentence order by ordinal").column("document_id")
    assert documents == [*["11"] * 10, "22", "22", None, None]


def test_term_corpus(db, write):
    terms = """<set><import resource="ontology" prefix="G"/><article>
    <articleinfo><bibliomisc>MEDLINE:90000001</bibliomisc></articleinfo>
    <title><sentence><cons sem="G#other_name"><cons sem="G#protein_molecule">Tarvin</cons> release</cons> by
    <cons sem="G#cell_type">mast <!-- checked -->cells</cons>.</sentence> Stray text.</title>
    <abstract><sentence><cons sem="(AND G#cell_type G#cell_type)"><cons lex="red*">Young red</cons> and
    <cons lex="white*">white</cons> <cons lex="*cell">blood cells</cons></cons> lack
    <cons sem="G#RNA_molecule">its mRNA</cons>.</sentence></abstract></article></set>"""
    corpus = corpus_xml("Tarvin release by mast cells .", "Young red and white blood cells lack its mRNA .")
    db.load_corpus("c", write("c.xml", corpus), terms=write("terms.xml", terms))
    assert db.query("select document_id, term_id, sem, form from term natural join sentence order by all").rows == [
        ("90000001", "T1", "other_name", "Tarvin release"),
        ("90000001", "T3", "cell_type", "mast cells"),
        ("90000001", "T5", "RNA_molecule", "its mRNA"),
    ]
    assert db.query("select term_id, reason from unattached_term order by all").rows == [
        ("T2", "single word"),
        ("T4", "elliptical coordination"),
    ]


def test_a_second_copy_of_an_abstract_is_accounted_for_and_goes_with_the_corpus(db, write):
    terms = write("terms.xml", event_xml({22: ABSTRACTS[22][:1]}))
    corpus = write("c.xml", corpus_xml("Mice lack this gene .").replace('id="s1"', 'id="mine.1"'))
    db.load_corpus("c", corpus, terms=[terms, terms])
    assert db.query("select document_id from sentence").rows == [("mine",)]
    assert db.query("select reason from unattached_term").rows == [("sentence repeated in the term files",)]
    db.load_corpus("c", corpus, replace=True)
    assert not db.query("from unattached_term")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (event_xml({1: ["Quite [T1 other words] stand here."]}), "none of the corpus's sentences"),
        (event_xml({1: ["Mice lack this gene."]}), "no term is marked"),
        ("<html/>", "terms.xml:1: no abstract"),
        ("<set>\n<article><sentence>a < b</sentence></article></set>", "terms.xml:2: malformed XML"),
    ],
)
def test_wrong_term_files_are_refused(db, write, content, message):
    with pytest.raises(InputError, match=message):
        db.load_corpus("c", write("c.xml", corpus_xml("Mice lack this gene .")), terms=write("terms.xml", content))
    assert not db.listing("corpora")


@given(cuts=st.lists(st.sets(st.integers(1, 44), max_size=25), min_size=1, max_size=8))
def test_a_term_covers_the_tokens_that_have_its_characters(loaded, tmp_path_factory, cuts):
    text, start, end = "Thenuclearfactorkappabindseverypromoterwetried", 3, 21
    folder = tmp_path_factory.mktemp("cuts")
    (folder / "terms.xml").write_text(event_xml({1: ["The [T1 nuclear factor kappa] binds every promoter we tried"]}))
    tokenised = ["".join(" " * (at in places) + letter for at, letter in enumerate(text)) for places in cuts]
    (folder / "c.xml").write_text(corpus_xml(*tokenised))
    spans = [(1 + sum(at <= start for at in places), 1 + sum(at < end for at in places)) for places in cuts]
    try:
        loaded.load_corpus("cut", folder / "c.xml", terms=folder / "terms.xml")
        found = loaded.query("select sentence_id, first_position, last_position from term where corpus = 'cut'")
    finally:
        loaded.drop_corpus("cut")
    assert sorted(found.rows) == [(f"s{n}", first, last) for n, (first, last) in enumerate(spans, 1) if first < last]


def test_event_corpus_on_its_own_sentences(db, write, data):
    event = data / "genia" / "event"
    trees = [etree.parse(file) for file in sorted(event.iterdir())]
    texts = ["".join(sentence.itertext()) for tree in trees for sentence in tree.iter("sentence")]
    corpus = corpus_xml(*(re.sub(r"([.,;:])(?=\s|$)", r" \1", text) for text in texts))
    db.load_corpus("c", write("c.xml", corpus), terms=event)
    assert db.query("select count(distinct document_id), count(document_id) from sentence").rows == [(92, len(texts))]
    (first,) = db.query("select arg_min(sentence_id, ordinal) from sentence where document_id = '8523529'").rows[0]
    assert terms_of(db, first) == [("T1", 1, 3), ("T2", 5, 7), ("T4", 9, 12)]
    marked = sum(len(tree.xpath("//term | //cons")) for tree in trees)
    assert len(db.query("from term")) + len(db.query("from unattached_term")) == marked


def test_a_sentence_that_omits_tokens_is_found(db, write):
    terms = event_xml({7: ["Role of [T1 Tarvin kinase] in [T2 innate immunity] of [T3 'nude' mice] and in rats."]})
    arcs = """nn(kinase-4, Tarvin-3)
prep_of(Role-1, kinase-4)
amod(immunity-7, innate-6)
prep_in(Role-1, immunity-7)
amod(mice-12, nude-10)
prep_of(immunity-7, mice-12)
conj_and(immunity-7, rats-15)
root(ROOT-0, Role-1)
"""
    db.load_corpus("c", write("c.sd", arcs), terms=write("terms.xml", terms))
    assert terms_of(db, "1") == [("T1", 3, 4), ("T2", 6, 7), ("T3", 10, 12)]


@pytest.mark.parametrize("corpus", ["treebank", "converted/future_use.trees"])
def test_event_corpus_on_the_treebank(db, data, corpus):
    db.load_corpus("c", data / "genia" / corpus, terms=data / "genia" / "event")
    assert len(db.query("select distinct sentence_id from term")) >= 850
    assert not db.query("from unattached_term where ordinal is null or reason = 'text differs'")
