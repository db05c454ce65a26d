import re

import pytest

from geniagr_db import InputError


def sd(arcs):
    return "".join(f"{arc}\n" for arc in re.split(r"(?<=\d\)) |(?<='\)) ", arcs)) + "\n"


# Each case is a sentence's collapsed dependencies, its tokens, and its basic dependencies.
CASES = [
    (
        "prep_of(nest-1, owl-4) det(owl-4, the-3)",
        "nest of the owl",
        "prep(nest,of) pobj(of,owl) det(owl,the)",
    ),
    ("prep_in(hunt-4, May-2) nsubj(hunt-4, owls-3)", "In May owls hunt", "prep(hunt,In) pobj(In,May) nsubj(hunt,owls)"),
    ("agent(seen-1, owls-3) prepc_on(seen-1, landing-5)", "seen by owls on landing",
     "prep(seen,by) pobj(by,owls) prep(seen,on) pcomp(on,landing)"),
    ("prep_such_as(birds-1, owls-4)", "birds such as owls", "prep(birds,as) mwe(as,such) pobj(as,owls)"),
    ("prep_in_front_of(sat-1, us-5)", "sat in front of us", "prep(sat,in) pobj(in,front) prep(front,of) pobj(of,us)"),
    ("prepc_according_to(flew-1, to-3) pobj(flew-1, Kim-4)", "flew according to Kim",
     "prep(flew,according) pcomp(according,to) pobj(to,Kim)"),
    ("conj_and/or(owls-1, bats-3)", "owls and/or bats", "cc(owls,and/or) conj(owls,bats)"),
    ("conj_and(owls-1, bats-3) conj_and(owls-1, moths-6)", "owls _ bats _ and moths",
     "conj(owls,bats) cc(owls,and) conj(owls,moths)"),
    ("conj_and(owls-1, bats-5) punct(owls-1, .-6)", "owls as well as bats .",
     "cc(owls,well) advmod(well,as) mwe(well,as) conj(owls,bats)"),
    ("conj_negcc(owls-1, bats-4)", "owls but not bats", "cc(owls,not) cc(not,but) conj(owls,bats)"),
    ("prep_in(live-1, barns-3) conj_or(barns-3, trees-6) prep_in(live-1, trees-6)", "live in barns or in trees",
     "prep(live,in) pobj(in,barns) cc(in,or) conj(in,in) pobj(in,trees)"),
    ("conj_and(flew-1, flew-1') prep_over(flew-1, hills-3) prep_into(flew-1', woods-6)",
     "flew over hills and into woods",
     "prep(flew,over) pobj(over,hills) cc(over,and) conj(over,into) pobj(into,woods)"),
    ("nsubj(eat-4, owls-1) nsubj(eat-4, bats-3) conj_and(owls-1, bats-3)", "owls and bats eat",
     "nsubj(eat,owls) cc(owls,and) conj(owls,bats)"),
    ("nsubj(hunt-2, owls-1) nsubj(eat-4, owls-1) conj_and(hunt-2, eat-4)", "owls hunt and eat",
     "nsubj(hunt,owls) cc(hunt,and) conj(hunt,eat)"),
    ("nsubj(fly-3, owls-1) rcmod(owls-1, fly-3)", "owls that fly", "rcmod(owls,fly) nsubj(fly,that)"),
    ("punct(owls-1, ,-2) nsubj(fly-4, owls-1) rcmod(owls-1, fly-4)", "owls , which fly",
     "rcmod(owls,fly) nsubj(fly,which)"),
    ("root(ROOT-0, barn-1) prep_in(live-5, barn-1) nsubj(live-5, owls-4) rcmod(barn-1, live-5)",
     "barn in which owls live", "rcmod(barn,live) prep(live,in) pobj(in,which) nsubj(live,owls)"),
]  # fmt: skip


@pytest.fixture(scope="module")
def converted(basic_arcs):
    return basic_arcs("".join(sd(arcs) for arcs, _, _ in CASES), "stanford_collapsed")


