"""Checks the corpora, runs and settings that a call names."""

import warnings
from typing import Any, NamedTuple, get_args

from geniagr_db.errors import InputError, require_known
from geniagr_db.settings import Names, Settings, Slots, TermMatch, listed
from geniagr_db.store.session import Session

SETTINGS = "$scheme, $slots, $term_match"
ARGUMENTS = f"$corpus, $run, {SETTINGS}, $left_out"
"""What a macro that scores a run is called with. `Scoring.of` gives the values."""


class Scoring(NamedTuple):
    """Checked settings for some runs, as the SQL takes them."""

    settings: dict[str, str]
    left_out: dict[str, list[str]]

    def of(self, corpus: str, run: str) -> dict[str, Any]:
        return {"corpus": corpus, "run": run, **self.settings, "left_out": self.left_out[corpus]}


def corpus_names(session: Session) -> list[str]:
    return session.values("select corpus from corpus order by corpus")


def chosen_corpus(session: Session, name: str | None) -> str:
    """The named corpus, or the only one."""
    known = corpus_names(session)
    if name is not None:
        return require_known("corpus", name, known)
    if not known:
        raise InputError("No corpus is loaded. Load one with `geniagr-db load corpus NAME FILE`.")
    if len(known) > 1:
        raise InputError(f"Several corpora are loaded. Name one of them: {', '.join(known)}.")
    return known[0]


def chosen_runs(session: Session, names: Names = None, corpus: str | None = None) -> list[tuple[str, str]]:
    """The corpus and name of each run so named, in the order given; or of all runs."""
    loaded = session.rows(
        "select corpus, run from run where corpus = coalesce(?, corpus) order by all",
        [None if corpus is None else chosen_corpus(session, corpus)],
    ).rows
    wanted = dict.fromkeys(require_known("run", name, (run for _, run in loaded)) for name in listed(names))
    if not loaded:
        raise InputError("No run is loaded. Load one with `geniagr-db load run NAME FILE --corpus NAME`.")
    return [(on, run) for name in wanted or [None] for on, run in loaded if name in (run, None)]


def chosen_run(session: Session, name: str, corpus: str | None = None) -> tuple[str, str]:
    """The corpus and name of exactly one run."""
    found = chosen_runs(session, name, corpus)
    if len(found) > 1:
        corpora = ", ".join(on for on, _ in found)
        raise InputError(f"Run '{name}' is loaded on several corpora. Choose one with --corpus: {corpora}.")
    return found[0]


def checked(session: Session, runs: list[tuple[str, str]], scheme: str, settings: Settings) -> Scoring:
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    values = {
        "scheme": require_known("scheme", scheme, session.values("select scheme from scheme")),
        "slots": require_known("slot mode", settings.get("slots", "all"), get_args(Slots)),
        "term_match": require_known("term matching", settings.get("term_match", "collapse"), get_args(TermMatch)),
    }
    # An iterator of ids must last for every scheme and corpus that these settings are used for.
    settings["exclude"] = listed(settings.get("exclude"))
    return Scoring(values, _left_out(session, runs, settings["exclude"], settings.get("common", False)))


def _left_out(session: Session, runs: list[tuple[str, str]], exclude: Names, common: bool) -> dict[str, list[str]]:
    """For each corpus of the runs, the ids of the sentences that are not to count."""
    excluded = listed(exclude)
    if excluded and not any(_sentences_left_out(session, corpus, excluded, []) for corpus in dict(runs)):
        # Ids of another kind, such as MEDLINE numbers for PMIDs, give the same result as no overlap.
        warnings.warn(
            f"no id to exclude, such as '{excluded[0]}', is a document_id or sentence_id here, "
            "so nothing was excluded.",
            stacklevel=3,
        )
    return {
        corpus: _sentences_left_out(session, corpus, excluded, [run for on, run in runs if common and on == corpus])
        for corpus in dict(runs)
    }


def _sentences_left_out(session: Session, corpus: str, excluded: list[str], required_runs: list[str]) -> list[str]:
    if not excluded and not required_runs:
        return []
    sql = "from sentence_left_out(?, ?::varchar[], ?::varchar[])"
    return session.values(sql, [corpus, excluded, required_runs])
