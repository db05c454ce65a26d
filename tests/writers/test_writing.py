"""What each format writes, and what it says it left out."""

import pytest

from geniagr_db import Database, InputError

CORPUS = """<corpus><sentence id="a.1">
<named_entities><term id="T1" sem="Cell" span="1:2">B cells</term></named_entities>
<sentence_form>B cells lose N-terminal tails , and so do we</sentence_form>
<rasp>
(ncsubj lose:3 *T1* _)
(ncmod _ tails:5 terminal:4[3:10])
(ncsubj ellip=3 we:10 _)
</rasp>
<note category="ellipsis">Unsure.
Ask again.</note><field name="checked by">nobody</field>
</sentence>
<sentence id="a.2"><sentence_form>Skipped here</sentence_form><rasp>(ncmod _ Skipped:1 here:2)</rasp></sentence>
<sentence id="a.3"><sentence_form>Mice sleep</sentence_form><rasp>(ncsubj sleep:2 Mice:1 _)</rasp></sentence>
</corpus>"""
RUN = """(B cells lose N - terminal tails , and so do we) 1 ; (-1.0)
(ncsubj lose:3 cells:2 _)
(ncmod _ tails:7 terminal:6)
(ncmod _ terminal:6 N:4)
(Mice sleep) 1 ; (-1.0)
(ncsubj sleep:2 Mice:1 _)
"""


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("writing")
    (folder / "corpus").write_text(CORPUS)
    (folder / "run").write_text(RUN)
    with Database() as database:
        database.load_corpus("c", folder / "corpus")
        database.load_run("r", folder / "run")
        yield database


def test_numbered_gr_keeps_only_plain_relations(db, capsys):
    assert db.write("-", "gr", corpus="c") == [
        "Terms left out: 1.",
        "Term references written as the term's last word: 1.",
        "Links from ellip to its antecedent left out: 1.",
        "Parts of tokens written as the whole token: 1.",
        "Notes left out: 1.",
        "Sentences whose text and tokens are left out: 3.",
        "Sentence ids replaced by numbers: 3.",
        "Sentences whose document id is left out: 3.",
        "Sentence fields left out: 1.",
    ]
    first = "1\n(ncsubj lose:3 cells:2 _)\n(ncmod _ tails:5 N-terminal:4)\n(ncsubj ellip we:10 _)\n\n2\n"
    assert first in capsys.readouterr().out


def test_brackets_keep_terms_and_notes(db, tmp_path):
    assert db.write(tmp_path / "out", "wsj-gr", corpus="c") == [
        "Links from ellip to its antecedent left out: 1.",
        "Parts of tokens written as the whole token: 1.",
        "Notes of several lines written on one: 1.",
        "Sentence fields left out: 1.",
    ]
    db.load_corpus("back", tmp_path / "out")
    terms = db.query("select term_id, sem, first_position, last_position, form from term where corpus = 'back'")
    assert terms.rows == [("T1", "Cell", 1, 2, "B cells")]
    assert db.query("select category, text from note where corpus = 'back'").rows == [
        ("ellipsis", "Unsure. Ask again.")
    ]


@pytest.mark.parametrize("output_format", ["gr-xml", "wsj-gr", "gr"])
def test_a_written_run_scores_as_it_did(db, tmp_path, output_format):
    db.write(tmp_path / "out", output_format, run="r")
    db.load_run(output_format, tmp_path / "out", corpus="c")
    assert db.score(output_format).select("gold", "system", "matched").rows == [(5, 3, 3)]


def test_a_numbered_run_has_the_corpus_numbers_and_tokens(db, capsys):
    assert db.write("-", "gr", run="r") == [
        "Parts of tokens written as the whole token: 1.",
        "Relations between parts of one token left out: 1.",
        "Sentences whose text and tokens are left out: 2.",
    ]
    assert capsys.readouterr().out.endswith("(ncmod _ tails:5 N-terminal:4)\n\n2\n\n3\n(ncsubj sleep:2 Mice:1 _)\n")


def test_inferred_positions_are_not_written(db, write, capsys):
    db.load_corpus("plain", write("in", "sentence(id(1) sentence_form(Mice sleep.) rasp(\n(ncsubj sleep Mice _)))"))
    db.write("-", "gr-xml", corpus="plain")
    assert "(ncsubj sleep Mice _)" in capsys.readouterr().out


def test_positions_that_a_reader_would_miss_are_left_out(db, write, capsys):
    content = "<sentence><rasp>(det a b)\n(det c d)</rasp></sentence><sentence><rasp>(det e:2 f:1)</rasp></sentence>"
    db.load_corpus("mixed", write("in", content))
    (simplified,) = db.write("-", "gr", corpus="mixed")
    assert simplified.startswith("Word positions left out") and simplified.endswith(": 2.")
    assert "(det e f)" in capsys.readouterr().out


