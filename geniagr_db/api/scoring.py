"""Scores, and the match rows behind them."""

from typing import Unpack

from geniagr_db import catalogue
from geniagr_db.api.selection import (
    ARGUMENTS,
    Scoring,
    checked,
    chosen_run,
    chosen_runs,
    is_native,
)
from geniagr_db.errors import require_known
from geniagr_db.result import Result, fetched
from geniagr_db.settings import Names, Settings, listed
from geniagr_db.store.session import GR_BRANCHES, Session

_BREAKDOWN = "run_score_by_"


def breakdowns() -> list[str]:
    """The values that `by` may take."""
    return [
        name.removeprefix(_BREAKDOWN).replace("_", "-") for name in catalogue.entries() if name.startswith(_BREAKDOWN)
    ]


def score(
    session: Session,
    runs: Names = None,
    *,
    corpus: str | None = None,
    scheme: Names = None,
    by: str | None = None,
    **settings: Unpack[Settings],
) -> Result:
    """Score some runs, or all, under one scheme or several. One row is one run and scheme, or one group of `by`.

    The default scheme is "labelled". Where gold and run share a formalism, its "las" or "evalb" row then follows.
    """
    chosen = chosen_runs(session, runs, corpus)
    scores = scores_of(session, chosen, scheme, by, settings)
    if scheme or by or settings.get("ceiling"):
        return scores
    native = {run: usual_native_scheme(session, *run) for run in chosen}
    rows = list(scores.rows)
    for name in set(native.values()) - {None}:
        rows += scores_of(session, [run for run in chosen if native[run] == name], name, None, settings).rows
    return Result(scores.columns, sorted(rows, key=lambda row: chosen.index(row[:2])))


def usual_native_scheme(session: Session, corpus: str, run: str) -> str | None:
    # Most corpora hold only GRs, which this shows at a tenth of the cost.
    if not session.values("select 1 from source_word where corpus = ? and run is null limit 1", [corpus]):
        return None
    return next(iter(session.values("select scheme from native_fit(?, ?) where is_usual", [corpus, run])), None)


def scores_of(
    session: Session, chosen: list[tuple[str, str]], scheme: Names, by: str | None, settings: Settings
) -> Result:
    sql = f"from run_score({ARGUMENTS})" if by is None else _breakdown_sql(by)
    scorings = [checked(session, chosen, name, settings) for name in listed(scheme) or ["labelled"]]
    session.progress.begin("Scoring")
    results = []
    for scoring in scorings:
        session.define(sql, unchosen=_unchosen(session, scoring))
        results += [fetched(session.connection.execute(sql, scoring.of(*run))) for run in chosen]
    return Result(results[0].columns, [row for result in results for row in result.rows])


def _unchosen(session: Session, scoring: Scoring) -> tuple[str, ...]:
    """The macros that a score never reaches. Defining them would take a twentieth of a short command's time."""
    if is_native(session, scoring.settings["scheme"]):
        return GR_BRANCHES
    native = ("native_content", "native_context", "native_outcome", "native_type_count")
    return native if scoring.settings["ceilings"] else (*native, "ceiling_outcome")


def matches(
    session: Session,
    run: str,
    *,
    corpus: str | None = None,
    scheme: str = "labelled",
    **settings: Unpack[Settings],
) -> Result:
    """The rows that a run's score adds up: each matched pair, and each relation without a partner."""
    corpus, run = chosen_run(session, run, corpus)
    return session.rows(
        f"""select matches.* from run_match({ARGUMENTS}) as matches
        join sentence using (corpus, sentence_id)
        order by ordinal, gold_id, system_id""",
        checked(session, [(corpus, run)], scheme, settings).of(corpus, run),
    )


def _breakdown_sql(by: str) -> str:
    name = require_known("breakdown", by.replace("_", "-"), breakdowns()).replace("-", "_")
    return f"""
        select
            corpus, run, scheme, counts.* exclude (unscored, sort_key) rename ({name} as "{by}"),
            coverage, unscored, caveat, signature
        from {_BREAKDOWN}{name}({ARGUMENTS}) as counts, run_context({ARGUMENTS})
        order by sort_key"""
