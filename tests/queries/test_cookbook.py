"""Runs the cookbook on the demo. The expected answers were read from the sample's XML."""

import re
import shlex
from pathlib import Path

import pytest

COOKBOOK = (Path(__file__).parents[2] / "docs/cookbook.md").read_text("utf-8")
RECIPES = dict(re.findall(r"(?ms)^## (.*?)$.*?^```sh\n(.*?)^```", COOKBOOK))
ANSWERS = {
    "Which sentences use a construction?": "(ncmod ta transcription factor NF-kappa B)",
    "What does a protein act on, in either voice?": "demo1.4 prevents entry",
    "Which passives name their agent?": "demo1.7 depleted by antisense oligonucleotides",
    "Where is there apposition without punctuation?": "demo1.2 transcription factor NF-kappa B",
    "What do proteins act on, in active clauses?": "demo3.1 induces Interleukin 4",
    "Which passives have no agent?": "demo1.5 detected protein",
    "What does tarvin do, counting coordinated verbs?": "demo1.4 prevents",
    "Which phrases come before the verb that they modify?": "demo3.4 appeared After hours",
    "Which subjects do coordinated verbs share?": "demo1.4 Tarvin binds, prevents",
    "Which verbs take an infinitive that has an object?": "failed restore activity",
    "How has a pair of words been annotated before?": "iobj through to binds p65 subunit",
    "How are two entities connected?": "Tarvin <-ncsubj- restrains -dobj-> NF-kappa B activation",
    "What would a new guideline change?": "depleted",
}


@pytest.mark.parametrize("question", sorted(RECIPES | ANSWERS))
def test_a_recipe_answers_its_question(cli, demo, question):
    commands = re.split(r"(?m)^geniagr-db ", RECIPES[question].replace("\\$", "$"))[1:]
    environment = {"GENIAGR_DB": "geniagr-demo/demo.duckdb"}
    printed = "".join(cli(*shlex.split(command), env=environment).stdout for command in commands)
    assert len(printed.splitlines()) > 2, "a header and no rows"
    assert ANSWERS.get(question, "") in " ".join(printed.split())
