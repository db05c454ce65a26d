import pytest
from conversion.enju_rows import tabular

CASES = {
    "my/PRP$/det_arg1/4 two/CD/adj_arg1/4 barn/NN/noun_arg1/4 owls/NNS !fly/VBP/verb_arg1/4 high/RB/adj_arg1/5": (
        "poss(owls,my) num(owls,two) nn(owls,barn) nsubj(fly,owls) advmod(fly,high)"
    ),
    "we/PRP !fed/VBD/verb_arg123/1/3/4 owls/NNS mice/NNS": "nsubj(fed,we) iobj(fed,owls) dobj(fed,mice)",
    "we/PRP !gave/VBD/verb_arg123/1/3/5 mice/NNS to/TO/dtv_arg2/5 owls/NNS": (
        "nsubj(gave,we) dobj(gave,mice) prep(gave,to) pobj(to,owls)"
    ),
    "mice/NNS have/VBP/aux_arg12/1/4 been/VBN/aux_arg12/1/4 !seen/VBN/verb_arg12/6/1 by/IN/lgs_arg2/6 owls/NNS": (
        "nsubjpass(seen,mice) aux(seen,have) auxpass(seen,been) prep(seen,by) pobj(by,owls)"
    ),
    "we/PRP have/VBP/aux_arg12/1/4 not/RB/adj_arg1/4 !seen/VBN/verb_arg12/1/5 owls/NNS": (
        "nsubj(seen,we) aux(seen,have) neg(seen,not) dobj(seen,owls)"
    ),
    "owls/NNS !are/VBP/verb_arg12/1/3 able/JJ/adj_arg12/1/5 to/TO/comp_arg1/5 fly/VB/verb_arg1/1": (
        "nsubj(are,owls) acomp(are,able) xcomp(able,fly) aux(fly,to)"
    ),
    "we/PRP !ask/VBP/verb_arg123/1/3/5 owls/NNS to/TO/comp_arg1/5 fly/VB/verb_arg1/3": (
        "nsubj(ask,we) dobj(ask,owls) xcomp(ask,fly) aux(fly,to)"
    ),
    "we/PRP !know/VBP/verb_arg12/1/5 that/IN/comp_arg1/5 owls/NNS fly/VBP/verb_arg1/4": (
        "nsubj(know,we) ccomp(know,fly) mark(fly,that) nsubj(fly,owls)"
    ),
    "!proof/NN/noun_arg2/4 that/IN/comp_arg1/4 owls/NNS fly/VBP/verb_arg1/3": (
        "ccomp(proof,fly) mark(fly,that) nsubj(fly,owls)"
    ),
    "owls/NNS !rely/VBP/verb_arg12/1/3 on/IN/prep_arg12/1/4 hearing/VBG/verb_arg1/?": (
        "nsubj(rely,owls) prep(rely,on) pcomp(on,hearing)"
    ),
    "!owls/NNS in/IN/prep_arg12/1/3 barns/NNS": "prep(owls,in) pobj(in,barns)",
    "we/PRP !hide/VBP/verb_arg1/1 if/IN/conj_arg12/2/5 owls/NNS fly/VBP/verb_arg1/4": (
        "nsubj(hide,we) advcl(hide,fly) mark(fly,if) nsubj(fly,owls)"
    ),
    "to/TO/comp_mod_arg1/2/4 eat/VB/verb_arg1/3 owls/NNS !hunt/VBP/verb_arg1/3": (
        "aux(eat,to) advcl(hunt,eat) nsubj(hunt,owls)"
    ),
    "owls/NNS !sit/VBP/verb_arg1/1 ,/,/punct_arg1/2 hooting/VBG/verb_mod_arg1/1/2": (
        "nsubj(sit,owls) advcl(sit,hooting)"
    ),
    "owls/NNS which/WDT/relative_arg1/1 hoot/VBP/verb_arg1/1 !fly/VBP/verb_arg1/1": (
        "nsubj(fly,owls) rcmod(owls,hoot) nsubj(hoot,which)"
    ),
    "owls/NNS we/PRP saw/VBD/verb_arg12/2/1 !fly/VBP/verb_arg1/1": "nsubj(fly,owls) rcmod(owls,saw) nsubj(saw,we)",
    "!barns/NNS in/IN/prep_arg12/5/1 which/WDT/relative_arg1/1 owls/NNS live/VBP/verb_arg1/4": (
        "rcmod(barns,live) prep(live,in) pobj(in,which) nsubj(live,owls)"
    ),
    "!owls/NNS whose/WP$/relative_arg12/3/1 eyes/NNS glow/VBP/verb_arg1/3": (
        "rcmod(owls,glow) poss(eyes,whose) nsubj(glow,eyes)"
    ),
    "!barns/NNS where/WRB/relative_arg1/1 owls/NNS live/VBP/verb_arg1/3": (
        "rcmod(barns,live) advmod(live,where) nsubj(live,owls)"
    ),
    "hooting/VBG/verb_arg1/2 owls/NNS seen/VBN/verb_arg12/?/2 !fly/VBP/verb_arg1/2": (
        "amod(owls,hooting) vmod(owls,seen) nsubj(fly,owls)"
    ),
    "owls/NNS ,/,/coord_arg12/1/3 bats/NNS and/CC/coord_arg12/2/5 moths/NNS !fly/VBP/verb_arg1/4": (
        "conj(owls,bats) cc(owls,and) conj(owls,moths) nsubj(fly,owls)"
    ),
    "owls/NNS hunt/VBP/verb_arg1/1 !and/CC/coord_arg12/2/4 eat/VBP/verb_arg1/1": (
        "nsubj(hunt,owls) cc(hunt,and) conj(hunt,eat)"
    ),
    "Kim/NNP 's/POS/poss_arg12/3/1 !owl/NN ,/,/app_arg12/3/5 Tyto/NNP": (
        "poss(owl,Kim) possessive(Kim,'s) appos(owl,Tyto)"
    ),
    "!owl/NN -LRB-/-LRB-/lparen_arg123/1/3/4 Tyto/NNP -RRB-/-RRB-": "appos(owl,Tyto)",
    "it/PRP/it_arg1/5 !helps/VBZ/verb_arg1/1 that/IN/comp_arg1/5 owls/NNS fly/VBP/verb_arg1/4": (
        "nsubj(helps,it) ccomp(helps,fly) mark(fly,that) nsubj(fly,owls)"
    ),
    "there/EX !are/VBP/verb_arg12/1/3 owls/NNS": "expl(are,there) attr(are,owls)",
    "we/PRP !said/VBD/verb_arg12/1/5 ``/``/quote_arg23/5/6 owls/NNS fly/VBP/verb_arg1/4 ''/''": (
        "nsubj(said,we) ccomp(said,fly) nsubj(fly,owls)"
    ),
    "both/CC/conj_arg1/3 owls/NNS !and/CC/coord_arg12/2/4 bats/NNS": "preconj(owls,both) cc(owls,and) conj(owls,bats)",
    "we/PRP !hid/VBD/verb_arg12/1/3 as/IN/conj_arg12/?/5 owls/NNS flew/VBD/verb_arg1/4": (
        "nsubj(hid,we) advcl(hid,flew) mark(flew,as) nsubj(flew,owls)"
    ),
    "we/PRP !hid/VBD/verb_arg1/1 for/IN/conj_arg123/2/4/6 owls/NNS to/TO/comp_arg1/6 fly/VB/verb_arg1/4": (
        "nsubj(hid,we) advcl(hid,fly) mark(fly,for) nsubj(fly,owls) aux(fly,to)"
    ),
    "!power/NN to/TO/comp_mod_arg1/3/1 fly/VB/verb_arg1/?": "vmod(power,fly) aux(fly,to)",
    "we/PRP !gave/VBD/verb_arg1/1 up/RP/adj_arg1/2": "nsubj(gave,we) prt(gave,up)",
}

