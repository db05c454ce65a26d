"""The HTML report."""

from collections import Counter
from statistics import fmean
from typing import TYPE_CHECKING, Any, Unpack

from geniagr_db.api.checking import check
from geniagr_db.api.comparing import Entrant, entrants, resampled
from geniagr_db.api.domains import domains
from geniagr_db.api.listing import types_below
from geniagr_db.api.scoring import usual_native_scheme
from geniagr_db.api.selection import (
    ARGUMENTS,
    Scoring,
    checked,
    chosen_corpus,
    corpus_names,
    is_native,
    left_out_of,
    sentence_ids,
)
from geniagr_db.api.showing import ERRORS, verdicts_on
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.result import Row
from geniagr_db.settings import RESAMPLES, SEED, SENTENCES_DRAWN, Names, Settings, Unit, listed
from geniagr_db.store.session import Session

if TYPE_CHECKING:
    from geniagr_db.visual.chapter import Chapter

# In order of rank, so that each difference is the better one's lead. A ceiling is no rival, and comes last.
_RANKED = """with ranked as (
    select * replace (row_number() over (order by is_ceiling, f1 desc, run) as place)
    from (select *, run in $ceilings::varchar[] as is_ceiling from resampled_run where corpus = $corpus)
)"""


def report(
    session: Session,
    path: PathLike,
    *,
    corpus: str | None = None,
    runs: Names = None,
    scheme: str = "labelled",
    seed: int = SEED,
    resamples: int = RESAMPLES,
    unit: Unit = "sentence",
    sentences: int = SENTENCES_DRAWN,
    remark: str | None = None,
    replace: bool = False,
    **settings: Unpack[Settings],
) -> None:
    """Write one HTML file, which works offline, on some runs and groups or all, and on each corpus that has them.

    Its figures cover all the sentences that the settings keep, and it draws the first `sentences` of each corpus.
    A `remark` is printed under the heading.
    """
    from geniagr_db.files.whole_file import whole
    from geniagr_db.visual import report

    if sentences < 0:
        raise InputError(f"The number of sentences to draw must be 0 or more, not {sentences}.")
    parsers = _reported(session, corpus, list(dict.fromkeys(listed(runs))))
    chosen = [entrant for own in parsers.values() for entrant in own]
    scoring = checked(session, [(on, run) for on, _, names in chosen for run in names], scheme, settings)
    with whole(path, replace, session.path) as file:
        chapters = {
            on: _chapter(session, on, scoring.left_out[on] if own else left_out_of(session, on, [], scheme, settings))
            for on, own in parsers.items()
        }
        if chosen:
            with resampled(session, chosen, scheme, settings, seed, resamples, unit):
                for on in scoring.left_out:
                    _add_ranking(session, chapters[on], parsers[on], scoring)
        session.progress.begin("Finding errors", sum(len(chapter.runs) for chapter in chapters.values()))
        for chapter in chapters.values():
            _add_details(session, chapter, scoring, chapter.kept[:sentences])
        across = _across_domains(session, chosen, settings, scheme=scheme, seed=seed, resamples=resamples, unit=unit)
        session.progress.begin("Drawing")
        file.write(report.html(list(chapters.values()), across, scheme, settings, unit, remark))


def _reported(session: Session, corpus: str | None, names: list[str]) -> dict[str, list[Entrant]]:
    """Each corpus of a report, with its parsers. Corpora that have runs come first, and gold before converted."""
    corpora = session.rows(
        """select corpus, corpus in (select corpus from run) from corpus where corpus = coalesce(?, corpus)
        order by 2 desc, conversion_version is not null, corpus""",
        [chosen_corpus(session, corpus) if corpus is not None or not corpus_names(session) else None],
    ).rows
    found = entrants(session, names, corpus) if names or any(has_runs for _, has_runs in corpora) else []
    parsers = {on: [entrant for entrant in found if entrant.corpus == on] for on, _ in corpora}
    return {on: own for on, own in parsers.items() if own or not names}


