import random
import re
from collections import Counter

import pytest

from geniagr_db import Database, InputError


def sentence(name, text, relations, extra=""):
    lines = "".join(f"({relation.strip()})\n" for relation in relations.split("|"))
    return f'<sentence id="{name}">{extra}<sentence_form>{text}</sentence_form><rasp>\n{lines}</rasp></sentence>\n'


def xml(*sentences):
    return f"<corpus>\n{''.join(sentences)}</corpus>"


def terms(*specified):
    written = (f'<term id="{name}" span="{span}" sem="{sem}">{form}</term>' for name, span, sem, form in specified)
    return f"<named_entities>{''.join(written)}</named_entities>"


OLD = xml(
    sentence(
        "a",
        "T cells bind to bare DNA",
        "ncsubj bind:3 *T1* _ | ncmod _ bind:3 to:4 | dobj to:4 DNA:6 | ncmod _ DNA:6 bare:5",
        terms(("T1", "1:2", "Cell", "T cells")) + '<note category="pp">Unsure.</note><note>Old.</note>',
    ),
    sentence("b", "rats bite rats", "ncsubj bite:2 rats:1 _ | dobj bite:2 rats:3"),
    sentence("c", "owls hoot", "ncsubj hoot:2 owls:1 _"),
    sentence("d", "bees hum", "ncsubj hum:2 bees:1 _"),
)
NEW = xml(
    sentence("c", "owls hoot", "ncsubj hoot:2 owls:1 _"),
    sentence(
        "a",
        "T cells bind to bare DNA",
        "dobj to:4 *T2* | iobj bind:3 to:4 | ncsubj bind:3 *T7* _",
        terms(("T7", "1:2", "Line", "T cells"), ("T2", "5:6", "DNA", "bare DNA"))
        + '<note category="settled">Unsure.</note><note>New.</note>',
    ),
    sentence("b", "rats bite rats", "ncsubj bite:2 rats:1 _ | dobj bite:2 rats:1"),
    sentence("e", "eels swim", "ncsubj swim:2 eels:1 _"),
)


@pytest.fixture
def load(db, write):
    def load_each(**contents):
        for name, content in contents.items():
            db.load_corpus(name, write(name, content))
        return db

    return load_each


def changes(db, *columns):
    return db.diff("old", "new").select(*columns or ("sentence_id", "kind", "change", "old", "new")).rows


def test_every_kind_of_change_is_listed(load):
    assert set(changes(load(old=OLD, new=NEW))) == {
        ("a", "relation", "relabelled", "(ncmod _ bind:3 to:4)", "(iobj bind:3 to:4)"),
        ("a", "relation", "removed", "(dobj to:4 DNA:6)", None),
        ("a", "relation", "removed", "(ncmod _ DNA:6 bare:5)", None),
        ("a", "relation", "added", None, "(dobj to:4 *T2*)"),
        ("a", "term", "relabelled", 'T1 1:2 "T cells" Cell', 'T7 1:2 "T cells" Line'),
        ("a", "term", "added", None, 'T2 5:6 "bare DNA" DNA'),
        ("a", "note", "relabelled", "pp: Unsure.", "settled: Unsure."),
        ("a", "note", "removed", "Old.", None),
        ("a", "note", "added", None, "New."),
        ("b", "relation", "removed", "(dobj bite:2 rats:3)", None),
        ("b", "relation", "added", None, "(dobj bite:2 rats:1)"),
        ("d", "sentence", "removed", "bees hum", None),
        ("e", "sentence", "added", None, "eels swim"),
    }


def test_agreement_covers_the_shared_sentences(load):
    assert [row[:6] for row in load(old=OLD, new=NEW).agreement("old", "new").rows] == [
        ("relation", 7, 6, 3, pytest.approx(600 / 13), pytest.approx(800 / 13)),
        ("term", 1, 2, 0, 0, pytest.approx(200 / 3)),
        ("sentence", 3, 3, 1, pytest.approx(100 / 3), pytest.approx(100 / 3)),
    ]


def labelled(types, statuses=None):
    sentences = (sentence(n, f"we saw{n}", f"{name} saw{n}:2 we:1") for n, name in enumerate(types))
    marks = (f'<sentence status="{status}" ' for status in statuses or ["done"] * len(types))
    return xml(*(text.replace("<sentence ", mark, 1) for text, mark in zip(sentences, marks, strict=True)))