@pytest.mark.parametrize("output_format", ["gr-xml", "wsj-gr", "gr"])
def test_a_converted_corpus_says_so(db, write, tmp_path, output_format):
    parse = "1\tMice\t_\t_\tNNS\t_\t2\tnsubj\t_\t_\n2\tsleep\t_\t_\tVBP\t_\t0\troot\t_\t_\n"
    db.load_corpus("converted", write("in", parse), replace=True)
    db.write(tmp_path / "out", output_format, corpus="converted")
    origin = "select conversion_version from corpus where corpus = ?"
    [version] = db.query(origin, ["converted"]).rows
    for next_format in ["gr", "gr-xml", "wsj-gr", output_format]:
        db.load_corpus("draft", tmp_path / "out", replace=True)
        assert db.query(origin, ["draft"]).rows == [version] != [(None,)]
        db.write(tmp_path / "out", next_format, corpus="draft", replace=True)
        assert (tmp_path / "out").read_text().count("A converted draft") == 1
    db.load_run("again", tmp_path / "out", corpus="draft")
    assert db.query("select conversion_version from run where run = 'again'").rows == [version]
    db.drop_run("again")
    revised = [line for line in (tmp_path / "out").read_text().splitlines() if "A converted draft" not in line]
    db.load_corpus("draft", write("revised", "\n".join(revised)), replace=True)
    assert db.query(origin, ["draft"]).rows == [(None,)]


def test_nothing_is_overwritten_unasked(db, write):
    path = write("out", "mine")
    with pytest.raises(InputError, match="--replace"):
        db.write(path, "gr", corpus="c")
    assert path.read_text() == "mine"


def test_a_failed_write_leaves_the_old_file(db, write, tmp_path):
    db.load_corpus("bell", write("in", "1\n(det a b)\n2\n(det c\a d)\n"))
    with pytest.raises(InputError, match="Sentence 2 has a control character"):
        db.write(write("out", "mine"), "gr-xml", corpus="bell", replace=True)
    assert (tmp_path / "out").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


def test_an_unknown_format_gets_a_suggestion(db):
    with pytest.raises(InputError, match="Did you mean 'gr-xml'"):
        db.write("-", "grxml", corpus="c")


def test_one_sentence_to_a_line(db, write, capsys):
    content = """<sentence><text>Add 5 mM\n(or less).</text>
        <sentence_form>Add 5\\ mM -LRB- or less ) .</sentence_form></sentence>
        <sentence><rasp>(det a b)</rasp></sentence>"""
    db.load_corpus("lines", write("in", content))
    assert db.write("-", "text", corpus="lines") == ["Sentences without text, written as empty lines: 1."]
    assert "Tokens in which a space is written as _: 1." in db.write("-", "tokens", corpus="lines")
    assert capsys.readouterr().out == "Add 5 mM (or less).\n\nAdd 5_mM ( or less ) .\n\n"
    db.load_corpus("lines", write("in", "1\n(det a:2 b:1)"), replace=True)
    with pytest.raises(InputError, match="no text"):
        db.write("-", "tokens", corpus="lines")


def test_a_files_name_never_becomes_a_folder(cli, write, tmp_path, empty_file):
    with Database(empty_file(tmp_path / "geniagr.duckdb")) as database:
        database.load_corpus("c", write("in", CORPUS))
    cli("export", "sents.txt")
    assert (tmp_path / "sents.txt").read_text().endswith("we\nSkipped here\nMice sleep\n")
    assert "--as" in cli("export", "sents.conll", status=2).stderr


def test_where_chooses_sentences(db, capsys):
    for subject in ({"corpus": "c"}, {"run": "r"}):
        db.write("-", "gr", where="text like 'Mice%'", **subject)
        assert capsys.readouterr().out.endswith("%RB )\n\n3\n(ncsubj sleep:2 Mice:1 _)\n")
    with pytest.raises(InputError, match="No sentence"):
        db.write("-", "gr", corpus="c", where="false")


def test_where_leaves_out_the_groups_of_other_sentences(db, write, capsys):
    groups = "".join(
        f'<a n="{n}"><t>title {n}</t><sentence id="{n}.1"/><sentence id="{n}.2"><rasp/></sentence></a>' for n in "12"
    )
    db.load_corpus("groups", source := write("in", f"<c><header/>{groups}</c>"))
    db.write("-", "gr-xml", corpus="groups", where="sentence_id = '2.2'")
    written = "".join(line.strip() for line in capsys.readouterr().out.splitlines()[1:])
    assert written == '<c><header/><a n="2"><t>title 2</t><sentence id="2.2"><rasp/></sentence></a></c>'
    with pytest.raises(InputError, match="only part of it"):
        db.write(source, "gr-xml", corpus="groups", where="ordinal = 1", replace=True)


def test_tags_stay_with_their_tokens_when_the_text_is_edited(db, write):
    content = """<sentence><sentence_form>Old N - tails grew</sentence_form>
        <token_tags>N-tails|NNS grew|VBD|grow</token_tags></sentence>"""
    db.load_corpus("tagged", write("in", content))
    tagged = db.query("select position, tag, lemma from token where corpus = 'tagged' and tag is not null")
    assert tagged.rows == [(5, "VBD", "grow")]


def test_only_what_a_reader_would_drop_is_escaped(db, write, capsys):
    lines = "(ncsubj 's It _)\n(dobj \\'a' \\'b')\n(dobj a\\, ,)\n"
    db.load_corpus("quoted", write("in", f"1\n{lines}"))
    db.write("-", "gr", corpus="quoted")
    assert capsys.readouterr().out.endswith(lines)
