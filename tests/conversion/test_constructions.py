"""Each construction gives the same GRs, whichever label set it is written in."""

import pytest
from conversion.parses import EXPECTED, PARSES, conll, relations

from geniagr_db import Database

NEED_TAGS = {"coordinated modifiers", "from and to", "linking verbs", "question after a preposition"}
LABEL_SETS = ["clearnlp", "stanford", "ud1", "ud2"]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    """A corpus for each label set, whose sentence ids name the constructions, and one of Stanford without tags."""
    path = tmp_path_factory.mktemp("constructions") / "parses.conllu"
    with Database() as db:
        for corpus in [*LABEL_SETS, "stanford untagged"]:
            chosen = {name: words for (name, label_set), words in PARSES.items() if corpus.startswith(label_set)}
            tagged = corpus in LABEL_SETS
            path.write_text("".join(f"# sent_id = {name}\n{conll(chosen[name], tagged=tagged)}" for name in chosen))
            db.load_corpus(corpus, path)
        yield db


@pytest.fixture(scope="module")
def converted(loaded):
    return {corpus: relations(loaded, corpus) for corpus in [*LABEL_SETS, "stanford untagged"]}


@pytest.mark.parametrize(("name", "label_set"), PARSES)
def test_a_construction(converted, name, label_set):
    assert converted[label_set][name] == EXPECTED[name]


@pytest.mark.parametrize(
    "name", [name for name, label_set in PARSES if label_set == "stanford" and name not in NEED_TAGS]
)
def test_a_construction_without_tags(converted, name):
    assert converted["stanford untagged"][name] == EXPECTED[name]


def test_every_rule_is_tried_and_every_relation_names_one(loaded):
    used = loaded.query("select distinct rule, type from relation order by all").rows
    rules = loaded.query("select rule, type from conversion_rule where type is not null").rows
    assert set(rules) ^ set(used) == {
        ("unknown-label", "pmod"),
        ("elided-head", "ncmod"),
    }  # These have their own tests.


@pytest.mark.parametrize("label_set", LABEL_SETS)
def test_each_label_set_is_recognised_and_all_its_arcs_are_used(loaded, label_set):
    assert loaded.query("select distinct label_set from source_arc where corpus = ?", [label_set]).rows == [
        (label_set,)
    ]
    assert loaded.warnings(label_set) == []
    assert loaded.query("unused-arcs", {"corpus": label_set}).rows == []


def test_plain_sql_gives_what_was_stored(loaded):
    columns = "type, subtype, head, dependent, initial_gr, head_position, dependent_position, rule, line"
    stored = loaded.query(f"select {columns} from relation where corpus = 'ud2' order by all")
    assert loaded.query(f"select {columns} from converted_relation('ud2', null) order by all").rows == stored.rows
