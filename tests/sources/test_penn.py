import pytest
from hypothesis import given
from hypothesis import strategies as st

from geniagr_db import InputError, limits
from geniagr_db.ingest.formats import Input

HE = "(NP (PRP he))"
CASES = {
    "(S (NP (DT the) (JJ old) (NN barn) (NN owl)) (VP (VBZ eats) (NP (CD two) (NNS mice))) (. .))": (
        "det(owl,the) amod(owl,old) nn(owl,barn) nsubj(eats,owl) num(mice,two) dobj(eats,mice)"
    ),
    f"(S {HE} (VP (MD may) (RB not) (VP (VB be) (VP (VBN seen) (PP (IN by) (NP (NNS owls)))))))": (
        "nsubjpass(seen,he) aux(seen,may) neg(seen,not) auxpass(seen,be) prep(seen,by) pobj(by,owls)"
    ),
    f"(S {HE} (VP (VBZ is) (ADJP (RB very) (JJ tall))))": "nsubj(is,he) acomp(is,tall) advmod(tall,very)",
    f"(S {HE} (VP (VBZ seems) (ADJP (JJ tall))))": "nsubj(seems,he) acomp(seems,tall)",
    "(S (NP (EX there)) (VP (MD may) (VP (VB be) (NP (NNS owls)))))": "expl(be,there) aux(be,may) attr(be,owls)",
    f"(S {HE} (VP (VBD gave) (NP (PRP us)) (NP (NN tea)) (NP (NN yesterday))))": (
        "nsubj(gave,he) iobj(gave,us) dobj(gave,tea) tmod(gave,yesterday)"
    ),
    f"(S {HE} (VP (VBD gave) (PRT (RP up)) (NP-TMP (NNP Easter))))": "nsubj(gave,he) prt(gave,up) tmod(gave,Easter)",
    "(S (NP-SBJ-1 (PRP he)) (VP (VBZ tries) (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB fly))))))": (
        "nsubj(tries,he) xcomp(tries,fly) aux(fly,to)"
    ),
    f"(S {HE} (VP (VBZ knows) (SBAR (IN that) (S (NP (NNS owls)) (VP (VBP fly))))))": (
        "nsubj(knows,he) ccomp(knows,fly) mark(fly,that) nsubj(fly,owls)"
    ),
    f"(S (SBAR (IN if) (S (NP (NNS owls)) (VP (VBP fly)))) (, ,) {HE} (VP (VBZ hides)))": (
        "mark(fly,if) nsubj(fly,owls) advcl(hides,fly) nsubj(hides,he)"
    ),
    "(S (S (VP (VBG flying))) (VP (VBZ helps)))": "csubj(helps,flying)",
    f"(S (S (NP (NNS owls)) (VP (VBP fly))) (, ,) {HE} (VP (VBD said)))": (
        "nsubj(fly,owls) ccomp(said,fly) nsubj(said,he)"
    ),
    f"(SINV (S (NP (NNS owls)) (VP (VBP fly))) (, ,) (VP (VBD said)) {HE})": (
        "nsubj(fly,owls) ccomp(said,fly) nsubj(said,he)"
    ),
    f"(SBARQ (WHNP (WP what)) (SQ (VBD did) {HE} (VP (VB see))))": "dobj(see,what) aux(see,did) nsubj(see,he)",
    f"(SQ (VBZ is) {HE} (NP (NN king)))": "attr(is,king) nsubj(is,he)",
    "(NP (NP (NNS owls)) (SBAR (WHNP (WDT which)) (S (VP (VBP fly)))))": "rcmod(owls,fly) nsubj(fly,which)",
    f"(NP (NP (NNS owls)) (SBAR (WHNP (WDT that)) (S {HE} (VP (VBD saw)))))": (
        "rcmod(owls,saw) dobj(saw,that) nsubj(saw,he)"
    ),
    "(NP (NP (NNS owls)) (VP (VBN seen) (ADVP (RB here))))": "vmod(owls,seen) advmod(seen,here)",
    "(NP (NP (NNP Kim) (POS 's)) (NN owl))": "poss(owl,Kim) possessive(Kim,'s)",
    "(NP (DT the) (NN farmer) (POS 's) (NN owl))": "det(farmer,the) poss(owl,farmer) possessive(farmer,'s)",
    "(NP (NP (NNP Kim)) (, ,) (NP (DT a) (NN vet)))": "appos(Kim,vet) det(vet,a)",
    "(NP (NP (NN owl)) (PRN (-LRB- -LRB-) (NP (NN Tyto)) (-RRB- -RRB-)))": "appos(owl,Tyto)",
    "(NP (QP (IN about) (CD 5) (CD million)) (NNS owls))": (
        "quantmod(million,about) number(million,5) num(owls,million)"
    ),
    "(NP (NP (NNS birds)) (PP (JJ such) (IN as) (NP (NNS owls))))": "prep(birds,as) mwe(as,such) pobj(as,owls)",
    "(PP (IN by) (S (VP (VBG flying))))": "pcomp(by,flying)",
    "(NP (NP (NNS owls)) (, ,) (NP (NNS bats)) (, ,) (CC and) (NP (NNS moths)))": (
        "conj(owls,bats) cc(owls,and) conj(owls,moths)"
    ),
    "(NP (DT the) (JJ red) (CC and) (JJ blue) (NNS flags))": (
        "det(flags,the) amod(flags,red) cc(red,and) conj(red,blue)"
    ),
    "(NP (NNS cats) (CC and) (JJ small) (NNS dogs))": "cc(cats,and) conj(cats,dogs) amod(dogs,small)",
    "(NP (CC both) (NP (NNS owls)) (CC and) (NP (NNS bats)))": "preconj(owls,both) cc(owls,and) conj(owls,bats)",
    "(NP (NP (NNS owls)) (CONJP (RB rather) (IN than)) (NP (NNS bats)))": (
        "cc(owls,rather) mwe(rather,than) conj(owls,bats)"
    ),
    "(VP (VBZ buys) (CC and) (ADVP (RB often)) (VBZ sells) (NP (NNS shares)))": (
        "cc(buys,and) conj(buys,sells) advmod(sells,often) dobj(buys,shares)"
    ),
    f"(S (ADVP (RB then)) (, ,) (S {HE} (VP (VBD ran))) (CC and) (S (NP (PRP we)) (VP (VBD hid))))": (
        "advmod(ran,then) nsubj(ran,he) cc(ran,and) conj(ran,hid) nsubj(hid,we)"
    ),
    f"(S (CC but) {HE} (VP (VBD ran)))": "cc(ran,but) nsubj(ran,he)",
    f"(S {HE} (NP (NN yesterday)) (VP (VBD left)))": "nsubj(left,he) tmod(left,yesterday)",
    "(VP (VBD rose) (NP (JJ last) (NN quarter)))": "tmod(rose,quarter) amod(quarter,last)",
    "(VP (VBD spent) (NP (CD two) (NNS years)))": "dobj(spent,years) num(years,two)",
    "(VP (VBD left) (NP (PRP it)) (S (VP (VBG singing))))": "dobj(left,it) advcl(left,singing)",
    "(VP (VBD ran) (S-PRP (VP (TO to) (VP (VB hide)))))": "purpcl(ran,hide) aux(hide,to)",
    f"(S {HE} (VP (RB often) (NNS claims) (NP (PRP it))))": "nsubj(claims,he) advmod(claims,often) dobj(claims,it)",
    f"(SBAR (WHNP (WP what)) (S {HE} (VP (VBD paid) (PP (IN for)))))": "pobj(for,what) nsubj(paid,he) prep(paid,for)",
    f"(SBAR (WHNP (WP who)) (S {HE} (VP (VBD said) (SBAR (S (VP (VBD won)))))))": (
        "nsubj(won,who) nsubj(said,he) ccomp(said,won)"
    ),
    f"(SBAR (WHNP-1 (WP what)) (S {HE} (VP (VBD gave) (NP (PRP us)) (NP (-NONE- *T*-1)))))": (
        "dobj(gave,what) nsubj(gave,he) iobj(gave,us)"
    ),
    "(S (NP-SBJ (NP (NN news)) (PP (-NONE- *ICH*-1))) (VP (VBD came) (PP-1 (IN of) (NP (NN war)))))": (
        "nsubj(came,news) prep(news,of) pobj(of,war)"
    ),
    "(NP (NP (NN alpha)) (CC and) (NP (NN beta)) (NP (NNS chains)))": "nn(chains,alpha) cc(alpha,and) conj(alpha,beta)",
    "(NP (NP (NN heat)) (: -) (NP (JJ stable) (NNS toxins)))": "nn(toxins,heat) amod(toxins,stable)",
    "(NP (NN actin) (NNP [) (CD 4) (NNP ]))": "num(actin,4)",
    f"(S {HE} (PRN (, ,) (NP (PRP we)) (VP (VBP say)) (, ,)) (VP (VBD won)))": (
        "nsubj(won,he) parataxis(won,say) nsubj(say,we)"
    ),
    f"(S (S (VP (TO to) (VP (VB win)))) (, ,) (S {HE} (VP (VBD ran))))": "aux(win,to) advcl(ran,win) nsubj(ran,he)",
    f"(S {HE} (VP (VBZ 's) (VP (VBN made) (NP (NN tea)))))": "nsubj(made,he) aux(made,'s) dobj(made,tea)",
    "(VP (VBD put) (PP-PUT (IN on) (NP (NN ice))) (PP-TMP (IN at) (NP (NN noon))))": (
        "argprep(put,on) pobj(on,ice) modprep(put,at) pobj(at,noon)"
    ),
    "(ZP (QQ odd) (ZZ labels))": "dep(odd,labels)",
}
TREE = "(S (NP (NNS Owls)) (VP (VBP fly)))"


