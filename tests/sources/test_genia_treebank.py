SENTENCE = """<sentence id="S1"><cons cat="S"><cons cat="NP" id="i1" role="SBJ"><tok cat="PRPP">Its</tok>
<tok cat="NN">G + C</tok></cons> <cons cat="VP"><tok cat="VBD">was</tok> <cons cat="VP"><tok cat="VBN">measured</tok>
<cons cat="NP" ref="i1" null="NONE"/></cons></cons><tok cat="PERIOD">.</tok></cons></sentence>"""


def abstract(pmid, sentences):
    return f"<Annotation><MedlineCitation><PMID>{pmid}</PMID>{SENTENCE * sentences}</MedlineCitation></Annotation>"


def test_the_xml_gives_what_its_penn_tree_gives(read):
    (tree,) = read("(S (NP-SBJ-1 (PRP$ Its) (NN G + C)) (VP (VBD was) (VP (VBN measured) (NP (-NONE- *-1)))) (. .))")
    (sentence,) = read(SENTENCE)
    assert sentence.tokens == ["Its", "G + C", "was", "measured", "."]
    assert [node.tag for node in sentence.parse.nodes] == ["PRP$", "NN", "VBD", "VBN", "."]
    assert [arc[:3] for arc in sentence.parse.arcs] == [arc[:3] for arc in tree.parse.arcs]


def test_sentences_are_named_after_their_abstracts(read):
    sentences = read(abstract(11, 2) + abstract(12, 1))
    assert [(s.id, s.document_id) for s in sentences] == [("11.1", "11"), ("11.2", "11"), ("12.1", "12")]


def test_draft_with_terms(db, data):
    db.load_corpus("draft", data / "genia/treebank", terms=data / "genia/event")
    assert len(db.query("select distinct sentence_id from term where last_position > first_position")) >= 850
    first = db.query("select type, head_position, dependent_term from relation where sentence_id = '8523529.1'")
    assert {("ncsubj", 4, "T1"), ("dobj", 4, "T2"), ("dobj", 8, "T4")} <= {tuple(row.values()) for row in first}
    elided = db.query("select sentence_id from relation where dependent = 'ellip' and dependent_position is not null")
    assert len(set(elided.column("sentence_id"))) >= 80
    assert "8523529.9" in elided.column("sentence_id")
