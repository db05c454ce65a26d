"""A language model's output: JSON Lines of answers, and --lenient."""

import json

import pytest
from conversion.parses import conll

from geniagr_db import Database, InputError
from geniagr_db.ingest.formats import Input

GOLD = """<corpus>
<sentence id="a"><sentence_form>Owls eat mice</sentence_form>
<rasp>(ncsubj eat:2 Owls:1 _)
(dobj eat:2 mice:3)</rasp></sentence>
<sentence id="b"><sentence_form>Bats chase moths</sentence_form>
<rasp>(ncsubj chase:2 Bats:1 _)
(dobj chase:2 moths:3)</rasp></sentence>
</corpus>"""
OWLS = "(ncsubj eat Owls _)\n(dobj eat mice)"
ROWS = conll("Owls/NNS/2/nsubj eat/VBP/0/root mice/NNS/2/obj")
TREE = "(S (NP (NNS Owls)) (VP (VBP eat) (NP (NNS mice))))"
ARCS = "nsubj(eat-2, Owls-1)\nroot(ROOT-0, eat-2)\nobj(eat-2, mice-3)"
TALK = "Sure! Here it is (as asked):\n\n```text\n{}\n```\n\n(Note: I kept the tokens.)\n2 relations were found.\n"


def answers(*outputs, ids=(1, 2)):
    return "".join(json.dumps({"id": name, "output": text}) + "\n" for name, text in zip(ids, outputs, strict=False))


@pytest.fixture(scope="module")
def scored():
    with Database() as db:
        db.load_corpus("gold", GOLD)

        def score(output, **options):
            db.load_run("model", output, replace=True, **options)
            row = db.score()[0]
            return row["system"], row["matched"], row["malformed"]

        score.db = db
        yield score


def read(text):
    """The size of each sentence's analysis, and the kinds of what was malformed."""
    source = Input(text, lenient=True)
    sizes = [
        len(each.parse.arcs) if each.parse else sum(block.text.count("\n") + 1 for block in each.relations)
        for each in source
    ]
    return sizes, [fault.kind for _, fault in source.malformed]


@pytest.mark.parametrize(
    "output",
    [
        OWLS,
        "1\n" + OWLS,
        "1. (ncsubj eat Owls _)\n2) (dobj eat mice)",
        "- `(ncsubj eat Owls _)` - the subject (a noun)\n* **(dobj eat mice)**: the object",
        "Relations: (ncsubj eat Owls _), (dobj eat mice)",
        "(ncsubj eat Owls _) (the subject)\n(dobj eat mice).",
        "<think>\n(dobj eat Owls)\n</think>\n" + OWLS,
        "Sure! Here are the relations: " + OWLS,
        "**Answer:** (ncsubj eat Owls _)\n- **Relation**: `(dobj eat mice)`",
        "Perhaps\n(dobj eat Owls)\nNo.</think>\n" + OWLS,
        f"<answer>{OWLS}</answer><|im_end|>",
        "(ncsubj eat_1 Owls_0 _)\n(dobj eat_1 mice_2)",
    ],
)
def test_what_surrounds_relations_is_passed_over(output):
    for text in (output, TALK.format(output)):
        (sentence,) = Input(answers(text), lenient=True)
        assert [line.split()[0] for block in sentence.relations for line in block.text.split("\n")] == [
            "ncsubj",
            "dobj",
        ]
        assert read(answers(text)) == ([2], [])


TABLE = "| ID | FORM |\n|---|---|\n" + "".join(
    "| " + row.replace("\t", " | ") + " |\n" for row in ROWS.strip().split("\n")
)


@pytest.mark.parametrize("output", [ROWS, TABLE, ROWS.replace("\t", "  "), TREE, ARCS, ARCS.replace("\n", "\n- ")])
def test_what_surrounds_a_parse_is_passed_over(output):
    assert read(answers(TALK.format(output))) == read(TALK.format(output)) == ([3], [])


@pytest.mark.parametrize(
    ("output", "size", "kind"),
    [
        (OWLS.replace("dobj", "patient"), 1, "relation"),
        (OWLS.replace(" eat mice", ""), 1, "relation"),
        (OWLS[:-1], 1, "relation"),
        (OWLS.replace("(dobj eat mice)", "dobj(eat, mice)"), 1, "relation"),
        (OWLS.replace(" mice", ""), 1, "relation"),
        (ROWS.replace("\tobj\t_\t_", ""), 2, "relation"),
        (ROWS.replace("\t2\tobj", "\t9\tobj"), 2, "relation"),
        (ROWS.replace("3\tmice", "2\tmice"), 2, "relation"),
        (ARCS.replace("mice-3", "mice"), 2, "relation"),
        (TREE[:-1], 0, "answer"),
        ("I cannot parse that.", 0, "answer"),
    ],
)
def test_each_fault_is_counted_once(output, size, kind):
    assert read(answers(output)) == ([size], [kind])


