"""Intervals and significance, against SciPy and against what chance should give."""

import random
import shutil
import subprocess

import numpy as np
import pytest
from made_up import load, numbered, xml
from scipy import stats

from geniagr_db import Database, InputError

WORDS = [f"w{number}" for number in range(8)]


def relations(right, wrong=0):
    return " ".join([f"(conj and {word})" for word in WORDS[:right]] + [f"(det and {word})" for word in WORDS[:wrong]])


def corpus(names, sentences):
    return xml((name, f"and {' '.join(WORDS)}", text) for name, text in zip(names, sentences, strict=True))


def parse(rng, sizes, skill):
    return [relations(sum(rng.random() < skill for _ in range(size)), rng.randint(0, 2)) for size in sizes]


@pytest.fixture(scope="module")
def path(tmp_path_factory, empty_file):
    rng = random.Random(1)
    names, sizes = [f"d{n // 10}.{n}" for n in range(120)], [rng.randint(2, 8) for _ in range(120)]
    runs = {name: corpus(names, parse(rng, sizes, skill)) for name, skill in {"a": 0.8, "b": 0.76, "c": 0.7}.items()}
    poor = corpus(names, parse(rng, sizes, 0.5))
    with Database(path := empty_file(tmp_path_factory.mktemp("compare") / "db")) as database:
        load(database, "gold", corpus(names, map(relations, sizes)), runs | {"copy": runs["a"], "poor": poor})
        small = {
            "x": [relations(2), relations(1), relations(1, 1), ""],
            "y": [relations(1), relations(2), relations(1, 1), ""],
        }
        load(database, "small", numbered([relations(2)] * 3 + [""]), {name: numbered(small[name]) for name in small})
    return path


def scipy_figures(database, runs, unit):
    """SciPy's answers, from the counts that `score` gives for each unit."""
    rows = [row for run in runs for row in database.score(run, by=unit)]
    matches, sizes = np.array([(row["matched"], row["gold"] + row["system"]) for row in rows]).T
    ours, theirs = np.split(np.arange(len(rows)), 2)

    def f1(units, axis=-1):
        return 200 * matches[units.astype(int)].sum(axis) / sizes[units.astype(int)].sum(axis)

    def difference(first, second, axis=-1):
        return f1(first, axis) - f1(second, axis)

    def interval(samples, statistic):
        return stats.bootstrap(
            samples, statistic, paired=True, method="percentile", batch=1000, rng=0
        ).confidence_interval

    test = stats.permutation_test((ours, theirs), difference, permutation_type="samples", batch=1000, rng=0)
    return [*interval([ours], f1), *interval([theirs], f1), *interval([ours, theirs], difference)], test


BOUNDS = [f"{name}_{end}" for name in ("f1", "other_f1", "difference") for end in ("low", "high")]


@pytest.mark.parametrize("unit", ["sentence", "document"])
def test_agrees_with_scipy(stored, unit):
    [row], (bounds, test) = stored.compare(["a", "b"], unit=unit), scipy_figures(stored, ["a", "b"], unit)
    assert row["difference"] == pytest.approx(test.statistic)
    assert [row[name] for name in BOUNDS] == pytest.approx(bounds, abs=0.2)
    assert 0.02 < test.pvalue < 0.98
    assert row["p_value"] == pytest.approx(test.pvalue, abs=0.03)


def test_candc_beats_rasp(db, data):
    db.load_corpus("wsj", data / "wsj-gr/sents-tst.gr")
    db.load_run("candc", data / "candc/depbank560.retok.autopos.parses")
    db.load_run("rasp", data / "rasp/example.trans.parses")
    [row], (bounds, _) = db.compare(["candc", "rasp"]), scipy_figures(db, ["candc", "rasp"], "sentence")
    assert round(row["difference"], 2) == 6.74
    assert row["p_value"] < 0.001
    assert [row[name] for name in BOUNDS] == pytest.approx(bounds, abs=0.08)


def test_about_one_test_in_twenty_rejects_a_true_null(db):
    """Thirty equally good parsers make 435 pairs. Their tests share runs, so the rate varies more than it might."""
    rng = random.Random(2)
    sizes = [rng.randint(2, 8) for _ in range(60)]
    load(db, "gold", numbered(map(relations, sizes)), {f"p{n}": numbered(parse(rng, sizes, 0.75)) for n in range(30)})
    pairs = db.compare(resamples=499)
    assert 0.02 < np.mean(np.array(pairs.column("p_value")) <= 0.05) < 0.09
    assert min(pairs.column("p_holm")) > 0.05


@pytest.mark.parametrize("other", ["copy", "a"])
def test_a_run_does_not_differ_from_its_copy(stored, other):
    names = ("difference", "difference_low", "difference_high", "p_value", "p_holm", "wins", "ties", "losses")
    assert stored.compare(["a", other]).select(*names).rows == [(0, 0, 0, 1, 1, 0, 120, 0)]


def test_holm_and_the_order_of_pairs(stored):
    pairs = stored.compare(["c", "a", "b"], resamples=2000)
    assert pairs.select("run", "other_run").rows == [("c", "a"), ("c", "b"), ("a", "b")]
    assert pairs[0]["difference"] < 0
    (p1, h1), (p2, h2), (p3, h3) = sorted(pairs.select("p_value", "p_holm").rows)
    assert [h1, h2, h3] == pytest.approx([3 * p1, max(3 * p1, 2 * p2), max(3 * p1, 2 * p2, p3)])


