"""The HTML report."""

from typing import TYPE_CHECKING, Any

from geniagr_db.api.base import Names, listed
from geniagr_db.api.checking import Checking
from geniagr_db.api.comparing import Comparing
from geniagr_db.api.scoring import Scoring
from geniagr_db.api.showing import Showing
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.settings import RESAMPLES, SEED, SENTENCES_DRAWN, Slots, TermMatch

if TYPE_CHECKING:
    from geniagr_db.visual.report import Chapter


class Reporting(Showing, Comparing, Checking, Scoring):
    def report(
        self,
        path: PathLike,
        *,
        corpus: str | None = None,
        runs: Names = None,
        scheme: str = "labelled",
        slots: Slots = "all",
        term_match: TermMatch = "collapse",
        seed: int = SEED,
        resamples: int = RESAMPLES,
        sentences: int = SENTENCES_DRAWN,
        remark: str | None = None,
        replace: bool = False,
    ) -> None:
        """Write one HTML file, which works offline, on some runs or all, and on each corpus that has them.

        Its figures cover every sentence, and its browser the first `sentences` of each corpus.
        A `remark` is printed under the heading.
        """
        from geniagr_db.files.whole_file import whole
        from geniagr_db.visual import report

        settings = self._settings(scheme, slots, term_match)
        if sentences < 0:
            raise InputError(f"The number of sentences to draw must be 0 or more, not {sentences}.")
        chosen = self._reported(corpus, listed(runs))
        with whole(path, replace, self._session.path) as file:
            chapters = [self._chapter(on, names, settings, seed, resamples, sentences) for on, names in chosen.items()]
            file.write(report.html(chapters, scheme, remark))

    def _reported(self, corpus: str | None, runs: list[str]) -> dict[str, list[str]]:
        """Each corpus of a report, with its runs. Corpora that have runs come first, and gold before converted."""
        corpora = self._session.values(
            """select corpus from corpus where corpus = coalesce(?, corpus)
            order by corpus not in (select corpus from run), conversion_version is not null, corpus""",
            [self._corpus(corpus) if corpus is not None or not self._corpus_names() else None],
        )
        if not runs:
            return {on: self._shown_runs(on, None) for on in corpora}
        found = self._runs(runs, corpus)
        return {name: own for name in corpora if (own := [run for on, run in found if on == name])}

    def _chapter(
        self, corpus: str, runs: list[str], settings: dict[str, str], seed: int, resamples: int, drawn: int
    ) -> "Chapter":
        from concurrent.futures import ThreadPoolExecutor

        from geniagr_db.visual import browser, fetching, matching, report

        summary = self._session.rows("from corpus_summary where corpus = ?", [corpus])[0]
        below = self._session.rows(
            """select ancestor, list(gr_ancestor.type order by gr_ancestor.type)
            from gr_ancestor join gr_type on ancestor = gr_type.type
            group by ancestor, type_order order by type_order"""
        )
        chapter = report.Chapter(summary, fetching.gold_name(self._session, corpus), dict(below.rows))
        self._progress.begin("Matching")
        with ThreadPoolExecutor(1) as artist:
            with matching.matched_once(self._session, corpus, runs, settings):
                shown = fetching.shown_sentences(self._session, corpus, runs, 1, min(drawn, summary["sentences"]))
                # Python draws while DuckDB counts.
                drawing = artist.submit(browser.browser_data, shown)
                if runs:
                    self._add_scores(chapter, corpus, runs, settings, seed, resamples)
            chapter.findings = self.check(corpus)
            self._progress.begin("Drawing")
            chapter.browser = drawing.result()
        return chapter

    def _add_scores(
        self, chapter: "Chapter", corpus: str, runs: list[str], settings: dict[str, Any], seed: int, resamples: int
    ) -> None:
        rows = self._session.rows
        with self._resampled([(corpus, run) for run in runs], settings, seed, resamples, "sentence", None, False):
            # In order of rank, so that each difference is the better run's lead.
            rows(
                """update resampled_run set place = rank
                from (select run, row_number() over (order by f1 desc, run) as rank from resampled_run) as ranks
                where resampled_run.run = ranks.run"""
            )
            chapter.board = rows("select * exclude (resample_list) from resampled_run order by place")
            chapter.differences = rows("from run_difference('resampled_run')")
        chapter.by_relation = self.score(runs, corpus=corpus, by="relation", **settings)
        chapter.by_length = self.score(runs, corpus=corpus, by="length", **settings)
        chapter.errors = rows(
            """select run, verdict, gold_type, system_type, count(*) as errors
            from kept_verdict where verdict <> 'matched' group by all"""
        )