@pytest.fixture(scope="module")
def converted(basic_arcs):
    return dict(zip(CASES, basic_arcs("\n".join(CASES), "penn"), strict=True))


@pytest.mark.parametrize("tree", CASES, ids=CASES.values())
def test_stanford_labels(converted, tree):
    assert converted[tree] == sorted(CASES[tree].split())


@pytest.mark.parametrize(
    "text",
    [
        TREE,
        f"(ROOT {TREE})",
        f"(S1 {TREE})",
        f"(TOP {TREE})",
        f"( {TREE} )",
        f"({TREE})",
        f"-41.5\t(S1 {TREE})",
        "(ROOT\n  (S\n    (NP (NNS Owls))\n\n    (VP (VBP fly))))",
        "(ROOT\n(S\n(NP\n(NNS Owls)\n)\n(VP\n(VBP fly)\n)\n)\n)",
        "(S\n(NP (NNS Owls))\n(VP (VBP fly))\n)",
        "(root (s (np (nns Owls)) (vp (vbp fly))))",
    ],
)
def test_layouts(read, text):
    sentences = read(f"{text}\n{text}\n")
    assert [(s.tokens, [arc[:2] for arc in s.parse.arcs], s.problems) for s in sentences] == [
        (["Owls", "fly"], [(2, 1), (0, 2)], [])
    ] * 2


