"""C&C's output, brought to the conventions of WSJ-GR, and BioInfer, which shares its notation. Parses are made up."""

import pytest
from conversion.parses import expected, relations

from geniagr_db import Database

# Words as form/TAG or form/TAG/category, C&C's relations, and the relations that the scheme asks for.
CASES = {
    "a coordinator takes what its conjuncts share": (
        "Owls/NNS will/MD hunt/VB and/CC/conj eat/VB mice/NNS",
        "conj and hunt | conj and eat | aux hunt will | aux eat will | ncsubj hunt Owls _ | ncsubj eat Owls _ "
        "| dobj eat mice",
        "conj and hunt | conj and eat | aux and will | ncsubj and Owls | dobj eat mice",
    ),
    "a list has one coordinator": (
        "Eat/VB mice/NNS ,/,/conj voles/NNS or/CC/conj rats/NNS",
        "conj , mice | conj , voles | conj , rats | conj or voles | conj or rats | dobj Eat mice | dobj Eat voles "
        "| dobj Eat rats",
        "conj or mice | conj or voles | conj or rats | dobj Eat or",
    ),
    "a comma alone is apposition": (
        "Ask/VB Kim/NNP ,/,/conj chair/NN",
        "conj , Kim | conj , chair | dobj Ask Kim | dobj Ask chair",
        "dobj Ask Kim | ta Kim chair",
    ),
    "coordinated modifiers": (
        "barn/NN and/CC/conj field/NN owls/NNS",
        "ncmod _ owls barn | ncmod _ owls field",
        "conj and barn | conj and field | ncmod owls and",
    ),
    "amounts, of and particles": (
        "Pay/VB back/RP $/$ 2/CD million/CD of/IN six/CD loans/NNS",
        "ncmod _ Pay back | dobj Pay $ | ncmod num $ million | ncmod _ million 2 | ncmod _ $ of | dobj of loans "
        "| ncmod _ loans six",
        "ncmod prt Pay back | dobj Pay $ | ncmod num $ 2 | ncmod num 2 million | iobj $ of | dobj of loans "
        "| ncmod num loans six",
    ),
    "an opening coordinator and a reporting verb": (
        r"But/CC/S/S owls/NNS fly/VBP ,/, Kim/NNP said/VBD/(S[dcl]\S[dcl])\NP",
        "ncmod _ fly But | ncsubj fly owls _ | ncsubj said Kim _ | cmod _ said fly",
        "conj But fly | ncsubj fly owls | ncsubj said Kim | ta quote said fly",
    ),
    "relative clauses, passives and infinitives": (
        r"plans/NNS to/TO go/VB that/WDT were/VBD made/VBN/S[pss]\NP which/WDT failed/VBD",
        "xmod _ plans go | cmod that plans made | ncsubj made that obj | aux made were | cmod which plans failed",
        "xmod to plans go | cmod that plans made | ncsubj made plans obj | aux made were | passive made "
        "| cmod plans failed",
    ),
    "punctuation is no node": (
        "owls/NNS --/: hunters/NNS",
        "ncmod _ owls -- | dobj -- hunters",
        "ta dash owls hunters",
    ),
}


def written(words, lines):
    items = [[*word.split("/", 2), "N"][:3] for word in words.split()]
    numbered = {form: f"{form}_{at}" for at, (form, _, _) in enumerate(items)}
    text = "".join(f"({' '.join(numbered.get(item, item) for item in line.split())})\n" for line in lines.split("|"))
    return f"{text}<c> {' '.join(map('|'.join, items))}\n\n"


@pytest.fixture(scope="module")
def converted():
    with Database() as db:
        db.load_corpus("c", "".join(written(*case[:2]) for case in CASES.values()))
        return {name: relations(db, "c")[str(number)] for number, name in enumerate(CASES, 1)}


@pytest.mark.parametrize("name", CASES)
def test_conventions(converted, name):
    assert converted[name] == expected(CASES[name][2])


def test_the_score_says_whether_it_was_converted(db):
    output = written("Kim/NNP owls/NNS", "ncmod poss owls Kim") + written("many/JJ of/IN", "ncmod _ many of")
    db.load_corpus("gold", "1\n(ncmod poss owls Kim)\n2\n(iobj many of)\n")
    db.load_run("a", output)
    db.load_run("b", output, input_format="candc-raw")
    assert [(row["matched"], row["caveat"], "|raw" in row["signature"]) for row in db.score()] == [
        (2, "converted run", False),
        (1, "raw output", True),
    ]


def test_a_failed_parse_gains_no_relation(db):
    db.load_corpus("c", written("a/DT b/NN", "det b a") + "<c> Made|VBN|S[pss]\\NP\n")
    assert relations(db, "c")["2"] == []


def test_it_agrees_with_its_authors_own_post_processing(db, data):
    db.load_files(data / "candc/depbank560.retok.autopos.parses", [data / "candc/depbank560.retok.autopos.out"])
    assert db.score(scheme="greval")[0]["f1"] > 97


def test_bioinfer_is_a_converted_corpus(db, write):
    arcs = (
        "(nsubj binds_5 Actin_0)\n(rcmod Actin_0 folds_3)\n(ref Actin_0 which_2)\n(rel folds_3 which_2)\n"
        "(nsubj folds_3 which_2)\n(dobj binds_5 myosin_7)\n(nmod myosin_7 muscle_6)\n\n\n"
    )
    db.load_corpus("c", arcs, tokens=write("text", "Actin , which folds , binds muscle myosin .\n"))
    assert db.query("select format, converted from corpus_summary").rows == [("bioinfer", True)]
    assert db.query("select text from sentence").rows == [("Actin , which folds , binds muscle myosin .",)]
    assert relations(db, "c")["1"] == expected(
        "ncsubj binds Actin | cmod Actin folds | ncsubj folds which | dobj binds myosin | ncmod myosin muscle"
    )
