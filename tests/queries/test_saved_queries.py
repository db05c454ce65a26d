from itertools import pairwise

import pytest
import sqlglot
from pattern_corpora import gr_xml
from sqlglot import exp

from geniagr_db.saved_queries import saved_queries


def ask(db, name, columns, **parameters):
    return db.query(name, parameters).select(*columns.split()).rows


@pytest.mark.parametrize("query", saved_queries().values(), ids=list(saved_queries()))
def test_a_saved_query_is_one_select_that_declares_its_parameters(query):
    (statement,) = sqlglot.parse(query.sql, dialect="duckdb")
    assert isinstance(statement, exp.Query)
    assert {parameter.name for parameter in statement.find_all(exp.Placeholder)} == query.parameters.keys()


def test_argument_or_modifier_counts_by_corpus_and_names_the_minority(patterns):
    columns = "corpus converted head iobj ncmod passive_iobj passive_ncmod minority minority_cases"
    assert ask(patterns, "argument-or-modifier", columns, preposition="BY") == [
        ("placed", False, "silenced", 1, 2, 1, 2, "iobj", "agent"),
        ("draft", True, "silenced", 1, 0, 1, 0, None, None),
    ]


def test_argument_or_modifier_adds_up_over_heads_and_counts_a_repeated_word_once_each(patterns):
    found = ask(patterns, "argument-or-modifier", "preposition iobj ncmod", corpus="unplaced", per="preposition")
    assert found == [("of", 2, 1), ("to", 1, 0)]


def test_argument_or_modifier_confirms_the_paper(db, data):
    db.load_corpus("wsj", data / "wsj-gr/gold700.rasp")
    totals = {row["preposition"]: row for row in db.query("argument-or-modifier", {"per": "preposition"})}
    assert (totals["by"]["passive_ncmod"], totals["by"]["passive_iobj"]) == (49, 3)
    assert (totals["of"]["iobj"], totals["of"]["ncmod"]) == (359, 37)


def test_coordination_reading(patterns):
    assert ask(patterns, "coordination-reading", "sentence_id kind conjuncts word reading recorded") == [
        ("unlinked", "ellipsis", "ellip | dyes", "ellip", None, False),
        ("wide", "wide modifier", "growth | repair", "slow", "shared", False),
        ("narrow", "narrow modifier", "growth | repair", "fast", "not shared", False),
        ("split", "shared head", "pre- | post-", "natal", "collective", False),
        ("linked", "ellipsis", "rats | rats", "rats", "distributive", True),
        ("collective", "shared head", "small | round", "nuclei", "collective", True),
    ]


def test_pp_attachment_puts_first_what_the_parsers_agree_on(patterns):
    columns = "sentence_id head nearby_heads parser_heads against agreeing runs"
    assert ask(patterns, "pp-attachment", columns, corpus="placed") == [
        ("attachment", "raised", "stem cell counts", "first: stem cell counts | second: stem cell counts", 2, 0, 2),
        ("twice", "control", "Loss", "first: Loss", 1, 1, 2),
    ]


def test_pp_attachment_gives_a_repeated_preposition_only_its_own_rival(patterns):
    assert ask(patterns, "pp-attachment", "sentence_id head nearby_heads parser_heads", corpus="unplaced") == [
        ("of-twice", "output", None, "first: outran"),
        ("once", "shares", "sold", None),
        ("once", "sold", "Acme | shares", None),
    ]


def test_term_modifier_lists_only_the_word_just_before_a_term(patterns):
    assert ask(patterns, "term-modifier", "sentence_id modifier first_word attached_to is_adverb precedents") == [
        ("whole", "very", "thin", "term", True, 1),
        ("distant", "red", "Bone", "term", False, 0),
        ("inside", "very", "thin", "first word", True, 0),
    ]


def test_term_gazetteer(patterns):
    assert ask(patterns, "term-gazetteer", "term occurrences classes analysed inner_analyses") == [
        ("bone marrow", 2, "Tissue x2", 0, None),
        ("thin cell walls", 2, "Part x1 | Structure x1", 1, "(ncmod _ walls thin) (ncmod _ walls cell) x1"),
        ("stem cell counts", 1, "Measure x1", 0, None),
    ]
    assert ask(patterns, "term-gazetteer", "term", term="*cell*", sem="measure") == [("stem cell counts",)]


def test_hanging_hyphen_passes_over_numbers_dashes_and_genotypes(patterns):
    assert ask(patterns, "hanging-hyphen", "kind token partner recorded") == [
        ("hanging hyphen", "-2", "IL-1", False),
        ("hanging slash", "up/", "down/stream", False),
        ("inner slash", "Fos/Jun", None, False),
        ("inner slash", "down/stream", None, False),
        ("hanging hyphen", "pre-", "post-natal", True),
    ]


def test_notes_come_by_category(patterns):
    assert ask(patterns, "notes", "category in_category text") == [
        ("spelling", 2, "fast growth and repair"),
        ("spelling", 2, "fast growth and repair"),
        ("ellipsis", 1, "small and round nuclei"),
    ]
    assert ask(patterns, "notes", "note", containing="% =FAST") == [("Is it 100% =fast?",)]


