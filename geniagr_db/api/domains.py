"""The same parsers' scores on several corpora."""

from typing import Any, Unpack, get_args

from geniagr_db.api.comparing import Entrant, entrants, resampled
from geniagr_db.api.scoring import scores_of
from geniagr_db.api.selection import chosen_corpus
from geniagr_db.errors import InputError, require_known
from geniagr_db.result import Result
from geniagr_db.settings import RESAMPLES, SEED, DomainView, Names, Settings, Unit, listed
from geniagr_db.store.session import Session

_UNCERTAINTY = ["change_low", "change_high", "p_value", "runs", "f1_sd"]
_TOTALS = """select * exclude (sentence_f1, resample_list)
    from resampled_run left join domain_interval('resampled_run', ?) using (corpus, run) order by place"""


def domains(
    session: Session,
    runs: Names = None,
    *,
    corpora: Names = None,
    scheme: str = "labelled",
    by: DomainView | None = None,
    seed: int = SEED,
    resamples: int = RESAMPLES,
    unit: Unit = "sentence",
    **settings: Unpack[Settings],
) -> Result:
    """Parsers by corpora. One row is one run or group on one corpus, or one relation of a run if `by` is "relation".

    `change` is F minus the same run's F on `baseline`, the first of `corpora`. By default these are all that have one
    of the runs, gold before converted. There is no change between a gold corpus and a converted one.
    Without `by`, each change has a 95% bootstrap interval and a p-value.
    """
    keys = ["run"] if by is None else ["run", require_known("breakdown", by, get_args(DomainView))]
    found = entrants(session, runs := dict.fromkeys(listed(runs)), None)
    is_converted = dict(session.rows("select corpus, conversion_version is not null from corpus order by 2, 1").rows)
    order = [chosen_corpus(session, name) for name in dict.fromkeys(listed(corpora))] or [
        corpus for corpus in is_converted if any(entrant.corpus == corpus for entrant in found)
    ]
    chosen = [entrant for corpus in order for entrant in found if entrant.corpus == corpus]
    if idle := [corpus for corpus in order if all(entrant.corpus != corpus for entrant in chosen)]:
        raise InputError(f"None of these runs is loaded on corpus '{idle[0]}'. See `geniagr-db list runs`.")
    if absent := runs.keys() - {entrant.name for entrant in chosen}:
        raise InputError(f"Run '{min(absent)}' is loaded on none of these corpora. See `geniagr-db list runs`.")
    members = list(dict.fromkeys((on, run) for on, _, names in chosen for run in names))
    scores = scores_of(session, members, scheme, by, settings)
    columns, rows = list(scores.columns), list(scores)
    after_f1 = columns.index("f1") + 1
    columns[after_f1:after_f1] = ["baseline", "change", *([] if by else _UNCERTAINTY)]
    if by is None:
        with resampled(session, chosen, scheme, settings, seed, resamples, unit):
            totals = session.rows(_TOTALS, [order[0]])
        rows = [_own_score(rows, entrant) | total for entrant, total in zip(chosen, totals, strict=True)]
    before = {tuple(row[key] for key in keys): row["f1"] for row in rows if row["corpus"] == order[0]}
    for row in rows:
        start = before.get(tuple(row[key] for key in keys))
        # On a converted corpus, a converted run agrees with the converter's own mistakes.
        is_comparable = row["corpus"] != order[0] and is_converted[row["corpus"]] == is_converted[order[0]]
        if is_comparable and None not in (start, row["f1"]):
            row |= {"baseline": order[0], "change": row["f1"] - start}
        else:
            row |= {"baseline": order[0], "change_low": None, "change_high": None, "p_value": None}
    return Result(columns, [tuple(map(row.get, columns)) for row in rows])


def _own_score(scores: list[dict[str, Any]], entrant: Entrant) -> dict[str, Any]:
    """A run's score row. Of a group's, only what its resampled totals lack is wanted."""
    own = [row for row in scores if row["corpus"] == entrant.corpus and row["run"] in entrant.runs]
    return own[0] if len(own) == 1 else {"unscored": sum(row["unscored"] for row in own)}
