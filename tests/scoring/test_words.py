"""What is known of each word once it is loaded."""

import pytest
from made_up import load, numbered, xml

from geniagr_db import InputError


def conllu(*sentences):
    rows = (
        "".join(
            f"{n}\t{form}\t{form.lower()}\tX\t{tag}\t_\t{head}\t{label}\t_\t_\n"
            for n, (form, tag, head, label) in enumerate(map(str.split, words), 1)
        )
        for words in sentences
    )
    return "\n".join(rows) + "\n"


def test_tokens_keep_lemmas_and_tags_and_sources_their_sentence(db, write):
    cells, it = ["Cells NNS 2 nsubj", "die VBP 0 root"], ["It _ 2 nsubj", "binds VBZ 0 root"]
    db.load_corpus("g", write("g", conllu(cells, it)))
    db.load_run("merged", write("s", conllu([*cells, "It _ 4 nsubj", "binds VBZ 2 parataxis"])))
    for _ in "loaded", "aligned again":
        for table in ("token", "system_token"):
            assert db.query(f"select lemma, tag from {table} order by sentence_id, position").rows == [
                ("cells", "NNS"), ("die", "VBP"), ("it", "X"), ("binds", "VBZ"),
            ]  # fmt: skip
        for table, position in (("source_word", "position"), ("source_arc", "dependent_position")):
            found = db.query(f"select sentence_id from {table} order by run, ordinal, {position}")
            assert found.column("sentence_id") == ["1", "1", "2", "2"] * 2
        db.load_corpus("g", write("g", conllu(cells, it)), replace=True)


TEXT = "The cells kill the cells of Mice"
RIGHT = "(det cells:2 The:1) (ncsubj kill:3 cells:2 _) (det cells:5 the:4) (dobj of:6 Mice:7)"
FROM_0 = "(det cells:1 The:0) (ncsubj kill:2 cells:1 _) (det cells:4 the:3) (dobj of:5 Mice:6)"
STALE = "(det cells:2 The:1) (ncsubj kill:3 cells:2 _) (det cells:4 the:3) (dobj of:5 Mice:6)"
OTHER_CELLS = RIGHT.replace("kill:3 cells:2", "kill:3 cells:5")


def test_positions_that_contradict_their_words_are_not_used(db):
    """Only the sentence whose positions are sound on both sides can tell the two `cells` apart."""
    sides = [(FROM_0, OTHER_CELLS), (STALE, OTHER_CELLS), (RIGHT, STALE), (RIGHT, OTHER_CELLS)]
    gold, system = (xml((f"s{n}", TEXT, pair[side]) for n, pair in enumerate(sides)) for side in (0, 1))
    load(db, "gold", gold, {"run": system})
    found = db.score(by="sentence")
    assert found.column("matched") == [4, 4, 4, 3]
    assert found[0]["caveat"] == "3 sentences with wrong positions compared by spelling"


def test_a_term_whose_span_is_stale_is_found_by_its_words(db):
    gold = xml([("s", "we see T cells", "(dobj see:2 *T1*)", ("T1", (3, 4), None))])
    system = xml([("s", "we see naive T cells", "(dobj see:2 cells:5) (ncmod _ cells:5 T:4)")])
    load(db, "gold", gold.replace(">we see", ">we see naive"), {"run": system})
    assert db.score().select("system", "matched", "unscored").rows == [(1, 1, 1)]


def test_a_run_without_capitals_is_compared_without_case(db):
    plain = "(det cells The) (dobj of Mice)"
    runs = {"uncased": numbered([plain.lower()]), "cased": numbered([plain.replace("Mice", "mice")])}
    load(db, "gold", xml([("s", TEXT, RIGHT)]), runs | {"placed": numbered([OTHER_CELLS.lower()])})
    assert db.score().select("run", "matched", "foreign_words", "caveat").rows == [
        ("cased", 1, 1, None), ("placed", 3, 0, "case ignored"), ("uncased", 2, 0, "case ignored"),
    ]  # fmt: skip


@pytest.mark.parametrize("text", [TEXT, ""])
def test_output_with_many_foreign_words_is_refused(db, text):
    gold = "(det cells The) (ncsubj kill cells _) (det cells the) (dobj of Mice)"
    with pytest.raises(InputError, match=r"input:2: 'cell' is no word of sentence s0 .* 150 of this output's 400"):
        load(
            db,
            "gold",
            xml((f"s{n}", text, gold) for n in range(50)),
            {"lemmas": numbered([gold.replace("cells", "cell")] * 50)},
        )


def test_gold_that_annotates_part_of_each_sentence_is_no_reason_to_refuse(db):
    load(db, "gold", numbered(["(dobj of Mice)"] * 50), {"run": numbered(["(det cells the) (dobj of Mice)"] * 50)})
    assert db.score().select("matched", "foreign_words").rows == [(50, 100)]


def test_a_placeholder_is_no_capital(db):
    db.load_corpus("gold", "1\n(ncsubj eat Owls _)\n(dobj eat Mice)\n(ncmod _ eat often)\n")
    db.load_run("uncased", "1\n(ncsubj eat owls _)\n(dobj eat mice)\n(ncmod _ eat <UNK>)\n")
    assert db.score().select("matched", "caveat").rows == [(2, "case ignored")]