def test_corpus_statistics_mark_a_converted_corpus(patterns):
    found = ask(patterns, "corpus-statistics", "corpus converted sentences terms notes")
    assert found == [("draft", True, 1, 0, 0), ("placed", False, 18, 5, 3), ("unplaced", False, 5, 0, 0)]
    assert ask(patterns, "corpus-statistics", "tokens relations placed passives")[0] == (6, 5, 100, 100)


def test_relation_types_show_a_type_that_a_corpus_lacks(patterns):
    shares = {row["type"]: row["share"] for row in patterns.query("relation-types") if row["corpus"] == "draft"}
    assert (shares["iobj"], shares["conj"], sum(shares.values())) == (20, 0, 100)


def test_verb_frames_undo_passives_and_leave_out_repeated_verbs(patterns):
    assert ask(patterns, "verb-frames", "verb frame uses passives", corpus="placed", verb="silenc*") == [
        ("silenced", "dobj", 2, 2),
        ("silenced", "dobj iobj:by", 1, 1),
    ]
    assert ask(patterns, "verb-frames", "verb frame uses", corpus="unplaced") == [
        ("gave", "prt:up", 1),
        ("hired", "dobj", 1),
        ("outran", "dobj", 1),
        ("sold", "dobj iobj:to", 1),
    ]


def test_concordance_marks_both_words(patterns):
    assert ask(patterns, "concordance", "relation context", dependent="bone*", width="1") == [
        ("(dobj in bone marrow)", "counts [in] {bone marrow} .")
    ]
    assert ask(patterns, "concordance", "context", head="output", width="0") == [
        ("Sales of cars outran [output] of vans .",)
    ]


@pytest.mark.parametrize("pattern", ["%", "b_nds", "!", "\\", "' or 1=1 --"])
def test_only_a_star_is_special_in_a_pattern(patterns, pattern):
    assert ask(patterns, "concordance", "relation", head=pattern) == []


def test_term_path_joins_each_pair_of_terms_once(patterns):
    assert ask(patterns, "term-path", "steps certain path") == [
        (3, True, "stem cell counts <-dobj- raised -ncmod-> in -dobj-> bone marrow")
    ]
    assert ask(patterns, "term-path", "second path", max_steps="2") == [("bone marrow", None)]


def test_term_path_keeps_pairs_that_are_far_apart_or_not_joined(db, write):
    words = ["*T1*", *(f"w{position}:{position}" for position in range(3, 14)), "*T2*"]
    text = f"T cells {' '.join(word.partition(':')[0] for word in words[1:-1])} B cells alone here"
    chain = ";".join(f"dobj {head} {dependent}" for head, dependent in pairwise(words))
    terms = [(1, 2, "Cell"), (14, 15, "Cell"), (16, 17, "Other")]
    db.load_corpus("c", write("c.xml", gr_xml({"long": (text, chain, terms)})))
    assert ask(db, "term-path", "first second steps") == [
        ("T cells", "B cells", 12),
        ("B cells", "alone here", None),
        ("T cells", "alone here", None),
    ]


def test_term_queries_find_one_word_and_nested_entities(db, write):
    relations = "ncsubj needs:3 *T1* _; dobj needs:3 CREB:4"
    db.load_corpus("c", write("c.xml", gr_xml({"s": ("Tax induction needs CREB", relations, [(1, 2, "Other")])})))
    entities = "('c', 's', 'T2', 'Protein', 1, 1, 'Tax', 1), ('c', 's', 'T3', 'Protein', 4, 4, 'CREB', 1)"
    db.query(f"insert into entity values {entities}", write=True)
    expected = [("Tax", "CREB", "Tax induction <-ncsubj- needs -dobj-> CREB")]
    assert ask(db, "term-path", "first second path", first="tax", second="creb") == expected
    assert ask(db, "term-path", "first second path", sem="prot*") == expected
    assert ask(db, "term-gazetteer", "term") == [("CREB",), ("Tax",), ("Tax induction",)]
    assert ask(db, "term-gazetteer", "term", entities="false") == [("Tax induction",)]
    classes = """select role, sem from predicate_argument join edge_word using (corpus, sentence_id)
        where argument_node = node and run is null order by role"""
    assert db.query(classes).rows == [("object", "Protein"), ("subject", "Other")]


def test_term_path_doubts_a_path_through_a_repeated_word(patterns):
    assert ask(patterns, "term-path", "certain path", first="sales", second="vans") == [
        (False, "Sales -iobj-> of -dobj-> vans")
    ]


def test_precedents_come_from_every_corpus_in_either_direction(patterns):
    assert ask(patterns, "precedents", "corpus converted relation head", first="heat", second="silenced") == [
        ("placed", False, "iobj through by", "silenced"),
        ("draft", True, "iobj through by", "silenced"),
    ]


def test_precedents_take_a_term_for_its_last_word_and_count_no_relation(patterns):
    assert ask(patterns, "precedents", "relation head sentence_id", first="very", second="walls") == [
        ("ncmod", "thin cell walls", "whole"),
        ("no relation", None, "inside"),
    ]
