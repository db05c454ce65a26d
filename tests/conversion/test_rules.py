"""The rules and the lexicon as data, and what a first step may ask of them."""

import re

import pytest
from conversion.parses import conll, expected

from geniagr_db import InputError, catalogue

STEPS = "".join(entry.sql for entry in catalogue.entries().values() if entry.path.startswith("conversion/"))


def converted(db, words, arcs):
    """The relations of one sentence, given its `form/TAG` words and the rows of a first step."""
    found = db.query(
        f"""with given_arcs as (from first_step union all by name select 1 as ordinal, * from {arcs}),
        given_words as (
            select 1 as ordinal, position::integer as position, split_part(entry, '/', 1) as form,
                split_part(entry, '/', 2) as tag, '' as universal_tag, '' as features, 1 as line
            from unnest(string_split(?, ' ')) with ordinality as entries (entry, position)
        ),
        no_terms as (select *, 1 as ordinal from term)
        select concat_ws(' ', type, subtype, head || coalesce(':' || head_position, ''),
            dependent || coalesce(':' || dependent_position, ''), initial_gr)
        from rules_applied('given_arcs', 'given_words', 'no_terms', true)""",
        [words],
    )
    return sorted(relation for (relation,) in found.rows)


def tree(*arcs):
    return f"(values {', '.join(map(str, arcs))}) as arcs (head_position, dependent_position, label)"


def test_a_remnant_becomes_an_ellipsis_that_links_to_its_antecedent(db):
    arcs = tree(
        (0, 2, "root"), (2, 1, "det"), (2, 3, "cc"), (2, 6, "conj"), (6, 4, "det"), (6, 5, "amod"), (6, 2, "ellipsis")
    )
    assert converted(db, "the/DT red/JJ and/CC a/DT white/JJ cell/NN", arcs) == expected(
        "det ellip:6 the:1 | ncmod ellip:6 red:2 | conj and:3 ellip:6 | conj and:3 cell:6 | det cell:6 a:4 "
        "| ncmod cell:6 white:5"
    )


def test_a_trace_and_a_function_tag_overrule_the_defaults(db):
    arcs = tree(
        (2, 1, "nsubj"), (0, 2, "root"), (2, 3, "dobj"), (5, 4, "aux"), (2, 5, "xcomp"), (5, 1, "xsubj"),
        (5, 6, "modprep"), (6, 7, "pobj"), (5, 8, "argprep"), (8, 9, "pobj"),
    )  # fmt: skip
    found = converted(db, "We/PRP asked/VBD Ada/NNP to/TO swim/VB in/IN Peru/NNP across/IN lakes/NNS", arcs)
    assert {"ncsubj swim:5 We:1", "ncmod swim:5 in:6", "iobj swim:5 across:8"} <= set(found)


def test_a_first_step_may_give_finished_relations(db):
    rows = """(values (2, 1, 'ncsubj', 'obj', 'own'), (2, null, 'passive', null, 'own'), (null, 1, 'det', null, 'own'))
        as arcs (head_position, dependent_position, type, initial_gr, rule)"""
    assert converted(db, "Mice/NNS eaten/VBN", rows) == expected(
        "ncsubj eaten:2 Mice:1 obj | passive eaten:2 | det ellip Mice:1"
    )


def test_a_misspelt_rule_is_an_error(db):
    with pytest.raises(InputError, match="no conversion rule called subjcet"):
        db.query(
            """with made as (
                select 'subjcet' as rule, 1 as head_node, 2 as dependent_node, '' as marker, '' as punctuation,
                    '' as initial_gr
            )
            from typed_relation('made')"""
        )


def test_a_fact_that_the_words_lack_is_an_error(db):
    with pytest.raises(InputError, match="asks for an unknown fact"):
        db.query(
            "with words as (select 1 as kind, 'poss' as label, {'posessive': true} as facts) from ruled_arc('words')"
        )


def test_rules_have_their_own_names_and_known_types_and_labels(db):
    faulty = """select rule from conversion_rule
        where type not in (select type from gr_type)
            or not list_has_all((select list(basic) || ['unknown', '*'] from basic_label), labels)
            or head not in ('head', 'word', 'host', 'subject', 'semicolon')
            or dependent not in ('word', 'head', 'antecedent')
        union all
        select rule from conversion_rule group by rule having count(*) > 1"""
    assert db.query(faulty).rows == []


def test_the_steps_ask_only_for_classes_of_the_lexicon(db):
    asked = {name for names in re.findall(r"<\(?([a-z|-]+)\)?>", STEPS) for name in names.split("|")}
    assert {"be", "time"} <= asked <= {name for (name,) in db.query("select class from lexicon").rows} | {"year"}


@pytest.mark.parametrize(
    ("word", "classes"),
    [
        ("relies", {"verb+on"}),
        ("referred", set()),
        ("conferred", {"verb+on", "verb+with"}),
        ("thought", {"speech", "object-control"}),
        ("participating", {"verb+in"}),
        ("centuries", {"time"}),
    ],
)
def test_a_form_has_the_classes_of_its_lemma(db, word, classes):
    assert {name for (name,) in db.query("select class from word_class where word = ?", [word]).rows} == classes


def test_an_invented_label_scores_no_better_than_a_wrong_one(db, write):
    db.load_corpus("gold", write("gold.gr", "1\n(ncsubj hunt Owls _)\n(dobj hunt mice)\n"))
    for label in ("victim", "advmod"):
        db.load_run(label, write("r.conllu", conll(f"Owls/NNS/2/nsubj hunt/VBP/0/root mice/NNS/2/{label}")))
    for scheme in ("labelled", "subsumption", "unlabelled", "greval"):
        invented, wrong = db.score(scheme=scheme).select("system", "matched").rows
        assert invented == wrong
