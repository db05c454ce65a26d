"""Scores that leave out the errors of a ceiling. The counts are worked by hand from docs/scoring.md."""

import pytest
from made_up import load, numbered

from geniagr_db import Database, InputError

GOLD = "(ncsubj bind we _) (dobj bind it) (iobj bind to) (dobj to DNA)"
RUNS = {
    # Misses the iobj and adds an ncmod.
    "trees": "(ncsubj bind we _) (dobj bind it) (ncmod _ bind to) (dobj to DNA)",
    # Misses the subject.
    "arcs": "(dobj bind it) (iobj bind to) (dobj to DNA)",
    # Has the iobj, misses a dobj, and gives the ncmod twice.
    "parser": "(ncsubj bind we _) (iobj bind to) (ncmod _ bind to) (ncmod _ bind to) (dobj to DNA)",
}


@pytest.fixture(scope="module")
def stored():
    with Database() as database:
        # In the second sentence only the parser errs, so nothing there is excused.
        second = {"parser": RUNS["trees"]}
        runs = {name: numbered([first, second.get(name, GOLD)]) for name, first in RUNS.items()}
        load(database, "gold", numbered([GOLD, GOLD]), runs)
        yield database


@pytest.mark.parametrize(
    ("ceiling", "first"), [("trees", (3, 3, 2)), ("arcs", (3, 4, 2)), (["arcs", "trees"], (2, 2, 1))]
)
def test_a_parser_is_charged_only_for_its_own_errors(stored, ceiling, first):
    found = stored.score("parser", ceiling=ceiling, by="sentence")
    assert found.select("gold", "system", "matched").rows == [first, (4, 4, 3)]


@pytest.mark.parametrize("scheme", ["labelled", "greval"])
def test_a_ceiling_scores_100(stored, scheme):
    assert stored.score("trees", ceiling="trees", scheme=scheme)[0]["f1"] == 100


def test_errors_intervals_and_sql_take_it_too(stored):
    assert stored.errors("parser", ceiling="trees", sentence="1").column("kind") == ["missing", "spurious"]
    [row] = stored.query("from run_score('gold', 'parser', ceilings := ['trees'])")
    assert (row["gold"], row["system"], row["matched"]) == (7, 7, 5)
    assert "|ceiling:" in row["signature"]
    assert row["signature"] != stored.score("parser", ceiling="arcs")[0]["signature"]
    assert stored.leaderboard("parser", ceiling="trees", resamples=10)[0]["f1"] == row["f1"]


def test_an_unknown_ceiling_is_refused(stored):
    with pytest.raises(InputError, match="Did you mean 'trees'"):
        stored.score(ceiling="tree")
    with pytest.raises(InputError, match="No run 'tree'"):
        stored.query("from run_score('gold', 'parser', ceilings := ['tree'])")


def test_a_file_as_ceiling(cli, write):
    files = [write(name, numbered([text])) for name, text in (("gold", GOLD), *RUNS.items())]
    [row] = cli("score", "--gold", files[0], "--system", files[3], "--ceiling", files[1], "--format", "json").rows
    assert (row["run"], row["gold"], row["system"], row["matched"]) == ("parser", 3, 3, 2)
