"""The first steps on real parses. Only WSJ-GR's development sentences are used."""


def test_parc_on_the_development_sentences(db, data):
    db.load_corpus("dev", data / "wsj-gr/gold140.rasp")
    db.load_run("lfg", data / "wsj-gr/gold140.rasp", input_format="parc")
    assert db.score(scheme="greval")[0]["f1"] >= 91


def test_enju_agrees_with_the_stanford_parser_and_loses_few_arcs(db, data):
    db.load_corpus("trees", data / "seedev/seedev.stanford.trees.gz")
    db.load_run("enju", data / "seedev/seedev.enju.pas.gz")
    assert db.score()[0]["f1"] >= 76
    assert len(db.query("from unused_arc('trees', 'enju')").rows) <= 15


def test_crafts_trees_agree_with_its_dependencies(db, data):
    db.load_corpus("dependencies", sorted(data.glob("craft/*.conllu.gz")))
    db.load_run("trees", sorted(data.glob("craft/*.tree.gz")))
    assert db.score()[0]["f1"] >= 97


def test_genias_formats_agree(db, data):
    """Only the XML marks shared nouns, and so gives ellipses where the others coordinate the modifiers."""
    db.load_corpus("sd", data / "genia/converted/future_use.sd.conllx")
    floors = {"converted/future_use.trees": 97, "converted/future_use.CCprocessed.sd": 98, "treebank": 95.5}
    for name, floor in floors.items():
        db.load_run(name, data / "genia" / name)
        assert db.score(name, scheme="labelled")[0]["f1"] >= floor, name
