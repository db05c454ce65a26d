from collections import Counter
from itertools import count

import pattern_corpora
from hypothesis import given
from hypothesis import strategies as st

from geniagr_db import Database


def rows(db, view, columns, sentence, corpus="placed"):
    sql = f"select {columns} from {view} where corpus = ? and sentence_id = ?"
    return sorted(db.query(sql, [corpus, sentence]).rows, key=str)


def test_relation_text_has_the_relation_as_written_and_its_sentence(patterns):
    assert rows(patterns, "relation_text", "written, text", "title") == [
        ("(dobj by cold)", "Silenced by cold"),
        ("(ncmod _ Silenced by)", "Silenced by cold"),
        ("(passive Silenced)", "Silenced by cold"),
    ]


def test_positions_tell_repeated_prepositions_apart(patterns):
    assert rows(patterns, "prepositional_phrase", "head, preposition, object", "twice") == [
        ("Loss", "of", "control"),
        ("control", "of", "growth"),
    ]


def test_a_phrase_may_hold_terms(patterns):
    assert rows(patterns, "prepositional_phrase", "head, object, type, object_first, object_last", "attachment") == [
        ("raised", "bone marrow", "ncmod", 7, 8)
    ]


def test_without_positions_only_a_repeated_preposition_has_no_object(patterns):
    columns = "head, object, possible_objects"
    assert rows(patterns, "prepositional_phrase", columns, "once", "unplaced") == [
        ("shares", "Acme", ["Acme"]),
        ("sold", "banks", ["banks"]),
    ]
    assert rows(patterns, "prepositional_phrase", columns, "of-twice", "unplaced") == [
        ("Sales", None, ["cars", "vans"]),
        ("output", None, ["cars", "vans"]),
    ]


def test_adverbs_particles_and_subordinators_are_no_phrases(patterns):
    for sentence in ("adverb", "verb-twice"):
        assert rows(patterns, "prepositional_phrase", "head", sentence, "unplaced") == []


def test_nested_coordination_is_distributed_on_both_sides(patterns):
    assert rows(patterns, "distributed_relation", "type, head, dependent", "nested") == [
        *(("dobj", verb, noun) for verb in ("binds", "blocks") for noun in "ABC"),
        ("ncsubj", "binds", "Zinc"),
        ("ncsubj", "blocks", "Zinc"),
    ]


def test_an_elided_conjunct_is_a_word_of_its_own(patterns):
    found = rows(patterns, "distributed_relation", "type, dependent, dependent_node", "linked")
    assert found[:2] == [("dobj", "rats", "ellip=6"), ("dobj", "rats", "rats:6")]


def test_a_repeated_coordinator_with_no_position_is_not_distributed(patterns):
    assert rows(patterns, "distributed_relation", "type, dependent, is_coordinated", "and-twice", "unplaced") == [
        ("dobj", "and", True),
        ("ncsubj", "and", True),
    ]


def test_a_passive_is_undone_however_it_is_marked(patterns):
    columns = "predicate, role, argument, preposition, is_passive"
    assert rows(patterns, "predicate_argument", columns, "passive") == [
        ("silenced", "object", "gene", None, True),
        ("silenced", "subject", "copper", "by", True),
        ("silenced", "subject", "zinc", "by", True),
    ]
    assert rows(patterns, "subject_object", "subject, predicate, object", "agent") == [("heat", "silenced", "Cells")]


def test_a_preposition_is_no_predicate(patterns):
    assert rows(patterns, "predicate_argument", "predicate, role, argument", "once", "unplaced") == [
        ("shares", "oblique", "Acme"),
        ("sold", "object", "shares"),
        ("sold", "oblique", "banks"),
        ("sold", "subject", "They"),
    ]


def test_a_repeated_verb_keeps_its_voices_apart_and_pairs_no_arguments(patterns):
    assert rows(patterns, "predicate_argument", "role, argument, is_passive", "verb-twice", "unplaced") == [
        ("object", "cars", None),
        ("object", "vans", True),
        ("subject", "Ann", False),
    ]
    assert rows(patterns, "subject_object", "subject, object", "verb-twice", "unplaced") == [
        (None, "cars"),
        (None, "vans"),
    ]


def test_a_cycle_of_coordinators_ends(db, write):
    cycle = ("x and y or z", "dobj x:1 and:2; conj and:2 y:3; conj and:2 or:4; conj or:4 and:2; conj or:4 z:5")
    db.load_corpus("placed", write("cycle.xml", pattern_corpora.gr_xml({"cycle": cycle})))
    assert rows(db, "distributed_relation", "dependent, is_coordinated", "cycle") == [
        ("and", True),
        ("y", False),
        ("z", False),
    ]


def coordinations(depth):
    word = st.sampled_from(["ant", "bee"])
    return word if depth == 0 else word | st.lists(coordinations(depth - 1), min_size=2, max_size=3)


@given(subject=coordinations(4), verb=coordinations(1))
def test_distribution_pairs_every_leaf_with_every_leaf(tmp_path_factory, subject, verb):
    words, relations, positions = [], [], count(1)

    def add(tree):
        words.append(tree if isinstance(tree, str) else "and")
        node = f"{words[-1]}:{next(positions)}"
        if isinstance(tree, str):
            return node, [tree]
        children = [add(child) for child in tree]
        relations.extend(f"conj {node} {child}" for child, _ in children)
        return node, [leaf for _, leaves in children for leaf in leaves]

    (head, heads), (dependent, dependents) = add(verb), add(subject)
    sentence = (" ".join(words), ";".join([*relations, f"ncsubj {head} {dependent} _"]))
    file = tmp_path_factory.mktemp("trees") / "tree.xml"
    file.write_text(pattern_corpora.gr_xml({"tree": sentence}))
    with Database() as db:
        db.load_corpus("placed", file)
        found = rows(db, "distributed_relation", "head, dependent", "tree")
    assert Counter(found) == Counter((one, other) for one in heads for other in dependents)


def test_rival_heads_lie_along_the_chain_of_objects(db, write):
    relations = "dobj put:1 cats:2; ncmod _ cats:2 on:3; dobj on:3 mats:4; dobj in:5 halls:6; ncmod _ {} in:5"
    sentences = {head: ("put cats on mats in halls", relations.format(head)) for head in ("put:1", "cats:2", "mats:4")}
    db.load_corpus("placed", write("chain.xml", pattern_corpora.gr_xml(sentences)))
    for head in sentences:
        view = "rival_head join prepositional_phrase using (corpus, sentence_id, relation_id)"
        rivals = {rival for preposition, rival in rows(db, view, "preposition, rival", head) if preposition == "in"}
        assert rivals == {"put", "cats", "mats"} - {head[:-2]}


def test_a_written_relation_has_the_slots_of_its_type(db):
    written = db.query("select type, slots, written_relation(type, null, 'h', null, null) from gr_type").rows
    assert [text for _, _, text in written] == [
        f"({name} {' '.join('h' if slot == 'head' else '_' for slot in slots)})" for name, slots, _ in written
    ]
