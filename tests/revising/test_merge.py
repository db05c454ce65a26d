"""`merge` keeps what two annotators agree on or only one changed, and puts the rest in notes."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geniagr_db import Database, InputError

TEXT = "B cells bind N-end DNA in mice"
SUBJECT, OBJECT = "(ncsubj bind:3 cells:2 _)", "(dobj bind:3 DNA:5)"
IOBJ, NCMOD, LOW = "(iobj bind:3 in:6)", "(ncmod _ bind:3 in:6)", "(ncmod _ DNA:5 in:6)"
TERM = '<term id="{}" sem="{}" span="1:2">B cells</term>'


def version(*parts, text=TEXT, attributes="", suffix=""):
    """A sentence of relation lines and elements. `{name}` is its case's, and a word of its text too."""
    elements = "".join(part for part in parts if part.startswith("<"))
    relations = "\n".join(part for part in parts if not part.startswith("<"))
    form = f"<sentence_form>{text} {{name}}</sentence_form>"
    return f'<sentence id="d.{{name}}{suffix}" {attributes}>{elements}{form}<rasp>{relations}</rasp></sentence>'


SPLIT = "B cells bind N - end DNA in mice"
# The base, kim's version, lee's version; then the relations and the conflicts to expect.
CASES = {
    "one_each": (
        *(version(SUBJECT, IOBJ), version(SUBJECT, NCMOD), version(IOBJ, OBJECT)),
        *([NCMOD, OBJECT], []),
    ),
    "same_change": (version(IOBJ), version(NCMOD), version(NCMOD, LOW), [NCMOD, LOW], []),
    "rivals": (version(IOBJ), version(NCMOD), version(LOW), [], [f"kim: {NCMOD} | lee: {LOW}"]),
    "removed": (
        version(IOBJ, OBJECT),
        version(NCMOD, OBJECT),
        version(OBJECT),
        [OBJECT],
        [f"kim: {NCMOD} | lee: nothing"],
    ),
    "reversed": (
        *(version(IOBJ), version("(dobj in:6 bind:3)"), version(NCMOD)),
        *([], [f"kim: (dobj in:6 bind:3) | lee: {NCMOD}"]),
    ),
    "token_split": (
        version(IOBJ),
        version("(iobj bind:3 in:8)", text=SPLIT),
        version(NCMOD, "(ncmod _ DNA:5 N-end:4)"),
        *(["(ncmod _ bind:3 in:8)"], ["kim: nothing | lee: (ncmod _ DNA:7 N-end:4)"]),
    ),
    "classes": (
        *(version(TERM.format(f"T{at}", sem), f"(ncsubj bind:3 *T{at}* _)") for at, sem in enumerate("xyz")),
        *(["(ncsubj bind:3 *T1* _)"], ['kim: term T1 1:2 "B cells" y | lee: term T1 1:2 "B cells" z']),
    ),
    "same_id": (
        version(IOBJ),
        version(IOBJ, TERM.format("T1", "x"), "(ncsubj bind:3 *T1* _)"),
        version(IOBJ, '<term id="T1" span="4:5">N-end DNA</term>', "(dobj bind:3 *T1*)"),
        *([IOBJ, "(ncsubj bind:3 *T1* _)", "(dobj bind:3 *T3*)"], []),
    ),
    "term_gone": (
        *(
            version(IOBJ, TERM.format("T1", "x")),
            version(IOBJ),
            version(IOBJ, TERM.format("T1", "x"), "(dobj in:6 *T1*)"),
        ),
        *([IOBJ], ["kim: nothing | lee: (dobj in:6 *T1*)"]),
    ),
    "fields": (
        *(version(IOBJ, attributes=f'status="{status}" by="{by}"') for status, by in ("nx", "dy", "nz")),
        *([IOBJ], ['kim: by="y" | lee: by="z"']),
    ),
    "remarks": (
        version(IOBJ, "<note>Old.</note>"),
        version(f"{IOBJ} ;;; sure", '<note by="kim">Why?</note>'),
        version("; asked", OBJECT, IOBJ, "<note>Old.</note>"),
        *([IOBJ, OBJECT], []),
    ),
    "deleted": (version(OBJECT, text="Gone for good"), "", version(OBJECT, text="Gone for good"), [], []),
    "wanted": (
        *(version(OBJECT), version(OBJECT, IOBJ), ""),
        *([OBJECT, IOBJ], [f'kim: text "{TEXT} wanted" | lee: nothing']),
    ),
}
ELSEWHERE = (
    '<sentence id="e.1"><sentence_form>Mice sleep</sentence_form><rasp>(ncsubj sleep:2 Mice:1 _)</rasp></sentence>'
)
UNSPLIT = '<sentence id="f.1"><sentence_form>Rats run fast . Dogs bark .</sentence_form><rasp>{}</rasp></sentence>'
HALVES = """<sentence id="f.1"><sentence_form>Rats run fast .</sentence_form><rasp/></sentence>
<sentence id="f.2"><sentence_form>Dogs bark .</sentence_form><rasp>(dobj bark:2 Dogs:1)</rasp></sentence>"""
ENDINGS = [
    ELSEWHERE + UNSPLIT.format("(dobj bark:6 Dogs:5)"),
    HALVES,
    ELSEWHERE + UNSPLIT.format("(ncsubj bark:6 Dogs:5 _)\n(conj run:2 bark:6)"),
]


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    file = tmp_path_factory.mktemp("merge") / "in"
    with Database() as database:
        for side, corpus in enumerate(["draft", "kim", "lee"]):
            sentences = "".join(case[side].format(name=name) for name, case in CASES.items())
            file = file.with_name(corpus)
            file.write_text(f'<c positions="true" by="{corpus}"><!--{corpus}-->{sentences}{ENDINGS[side]}</c>')
            database.load_corpus(corpus, file)
        database.merge("lee", "kim", base="draft", into="merged")
        yield database


