"""Intervals for scores, and tests of the differences between runs."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack, get_args

from geniagr_db import limits
from geniagr_db.api.selection import (
    ARGUMENTS,
    Scoring,
    checked,
    chosen_runs,
)
from geniagr_db.errors import InputError, require_known
from geniagr_db.result import Result
from geniagr_db.settings import RESAMPLES, SEED, Names, Settings, Unit, listed
from geniagr_db.store.session import Session

_RESAMPLE = f"select $place::integer as place, * from run_resample({ARGUMENTS}, $unit, $seed, $resamples)"


def leaderboard(
    session: Session,
    runs: Names = None,
    corpus: str | None = None,
    *,
    scheme: str = "labelled",
    seed: int = SEED,
    resamples: int = RESAMPLES,
    unit: Unit = "sentence",
    **settings: Unpack[Settings],
) -> Result:
    """Some runs, or all, each with a 95% bootstrap interval for its F. One row is one run, best first."""
    chosen = chosen_runs(session, runs, corpus)
    with resampled(session, chosen, checked(session, chosen, scheme, settings), seed, resamples, unit):
        return session.rows(
            "select * exclude (place, sentence_f1, resample_list) from resampled_run order by corpus, f1 desc, run"
        )


def compare(
    session: Session,
    runs: Names = None,
    *,
    corpus: str | None = None,
    scheme: str = "labelled",
    seed: int = SEED,
    resamples: int = RESAMPLES,
    unit: Unit = "sentence",
    **settings: Unpack[Settings],
) -> Result:
    """Test the differences in F between some runs, or all. One row is one pair on one corpus.

    `difference` is the F of the run named earlier minus the other's. `p_holm` corrects for all the rows.
    """
    chosen = _comparable(session, listed(runs), corpus)
    with resampled(session, chosen, checked(session, chosen, scheme, settings), seed, resamples, unit):
        return session.rows("from run_difference('resampled_run')")


def _comparable(session: Session, names: list[str], corpus: str | None) -> list[tuple[str, str]]:
    """The runs that share a corpus with another. One named twice is compared with itself."""
    found = [run for name in names for run in chosen_runs(session, name, corpus)] or chosen_runs(session, None, corpus)
    sizes = Counter(on for on, _ in found)
    chosen = [(on, run) for on, run in found if sizes[on] > 1]
    if lone := [name for name in names if name not in {run for _, run in chosen}]:
        raise InputError(
            f"There is no run to compare '{lone[0]}' with. Name two or more that are loaded on one corpus, "
            "or use `leaderboard` for a single run and `domains` for different corpora."
        )
    if not chosen:
        raise InputError("No corpus has two runs to compare. Load another with `geniagr-db load run`.")
    return chosen


@contextmanager
def resampled(
    session: Session,
    runs: list[tuple[str, str]],
    scoring: Scoring,
    seed: int,
    resamples: int,
    unit: str,
) -> Iterator[None]:
    """Keeps each run's resamples in the temporary table `resampled_run`, so that no pair repeats the work."""
    if not (isinstance(resamples, int) and 1 <= resamples <= limits.RESAMPLES):
        raise InputError(f"The number of resamples must be from 1 to {limits.RESAMPLES:,}, not {resamples}.")
    if not (isinstance(seed, int) and 0 <= seed < 2**63):
        raise InputError(f"The seed must be a whole number from 0 to 2^63 - 1, not {seed}.")
    require_known("unit", unit, get_args(Unit))
    for corpus, ids in scoring.left_out.items():
        _require_units(session, corpus, unit, ids)
    shared = {"unit": unit, "seed": seed, "resamples": resamples}
    session.progress.begin("Resampling", len(runs))
    try:
        for place, (corpus, run) in enumerate(runs):
            session.execute(
                f"{'insert into resampled_run' if place else 'create temp table resampled_run as'} {_RESAMPLE}",
                {"place": place, **scoring.of(corpus, run), **shared},
            )
            session.progress.advance(1)
        yield
    finally:
        session.execute("drop table if exists temp.resampled_run")


def _require_units(session: Session, corpus: str, unit: str, left_out: list[str]) -> None:
    [(sentences, documents)] = session.rows(
        "select count(*), count(document_id) from sentence where corpus = ?", [corpus]
    ).rows
    if len(left_out) == sentences:
        raise InputError(f"No sentence of corpus '{corpus}' is left to resample. Check --exclude and --common.")
    if unit == "document" and not documents:
        raise InputError(f"Corpus '{corpus}' does not say which document a sentence is from. Use --unit sentence.")
