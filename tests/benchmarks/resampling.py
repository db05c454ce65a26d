"""Intervals and tests, against scoring alone and against the same resampling in plain NumPy."""

import numpy as np

from geniagr_db import Database
from tests.benchmarks.inputs import repeat_numbered
from tests.benchmarks.timing import in_turn, ours, seconds_of

RUNS = {"rasp": "rasp/example.trans.parses", "candc": "candc/depbank560.retok.autopos.parses"}


def numpy_comparison(database, resamples=10_000, batch=200):
    """Both intervals and the test, from the counts of each sentence."""
    scores = [database.score(run, by="sentence") for run in RUNS]
    counts = np.hstack([[(row["matched"], row["gold"] + row["system"]) for row in rows] for rows in scores]).astype(
        float
    )
    rng, size, drawn, swapped = np.random.default_rng(0), len(counts), [], []
    for _ in range(resamples // batch):
        weights = [np.bincount(rng.integers(size, size=size), minlength=size) for _ in range(batch)]
        drawn.append(np.array(weights) @ counts)
        moved = rng.integers(2, size=(batch, size), dtype=bool) @ (counts[:, [2, 3, 0, 1]] - counts)
        swapped.append(counts.sum(0) + moved)
    drawn_f, swapped_f, real_f = (
        200 * sums[:, ::2] / sums[:, 1::2] for sums in map(np.vstack, (drawn, swapped, [counts.sum(0)]))
    )
    intervals = np.percentile(np.hstack([drawn_f, np.diff(drawn_f)]), [2.5, 97.5], axis=0)
    return intervals, np.mean(abs(np.diff(swapped_f)) >= abs(np.diff(real_f)))


def rows(options, folder):
    data = options.data / "data"
    for times in (1, 36):
        files = {name: repeat_numbered(data / path, times, folder / name) for name, path in RUNS.items()}
        with Database(db := folder / f"{times}.duckdb") as database:
            database.load_corpus("wsj", repeat_numbered(data / "wsj-gr/sents-tst.gr", times, folder / "gold"))
            for name, file in [*files.items(), *((f"run{number}", files["rasp"]) for number in range(19))]:
                database.load_run(name, file)
        with Database(db, read_only=True) as database:
            calls = [lambda: database.compare(list(RUNS)), lambda: numpy_comparison(database)]
            in_sql, in_numpy = (min(seconds_of(call) for _ in range(options.repeats)) for call in calls)
        score, board = in_turn([ours(command, "--db", db) for command in ("score", "leaderboard")], options.repeats)
        yield {
            "Sentences": 560 * times,
            "score, 21 runs": score.seconds,
            "leaderboard, 21 runs": board.seconds,
            "Times as long": board.seconds / score.seconds,
            "MB": board.megabytes,
            "Database.compare, 2 runs": in_sql,
            "The same in NumPy": in_numpy,
        }