def test_wins_ties_and_losses(stored):
    assert stored.compare(["x", "y"]).select("wins", "ties", "losses", "p_value").rows == [(1, 2, 1, 1)]


def test_common_and_exclude(stored):
    [row] = stored.compare(["x", "y"], common=True, exclude="2")
    assert (row["f1"], row["other_f1"]) == pytest.approx((75, 400 / 7))
    # Sentence 4 has no relations in gold either, so both runs cover it, and it is a tie.
    assert (row["wins"], row["ties"], row["losses"]) == (1, 2, 0)


def test_a_seed_gives_one_result_on_any_number_of_threads(stored):
    results = []
    for threads in (1, 4):
        stored._session.execute(f"set threads = {threads}")
        results.append(stored.compare(["a", "b"], seed=7))
    assert results[0] == results[1]
    assert "|seed:7|" in results[0][0]["signature"]
    assert results[0][0]["f1_low"] != stored.compare(["a", "b"], seed=8)[0]["f1_low"]


def test_the_leaderboard_has_the_same_intervals_best_first(stored):
    [pair] = stored.compare(["c", "a"])
    assert stored.leaderboard(["c", "a"]).select("run", "f1_low").rows == [
        ("a", pair["other_f1_low"]),
        ("c", pair["f1_low"]),
    ]


def test_one_unit_gives_no_interval(stored):
    assert stored.leaderboard("x", exclude=["2", "3", "4"]).select("f1", "f1_low", "f1_high").rows == [
        (100, None, None)
    ]


@pytest.mark.parametrize(
    ("runs", "options", "message"),
    [
        (["a"], {}, "no run to compare 'a' with"),
        (["a", "b", "x"], {}, "no run to compare 'x' with"),
        (["x", "y"], {"unit": "document"}, "--unit sentence"),
        (["x", "y"], {"unit": "word"}, "no unit"),
        (["x", "y"], {"resamples": 0}, "from 1 to"),
        (["x", "y"], {"seed": 2**63}, "The seed"),
        (["x", "y"], {"exclude": list("1234")}, "No sentence"),
    ],
)
def test_a_mistake_is_refused(stored, runs, options, message):
    with pytest.raises(InputError, match=message):
        stored.compare(runs, **options)


def test_the_commands(cli, path, stored):
    assert cli("compare", "a", "b", "--db", path, "--seed", 3, "--format", "json").rows == list(
        stored.compare(["a", "b"], seed=3)
    )
    lines = cli("compare", "x", "y", "--db", path).stdout.split("\n")
    assert lines[8].split() == ["x", "y", "0.00", *lines[8].split()[3:5], "1.00", "1.00", "1", "2", "1"]
    assert lines[10].startswith("signature: gold:")
    chosen = cli("leaderboard", "x", "--db", path, "--columns", "run,precision,recall,f1").stdout
    assert chosen.split("\n")[2].split() == ["x", "80.00", "66.67", "72.73"]


def test_a_table_for_print_bolds_the_best_and_marks_what_is_significantly_below_it(cli, path):
    schemes = ("--scheme", "labelled", "--scheme", "unlabelled")
    header, _, *rows = cli("leaderboard", "poor", "a", "b", *schemes, "--db", path, "-f", "markdown").stdout.split("\n")
    assert header == "| Run | GR labelled F | GR labelled interval | GR unlabelled F | GR unlabelled interval |"
    cells = {row.split(" | ")[0][2:]: row.split(" | ")[1] for row in rows[:3]}
    assert [(run, "**" in cell, "†" in cell) for run, cell in cells.items()] == [
        ("a", True, False),
        ("b", False, False),
        ("poor", False, True),
    ]


def test_by_relation_the_runs_are_columns_and_the_hierarchy_is_indented(cli, path):
    lines = cli("score", "x", "y", "--by", "relation", "--db", path, "-f", "latex").stdout.split("\n")
    assert lines[2] == r"Relation & Gold & x F & y F \\"
    assert r"\quad{}conj & 6 & \textbf{80.00} & \textbf{80.00} \\" in lines


def test_the_leaderboard_corrects_for_every_pair_that_could_have_had_the_best(stored):
    pairs = {row["other_run"]: row["p_value"] for row in stored.compare(["a", "b", "c"]) if row["run"] == "a"}
    assert stored.leaderboard(["a", "b", "c"]).column("p_holm") == pytest.approx(
        [None, min(1, 2 * pairs["b"]), 3 * pairs["c"]]
    )


def test_the_macros_give_the_commands_figures(stored):
    found = stored.query(
        """with pair as (select 1 as place, * from run_resample('gold', 'a')
        union all select 2, * from run_resample('gold', 'b'))
        from run_difference('pair')"""
    )
    assert found == stored.compare(["a", "b"])


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_the_latex_compiles(cli, path, write, tmp_path):
    commands = [("compare", "a", "b"), ("domains", "--by", "relation"), ("errors", "a", "--by", "confusion")]
    tables = "\n".join(cli(*command, "--db", path, "--format", "latex").stdout for command in commands)
    write("paper.tex", f"\\documentclass{{article}}\\begin{{document}}\n{tables}\n\\end{{document}}")
    done = subprocess.run(
        ["pdflatex", "-interaction=batchmode", "-draftmode", "paper.tex"], cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0, (tmp_path / "paper.log").read_text()
