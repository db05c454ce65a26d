"""What a tree's traces add to its GRs."""

import pytest

from geniagr_db import Database

SHARED = "conj and ellip=4 | ncmod ellip=4 human | conj and cells | ncmod cells mouse"
CASES = {
    "a shared noun": (
        "(NP (NP (JJ human) (NP (-NONE- *RNR*-1))) (CC and) (NP (NN mouse) (NP (-NONE- *RNR*-1))) (NP-1 (NNS cells)))",
        SHARED,
    ),
    "as CRAFT writes it": (
        "(NP (NP (JJ human) (NML-1 (-NONE- *RNR*))) (CC and) (NP (NN mouse) (NML-1 (-NONE- *RNR*)))"
        "(NML-1 (NNS cells)))",
        SHARED,
    ),
    "an elided noun": ("(NP (NP (JJ human) (NP (-NONE- *?*))) (CC and) (NP (NN mouse) (NNS cells)))", SHARED),
    "no trace": (
        "(NP (NP (JJ human)) (CC and) (NP (NN mouse)) (NP (NNS cells)))",
        "ncmod cells and | conj and human | conj and mouse",
    ),
    "a shared object": (
        "(PP (PP (IN with) (NP (-NONE- *RNR*-1))) (CC or) (PP (IN without) (NP (-NONE- *RNR*-1))) (NP-1 (NN salt)))",
        "conj or with | conj or without | dobj or salt",
    ),
    "a controlling object": (
        "(S (NP-SBJ (PRP we)) (VP (VBD goaded) (NP-1 (NNP Ada)) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB win))))))",
        "ncsubj goaded we | dobj goaded Ada | xcomp goaded win | ncsubj win Ada",
    ),
}
WRITTEN = """select concat_ws(' ', type,
        head || case when head = 'ellip' then '=' || head_position else '' end,
        dependent || case when dependent = 'ellip' then '=' || dependent_position else '' end) as gr
    from relation join sentence using (corpus, sentence_id) where ordinal = ?"""


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    path = tmp_path_factory.mktemp("traces") / "parses.trees"
    path.write_text("\n".join(tree for tree, _ in CASES.values()))
    with Database() as db:
        db.load_corpus("c", path)
        yield db


@pytest.mark.parametrize(("number", "name"), list(enumerate(CASES, 1)), ids=CASES)
def test_a_trace(loaded, number, name):
    assert sorted(loaded.query(WRITTEN, [number]).column("gr")) == sorted(CASES[name][1].split(" | "))
