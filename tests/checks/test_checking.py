from importlib.resources import files

import pytest
from checks.cases import Case, corpus_xml
from checks.corruption import corrupted_corpus

from geniagr_db import Database, InputError

SAMPLE = files("geniagr_db") / "sample/sample.xml"
LOOP = "ncsubj bark:2 dogs:1 _ | dobj bark:2 bark:2"
CORPUS = corpus_xml(
    {
        "plain": Case("dogs bark loudly", LOOP),
        "category": Case("dogs bark", LOOP, notes='<note category="self-relation">Meant.</note>'),
        "text": Case("dogs bark", LOOP, notes="<note>Fine. [Reviewed: two-heads, Self_Relation ]</note>"),
        "other": Case("dogs bark", LOOP, notes="<note>TODO: self-relation. [reviewed: two-heads]</note>"),
    }
)


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checking")
    (folder / "dogs.xml").write_text(CORPUS)
    (folder / "run.gr").write_text(
        "1\n(ncsubj bark:2 dogs:1 _)\n(ncmod _ bark:2 softly:3)\n\n2\n(ncsubj bark:2 bark:2 _)\n\n"
        "3\n(ncsubj bark:2 dogs:1 _)\n\n4\n(ncsubj bark:2 dogs:1 _)\n(ncmod _ dogs:1 dogs:3)\n"
    )
    with Database() as database:
        database.load_corpus("dogs", folder / "dogs.xml")
        database.load_run("parser", folder / "run.gr")
        database.load_corpus("sample", str(SAMPLE))
        yield database


def test_only_a_deliberate_mark_silences_a_check(loaded):
    assert loaded.check("dogs", only="self-relation").column("sentence_id") == ["plain", "other"]


def test_a_finding_points_at_its_line(loaded):
    first = loaded.check("dogs")[0]
    assert first["file"].endswith("dogs.xml")
    assert CORPUS.splitlines()[first["line"] - 1] == "(dobj bark:2 bark:2)"


def test_the_summary_counts_by_check_with_errors_first(loaded):
    summary = loaded.check(summary=True).select("corpus", "check", "severity", "findings")
    assert summary.rows == [("dogs", "self-relation", "error", 2), ("dogs", "unattached-word", "warning", 1)]


def test_checks_can_be_skipped(loaded):
    assert loaded.check("dogs", skip=["self_relation"]).column("check") == ["unattached-word"]


def test_a_run_is_checked_apart_from_its_corpus_and_notes(loaded):
    errors = [row for row in loaded.check(run="parser") if row["severity"] == "error"]
    assert [(row["run"], row["sentence_id"], row["check"], row["line"]) for row in errors] == [
        ("parser", "plain", "word-not-in-sentence", 3),
        ("parser", "category", "self-relation", 6),
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"only": "self-relations"}, "Did you mean 'self-relation'"),
        ({"only": "two-heads", "skip": "two-heads"}, "nothing would be checked"),
        ({"corpus": "dog"}, "Did you mean 'dogs'"),
        ({"run": "parse"}, "Did you mean 'parser'"),
    ],
)
def test_bad_choices_are_refused(loaded, options, message):
    with pytest.raises(InputError, match=message):
        loaded.check(**options)


def test_a_misspelt_name_is_an_error_in_sql_too(loaded):
    with pytest.raises(InputError, match="No run 'parse'"):
        loaded.query("from findings_in('dogs', 'parse')")


def test_a_long_corpus_is_checked_to_its_end_and_compared_across_batches(db, write):
    cases = {f"s{number}": Case("dogs bark", "ncsubj bark:2 dogs:1 _") for number in range(1, 2001)}
    db.load_corpus("long", write("long.xml", corpus_xml(cases | {"last": Case("dogs bark", "dobj bark:2 dogs:1")})))
    assert db.check().select("sentence_id", "check", "lopsidedness").rows == [
        ("last", "reversed-relation", None),
        ("last", "relation-variation", 2000),
    ]


def test_an_empty_database_is_not_called_clean(db):
    with pytest.raises(InputError, match="No corpus is loaded"):
        db.check()


def test_seeded_corruptions_of_a_clean_corpus_are_found(loaded, db, write):
    assert not loaded.check("sample")
    xml, made = corrupted_corpus(str(SAMPLE), 200, seed=2008)
    db.load_corpus("corrupt", write("corrupt.xml", xml))
    # Copies of one sentence vary among themselves, which would make the test too easy.
    found = {row["sentence_id"] for row in db.check() if row["lopsidedness"] is None}
    assert len(found & made.keys()) >= 190


def test_the_command_fails_only_on_errors(cli, tmp_path, write, empty_file):
    with Database(empty_file(tmp_path / "geniagr.duckdb")) as database:
        database.load_corpus("dogs", write("dogs.xml", CORPUS))
    failed = cli("check", status=1)
    assert "dogs.xml:7 " in failed.stdout
    assert "2 errors, 1 warning." in failed.stderr
    passed = cli("check", "dogs", "--skip", "self-relation,two-heads", "--format", "json")
    assert [row["check"] for row in passed.rows] == ["unattached-word"]


def test_figure_1_has_no_findings(db, reference):
    db.load_corpus("rasp", reference / "cases/figure1/gold.rasp")
    db.load_corpus("xml", reference / "cases/figure1-xml/gold.xml")
    assert not db.check()


def test_repeated_words_alone_give_no_finding(db, write):
    sentence = """sentence(
      id(s1)
      sentence_form(the cost of the loss of data is what it is\\, very very high.)
      rasp(
        (det cost the)
        (det loss the)
        (iobj cost of)
        (dobj of loss)
        (iobj loss of)
        (dobj of data)
        (ncsubj is cost _)
        (ccomp _ is is)
        (ncsubj is it _)
        (xcomp _ is what)
        (ta end is high)
        (ncmod _ high very)
        (ncmod _ high very)
      ))"""
    db.load_corpus("repeats", write("repeats.rasp", sentence))
    assert len(db.query("from relation")) == 13
    assert not db.check()