def test_agreement_has_a_kappa_and_an_interval(load):
    # The textbook table of 20, 5, 10 and 15: 70% agree where chance gives 50%, and the standard error is 6.5.
    old, new = ["dobj"] * 25 + ["iobj"] * 25, ["dobj"] * 20 + ["iobj"] * 5 + ["dobj"] * 10 + ["iobj"] * 15
    row = load(old=labelled(old), new=labelled(new)).agreement("old", "new")[0]
    assert (row["agreement"], row["kappa"]) == (70, pytest.approx(0.4))
    assert (row["agreement_low"], row["agreement_high"]) == pytest.approx((57.3, 82.7), abs=2.5)


@pytest.mark.parametrize(("old_statuses", "compared"), [(["done", "draft", "done"], 1), (["draft"] * 3, 2)])
def test_where_must_hold_in_each_corpus_that_has_such_sentences(load, old_statuses, compared):
    db = load(old=labelled(["dobj"] * 3, old_statuses), new=labelled(["iobj"] * 3, ["done", "done", "draft"]))
    assert db.agreement("old", "new", where="status = 'done'")[0]["in_old"] == compared
    assert db.diff("old", "new", where="status = 'done'").column("change") == ["relabelled"] * compared
    with pytest.raises(InputError, match="No sentence"):
        db.diff("old", "new", where="status = 'dnoe'")


def test_positions_on_one_side_only_are_no_change(load):
    assert not changes(load(old=OLD, new=re.sub(r"(?<=[A-Za-z]):\d", "", OLD)))


def test_an_inserted_token_does_not_move_every_relation(load):
    old = xml(sentence("a", "owls hoot", "ncsubj hoot:2 owls:1 _"))
    new = xml(sentence("a", "the owls hoot", "ncsubj hoot:3 owls:2 _ | det owls:2 the:1"))
    assert changes(load(old=old, new=new), "kind", "change") == [("sentence", "edited"), ("relation", "added")]


def numbered(*verbs):
    return xml(*(sentence(n, f"we {verb}", f"ncsubj {verb}:2 we:1 _") for n, verb in enumerate(verbs, 1)))


def test_ids_that_only_count_give_way_to_the_text(load):
    db = load(old=numbered("sit", "eat", "run", "nap", "nap", "go"), new=numbered("sit", "eat", "nap", "nap", "go"))
    assert changes(db) == [("3", "sentence", "removed", "we run", None)]


TEXTS = [f"{noun} {verb} at night" for noun in ("owls", "bats", "moths") for verb in ("hunt", "wake", "feed")]


def renumbered(texts):
    relations = (f"ncsubj {text.split()[1]}:2 {text.split()[0]}:1 _" for text in texts)
    return xml(*(sentence(f"s{n}", *both) for n, both in enumerate(zip(texts, relations, strict=True))))


@pytest.mark.parametrize("at", [1, 7])
def test_an_inserted_sentence_is_the_only_change_though_later_ids_move(load, at):
    db = load(old=renumbered(TEXTS), new=renumbered([*TEXTS[:at], "eels swim", *TEXTS[at:]]))
    assert changes(db) == [(f"s{at}", "sentence", "added", None, "eels swim")]
    assert db.query("from corpus_diff('old', 'new')").rows == db.diff("old", "new").rows


def test_the_parts_of_a_split_sentence_are_compared_with_the_whole(load):
    db = load(old=renumbered([*TEXTS[:6], " ".join(TEXTS[6:8]), TEXTS[8]]), new=renumbered(TEXTS))
    assert changes(db, "sentence_id", "change", "new") == [
        ("s6", "edited", "moths hunt at night | moths wake at night"),
        ("s6", "added", "(ncsubj wake:2 moths:1 _)"),
    ]


def test_a_split_token_is_a_change(load):
    db = load(old=renumbered(["owls hunt at night-time"]), new=renumbered(["owls hunt at night - time"]))
    assert changes(db, "kind", "change") == [("sentence", "edited")]
    assert db.query("select change from corpus_diff('old', 'new')").rows == [("edited",)]