XML = """<sentence id="s0" parse_status="success"><cons id="c0" head="c2" sem_head="c2">
<cons id="c1" head="t0" sem_head="t0"><tok id="t0" pos="NNS" base="owl" pred="noun_arg0">Owls</tok></cons>
<cons id="c2" head="c3" sem_head="c4">
<cons id="c3" sem_head="t1"><tok id="t1" pos="VBP" pred="aux_arg12" arg1="c1" arg2="c4">are</tok></cons>
<cons id="c4" sem_head="t2"><tok id="t2" pos="VBN" pred="verb_arg12" arg1="unk" arg2="c1">seen</tok></cons>
</cons></cons>.</sentence>
"""


@pytest.fixture(scope="module")
def converted(basic_arcs):
    return dict(zip(CASES, basic_arcs("".join(map(tabular, CASES)), "enju"), strict=True))


@pytest.mark.parametrize("sentence", CASES, ids=CASES.values())
def test_predicate_types(converted, sentence):
    assert converted[sentence] == sorted(CASES[sentence].split())


def test_failures_fragments_and_bad_rows(read):
    fragment = tabular("!owls/NNS um/UH !bats/NNS").replace("\n", "\nowls\towl\n", 1)
    failure, fragments = read(f"Parsing failure: no successful parse\n\nEmpty line\n\n{fragment}")
    assert (failure.tokens, failure.parse.arcs, failure.problems) == ([], [], [])
    assert fragments.tokens == ["owls", "", "bats"]
    assert [arc[:3] for arc in fragments.parse.arcs] == [(0, 1, "ROOT"), (0, 3, "ROOT")]
    assert [problem.line for problem in fragments.problems] == [6]


