"""The notation that all GR formats share, and numbered GR."""

import random
import subprocess
import sys

import pytest
from gr_samples import read, relations, source_of
from hypothesis import given
from hypothesis import strategies as st

from geniagr_db import InputError
from geniagr_db.notation.relations import _read_any, _tidy, read_relations
from geniagr_db.notation.words import Notation
from geniagr_db.scheme import SLOTS

PLAIN, COLON, FROM_ZERO = "(det dog the)\n" * 3, "(det dog:2 the:1)\n" * 3, "(det dog_1 the_0)\n" * 3


@pytest.mark.parametrize(
    ("context", "line", "expected"),
    [
        (PLAIN, "(dobj at 11:59)", "dobj at 11:59"),
        (PLAIN, "(ncmod _ cells CD4(+))", "ncmod _ cells CD4(+)"),
        (PLAIN, "(ta _ ( ))", "ta _ ( )"),
        (PLAIN, r"(conj \; a\ b) ;;; why", "conj ; a~b"),
        (PLAIN, r"(dobj -LRB- \-LRB-)", "dobj ( -LRB-"),
        (PLAIN, r"(dobj \_ _)", "dobj _@ _"),
        (PLAIN, "( NCMOD cells old )", "ncmod _ cells old"),
        (PLAIN, "(ncmod cells old _)", "ncmod _ cells old"),
        (PLAIN, "(ncmod POSS cells its)", "ncmod poss cells its"),
        (PLAIN, "(ncsubj grow cells)", "ncsubj grow cells _"),
        (PLAIN, "(dobj ellip *T1*)", "dobj ellip *T1*@@T1"),
        (PLAIN, "(ncsubj, sold, Kim, _)", "ncsubj sold Kim _"),
        (PLAIN, "(conj , 1,250)", "conj , 1,250"),
        (PLAIN, r"(dobj a\, b)", "dobj a, b"),
        (PLAIN, '(dobj "left", "New York")', "dobj left New~York"),
        (PLAIN, "(ncmod _ 'shares' 'Kim's')", "ncmod _ shares Kim's"),
        (PLAIN, "(passive “sold”)", "passive sold"),
        (PLAIN, "(conj 'n' roll)", "conj 'n' roll"),
        (PLAIN, "(dobj 's workers')", "dobj 's workers'"),
        (PLAIN, "(dobj binds IL-2)", "dobj binds IL-2"),
        (PLAIN, "(dobj counted 12\xa0000)", "dobj counted 12~000"),
        (PLAIN, "(dobj\xa0counted\xa0cells)", "dobj counted cells"),
        (COLON, '(dobj "sold":2, "shares:3")', "dobj sold@2 shares@3"),
        (COLON, "(dobj ellip=5 ellip=*T2*)", "dobj ellip@5 ellip@@T2"),
        (COLON, "(dobj ::13_: 3:1:4)", "dobj :@13 3:1@4"),
        (COLON, "(ccomp that:5_CST say:2_VV0 go:7_VV0)", "ccomp that say@2 go@7"),
        (COLON, "(ncmod _ end:4 terminal:3[3:10])", "ncmod _ end@4 terminal@3@@3@10"),
        (COLON, r"(conj ; 11\:59)", "conj ; 11:59"),
        (FROM_ZERO, "(xcomp to_3 try_2 a_b_4)", "xcomp to try@3 a_b@5"),
    ],
)
def test_words(context, line, expected):
    assert relations(f"1\n{context}{line}\n")[0][-1] == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("(detmod _ dog the)", "before 2006"),
        ("(iobj to give her)", "before 2006"),
        ("(dobj bind)", r"takes \(dobj head dependent\)"),
        ("(dobj a b) (det c d)", "one relation to a line"),
        ("dobj a b", "expected a relation"),
        ("(ncsubj bind+s it _)", "no positions"),
    ],
)
def test_refusals(line, message):
    with pytest.raises(InputError, match=f"in:[23]: .*{message}"):
        read(f"\n1\n{line}\n", "gr")