def test_labels_keep_constituents_function_tags_and_traces(read):
    (sentence,) = read("(S (NP-SBJ-1 (NNS Owls)) (VP (VBP are) (VP=2 (VBN seen) (NP (-NONE- *-1)))))")
    assert sentence.tokens == ["Owls", "are", "seen"]
    assert {arc[:3] for arc in sentence.parse.arcs} == {
        (3, 1, "S VP NP-SBJ"),
        (3, 2, "VP VP VBP"),
        (3, 1, "VP VBN NP *"),
        (0, 3, "ROOT ROOT S"),
    }


def test_phrases_are_kept_as_written(read):
    (sentence,) = read("( (S (NP-SBJ-1 (NNS Owls)) (VP (VBP are) (VP (VBN seen) (NP (-NONE- *-1))))))")
    assert [bracket[:-1] for bracket in sentence.parse.brackets] == [
        (1, 0, "ROOT", None, None, None, 1, 3),
        (2, 1, "S", None, None, None, 1, 3),
        (3, 2, "NP", "SBJ", "1", None, 1, 1),
        (4, 2, "VP", None, None, None, 2, 3),
        (5, 4, "VP", None, None, None, 3, 3),
        (6, 5, "NP", None, None, "*-1", 4, 3),
    ]


def test_brackets_and_escapes_in_words(read):
    (sentence,) = read(r"(NP (NN CD4(+)) (-LRB- () (NN a\/b) (-RRB- -RRB-) (NN F-LRB-ab-RRB-2) (NN G + C))")
    assert sentence.tokens == ["CD4(+)", "(", "a/b", ")", "F(ab)2", "G + C"]
    assert not sentence.problems