def test_sentences_with_other_ids_pair_by_text(load):
    old = xml(*(sentence(f"old{n}", f"we {verb}", f"dobj {verb}:2 we:1") for n, verb in enumerate(["go", "go", "sit"])))
    db = load(old=old, new=numbered("sit", "fly", "go", "go"))
    assert changes(db, "sentence_id", "new_sentence_id", "change") == [
        ("old2", "1", "relabelled"),
        ("2", "2", "added"),
        ("old0", "3", "relabelled"),
        ("old1", "4", "relabelled"),
    ]


def test_a_subset_without_text_pairs_by_words_and_order(load):
    subset = "1\n(ncsubj bite rats _)\n(dobj bite rats)\n\n2\n(ncsubj hoot owls _)\n(ncmod _ hoot often)\n"
    assert set(changes(load(old=OLD, new=subset), "sentence_id", "kind", "change")) == {
        ("a", "sentence", "removed"),
        ("c", "relation", "added"),
        ("d", "sentence", "removed"),
    }


def test_a_sentence_keeps_its_id_however_much_it_changes(load):
    db = load(old="1\n(dobj saw her)\n2\n(det cat a)\n", new="1\n(dobj saw her)\n2\n(ncsubj purrs kitten _)\n")
    assert db.agreement("old", "new")[0]["agreement"] == 50


def test_unrelated_corpora_have_no_agreement(load):
    db = load(old=OLD, new=numbered("sit", "eat", "run", "nap"))
    assert Counter(changes(db, "change")) == {("added",): 4, ("removed",): 4}
    assert not db.agreement("old", "new")
    with pytest.raises(InputError, match="Did you mean 'new'"):
        db.diff("old", "neww")


def test_the_changes_turn_the_old_relations_into_the_new(load):
    rng = random.Random(5)

    def annotation():
        words = ["x:1", "y:2", "x:3"]
        return [
            (str(number), f"({rng.choice(['dobj', 'iobj', 'det'])} {rng.choice(words)} {rng.choice(words)})")
            for number in range(60)
            for _ in range(rng.randint(1, 9))
        ]

    def written(relations):
        by_sentence = {}
        for name, relation in relations:
            by_sentence.setdefault(name, []).append(relation[1:-1])
        return xml(*(sentence(name, "x y x", "|".join(lines)) for name, lines in by_sentence.items()))

    old, new = annotation(), annotation()
    rows = changes(load(old=written(old), new=written(new)), "sentence_id", "old", "new")
    assert Counter((name, was) for name, was, _ in rows if was) == Counter(old) - Counter(new)
    assert Counter((name, now) for name, _, now in rows if now) == Counter(new) - Counter(old)


def test_the_command_prints_changes_and_agreement(cli, tmp_path, write, empty_file):
    with Database(empty_file(tmp_path / "geniagr.duckdb")) as database:
        database.load_corpus("old", write("old.xml", OLD))
        database.load_corpus("new", write("new.xml", NEW))
    shown = cli("diff", "old", "new").stdout
    assert "(iobj bind:3 to:4)" in shown
    assert "Shared sentences: 3, of which 2 annotated differently. Agreement on relations: 46.15%" in shown
    assert sum(row["changes"] for row in cli("diff", "old", "new", "--summary", "--format", "json").rows) == 13


def test_the_two_releases_of_wsj_gr_differ_mostly_in_iobj(db, data):
    db.load_corpus("old", data / "wsj-gr/gold700.rasp")
    db.load_corpus("new", data / "wsj-gr/gold560.rasp")
    rows = changes(db, "sentence_id", "kind")
    left_out = db.query("select sentence_id from sentence where corpus = 'old' and ordinal % 5 = 1")
    assert {name for name, kind in rows if kind == "sentence"} == set(left_out.column("sentence_id"))
    assert len({name for name, kind in rows if kind != "sentence"}) == 158
    commonest = db.diff("old", "new", summary=True)[0]
    assert (commonest["old_label"], commonest["new_label"], commonest["new_label_gained"]) == ("ncmod", "iobj", 169)


@pytest.mark.parametrize(("position", "changes"), [(4, 0), (2, 2)])
def test_an_edited_sentence_tells_the_occurrences_of_a_word_apart(load, position, changes):
    db = load(
        old=xml(sentence("a", "cells kill cells", "dobj kill:2 cells:3")),
        new=xml(sentence("a", "So cells kill cells", f"dobj kill:3 cells:{position}")),
    )
    assert db.diff("old", "new").column("kind").count("relation") == changes
