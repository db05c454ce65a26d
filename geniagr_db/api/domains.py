"""The same parsers' scores on several corpora."""

from typing import Unpack, get_args

from geniagr_db.api.scoring import score
from geniagr_db.api.selection import (
    chosen_corpus,
    chosen_runs,
)
from geniagr_db.errors import InputError, require_known
from geniagr_db.result import Result
from geniagr_db.settings import DomainView, Names, Settings, listed
from geniagr_db.store.session import Session


def domains(
    session: Session,
    runs: Names = None,
    *,
    corpora: Names = None,
    scheme: str = "labelled",
    by: DomainView | None = None,
    **settings: Unpack[Settings],
) -> Result:
    """Parsers by corpora. One row is one run on one corpus, or one relation of it if `by` is "relation".

    `change` is F minus the same run's F on `baseline`, the first of `corpora`.
    By default these are all that have one of the runs, gold before converted.
    """
    keys = ["run"] if by is None else ["run", require_known("breakdown", by, get_args(DomainView))]
    chosen = chosen_runs(session, runs)
    order = [chosen_corpus(session, name) for name in dict.fromkeys(listed(corpora))] or session.values(
        "select corpus from corpus where corpus in ? order by conversion_version is not null, corpus",
        [[on for on, _ in chosen]],
    )
    names = {corpus: [run for on, run in chosen if on == corpus] for corpus in order}
    if idle := [corpus for corpus in order if not names[corpus]]:
        raise InputError(f"None of these runs is loaded on corpus '{idle[0]}'. See `geniagr-db list runs`.")
    if absent := set(listed(runs)).difference(*names.values()):
        raise InputError(f"Run '{min(absent)}' is loaded on none of these corpora. See `geniagr-db list runs`.")
    settings["exclude"] = listed(settings.get("exclude"))
    scores = [score(session, names[corpus], corpus=corpus, scheme=scheme, by=by, **settings) for corpus in order]
    return _with_changes(scores, order[0], keys)


def _with_changes(scores: list[Result], baseline: str, keys: list[str]) -> Result:
    """The scores on each corpus, the baseline's first, as one table with each F's change from the baseline."""
    before = {tuple(row[key] for key in keys): row["f1"] for row in scores[0]}
    columns = list(scores[0].columns)
    after_f1 = columns.index("f1") + 1
    columns[after_f1:after_f1] = ["baseline", "change"]
    rows = []
    for row in (row for result in scores for row in result):
        start = None if row["corpus"] == baseline else before.get(tuple(row[key] for key in keys))
        row |= {"baseline": baseline, "change": None if None in (start, row["f1"]) else row["f1"] - start}
        rows.append(tuple(row[column] for column in columns))
    return Result(columns, rows)
