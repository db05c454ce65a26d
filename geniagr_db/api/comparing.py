"""Intervals for scores, and tests of the differences between runs."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, Unpack, get_args

from geniagr_db import limits
from geniagr_db.api.selection import (
    ARGUMENTS,
    checked,
    chosen_runs,
)
from geniagr_db.errors import InputError, require_known
from geniagr_db.result import Result
from geniagr_db.settings import RESAMPLES, SEED, Names, Settings, Unit, listed
from geniagr_db.store.session import Session

_COUNTED = f"select $place::integer as place, $name::varchar as name, * from counted_run({ARGUMENTS}, $unit)"


class Entrant(NamedTuple):
    """A run, or a group that counts as one parser."""

    corpus: str
    name: str
    runs: list[str]


def entrants(session: Session, names: Names, corpus: str | None) -> list[Entrant]:
    """The runs and groups so named, in order. Given no names, every group and every run that is in none."""
    if not (names := listed(names)):
        loaded = chosen_runs(session, None, corpus)
        found = session.rows(
            """select corpus, coalesce(group_name, run), list(run order by run)
            from run left join run_group using (corpus, run) where corpus in ? group by all order by all""",
            [[on for on, _ in loaded]],
        )
        return [Entrant(*row) for row in found.rows]
    return [
        Entrant(on, name, [run for _, run in members])
        for name in names
        for on, members in groupby(chosen_runs(session, name, corpus), itemgetter(0))
    ]


def leaderboard(
    session: Session,
    runs: Names = None,
    corpus: str | None = None,
    *,
    scheme: Names = "labelled",
    seed: int = SEED,
    resamples: int = RESAMPLES,
    unit: Unit = "sentence",
    **settings: Unpack[Settings],
) -> Result:
    """Rank some runs or groups, or all, under one scheme or several. One row is one of them under one scheme.

    Each F has a 95% bootstrap interval. `p_holm` tests its difference from the best. If a parser has runs on GR gold
    and on a treebank, a native scheme scores only the treebank, and a GR scheme beside it only the GR gold.
    """
    chosen = entrants(session, dict.fromkeys(listed(runs)), corpus)
    boards = []
    for name, fitting in _by_scheme(session, chosen, listed(scheme) or ["labelled"]).items():
        with resampled(session, fitting, name, settings, seed, resamples, unit):
            boards.append(session.rows("from ranked_run(resampled_run)"))
    return Result(boards[0].columns, [row for board in boards for row in board.rows])


def _by_scheme(session: Session, chosen: list[Entrant], schemes: list[str]) -> dict[str, list[Entrant]]:
    """The entrants that each scheme scores. A scheme or parser that fits nothing is kept, to be refused."""
    gr_schemes = session.values("select scheme from scheme")
    if {*schemes} <= {*gr_schemes}:
        return dict.fromkeys(schemes, chosen)

    def fits(entrant: Entrant, scheme: str) -> bool:
        sql = "select 1 from native_fit(?, ?) where scheme = ? and refusal is null"
        return all(session.values(sql, [entrant.corpus, run, scheme]) for run in entrant.runs)

    native = {name: [each for each in chosen if fits(each, name)] for name in schemes if name not in gr_schemes}
    treebanks = {each.corpus for fitting in native.values() for each in fitting}
    on_gold = [each for each in chosen if each.corpus not in treebanks] or chosen
    found = {name: native.get(name, on_gold) or chosen for name in schemes}
    scored = {each.name for fitting in found.values() for each in fitting}
    return {name: fitting + [each for each in chosen if each.name not in scored] for name, fitting in found.items()}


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
    """Test the differences in F between some runs or groups, or all. One row is one pair on one corpus.

    `difference` is the F of the run named earlier minus the other's. `p_holm` corrects for all the rows.
    """
    chosen = _comparable(session, listed(runs), corpus)
    with resampled(session, chosen, scheme, settings, seed, resamples, unit):
        return session.rows("from run_difference('resampled_run')")


def _comparable(session: Session, names: list[str], corpus: str | None) -> list[Entrant]:
    """Those that share a corpus with another. One named twice is compared with itself."""
    found = entrants(session, names, corpus)
    sizes = Counter(entrant.corpus for entrant in found)
    chosen = [entrant for entrant in found if sizes[entrant.corpus] > 1]
    if lone := [name for name in names if name not in {entrant.name for entrant in chosen}]:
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
    chosen: list[Entrant],
    scheme: str,
    settings: Settings,
    seed: int,
    resamples: int,
    unit: str,
) -> Iterator[None]:
    """Keeps each entrant's resamples in the temporary table `resampled_run`, so that no pair repeats the work."""
    if not (isinstance(resamples, int) and 1 <= resamples <= limits.RESAMPLES):
        raise InputError(f"The number of resamples must be from 1 to {limits.RESAMPLES:,}, not {resamples}.")
    if not (isinstance(seed, int) and 0 <= seed < 2**63):
        raise InputError(f"The seed must be a whole number from 0 to 2^63 - 1, not {seed}.")
    require_known("unit", unit, get_args(Unit))
    members = [(place, on, name, run) for place, (on, name, runs) in enumerate(chosen) for run in runs]
    scoring = checked(session, list(dict.fromkeys((on, run) for _, on, _, run in members)), scheme, settings)
    for corpus, ids in scoring.left_out.items():
        _require_units(session, corpus, unit, ids)
    session.progress.begin("Resampling", len(members))
    calls = [{"place": place, "name": name, "unit": unit, **scoring.of(on, run)} for place, on, name, run in members]
    with (
        session.gathered("entrant_run", _COUNTED, calls),
        session.gathered("resampled_run", "from resampled(entrant_run, ?, ?)", [[seed, resamples]]),
    ):
        yield


def _require_units(session: Session, corpus: str, unit: str, left_out: list[str]) -> None:
    [(sentences, documents)] = session.rows(
        "select count(*), count(document_id) from sentence where corpus = ?", [corpus]
    ).rows
    if len(left_out) == sentences:
        raise InputError(f"No sentence of corpus '{corpus}' is left to resample. Check --exclude and --common.")
    if unit == "document" and not documents:
        raise InputError(f"Corpus '{corpus}' does not say which document a sentence is from. Use --unit sentence.")