def test_an_empty_node_is_no_list_item():
    assert read(answers(ROWS.replace("3\tmice", "2.1\teat" + "\t_" * 8 + "\n3\tmice"))) == ([3], [])


def test_a_tree_among_dependencies_is_a_failed_parse():
    assert read(answers(TREE, ROWS, ARCS, ids=(1, 2, 3))) == ([0, 3, 3], ["answer"])


def test_an_enhanced_label_does_not_refuse_the_run():
    assert read(answers(ROWS, ROWS.replace("obj", "conj:and"))) == ([3, 3], [])


def test_a_numbered_file_with_headings_and_talk():
    text = f"Here you are.\n\nSentence 1: Owls eat mice\n1\n{OWLS}\n\n**Sentence 2:**\nNo idea.\n\n3.\n- (dobj a b)\n"
    assert [sentence.number for sentence in Input(text, lenient=True)] == [1, 2, 3]
    assert read(text) == ([2, 0, 1], ["answer"])


def test_a_malformed_relation_is_wrong_under_every_scheme(scored):
    assert scored(answers(OWLS, "(ncsubj chase Bats _)\n(patient chase moths)"), lenient=True) == (4, 3, 1)
    rows = scored.db.score(scheme=["unlabelled", "subsumption", "greval-unlabelled"])
    assert {(row["system"], row["matched"]) for row in rows} == {(4, 3)}
    assert scored.db.query("select sentence_id, kind, text, line from malformed").rows == [
        ("b", "relation", "(patient chase moths)", 2)
    ]
    assert "|lenient" in rows[0]["signature"]
    assert scored.db.score(exclude=["b"])[0]["malformed"] == 0
    scored.db.load_corpus("gold", GOLD, replace=True)
    assert scored.db.score()[0]["system"] == 4


@pytest.mark.parametrize("ids", [(1, 2, 3), ("a", "b", "3")])
def test_an_answer_with_other_words_is_still_scored(db, ids):
    db.load_corpus("gold", GOLD.replace("</corpus>", "<sentence><sentence_form>Go</sentence_form></sentence></corpus>"))
    garbled = conll("Zzzzzzzzzzzzzzzzzzzzzz/NN/2/nsubj chase/VB/0/root")
    db.load_run("model", answers(ROWS, garbled, conll("Go/VB/0/root"), ids=ids), lenient=True)
    assert db.score().select("system", "matched").rows == [(3, 2)]


def test_a_run_cut_at_a_line_end_is_refused_though_its_tree_is_whole(scored):
    cut = ROWS + conll("Bats/NNS/2/nsubj chase/VBP/0/root")[:-1]
    with pytest.raises(InputError, match=":5: the last sentence stops before 'moths'"):
        scored(cut)
    assert scored(cut + "\n") == scored(cut, lenient=True) == (3, 3, 0)


def test_a_malformed_row_and_an_answer_in_the_wrong_formalism(scored):
    assert scored(answers(ROWS.replace("\t2\tobj", "\tx\tobj"), "No."), lenient=True) == (2, 1, 2)
    assert scored(answers(OWLS, TREE), lenient=True) == (2, 2, 1)
    assert scored.db.score()[0]["coverage"] == 50


@pytest.mark.parametrize("ids", [("b", "a"), (2.0, 1.0), (1, 0)])
def test_clean_answers_need_no_option_and_come_in_any_order(scored, ids):
    assert scored(answers("(dobj chase moths)", OWLS, ids=ids)) == (3, 3, 0)
    assert "lenient" not in scored.db.score()[0]["signature"]


@pytest.mark.parametrize(
    "text", [answers(OWLS, TALK.format(OWLS)), "1\n(patient eat mice)\n", ROWS + "Done.\tBye\n", TABLE]
)
def test_the_strict_refusal_names_the_option(text):
    with pytest.raises(InputError, match=r"(?s)<text>:[0-9]: .*--lenient"):
        list(Input(text, lenient=False))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (answers(OWLS, OWLS)[:-9], ":2: expected a line of JSON"),
        (answers(OWLS, OWLS, ids="aa"), ":2: id a was answered"),
        ('{"id": 1, "reply": "x"}', ":1: expected a line of JSON"),
        ('[{"id": 1, "output": "x"}]\n', "JSON array"),
    ],
)
def test_faults_that_are_not_the_models_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_from_the_command_line(cli, write):
    files = "--gold", write("gold.xml", GOLD), "--system", write("a.jsonl", answers(TALK.format(OWLS), "No."))
    (row,) = cli("score", *files, "--lenient", "--format", "json").rows
    assert [row[name] for name in ("gold", "system", "matched", "malformed")] == [4, 2, 2, 1]
