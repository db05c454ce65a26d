"""One sentence's relations beside those of the runs."""

from typing import TYPE_CHECKING, Unpack

from geniagr_db.api.selection import (
    Scoring,
    checked,
    chosen_corpus,
    chosen_runs,
)
from geniagr_db.errors import InputError, suggestion
from geniagr_db.files.source import PathLike
from geniagr_db.result import Result
from geniagr_db.settings import FIGURE_WIDTH, Names, Settings, listed
from geniagr_db.store.session import Session

if TYPE_CHECKING:
    from geniagr_db.visual.sentences import ShownSentence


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
    sentence = _shown(session, corpus, sentence_id, runs, checked(session, [], scheme, settings))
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

    sentence = _shown(session, corpus, sentence_id, runs, checked(session, [], scheme, settings))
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
    svg = figure.svg(_shown(session, corpus, sentence_id, runs, checked(session, [], scheme, settings)), width)
    if path is not None:
        with whole(path, replace, session.path) as file:
            file.write(svg)
    return svg


def _shown(session: Session, corpus: str, sentence_id: str | int, runs: Names, scoring: Scoring) -> "ShownSentence":
    from geniagr_db.visual import fetching

    where = [chosen_corpus(session, corpus), str(sentence_id)]
    found = session.values("select ordinal from sentence where corpus = ? and sentence_id = ?", where)
    if not found:
        known = session.values("select sentence_id from sentence where corpus = ? order by ordinal", [corpus])
        raise InputError(f"Corpus '{corpus}' has no sentence '{sentence_id}'. {suggestion(where[1], known)}")
    names = shown_runs(session, corpus, runs)
    session.progress.begin("Matching")
    return fetching.shown_sentences(session, corpus, names, found[0], found[0], scoring.settings)[0]


def shown_runs(session: Session, corpus: str, runs: Names) -> list[str]:
    if runs is None:
        return session.values("select run from run where corpus = ? order by run", [corpus])
    names = listed(runs)
    return [run for _, run in chosen_runs(session, names, corpus)] if names else []
