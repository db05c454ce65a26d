"""Faulty parses, batches, terms, versions and the two saved queries."""

import random

from conversion.parses import conll, expected, relations

from geniagr_db.ingest import conversion

HUNT = "Owls/NNS/2/nsubj hunt/VBP/0/root mice/NNS/2/obj"
ODD_LABEL = "Bats/NNS/2/nsubj chase/VBP/0/root moths/NNS/2/victim"
GOLD = "1\n(ncsubj hunt Owls _)\n(dobj hunt mice)\n\n2\n(ncsubj chase moths _)\n(dobj chase Bats)\n"
COLUMNS = "sentence_id, relation_id, type, subtype, head_position, dependent_position, initial_gr, rule"


def test_a_fault_costs_only_its_own_relations_and_is_reported(db, write):
    parses = conll(
        ODD_LABEL,
        "Bats/NNS/9/nsubj chase/VBP/0/root moths/NNS/2/obj",
        "Bats/NNS/0/root chase/VBP/0/root moths/NNS/2/obj",
        "Bats/NNS/2/nsubj chase/VBP/1/acl:relcl moths/NNS/3/obj",
        "Bats/_/_/_",
    )
    db.load_corpus("c", write("faulty.conllu", parses))
    assert relations(db, "c") == {
        "1": ["ncsubj chase Bats"],
        "2": ["dobj chase moths"],
        "3": ["dobj chase moths"],
        "4": expected("ncsubj chase Bats | cmod Bats chase | dobj chase Bats"),
        "5": [],
    }
    problems = db.query("select ordinal, line, message from parse_problem order by all").rows
    assert [(ordinal, line) for ordinal, line, _ in problems] == [(1, 3), (2, 5), (3, 10), (4, 13), (4, 15), (5, 17)]
    for (_, _, message), cause in zip(problems, ["'victim'", "'9'", "2 roots", "cycle", "'3'", "'_'"], strict=True):
        assert cause in message
    assert "6 problems" in db.warnings("c")[0]


def test_the_saved_queries(db, write):
    db.load_corpus("gold", write("gold.gr", GOLD))
    db.load_run("r", write("r.conllu", conll(HUNT, ODD_LABEL)))
    assert db.query("rule-precision", {"run": "r"}).rows == [
        ("subject", 2, 1, 50.0, "2: (ncsubj chase Bats)"),
        ("object", 1, 1, 100.0, None),
        ("unknown-label", 1, 0, 0.0, "2: (pmod chase moths)"),
    ]
    assert db.query("unused-arcs", {"run": "r"}).rows == [(2, "victim", "chase", "moths", 2, 3, 7)]


def term_file(sentence):
    return (
        "<Annotation><PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article><Abstract>"
        f'<AbstractText><sentence id="S1">{sentence}</sentence></AbstractText>'
        "</Abstract></Article></MedlineCitation></PubmedArticle></PubmedArticleSet></Annotation>"
    )


def test_a_term_that_is_no_subtree_has_one_head_in_the_loader_and_in_sql(db, write):
    parse = "Owls/NNS/2/nsubj hunt/VBP/0/root barn/NN/5/compound mouse/NN/2/obj nests/NNS/4/appos"
    terms = write("1.xml", term_file('Owls hunt <term id="T1" sem="Prey">barn mouse</term> nests'))
    db.load_corpus("c", write("p.conllu", "# newdoc id = 1\n" + conll(parse)), terms=terms)
    assert relations(db, "c") == {"1": expected("ncsubj hunt Owls | dobj hunt barn mouse | ncmod ta barn mouse nests")}
    columns = "type, head, dependent, head_position, dependent_position, head_term, dependent_term"
    stored, fresh = (
        db.query(f"select {columns} from {source} order by all").rows
        for source in ("relation", "converted_relation('c', null)")
    )
    assert stored == fresh


def test_terms_stand_for_their_words_once(db, write):
    parse = (
        "Tame/JJ/4/amod ringed/VBN/4/amod barn/NN/4/compound owls/NNS/6/nsubj often/RB/6/advmod hunt/VBP/0/root "
        "field/NN/8/compound mice/NNS/6/obj last/JJ/6/advmod light/NN/6/advmod"
    )
    terms = term_file(
        'Tame <term id="T1" sem="Bird">ringed <term id="T2" sem="Bird">barn owls</term></term> often hunt '
        '<term id="T3" sem="Prey">field mice</term> <term id="T4" sem="Time">last light</term>'
    )
    db.load_corpus("c", write("p.conllu", "# newdoc id = 1\n" + conll(parse)), terms=write("1.xml", terms))
    found = db.query(
        "select relation_id, type, coalesce(head_term, head), coalesce(dependent_term, dependent) "
        "from relation order by 1"
    )
    assert found.rows == [
        (1, "ncmod", "T1", "Tame"),
        (2, "ncsubj", "hunt", "T1"),
        (3, "ncmod", "hunt", "often"),
        (4, "dobj", "hunt", "T3"),
        (5, "ncmod", "hunt", "T4"),
    ]


def random_parse(rng, labels):
    """Any word may have any head and label, so there are cycles, spare roots and impossible phrases."""
    words = ["owl", "and", "of", "to", "that", "is", "$", "million", "more", "than", "'s", ",", "a", "not", "can"]
    tags = ["NN", "NNP", "VB", "VBN", "VBG", "JJ", "IN", "CD", "MD", "_"]
    size = rng.randint(1, 9)
    chosen = [*rng.sample(labels, 4), "conj", "cc"]
    return " ".join(
        f"{rng.choice(words)}/{rng.choice(tags)}/{rng.randint(0, size)}/{rng.choice(chosen)}" for _ in range(size)
    )


def test_any_graph_converts_to_well_formed_relations_whatever_the_batches(db, write, monkeypatch):
    rng = random.Random(0)
    basic = [label for (label,) in db.query("select distinct basic from basic_label order by all").rows]
    universal = ["case", "obl", "nmod", "obj", "cop", "mark", "flat", "fixed", "nsubj", "advcl", "acl:relcl", "xcomp"]
    path = write("random.conllu", conll(*(random_parse(rng, labels) for labels in [basic, universal] * 1000)))
    db.load_corpus("whole", path)
    monkeypatch.setattr(conversion, "BATCH_WORDS", 4000)
    db.load_corpus("batched", path)
    whole, batched = (
        db.query(f"select {COLUMNS} from relation where corpus = ? order by relation_id", [corpus]).rows
        for corpus in ("whole", "batched")
    )
    assert whole == batched
    assert [row[1] for row in whole] == list(range(1, len(whole) + 1))
    assert len(whole) > 4000
    misplaced = """from relation
        left join token as heads using (corpus, sentence_id)
        where heads.position = head_position and head not in (heads.form, 'ellip') or head_position = dependent_position
            or (dependent is null) <> (type = 'passive')"""
    assert db.query(misplaced).rows == []


def test_a_long_list_and_control_chain(db, write):
    chain = " ".join(f"w/NN/{position}/conj" for position in range(1, 298))
    verbs = " ".join(f"try/VB/{position}/xcomp" for position in range(2, 300))
    parses = conll(f"w/NN/0/ROOT {chain} and/CC/298/cc w/NN/298/conj", f"We/PRP/2/nsubj try/VB/0/ROOT {verbs}")
    db.load_corpus("c", write("long.conllu", parses))
    found = relations(db, "c")
    assert found["1"] == ["conj and w"] * 299
    assert found["2"] == ["ncsubj try We"] * 299 + ["xcomp try try"] * 298
