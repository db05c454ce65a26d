import re

import pytest
from lxml import etree

from geniagr_db import InputError


def texts(svg, path="//*[local-name()='text']"):
    return [element.text for element in etree.fromstring(svg).xpath(path)]


def labels(svg):
    return sorted(texts(svg, "//*[starts-with(@class, 'arc')]/*[local-name()='text']"))


def test_rows_pair_each_relation_with_what_became_of_it(shelf):
    assert shelf.show("lab", "a.1", "flawed").select("outcome", "corpus_gr", "system_gr").rows == [
        ("matched", "(ncsubj store:3 [Mast cells] _)", "(ncsubj store:3 cells:2 _)"),
        ("matched", "(dobj store:3 dye:5)", "(dobj store:3 dye:5)"),
        ("missing", "(det dye:5 the:4)", None),
        ("wrong type", "(iobj store:3 in:6)", "(ncmod _ store:3 in:6)"),
        ("wrong head", "(dobj in:6 granules:7)", "(dobj store:3 granules:7)"),
        ("unscored", None, "(ncmod _ cells:2 Mast:1)"),
        ("spurious", None, "(ta _ store:3 .:8)"),
    ]


@pytest.mark.parametrize(("scheme", "outcome"), [("unlabelled", "matched"), ("greval", "wrong type")])
def test_the_scheme_decides_the_outcome(shelf, scheme, outcome):
    rows = shelf.show("lab", "a.1", "flawed", scheme=scheme)
    assert [row["outcome"] for row in rows if row["corpus_gr"] == "(iobj store:3 in:6)"] == [outcome]


def test_sentences_shown_one_by_one_add_up_to_the_score(shelf):
    shown = [row for name in ("a.1", "a.2", "a.3", "<b>4") for row in shelf.show("lab", name, "flawed")]
    assert sum(row["outcome"] == "matched" for row in shown) == shelf.score("flawed")[0]["matched"] == 5


def test_a_passive_is_shown_but_scored_through_its_subject(shelf):
    rows = shelf.show("lab", "a.2")
    assert rows.column("run") == ["<i>careful"] * 4 + ["flawed"] * 4
    assert rows.column("outcome")[:2] + rows.column("outcome")[4:6] == ["matched", "unscored", "wrong slot", "unscored"]
    assert (rows[4]["corpus_gr"], rows[4]["system_gr"]) == (
        "(ncsubj grown:3 Yeast:1 obj)",
        "(ncsubj grown:3 Yeast:1 _)",
    )


def test_a_runs_positions_are_shown_on_the_corpus_tokens(db, write):
    sentence = "<sentence id='1'><sentence_form>T-cells die</sentence_form><rasp>(ncsubj die:2 T-cells:1 _)</rasp>"
    db.load_corpus("c", write("c.xml", f"<corpus>{sentence}</sentence></corpus>"))
    words = [("T", 3, "compound"), ("-", 3, "punct"), ("cells", 4, "nsubj"), ("die", 0, "root")]
    lines = (f"{at}\t{form}\t_\tX\tNN\t_\t{head}\t{arc}\t_\t_\n" for at, (form, head, arc) in enumerate(words, 1))
    db.load_run("r", write("r.conllu", "".join(lines)))
    assert db.show("c", 1)[0]["system_gr"] == "(ncsubj die:2 cells:1 _)"
    assert "ncsubj [dep: cells]" in labels(db.show_svg("c", 1))


def test_text_has_terms_notes_and_marks_that_need_no_colour(shelf):
    text = shelf.show_text("lab", "a.1")
    assert "term *T1*: Mast cells (Cell_type, 1-2)\nnote (attachment): Perhaps an adjunct.\n" in text
    assert re.search(r"^gold +<i>careful +flawed$", text, re.M)
    assert re.search(r"^\(det dye:5 the:4\) += +− missing$", text, re.M)
    assert re.search(r"^ +\+ spurious \(ta _ store:3 .:8\)$", text, re.M)
    assert "\x1b" not in text


def test_a_narrow_terminal_gives_each_run_its_own_table(shelf):
    text = shelf.show_text("lab", "a.1", width=80, colour=True)
    plain = re.sub("\x1b\\[[0-9;]*m", "", text)
    assert plain != text
    assert re.findall(r"^gold +(\S+) *$", plain, re.M) == ["<i>careful", "flawed"]
    assert max(map(len, plain.split("\n"))) <= 80


