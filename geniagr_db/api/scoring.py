"""Scores, and the match rows behind them."""

import warnings
from typing import get_args

from geniagr_db import catalogue
from geniagr_db.api.base import Base, Names, listed
from geniagr_db.errors import require_known
from geniagr_db.result import Result
from geniagr_db.settings import Slots, TermMatch

_BREAKDOWN = "run_score_by_"
_SETTINGS = "$corpus, $run, $scheme, $slots, $term_match"


def breakdowns() -> list[str]:
    """The values that `by` may take."""
    return [
        name.removeprefix(_BREAKDOWN).replace("_", "-") for name in catalogue.entries() if name.startswith(_BREAKDOWN)
    ]


class Scoring(Base):
    def score(
        self,
        runs: Names = None,
        *,
        corpus: str | None = None,
        scheme: Names = "labelled",
        slots: Slots = "all",
        term_match: TermMatch = "collapse",
        by: str | None = None,
        exclude: Names = None,
        common: bool = False,
    ) -> Result:
        """Score some runs, or all, under one scheme or several. One row is one run and scheme, or one group of `by`.

        `exclude` gives the ids of documents or sentences to leave out. With `common`, only the
        sentences that every one of the runs parsed are scored.
        """
        sql = f"from run_score({_SETTINGS}, $left_out)" if by is None else _breakdown_sql(by)
        chosen = self._runs(runs, corpus)
        left_out = self._left_out(chosen, exclude, common)
        self._progress.begin("Scoring")
        results = [
            self._session.rows(sql, {"corpus": on, "run": run, "left_out": left_out[on], **settings})
            for settings in [self._settings(name, slots, term_match) for name in listed(scheme) or ["labelled"]]
            for on, run in chosen
        ]
        return Result(results[0].columns, [row for result in results for row in result.rows])

    def matches(
        self,
        run: str,
        *,
        corpus: str | None = None,
        scheme: str = "labelled",
        slots: Slots = "all",
        term_match: TermMatch = "collapse",
    ) -> Result:
        """The rows that a run's score adds up: each matched pair, and each relation without a partner."""
        corpus, run = self._run(run, corpus)
        return self._session.rows(
            f"""select matches.* from run_match({_SETTINGS}) as matches join sentence using (corpus, sentence_id)
            order by ordinal, gold_id, system_id""",
            {"corpus": corpus, "run": run, **self._settings(scheme, slots, term_match)},
        )

    def _settings(self, scheme: str, slots: str, term_match: str) -> dict[str, str]:
        """Checked settings, as the parameters `scheme`, `slots` and `term_match`."""
        return {
            "scheme": require_known("scheme", scheme, self._session.values("select scheme from scheme")),
            "slots": require_known("slot mode", slots, get_args(Slots)),
            "term_match": require_known("term matching", term_match, get_args(TermMatch)),
        }

    def _left_out(self, runs: list[tuple[str, str]], exclude: Names, common: bool) -> dict[str, list[str]]:
        """For each corpus of the runs, the ids of the sentences that are not to count."""
        excluded = listed(exclude)
        if excluded and not any(self._sentences_left_out(corpus, excluded, []) for corpus in dict(runs)):
            # Ids of another kind, such as MEDLINE numbers for PMIDs, give the same result as no overlap.
            warnings.warn(
                f"no id to exclude, such as '{excluded[0]}', is a document_id or sentence_id here, "
                "so nothing was excluded.",
                stacklevel=3,
            )
        return {
            corpus: self._sentences_left_out(corpus, excluded, [run for on, run in runs if common and on == corpus])
            for corpus in dict(runs)
        }

    def _sentences_left_out(self, corpus: str, excluded: list[str], required_runs: list[str]) -> list[str]:
        if not excluded and not required_runs:
            return []
        sql = "from sentence_left_out(?, ?::varchar[], ?::varchar[])"
        return self._session.values(sql, [corpus, excluded, required_runs])


def _breakdown_sql(by: str) -> str:
    name = require_known("breakdown", by.replace("_", "-"), breakdowns()).replace("-", "_")
    return f"""
        select
            corpus, run, scheme, counts.* exclude (unscored, sort_key) rename ({name} as "{by}"),
            percentage(matched, system) as precision, percentage(matched, gold) as recall,
            f_score(matched, gold + system) as f1, coverage, unscored, caveat, signature
        from {_BREAKDOWN}{name}({_SETTINGS}, $left_out) as counts, run_context({_SETTINGS}, $left_out)
        order by sort_key"""
