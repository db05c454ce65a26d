"""The first steps on real parses. Only WSJ-GR's development sentences are used."""


def test_parc_on_the_development_sentences(db, data):
    db.load_corpus("dev", data / "wsj-gr/gold140.rasp")
    db.load_run("lfg", data / "wsj-gr/gold140.rasp", input_format="parc")
    assert db.score(scheme="greval")[0]["f1"] >= 90
