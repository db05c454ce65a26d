"""One sentence's relations beside those of the runs."""

from typing import TYPE_CHECKING, Any, Unpack

from geniagr_db.api.searching import search
from geniagr_db.api.selection import (
    ARGUMENTS,
    checked,
    chosen_runs,
    chosen_sentence,
    is_native,
    left_out_of,
    sentence_ids,
)
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.ingest.loading import run_names
from geniagr_db.result import Result, grouped
from geniagr_db.settings import FIGURE_WIDTH, SENTENCES_DRAWN, Names, SearchOptions, Settings, listed
from geniagr_db.store.session import Session

if TYPE_CHECKING:
    from geniagr_db.visual.fetching import Verdicts
    from geniagr_db.visual.sentences import ShownSentence

ERRORS = f"""select sentence_id, kind, gold_id, system_id, gold_initial_gr, system_initial_gr,
    gold_type, system_type, gold_gr, system_gr from run_error({ARGUMENTS}) order by gold_line, system_line"""
# Under `greval`, a match between different types is an error.
_MATCHES = f"""select sentence_id, status, gold_id, system_id from outcome({ARGUMENTS})
    where status = 'matched' and gold = matched and system = matched"""


def show(
    session: Session,
    corpus: str,
    sentence_id: str | int,
    runs: Names = None,
    *,
    scheme: str = "labelled",
    **settings: Unpack[Settings],
) -> Result:
    """One sentence's relations beside those of some runs: by default all, and with `runs=[]` none.

    One row is, for one run, a matched pair, an error, or a relation that is not scored.
    """
    sentence = _shown(session, corpus, sentence_id, runs, scheme, settings)
    written = sentence.written
    return Result(
        ["corpus", "sentence_id", "run", "outcome", "corpus_gr", "system_gr"],
        [
            (corpus, sentence.id, run or None, pair.outcome or None, written(pair.gold), written(pair.system))
            for run, pairs in sentence.comparisons().items()
            for pair in pairs
        ],
    )


def show_text(
    session: Session,
    corpus: str,
    sentence_id: str | int,
    runs: Names = None,
    *,
    scheme: str = "labelled",
    width: int | None = None,
    colour: bool = False,
    **settings: Unpack[Settings],
) -> str:
    """What `show` gives, with the sentence's words, terms and notes, laid out for a terminal of some width."""
    from geniagr_db.visual import terminal

    sentence = _shown(session, corpus, sentence_id, runs, scheme, settings)
    return terminal.text(sentence, corpus, width, colour)


def show_svg(
    session: Session,
    corpus: str,
    sentence_id: str | int,
    runs: Names = None,
    *,
    scheme: str = "labelled",
    width: int = FIGURE_WIDTH,
    path: PathLike | None = None,
    replace: bool = False,
    **settings: Unpack[Settings],
) -> str:
    """What `show` gives, as the SVG text of an arc diagram for each run. It is also written to `path`, if given.

    A sentence that is wider than `width` pixels is broken into lines, unless that is 0.
    """
    from geniagr_db.files.whole_file import whole
    from geniagr_db.visual import figure

    if width < 0:
        raise InputError(f"The width must be 0 or more, not {width}.")
    svg = figure.svg(_shown(session, corpus, sentence_id, runs, scheme, settings), width)
    if path is not None:
        with whole(path, replace, session.path) as file:
            file.write(svg)
    return svg


def search_html(
    session: Session, pattern: str, path: PathLike, *, replace: bool = False, **options: Unpack[SearchOptions]
) -> Result:
    """Give the rows of `search`, and write an HTML file that draws their sentences with the matched arcs marked."""
    from geniagr_db.files.whole_file import whole
    from geniagr_db.visual import fetching, report

    if options.get("count"):
        raise InputError("--html draws each match, and --count adds them up. Give only one.")
    with whole(path, replace, session.path) as file:
        found = search(session, pattern, **options)
        parts = []
        for (corpus, run), rows in grouped(found, "corpus", "run").items():
            ids = list(dict.fromkeys(row["sentence_id"] for row in rows))[:SENTENCES_DRAWN]
            parts.append((rows, fetching.shown_sentences(session, corpus, ids, {}, own_run=run)))
        file.write(report.search_html(pattern, options, parts))
    return found


def _shown(
    session: Session, corpus: str, sentence_id: str | int, runs: Names, scheme: str, settings: Settings
) -> "ShownSentence":
    from geniagr_db.visual import fetching

    name = chosen_sentence(session, corpus, sentence_id)
    if is_native(session, scheme):
        raise InputError(f"Only GRs can be shown, so not '{scheme}'. Use `errors RUN --scheme {scheme} --sentence ID`.")
    chosen = [(corpus, run) for run in _shown_runs(session, corpus, runs)]
    scoring = checked(session, chosen, scheme, settings)
    if name in left_out_of(session, corpus, chosen, scheme, settings):
        raise InputError(f"Sentence '{name}' is left out by `where`, `exclude` or `common`, so it has no verdicts.")
    session.progress.begin("Matching")
    judged = {run: verdicts_on(session, scoring.of(corpus, run), [name]) for _, run in chosen}
    return fetching.shown_sentences(session, corpus, [name], judged)[0]


def verdicts_on(
    session: Session, arguments: dict[str, Any], ids: list[str], errors: "Verdicts | None" = None
) -> "Verdicts":
    """A run's matches and errors in some sentences. Give its `errors` if they have been found already."""
    from geniagr_db.visual.fetching import verdicts

    # Relations match only within a sentence, so the rest need not be scored.
    arguments = arguments | {"left_out": sentence_ids(session, arguments["corpus"], but=ids)}
    found = verdicts(session, _MATCHES, arguments)
    for name, own in (verdicts(session, ERRORS, arguments) if errors is None else errors).items():
        found[name] += own
    return found


def _shown_runs(session: Session, corpus: str, runs: Names) -> list[str]:
    if runs is None:
        return run_names(session, corpus)
    names = listed(runs)
    return [run for _, run in chosen_runs(session, names, corpus)] if names else []
