import pytest

from geniagr_db import InputError, limits


def record(text, triples):
    """A record as PARC writes it, from triples written `subj fly~0 owl~1`, with _ for a space."""
    lines = ("{}({}, {})".format(*triple.split()).replace("__", " ") for triple in triples.split(";"))
    return "sentence(\n  sentence_form({})\n  structure({}))\n\n".format(text, "\n    ".join(lines))


CASES = {
    (
        "The owl ate the mice.",
        "subj eat~0 owl~1; obj eat~0 mouse~2; tense eat~0 past; det_form owl~1 the; det_form mouse~2 the",
    ): "nsubj(ate,owl) dobj(ate,mice) det(owl,The) det(mice,the)",
    (
        "Owls can't be seen by us.",
        "subj can~0 owl~1; adjunct can~0 not~2; xcomp can~0 see~3; subj see~3 owl~1; passive see~3 +;"
        "obl_ag see~3 pro~4; pron_form pro~4 we; pcase pro~4 by",
    ): "nsubj(seen,Owls) aux(seen,ca) neg(seen,n't) auxpass(seen,be) prep(seen,by) pobj(by,us)",
    (
        "Owls\\, bats and moths try to fly.",
        "subj try~0 coord~1; conj coord~1 owl~2; conj coord~1 bat~3; conj coord~1 moth~4; coord_form coord~1 and;"
        "xcomp try~0 fly~5; subj fly~5 coord~1",
    ): "nsubj(try,Owls) conj(Owls,bats) cc(Owls,and) conj(Owls,moths) xcomp(try,fly) aux(fly,to)",
    (
        "Kim's Bank of Ely paid $2.50 million.",
        "subj pay~0 Bank__of__Ely~1; poss Bank__of__Ely~1 Kim~2; obj pay~0 $~3; number $~3 million~4;"
        "adjunct million~4 2.5~5; number_type million~4 cardinal; number_type 2.5~5 cardinal",
    ): "nsubj(paid,Bank) poss(Bank,Kim) possessive(Kim,'s) prep(Bank,of) pobj(of,Ely) dobj(paid,$) num($,million) "
    "number(million,2.50)",
    (
        "Owls fly\\, he said.",
        "subj fly~0 owl~1; adjunct fly~0 say~2; comp say~2 fly~0; subj say~2 pro~3; pron_form pro~3 he",
    ): "nsubj(fly,Owls) ccomp(said,fly) nsubj(said,he)",
    (
        "barns owls like",
        "num barn~0 pl; adjunct barn~0 like~1; subj like~1 owl~2; obj like~1 pro~3; topic_rel like~1 pro~3;"
        "tense like~1 pres",
    ): "rcmod(barns,like) nsubj(like,owls)",
    (
        "It is that owls fly.",
        "subj be~0 it~1; xcomp be~0 pro~2; comp pro~2 fly~3; subj fly~3 owl~4; subord_form fly~3 that",
    ): "nsubj(is,It) xcomp(is,fly) nsubj(fly,owls) mark(fly,that)",
    (
        "on Oct. 16",
        "obj on~0 16~1; mod 16~1 October~2; number_type 16~1 cardinal; proper October~2 +",
    ): "pobj(on,Oct.) num(Oct.,16)",
}
OWLS = record("Owls fly.", "subj fly~0 owl~1; tense fly~0 pres")


@pytest.fixture(scope="module")
def converted(basic_arcs):
    return dict(zip(CASES, basic_arcs("".join(record(*case) for case in CASES), "parc"), strict=True))


@pytest.mark.parametrize("case", CASES, ids=[text for text, _ in CASES])
def test_stanford_labels(converted, case):
    assert converted[case] == sorted(CASES[case].split())


def test_a_repeated_word_is_the_one_near_its_head(read):
    triples = "subj see~0 owl~1; obj see~0 owl~2; det_form owl~2 the; det_form owl~1 the; adjunct owl~2 old~3"
    (sentence,) = read(record("the owl saw the old owl", triples))
    assert sorted(arc[:2] for arc in sentence.parse.arcs) == [(2, 1), (3, 2), (3, 6), (6, 4), (6, 5)]


def test_a_corpus_gives_its_own_triples_as_a_run(db, write):
    path = write("gold.rasp", OWLS.rstrip()[:-1] + "\nrasp(\n(ncsubj fly Owls _)\n))\n")
    db.load_corpus("gold", path)
    db.load_run("lfg", path, input_format="parc")
    assert db.query("select distinct label_set from source_arc").rows == [("parc",)]
    assert db.score().select("gold", "system", "matched").rows == [(1, 1, 1)]


def test_a_remark_after_the_text_is_no_part_of_it(read):
    (sentence,) = read(OWLS.replace("fly.)", "fly (mostly).) ;;; checked"))
    assert sentence.tokens == ["Owls", "fly", "(", "mostly", ")", "."]


def test_a_node_that_is_no_word_is_reported(read):
    (sentence,) = read(OWLS.replace("owl~", "bat~"))
    assert [(problem.line, "'bat'" in problem.message) for problem in sentence.problems] == [(3, True)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("subj(fly~0, owl~1)\n", ":1: .*without their text"),
        (OWLS.replace("~0, pres", "~0 pres"), ":4: .*not a triple"),
        (OWLS + OWLS[:-6], ":6: .*cut short"),
        (OWLS.replace("Owls", "Owls " * limits.LEMMA_GRAPH_NODES), ":1: .*more than the limit"),
    ],
    ids=["no text", "bad triple", "cut short", "too long"],
)
def test_refusals(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)