def test_each_sentence_has_its_own_notation():
    lines = ["(dobj sold-2, shares-3)", "(dobj sold:2 shares:3)", "(dobj sold_1 shares_2)", "(ncmod _ IL-2 NF-1)"]
    for first in (PLAIN, COLON):
        text = "".join(f"{number}\n{line}\n" for number, line in enumerate([9 * first, *lines, "(dobj at 11:59)"], 1))
        assert relations(text)[1:] == [*3 * [["dobj sold@2 shares@3"]], ["ncmod _ IL-2 NF-1"], ["dobj at 11:59"]]


def test_numbers_and_failed_parses():
    sentences = read("%LB (\n%RB )\n\n1\n\n3\n(det a b)\n4")
    assert [(each.number, each.line, len(each.relations)) for each in sentences] == [(1, 4, 0), (3, 6, 1), (4, 8, 0)]


def test_lemmas_quoted_as_rasp_prints_them():
    (sentence,) = read("1\n(|ncsubj| |be+s:3_VBZ| DNA\\:1_NN1 _)\n")
    assert (sentence.lemmatised, sentence.tokens) == (True, ["DNA", "", "be+s"])


def test_a_plus_sign_is_no_affix():
    assert not read("1\n(ncmod _ cells:2_NN2 CD4+:1_JJ)\n(dobj pump:3_VV0 Na+:4_NN1)\n")[0].lemmatised


def nearly_tidy_line(rng, notation):
    def slot(name):
        if name in ("subtype", "initial_gr") and rng.random() < 0.5:
            return "_"
        word = rng.choice(["to", "obj", "Poss", "ellip", "cell", "T1", "9", "CD4(+)", "a+s", "$", "'s", ";", "S&P"])
        if rng.random() < 0.2:
            at = rng.randrange(len(word) + 1)
            word = word[:at] + rng.choice([*"_:*=\\;&()|[] é\t,\"'", "-LRB-", "&lt;", ":2", "_2", "=2"]) + word[at:]
        if notation is Notation.PLAIN or rng.random() < (0.1 if name in ("head", "dependent") else 0.7):
            return word
        number = rng.choice(["0", "7", "12", "007", "999999"])
        return f"{word}:{number}{rng.choice(['', '_NN1', '_$'])}" if notation is Notation.COLON else f"{word}_{number}"

    name = rng.choice(list(SLOTS))
    return f"({name} {' '.join(map(slot, SLOTS[name]))})"


@pytest.mark.parametrize("notation", [Notation.PLAIN, Notation.COLON, Notation.UNDERSCORE])
@given(seed=st.integers())
def test_the_quick_route_agrees_with_the_general_one(notation, seed):
    rng, quick, general = random.Random(seed), source_of(""), source_of("")
    taken = 0
    for _ in range(100):
        lines = [nearly_tidy_line(rng, notation) for _ in range(rng.randint(1, 4))]
        text = "".join(rng.choice(["", "", "", "  ", "\n"]) + line + "\n" for line in lines)[: rng.choice([None, -1])]
        taken += sum(bool(_tidy(notation).fullmatch(line)) for line in lines)
        assert by_line(read_relations(quick, 5, text, notation)) == by_line(_read_any(general, 5, text, notation)), text
        assert quick.errors == general.errors
        quick.errors, general.errors = [], []
    assert taken


def by_line(blocks):
    return [found for block in blocks for found in enumerate(block.text.split("\n"), block.line)]


def test_numbered_gr_is_recognised_without_importing_the_other_loaders():
    script = (
        "import sys; from geniagr_db.ingest.formats import Input; list(Input('1\\n(det dog the)'));"
        "print(*(name for name in ('numbered_gr', 'conll', 'penn') if f'geniagr_db.loaders.{name}' in sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["numbered_gr"]
