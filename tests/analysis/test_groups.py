"""Groups of runs: their means, and tests that allow for seeds as well as sentences."""

import random
import statistics

import pytest
from made_up import load, numbered
from scipy import stats

from geniagr_db import Database, InputError

SIZE = 20


def parse(right):
    """Forty alike sentences, so that only the seeds vary."""
    return numbered([" ".join(f"({'dobj' if n < right else 'obj2'} v w{n})" for n in range(SIZE))] * 40)


RIGHT = {"a1": 18, "a2": 16, "a3": 19, "a4": 17, "b1": 15, "b2": 12, "b3": 16, "b4": 15, "lone": 14}
F = {group: [100 * RIGHT[f"{group}{seed}"] / SIZE for seed in "1234"] for group in "ab"}


@pytest.fixture(scope="module")
def path(tmp_path_factory, empty_file):
    with Database(path := empty_file(tmp_path_factory.mktemp("groups") / "db")) as database:
        load(database, "gold", parse(SIZE), {name: parse(right) for name, right in RIGHT.items()})
        for group in "ab":
            database.group(group, [f"{group}{seed}" for seed in "1234"])
    return path


def test_a_group_stands_for_its_runs_with_their_mean_and_deviation(stored):
    assert stored.leaderboard().select("run", "runs", "f1", "f1_sd").rows == [
        ("a", 4, statistics.mean(F["a"]), pytest.approx(statistics.stdev(F["a"]))),
        ("b", 4, statistics.mean(F["b"]), pytest.approx(statistics.stdev(F["b"]))),
        ("lone", 1, 70, None),
    ]
    assert stored.score("a").column("f1") == F["a"]
    assert stored.domains("b").select("run", "runs", "f1").rows == [("b", 4, statistics.mean(F["b"]))]


def test_where_only_seeds_vary_the_test_is_students(stored):
    [row], test = stored.compare(["b", "lone"]), stats.ttest_1samp(F["b"], 70)
    assert row["p_value"] == pytest.approx(test.pvalue, abs=0.02)
    assert [row["f1_low"], row["f1_high"]] == pytest.approx(test.confidence_interval(), abs=0.8)


def test_two_groups_are_no_easier_to_tell_apart_than_welch_says(stored):
    welch = stats.ttest_ind(F["a"], F["b"], equal_var=False).pvalue
    assert welch < stored.compare(["a", "b"])[0]["p_value"] < 3 * welch


def test_where_only_sentences_vary_a_group_is_as_certain_as_one_run(db):
    rng = random.Random(0)
    output = numbered([f"({rng.choice(['dobj', 'obj2'])} v w)" for _ in range(50)])
    load(db, "gold", numbered(["(dobj v w)"] * 50), {"x": output, "y": output})
    db.group("both", ["x", "y"])
    group, run = db.leaderboard(["both", "x"]).select("f1_low", "f1_high").rows
    assert group == run
    assert run[1] - run[0] > 20


def test_a_group_outlasts_a_replaced_run_and_not_a_dropped_one(db, write):
    load(db, "gold", parse(SIZE), {name: parse(1) for name in "xyz"})
    db.group("g", list("xyz"))
    db.load_run("x", write("x", parse(2)), replace=True)
    db.drop_run("y")
    assert db.listing("groups").rows == [("gold", "g", ["x", "z"])]
    for mistake, message in [
        (lambda: db.group("g", ["x", "z"]), "--replace"),
        (lambda: db.group("x", ["x", "z"]), "already named"),
        (lambda: db.group("h", ["x"]), "at least two"),
        (lambda: db.load_run("g", write("g", parse(2))), "already named"),
        (lambda: db.errors("g"), "is a group"),
    ]:
        with pytest.raises(InputError, match=message):
            mistake()
    db.drop_group("g")
    assert db.leaderboard(resamples=1).column("run") == ["x", "z"]


def test_the_table(cli, path):
    assert "| a | 87.50 | 87.50 | **87.50** ± 6.45 |" in cli("leaderboard", "--db", path, "-f", "markdown").stdout


def test_the_groups_are_listed(cli, path):
    assert "a" in [row["group_name"] for row in cli("list", "groups", "--db", path, "-f", "json").rows]