def items(db, corpus, kind):
    return db.query("select sentence_id, written from diff_item(?) where kind = ?", [corpus, kind]).rows


def of(rows, sentence_id):
    return sorted(written for name, written in rows if name == sentence_id)


@pytest.fixture(scope="module")
def merged(db):
    conflicts = db.query("select sentence_id, text from note where corpus = 'merged' and category = 'conflict'").rows
    return items(db, "merged", "relation"), conflicts


@pytest.mark.parametrize("name", CASES)
def test_with_a_base(merged, name):
    assert [of(rows, f"d.{name}") for rows in merged] == [sorted(expected) for expected in CASES[name][3:]]


def test_sentences_that_were_deleted_split_or_never_shared(db, merged):
    ids = db.query("select sentence_id from sentence where corpus = 'merged' order by ordinal").column("sentence_id")
    assert ids == [*(f"d.{name}" for name in CASES if name != "deleted"), "e.1", "f.1", "f.2"]
    assert of(merged[0], "f.2") == ["(ncsubj bark:2 Dogs:1 _)"]
    assert of(merged[1], "f.1") == ["kim: nothing | lee: (conj run:2 bark:2)"]


def test_comments_notes_and_fields_are_merged(db, capsys):
    db.write("-", "gr-xml", corpus="merged")
    text = "\n".join(line.strip() for line in capsys.readouterr().out.splitlines())
    for kept in ('by="kim | lee"', "<!--kim-->", "<!--lee-->", 'status="d"', '<note by="kim">Why?'):
        assert kept in text
    assert f"; asked\n{OBJECT}" in text and f"{IOBJ} ;;; sure" in text
    assert '<term id="T1" span="1:2">' in text and "Old." not in text and "<!--draft-->" not in text


def test_conflicts_are_errors(db, merged):
    found = db.check("merged", only="merge-conflict")
    assert found.column("severity") == ["error"] * len(merged[1])


def test_two_corpora_side_by_side(db):
    assert db.show_beside("kim", "d.same_change", "lee").rows == [
        ("sentence", "kept", f"{TEXT} same_change", f"{TEXT} same_change"),
        ("relation", "kept", NCMOD, NCMOD),
        ("relation", "added", None, LOW),
    ]
    with pytest.raises(InputError, match="does not have sentence"):
        db.show_beside("kim", "d.wanted", "lee")


def test_names_must_differ(db):
    with pytest.raises(InputError, match="must all differ"):
        db.merge("kim", "lee", into="kim", replace=True)
    with pytest.raises(InputError, match="--replace"):
        db.merge("kim", "lee", into="merged")


