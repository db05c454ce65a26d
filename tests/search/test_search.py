import json
import subprocess
import sys
from pathlib import Path

import pattern_corpora
import pytest
from typer.testing import CliRunner

from geniagr_db import Database, InputError, limits
from geniagr_db.cli import app

ENTITIES = "('nested', 1, 'Zinc'), ('passive', 6, 'zinc'), ('hyphens', 5, 'Fos')"


@pytest.fixture(scope="module")
def file(tmp_path_factory, empty_file):
    folder = tmp_path_factory.mktemp("search")
    with pattern_corpora.database(folder, empty_file(folder / "geniagr.duckdb")) as database:
        database.query(
            f"""insert into entity select 'placed', id, 'E1', 'Metal', token, token, form, null
            from (values {ENTITIES}) as entities (id, token, form)""",
            write=True,
        )
    return folder / "geniagr.duckdb"


@pytest.fixture(scope="module")
def loaded(file):
    with Database(file, read_only=True) as database:
        yield database


def found(database, pattern, corpus="placed", **options):
    return database.search(pattern, corpus=corpus, **options).without("corpus", "run", "relation_ids", "text").rows


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("(ncsubj ?v ?a obj)", [("passive", "silenced", "gene")]),
        ("(ncsubj silenced ?a ?role)", [("passive", "gene", "obj"), ("agent", "Cells", None)]),
        ("(?type silenced by)", [("passive", "ncmod"), ("agent", "iobj"), ("title", "ncmod")]),
        ("(passive ?v) not (ncsubj ?v _)", [("title", "Silenced")]),
        ('(DOBJ in “bone  marrow”|"bone "*)', [("attachment",)]),
        ("(_ _ ?x[sem=metal])", [("passive", "zinc"), ("nested", "Zinc")]),
        ("(dobj raised ?x[sem=M*, form!=zinc])", [("attachment", "stem cell counts")]),
        ("(conj ?c ?a) (conj ?c zinc)", [("passive", "and", "copper")]),
        ('(dobj ?order "\'); drop table term; --"|c.ld|%)', []),
    ],
)
def test_a_pattern_finds(loaded, pattern, expected):
    assert found(loaded, pattern) == [(*row, True) for row in expected]


def test_a_row_names_its_relations_and_sentence(loaded):
    assert list(loaded.search("(dobj ?p cold) (mod ?v ?p)")) == [
        {
            "corpus": "placed",
            "sentence_id": "title",
            "p": "by",
            "v": "Silenced",
            "certain": True,
            "relation_ids": "16 15",
            "text": "Silenced by cold",
        }
    ]


def test_coordination_is_seen_through_at_any_depth(loaded):
    pattern = "(ncsubj ?v zinc) (dobj ?v ?b)"
    assert found(loaded, pattern) == [("nested", "and", "or", True)]
    assert found(loaded, pattern, through_coordination=True) == [
        ("nested", verb, thing, True) for verb in ("binds", "blocks") for thing in "ABC"
    ]


def test_a_match_through_a_repeated_word_is_uncertain(loaded):
    assert found(loaded, "(iobj ?h ?p[form=of]) (dobj ?p ?o)", "unplaced") == [
        ("once", "shares", "of", "Acme", True),
        ("of-twice", "Sales", "of", "cars", False),
        ("of-twice", "Sales", "of", "vans", False),
    ]
    assert found(loaded, "(dobj ?v[form=sold] _) not (passive ?v)", "unplaced") == [
        ("once", "sold", True),
        ("verb-twice", "sold", False),
    ]
    assert found(loaded, "(dobj ?p vans)", "unplaced") == [("of-twice", "of", True)]
    assert found(loaded, "(dobj ?p ?o[form=vans]) ?p > ?o", "unplaced") == [("of-twice", "of", "vans", False)]
    assert {row[-1] for row in found(loaded, "(dobj hired _)", "unplaced", through_coordination=True)} == {False}


def test_counts_group_by_variables_and_their_attributes(loaded):
    assert found(loaded, "(iobj _ ?p) (dobj ?p _)", "unplaced", count="?p") == [("of", 3, 2), ("to", 1, 0)]
    assert found(loaded, "(dobj in ?o)", count=["?o.sem"]) == [("Tissue", 1, 0)]


