"""The HTML report."""

from typing import TYPE_CHECKING, Unpack

from geniagr_db.api.checking import check
from geniagr_db.api.comparing import entrants, resampled
from geniagr_db.api.scoring import score
from geniagr_db.api.selection import (
    ARGUMENTS,
    checked,
    chosen_corpus,
    chosen_runs,
    corpus_names,
)
from geniagr_db.api.showing import shown_runs
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.result import Result
from geniagr_db.settings import RESAMPLES, SEED, SENTENCES_DRAWN, Names, Settings, listed
from geniagr_db.store.session import Session

if TYPE_CHECKING:
    from geniagr_db.visual.report import Chapter


def report(
    session: Session,
    path: PathLike,
    *,
    corpus: str | None = None,
    runs: Names = None,
    scheme: str = "labelled",
    seed: int = SEED,
    resamples: int = RESAMPLES,
    sentences: int = SENTENCES_DRAWN,
    remark: str | None = None,
    replace: bool = False,
    **settings: Unpack[Settings],
) -> None:
    """Write one HTML file, which works offline, on some runs or all, and on each corpus that has them.

    Its figures cover every sentence, and its browser the first `sentences` of each corpus.
    A `remark` is printed under the heading.
    """
    from geniagr_db.files.whole_file import whole
    from geniagr_db.visual import report

    if sentences < 0:
        raise InputError(f"The number of sentences to draw must be 0 or more, not {sentences}.")
    chosen = _reported(session, corpus, listed(runs))
    with whole(path, replace, session.path) as file:
        chapters = [
            _chapter(session, on, names, scheme, settings, seed, resamples, sentences) for on, names in chosen.items()
        ]
        file.write(report.html(chapters, scheme, remark))


def _reported(session: Session, corpus: str | None, runs: list[str]) -> dict[str, list[str]]:
    """Each corpus of a report, with its runs. Corpora that have runs come first, and gold before converted."""
    corpora = session.values(
        """select corpus from corpus where corpus = coalesce(?, corpus)
        order by corpus not in (select corpus from run), conversion_version is not null, corpus""",
        [chosen_corpus(session, corpus) if corpus is not None or not corpus_names(session) else None],
    )
    if not runs:
        return {on: shown_runs(session, on, None) for on in corpora}
    found = chosen_runs(session, runs, corpus)
    return {name: own for name in corpora if (own := [run for on, run in found if on == name])}


def _chapter(
    session: Session,
    corpus: str,
    runs: list[str],
    scheme: str,
    settings: Settings,
    seed: int,
    resamples: int,
    drawn: int,
) -> "Chapter":
    from concurrent.futures import ThreadPoolExecutor

    from geniagr_db.visual import browser, fetching, report

    summary = session.rows("from corpus_summary where corpus = ?", [corpus])[0]
    below = session.rows(
        """select ancestor, list(gr_ancestor.type order by gr_ancestor.type)
        from gr_ancestor join gr_type on ancestor = gr_type.type
        group by ancestor, type_order order by type_order"""
    )
    chapter = report.Chapter(summary, fetching.gold_name(session, corpus), dict(below.rows))
    session.progress.begin("Matching")
    with ThreadPoolExecutor(1) as artist:
        chosen = checked(session, [], scheme, settings).settings
        shown = fetching.shown_sentences(session, corpus, runs, 1, min(drawn, summary["sentences"]), chosen)
        # Python draws while DuckDB counts.
        drawing = artist.submit(browser.browser_data, shown)
        if runs:
            _add_scores(session, chapter, corpus, runs, scheme, settings, seed, resamples)
        chapter.findings = check(session, corpus)
        session.progress.begin("Drawing")
        chapter.browser = drawing.result()
    return chapter


def _add_scores(
    session: Session,
    chapter: "Chapter",
    corpus: str,
    runs: list[str],
    scheme: str,
    settings: Settings,
    seed: int,
    resamples: int,
) -> None:
    rows = session.rows
    with resampled(session, entrants(session, runs, corpus), scheme, settings, seed, resamples, "sentence"):
        # In order of rank, so that each difference is the better run's lead.
        rows(
            """update resampled_run set place = rank
            from (select run, row_number() over (order by f1 desc, run) as rank from resampled_run) as ranks
            where resampled_run.run = ranks.run"""
        )
        chapter.board = rows("select * exclude (resample_list) from resampled_run order by place")
        chapter.differences = rows("from run_difference('resampled_run')")
    chapter.by_relation = score(session, runs, corpus=corpus, by="relation", scheme=scheme, **settings)
    chapter.by_length = score(session, runs, corpus=corpus, by="length", scheme=scheme, **settings)
    scoring = checked(session, [(corpus, run) for run in runs], scheme, settings)
    sql = f"""select run, kind as verdict, gold_type, system_type, count(*) as errors
        from run_error({ARGUMENTS}) group by all"""
    counts = [rows(sql, scoring.of(corpus, run)) for run in runs]
    chapter.errors = Result(counts[0].columns, [row for result in counts for row in result.rows])