def test_fields_part_at_tabs_or_else_at_spaces(read):
    rows = tabular("owls/NNS !fly/VBP/verb_arg1/1")
    pasted, spaced = read(rows.replace("\t", "  ") + rows.replace("owls", "barn owls"))
    assert (pasted.tokens, spaced.tokens) == (["owls", "fly"], ["barn owls", "fly"])


def test_xml_arguments_lead_down_to_semantic_heads(read):
    (sentence,) = read(XML)
    assert sentence.tokens == ["Owls", "are", "seen", "."]
    assert sentence.parse.arcs == [
        (0, 3, "ROOT", 1),
        (2, 1, "aux_arg12 ARG1", 4),
        (2, 3, "aux_arg12 ARG2", 4),
        (3, 1, "verb_arg12 ARG2", 5),
    ]
    assert not sentence.problems


def test_xml_failures_and_dangling_arguments(read):
    failed = '<sentence id="s1" parse_status="no successful parse">Bats too</sentence>'
    dangling, failure = read(XML.replace('arg2="c1"', 'arg2="c9"') + failed + '<sentence parse_status="empty line"/>')
    assert [problem.line for problem in dangling.problems] == [5]
    assert (failure.tokens, failure.parse.arcs) == (["Bats", "too"], [])


def test_the_manuals_examples(db, data):
    db.load_corpus("c", data / "enju")
    rows = db.query("select concat_ws(' ', sentence_id, type, head, head_position, dependent) as gr from relation")
    assert sorted(rows.column("gr")) == [
        "1 det parser 6 an",
        "1 ncmod parser 6 HPSG",
        "1 ncmod parser 6 efficient",
        "1 ncsubj is 2 Enju",
        "1 xcomp is 2 parser",
        "2 ncsubj runs 2 He",
        "3 conj and 4 loves",
        "3 conj and 4 loves",
        "3 dobj loves 2 Mary",
        "3 dobj loves 6 John",
        "3 ncsubj loves 2 John",
        "3 ncsubj loves 6 Mary",
    ]