PARTS = [
    SUBJECT,
    OBJECT,
    OBJECT,
    IOBJ,
    NCMOD,
    LOW,
    "(dobj in:6 bind:3)",
    "(passive bind:3)",
    "<note>a</note>",
    "<note>b</note>",
]
TERMS = ["", TERM.format("T1", "x"), TERM.format("T1", "y"), '<term id="T2" span="4:5">N-end DNA</term>']
VERSION = st.builds(
    lambda parts, term: version(*parts, term, "(det B:1 B:1)"),
    st.lists(st.sampled_from(PARTS), max_size=5),
    st.sampled_from(TERMS),
)


@pytest.mark.parametrize("base", [None, "o"])
@settings(max_examples=2)
@given(sentences=st.lists(st.tuples(VERSION, VERSION, VERSION), min_size=30, max_size=30))
def test_merging_is_symmetric_and_loses_nothing(db, tmp_path, base, sentences):
    for name, side in (("o", 0), ("p", 1), ("q", 2), ("p2", 2), ("q2", 1)):
        (tmp_path / name).write_text("".join(three[side].format(name=at) for at, three in enumerate(sentences)))
        db.load_corpus(name, tmp_path / name, replace=True)
    conflicts = db.merge("p", "q", base=base, into="pq", replace=True).rows
    swapped = db.merge("p2", "q2", base=base, into="qp", replace=True).rows

    def sides(rows):
        return sorted((name, sorted(side.partition(": ")[2] for side in text.split(" | "))) for name, text in rows)

    assert sides(conflicts) == sides(swapped)
    for kind in ("relation", "term", "note"):
        o, p, q, pq, qp = (
            Counter(row for row in items(db, name, kind) if not row[1].startswith("conflict"))
            for name in ("o", "p", "q", "pq", "qp")
        )
        assert pq == qp and not (p & q) - pq
        removed_by_one = o - (p & q) if base else Counter()
        for name, written in (p | q) - pq - removed_by_one:
            assert any(written in text for text in of(conflicts, name))


def annotated(name, text, relations="", attributes="", tags=""):
    form = f"<sentence_form>{text}</sentence_form>{tags}"
    return f'<sentence id="{name}" {attributes}>{form}<rasp>{relations}</rasp></sentence>'


def merger(database, **corpora):
    for name, sentences in corpora.items():
        database.load_corpus(name, f"<c>\n{sentences}</c>", replace=True)
    return database.merge("one", "two", base="start" if "start" in corpora else None, into="both", replace=True)


def test_a_stock_sentence_of_two_abstracts_stays_two_sentences(db):
    one, two = (
        annotated(f"{number}.1", text) + annotated(f"{number}.2", "( ABSTRACT TRUNCATED AT 250 WORDS )")
        for number, text in ((71, "Tax binds DNA"), (72, "Owls eat mice"))
    )
    assert not merger(db, one=one, two=two)
    ids = db.query("select sentence_id from sentence where corpus = 'both' order by 1").column("sentence_id")
    assert ids == ["71.1", "71.2", "72.1", "72.2"]


def test_rival_tags_and_the_fields_of_joined_sentences_are_conflicts(db):
    first, second = "Tax binds DNA in cells", "Rex stops them quickly"
    tagged = [annotated("1.3", "Mice", tags=f"<token_tags>Mice|{tag}</token_tags>") for tag in ("VB", "NN", "NNS")]
    conflicts = merger(
        db,
        start=annotated("1.1", first) + annotated("1.2", second) + tagged[0],
        one=annotated("1.1", f"{first} {second}") + tagged[1],
        two=annotated("1.1", first, "", 'status="done"') + annotated("1.2", second, "", 'status="todo"') + tagged[2],
    )
    assert conflicts.rows == [
        ("1.1", 'one: nothing | two: status="done" status="todo"'),
        ("1.3", "one: tags Mice:1|NN | two: tags Mice:1|NNS"),
    ]


def test_an_edited_sentence_must_be_renumbered_first(db):
    one, two = (annotated("1.1", text, "(dobj binds:2 DNA:3)") for text in ("So Tax binds DNA", "Tax binds DNA"))
    with pytest.raises(InputError, match=r"corpus 'one' .* renumber"):
        merger(db, one=one, two=two)