def test_a_run_is_searched_instead_of_its_corpus(loaded):
    assert found(loaded, "(ncmod ?h[sem=measure] ?p) ?h < ?p", run="first") == [("attachment", "counts", "in", True)]
    assert found(loaded, "(ncmod ?h[sem=measure] in)") == []


def test_where_narrows_search_and_check(loaded):
    assert found(loaded, "(passive _)", None, where="ordinal = 1") == [("agent", True), ("passive", True)]
    assert set(loaded.check("placed", where="sentence_id = 'hyphens'").column("sentence_id")) == {"hyphens"}
    with pytest.raises(InputError, match="No sentence of"):
        loaded.search("(passive _)", where="ordinal = 99")


def test_without_lemmas_regular_inflections_match_and_that_is_said(loaded):
    with pytest.warns(UserWarning, match="regular inflections"):
        assert found(loaded, "(dobj ?v[lemma=kill|raise|feed] _)") == [
            ("twice", "kills", True),
            ("attachment", "raised", True),
        ]


@pytest.mark.parametrize(
    ("pattern", "column", "message"),
    [
        ("", 1, "needs a relation"),
        ("not (passive ?v)", 1, "needs a relation outside"),
        ("ncsubj ?v ?a", 1, "in brackets"),
        ("(ncsbj ?v ?a)", 2, "Did you mean 'ncsubj'"),
        ("(det ?n the) (dobj ?v ?n", 14, "not closed"),
        ("(dobj ?v)", 1, r"Write \(dobj HEAD DEPENDENT\)"),
        ("(dobj ?v[lema=x] _)", 10, "Did you mean 'lemma'"),
        ("(dobj ?v[tag] _)", 13, "expected a condition"),
        ("(dobj ?v [tag=NN] _)", 10, "straight after its word"),
        ('(dobj ?v "T cells)', 10, "quotation mark"),
        ("(dobj binds:3 _)", 7, "without its position"),
        ("(dobj ?v ?text)", 10, "another name"),
        ("(dobj ?v ?a) ?a < ?b", 19, "no order"),
        ("(ncmod ?x ?x _)", 11, "two variables"),
        ("(ncmod _[tag=x] _ _)", 8, "the subtype"),
        ("(det ?a _)" * 9, 81, "at most 8 relations"),
        ("(det _ _)" * 4, 1, "share no variable"),
    ],
)
def test_a_mistake_is_pointed_at(loaded, pattern, column, message):
    with pytest.raises(InputError, match=f"column {column}: .*{message}") as raised:
        loaded.search(pattern)
    *_, shown, pointer = str(raised.value).split("\n")
    assert shown[len(pointer) - 1 :][:5] == pattern[column - 1 :][:5]


@pytest.mark.parametrize(
    ("pattern", "options", "message"),
    [
        ("(dobj _ _[tag=NN])", {}, "has a tag"),
        ("(dobj ?v _)", {"count": "?v.lemma"}, "has a lemma"),
        ("(dobj ?verb _)", {"count": "?vrb"}, "Did you mean 'verb'"),
        ("(dobj _ _)" + " " * 2000, {}, "at most 2,000 characters"),
        ("(dobj _ _)", {}, "more than 5 matches"),
    ],
)
def test_what_cannot_be_answered_is_refused(loaded, monkeypatch, pattern, options, message):
    monkeypatch.setattr(limits, "MATCHES_LISTED", 5)
    with pytest.raises(InputError, match=message):
        loaded.search(pattern, **options)


@pytest.mark.parametrize(
    "arguments",
    [
        ['(obj ?v ?a[form!="it\'s"]) not (passive ?v) ?v < ?a', "--where", "ordinal < 5", "--through-coordination"],
        ["(ncmod ?h[sem=*] ?d)", "--run", "first", "--corpus", "placed", "--count", "?h.sem"],
    ],
)
def test_the_printed_sql_gives_the_same_rows_in_the_stock_shell(file, arguments):
    def run(*more):
        return CliRunner().invoke(app, ["search", *arguments, *more, "--db", str(file)], catch_exceptions=False).stdout

    shell = [Path(sys.executable).with_name("duckdb"), "-readonly", "-json", "-bail", file]
    printed = subprocess.check_output(shell, input=run("--sql"), text=True)
    assert json.loads(printed) == json.loads(run("--format", "json")) != []