def test_corpus_text_stays_text(shelf):
    assert "[bold]x:2 &:3 \\x9b31m:4" in shelf.show_text("lab", "<b>4", [])
    assert "(dobj hoot \\x1b[2J)" in shelf.show_text("textless", 1)
    words = texts(shelf.show_svg("lab", "<b>4", []), "//*[@class='word']")
    assert words == ["</script><script>window.ran=1</script>", "[bold]x", "&", "\\x9b31m"]


def test_a_diagram_marks_errors_with_signs(shelf):
    svg = shelf.show_svg("lab", "a.1", "flawed")
    above = ["ncsubj", "dobj", "− det", "≠ iobj", "≠ dobj"]
    below = ["ncsubj", "dobj", "≠ ncmod", "≠ dobj", "(ncmod)", "+ ta"]
    assert labels(svg) == sorted(above + below)
    assert {"Cell_type", "Above the words: gold. Below: flawed."} <= set(texts(svg))


def test_ellipsis_and_parts_of_tokens_are_spelt_out(shelf):
    svg = shelf.show_svg("lab", "a.3", [])
    assert labels(svg) == ["conj", "ncmod [slept → pre-]", "ncsubj", "ncsubj [head: ellip]"]
    assert texts(svg, "//*[@class='word stray']") == ["ellip"]


def test_the_place_of_a_repeated_word_is_marked_as_a_guess(shelf):
    svg = shelf.show_svg("unplaced", 1)
    assert labels(svg) == ["det?", "det?", "dobj", "ncmod"]
    figure = etree.fromstring(svg)
    assert sorted(figure.xpath("//*[@class='ring']/@cx")) == sorted(figure.xpath("//*[text()='the']/@x"))
    assert texts(svg, "//*[@class='word stray']") == ["shrew"]
    assert "is a guess" in svg
    # Positions that were inferred are not presented as the corpus's.
    assert shelf.show("unplaced", 1).column("corpus_gr")[2] == "(dobj saw vole)"


def test_a_corpus_without_text_says_so(shelf):
    svg = shelf.show_svg("textless", 2)
    assert texts(svg, "//*[@class='word stray']") == ["hoot", "owl2", "\\x1b[2J"]
    assert "has no text" in svg
    assert "has no text" in shelf.show_text("textless", 2)


@pytest.mark.parametrize("runs", [[], ["echo"]])
def test_a_converted_corpus_is_never_called_gold(shelf, runs):
    for shown in (shelf.show_text("ruled", 1, runs).lower(), shelf.show_svg("ruled", 1, runs).lower()):
        assert "converted corpus" in shown
        assert "gold" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("lab", "a1"), "no sentence 'a1'. Did you mean 'a.1'"),
        (("labs", "a.1"), "no corpus named 'labs'"),
        (("lab", "a.1", "echo"), "no run named 'echo'"),
    ],
)
def test_unknown_names_are_refused(shelf, arguments, message):
    with pytest.raises(InputError, match=message):
        shelf.show(*arguments)


def test_a_ceiling_excuses_its_own_errors(shelf):
    outcomes = shelf.show("lab", "a.3", "flawed", ceiling="<i>careful").column("outcome")
    assert outcomes == ["matched", "unscored", "unscored", "unscored"]


@pytest.mark.parametrize("settings", [{"where": "ordinal < 4"}, {"exclude": ["<b>4"]}, {"common": True}])
def test_a_sentence_that_the_settings_leave_out_is_refused(shelf, settings):
    with pytest.raises(InputError, match="left out"):
        shelf.show("lab", "<b>4", **settings)


def test_a_native_scheme_is_refused(crowd):
    with pytest.raises(InputError, match="errors RUN --scheme las"):
        crowd.show("second", 1, scheme="las")


def test_the_command(shelf_path, cli, tmp_path):
    show = ("show", "lab", "a.1", "--db", shelf_path)
    assert "− missing" in cli(*show).stdout
    assert {row["run"] for row in cli(*show, "--run", "flawed", "--format", "json").rows} == {"flawed"}
    cli(*show, "--no-runs", "--svg", "figure.svg")
    assert labels((tmp_path / "figure.svg").read_bytes()) == ["det", "dobj", "dobj", "iobj", "ncsubj"]
    assert "--replace" in cli(*show, "--no-runs", "--svg", "figure.svg", status=2).stderr