def _chapter(session: Session, corpus: str, left_out: list[str]) -> "Chapter":
    from geniagr_db.visual import chapter, fetching

    kept = sentence_ids(session, corpus, but=left_out)
    sql = "select count(*) from relation where corpus = ? and sentence_id in (select unnest(?::varchar[]))"
    gone = set(left_out)
    return chapter.Chapter(
        session.rows("from corpus_summary where corpus = ?", [corpus])[0],
        fetching.gold_name(session, corpus),
        kept,
        session.values(sql, [corpus, kept])[0],
        [finding for finding in check(session, corpus) if finding["sentence_id"] not in gone],
    )


def _add_ranking(session: Session, chapter: "Chapter", parsers: list[Entrant], scoring: Scoring) -> None:
    """What comes from the counts that were resampled, so that no run is matched again for it."""
    on, members = chapter.corpus, {entrant.name: entrant.runs for entrant in parsers}
    ranked = {"corpus": on, "ceilings": scoring.settings["ceilings"]}
    chapter.board = [
        row | {"members": members[row["run"]], "also": _other_scores(session, on, members[row["run"]], scoring)}
        for row in session.rows(f"{_RANKED} select * exclude (resample_list) from ranked order by place", ranked)
    ]
    shown = [scoring.settings["scheme"], *(name for row in chapter.board for name in row["also"])]
    sql = "select scheme, description from (from scheme union all by name from native_scheme) where scheme in ?"
    chapter.schemes = dict(session.rows(sql, [shown]).rows)
    chapter.differences = list(session.rows(f"{_RANKED} from run_difference('ranked')", ranked))
    chapter.counts = list(session.rows("from shown_count('entrant_run', ?) order by band", [on]))


def _other_scores(session: Session, corpus: str, runs: list[str], scoring: Scoring) -> dict[str, float]:
    """The F, on the same sentences, without any ceiling and in the other formalism. A group's is its runs' mean."""
    scheme = scoring.settings["scheme"]
    schemes = [scheme] if scoring.settings["ceilings"] else []
    if is_native(session, scheme):
        schemes += ["labelled"] * session.converts
    elif len(usual := {usual_native_scheme(session, corpus, run) for run in runs}) == 1:
        schemes += filter(None, usual)
    sql = f"select f1 from run_score({ARGUMENTS})"
    scores = {
        name: [session.values(sql, scoring.of(corpus, run) | {"scheme": name, "ceilings": []})[0] for run in runs]
        for name in schemes
    }
    return {name: fmean(own) for name, own in scores.items() if None not in own}


def _across_domains(session: Session, chosen: list[Entrant], settings: Settings, **method: Any) -> list[Row]:
    """The rows of `domains` for the parsers that are on several corpora."""
    seen = Counter(entrant.name for entrant in chosen)
    corpora = [entrant.corpus for entrant in chosen if seen[entrant.name] > 1]
    # The other parsers have a say in which sentences are common.
    names = [name for on, name, _ in chosen if seen[name] > 1 or (settings.get("common") and on in corpora)]
    rows = domains(session, names, corpora=corpora, **method, **settings) if names else ()
    return [row for row in rows if seen[row["run"]] > 1]


def _add_details(session: Session, chapter: "Chapter", scoring: Scoring, drawn: list[str]) -> None:
    from geniagr_db.visual import fetching

    corpus, judged = chapter.corpus, {}
    chapter.is_native = bool(chapter.runs) and is_native(session, scoring.settings["scheme"])
    for run in chapter.runs:
        arguments = scoring.of(corpus, run)
        by_relation = session.rows(f"from run_score_by_relation({ARGUMENTS}) order by sort_key", arguments)
        chapter.by_relation += (row | {"run": run} for row in by_relation)
        errors = chapter.errors[run] = fetching.verdicts(session, ERRORS, arguments)
        if not chapter.is_native:
            judged[run] = verdicts_on(session, arguments, drawn, errors)
        elif session.converts:
            judged[run] = verdicts_on(session, arguments | {"scheme": "labelled"}, drawn)
        session.progress.advance(1)
    chapter.sentences = fetching.shown_sentences(session, corpus, drawn, judged)
    chapter.types_below = types_below(session)
