"""Each construction gives the same GRs from a tree or from Enju as from dependencies."""

import re
from pathlib import Path

import pytest
from conversion.enju_rows import tabular
from conversion.parses import relations
from conversion.test_constructions import EXPECTED

from geniagr_db import Database

WRITERS = {"penn": lambda tree: re.sub(r"([^\s()]+)/([^\s()]+)", r"(\2 \1)", tree) + "\n", "enju": tabular}
PARSES = {label_set: {} for label_set in WRITERS}
for block in Path(__file__).with_name("phrase_constructions.txt").read_text("utf-8").split("\n\n")[1:]:
    name, *parses = block.strip().split("\n")
    for label_set, parse in (line.split(" ", 1) for line in parses):
        PARSES[label_set][name] = WRITERS[label_set](parse)


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    path = tmp_path_factory.mktemp("constructions") / "parses"
    found = {}
    with Database() as db:
        for label_set, parses in PARSES.items():
            path.write_text("".join(parses.values()))
            db.load_corpus(label_set, path)
            by_id = relations(db, label_set)
            found |= {(name, label_set): by_id[str(number)] for number, name in enumerate(parses, 1)}
    return found


@pytest.mark.parametrize(("name", "label_set"), [(name, key) for key, parses in PARSES.items() for name in parses])
def test_a_construction(converted, name, label_set):
    assert converted[name, label_set] == EXPECTED[name]