def test_a_failed_parse_is_a_sentence(read):
    assert [(s.line, len(s.parse.arcs)) for s in read(f"{TREE}\n(())\n{TREE}")] == [(1, 2), (2, 0), (3, 2)]


@pytest.mark.parametrize("broken", [TREE[:-1], TREE + ")", TREE.replace("Owls))", "Owls)))")])
@pytest.mark.parametrize("layout", ["{}", "(ROOT\n  {})"])
def test_a_lost_bracket_spoils_only_its_own_tree(read, broken, layout):
    sentences = read("\n".join(layout.format(tree) for tree in (TREE, broken, TREE)))
    assert [sentence.tokens for sentence in sentences] == [["Owls", "fly"]] * 3
    assert [len(sentence.problems) for sentence in sentences] == [0, 1, 0]


def test_a_word_without_a_tag_is_kept_and_reported(read):
    (sentence,) = read("(S (NP (NNS Owls)) often (VP fly))")
    assert sentence.tokens == ["Owls", "often", "fly"]
    assert ["no part-of-speech tag" in problem.message for problem in sentence.problems] == [True, True]


def test_nesting_limit(read):
    def nested(depth):
        return "(NP (NN a) " * depth + ")" * depth

    assert len(read(nested(limits.NESTING_DEPTH))[0].parse.arcs) == limits.NESTING_DEPTH
    with pytest.raises(InputError, match=r":1: .*nested more deeply"):
        read(nested(limits.NESTING_DEPTH + 1))


WORDS = st.sampled_from(
    ["(NN a)", "(CC and)", "(, ,)", "(VBZ is)", "(POS 's)", "(DT the)", "(-NONE- *)", "(NP (-NONE- *RNR*-1))"]
)
PHRASES = st.recursive(
    WORDS,
    lambda inner: st.builds(
        lambda label, children: f"({label} {' '.join(children)})",
        st.sampled_from(["NP", "NP-1", "VP", "S", "PP", "SQ", "UCP"]),
        st.lists(inner, min_size=1, max_size=8),
    ),
    max_leaves=30,
)


@given(st.lists(PHRASES, min_size=10, max_size=20))
def test_every_word_of_any_tree_has_one_path_to_the_root(tmp_path_factory, trees):
    path = tmp_path_factory.mktemp("trees") / "random"
    path.write_text("\n".join(f"(ROOT {tree})" for tree in trees))
    sentences = list(Input(path, "penn"))
    assert len(sentences) == len(trees)
    for sentence in sentences:
        arcs = [arc for arc in sentence.parse.arcs if "*" not in arc.label]
        heads = {arc.dependent_position: arc.head_position for arc in arcs}
        assert len(arcs) == len(heads) in (0, len(sentence.tokens))  # A flat tree is a failed parse.
        for position in heads:
            for _ in heads:
                position = heads.get(position, 0)
            assert position == 0


def test_a_backslash_escapes_a_bracket_in_a_leaf(read):
    sentences = read("(S (NP (NN cell\\(s\\)) (LS 1\\))) (VP (VB go)))\n(S (NP (SYM \\)) (VP (VB go)))\n")
    assert [(each.tokens, each.problems) for each in sentences] == [(["cell(s)", "1)", "go"], []), (["\\", "go"], [])]


@pytest.mark.parametrize("tree", ["(X {})", "(ROOT (X {}))", "(S1 (S {}))"])
def test_a_flat_fallback_tree_is_a_failed_parse(read, tree):
    failed, parsed = read(tree.format("(NNS Owls) (VBP fly)") + "\n" + tree.format("(NP (NNS Owls)) (VBP fly)"))
    assert (failed.tokens, failed.parse.arcs, len(parsed.parse.arcs)) == (["Owls", "fly"], [], 2)


def test_a_last_tree_that_is_cut_short_is_refused(read):
    with pytest.raises(InputError, match=r":3: .*cut short"):
        read("(S (NP (NNS Owls))\n  (VP (VBP fly)))\n(S (NP (NNS Bats))\n")