@pytest.mark.parametrize("case", range(len(CASES)), ids=[text for _, text, _ in CASES])
def test_collapsed_dependencies_become_basic(read, converted, case):
    arcs, text, basic = CASES[case]
    (sentence,) = read(sd("prep_of(a-1, b-3)") + sd(arcs))[1:]
    assert " ".join(token or "_" for token in sentence.tokens) == text
    assert converted[case] == sorted(basic.split())


def test_words_that_look_like_syntax(read):
    (sentence,) = read(sd("nn(IL-1,2-2, 5'-1) punct(IL-1,2-2, ,-3) punct(IL-1,2-2, (-4) dep(IL-1,2-2, F(ab')2-5)"))
    assert sentence.tokens == ["5'", "IL-1,2", ",", "(", "F(ab')2"]


def test_loose_spacing_and_case(read):
    (sentence,) = read("  NSUBJ (fly-2,owls-1)\nroot( ROOT-0 ,  fly-2 ) \n")
    assert [arc[:3] for arc in sentence.parse.arcs] == [(2, 1, "nsubj"), (0, 2, "root")]


@pytest.mark.parametrize(
    ("arcs", "label_set"),
    [
        ("prep(nest-1, of-2) pobj(of-2, owls-3)", "stanford"),
        ("prep_of(nest-1, owls-3)", "stanford_collapsed"),
        ("case(owls-3, of-2) dobj(nest-1, owls-3) nmod(nest-1, it-4)", "ud1"),
        ("case(barns-3, in-2) obl(live-1, barns-3)", "ud2"),
    ],
)
def test_the_label_set_is_the_whole_files(read, arcs, label_set):
    assert [sentence.parse.label_set for sentence in read(sd("nsubj(fly-2, we-1)") + sd(arcs))] == [label_set] * 2


def test_enhanced_universal_dependencies_are_refused(read):
    with pytest.raises(InputError, match=r":1: .*enhanced.*basic dependencies"):
        read(sd("obj(saw-1, owls-2) conj:and(owls-2, bats-4) obj(saw-1, bats-4)"))


def test_sentences_part_without_a_blank_line(read):
    assert [s.tokens for s in read("nsubj(fly-2, owls-1)\nnsubj(fly-2, bats-1)")] == [["owls", "fly"], ["bats", "fly"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("advmod(fly-2, hi", "not of the form"),
        ("dep(fly-2, ROOT-0)", "not of the form"),
        ("advmod(fly-2, high-3)det(owl-2, the-1)", "several dependencies"),
        ("dep(high-3, high-3)", "cycle"),
        ("prep_of(fly-2, course-3)", "No position is free"),
    ],
)
def test_a_bad_line_is_reported_and_the_rest_is_kept(read, line, cause):
    (sentence,) = read(f"nsubj(fly-2, owls-1)\n{line}\n")
    assert [(problem.line, cause in problem.message) for problem in sentence.problems] == [(2, True)]
    assert sentence.parse.arcs[0][:3] == (2, 1, "nsubj")


@pytest.mark.parametrize("text", ["dep(a-1, b-999999999)\n", "dep(a-1, b-2)\n" * 5000])
def test_limits(read, text):
    with pytest.raises(InputError, match=r":1: .*more than the limit"):
        read(text)


def test_restored_words_are_scored_on_golds_tokens(db, write):
    db.load_corpus("c", write("gold", "(S (NP (NP (NNS Owls)) (PP (IN in) (NP (NNS barns)))) (VP (VBP hoot)) (. .))"))
    db.load_run("r", write("run", sd("nsubj(hoot-4, Owls-1) prep_in(Owls-1, barns-3) root(ROOT-0, hoot-4)")))
    (score,) = db.score("r", scheme="labelled")
    assert (score["gold"], score["system"], score["matched"]) == (3, 3, 3)


def test_a_last_sentence_cut_at_a_line_end_is_refused(read):
    whole = "nsubj(fly-2, we-1)\nroot(ROOT-0, fly-2)\ndet(kites-4, the-3)\ndobj(fly-2, kites-4)\n"
    assert len(read(f"{whole}\n{whole}")) == 2
    with pytest.raises(InputError, match=r":8: .*cut short"):
        read(f"{whole}\n{whole[: whole.index('dobj')]}")
