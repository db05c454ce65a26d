"""Error analysis."""

from contextlib import AbstractContextManager, nullcontext
from typing import Unpack, get_args

from geniagr_db.api.selection import (
    ARGUMENTS,
    Scoring,
    checked,
    chosen_run,
    chosen_runs,
    chosen_sentence,
    is_native,
)
from geniagr_db.errors import InputError, require_known
from geniagr_db.result import Result
from geniagr_db.scheme import SLOTS
from geniagr_db.settings import NO_TYPE, Change, ErrorKind, ErrorView, Settings
from geniagr_db.store.session import Session

# What each summary groups by. A filter of the same name leads from a group to its errors.
_GROUPS = {
    "kind": ["kind"],
    "relation": ["relation"],
    "confusion": ["gold_type", "system_type"],
    "pattern": ["kind", "gold_type", "system_type"],
    "dependent": ["kind", "gold_type", "system_type", "dependent"],
    "sentence": ["sentence_id"],
}

_FILTERS = {
    "kind": "kind",
    "relation": "coalesce(gold_type, system_type)",
    "gold_type": f"coalesce(gold_type, '{NO_TYPE}')",
    "system_type": f"coalesce(system_type, '{NO_TYPE}')",
    "head": "coalesce(gold_head, system_head)",
    "dependent": "coalesce(gold_dependent, system_dependent)",
    "sentence": "sentence_id",
    "change": "change",
}


def errors(
    session: Session,
    run: str,
    *,
    corpus: str | None = None,
    scheme: str = "labelled",
    by: ErrorView = "error",
    against: str | None = None,
    kind: ErrorKind | None = None,
    relation: str | None = None,
    gold_type: str | None = None,
    system_type: str | None = None,
    head: str | None = None,
    dependent: str | None = None,
    sentence: str | None = None,
    change: Change | None = None,
    **settings: Unpack[Settings],
) -> Result:
    """A run's errors. One row is one error, with its sentence, or else one group of `by`.

    With `against`, only the errors that the run fixes or breaks against that one count.
    The arguments from `kind` to `change` are filters. `relation`, `head` and `dependent` are gold's,
    or the system's for a spurious relation; the type of an absent relation is "none".
    """
    require_known("view of errors", by, get_args(ErrorView))
    runs = _run_and_rival(session, run, against, corpus)
    corpus = runs[0][0]
    wanted = (kind, relation, gold_type, system_type, head, dependent, sentence, change)
    filters = {name: value for name, value in zip(_FILTERS, wanted, strict=True) if value is not None}
    _check_filters(session, filters, runs, scheme, against)
    scoring = checked(session, runs, scheme, settings)
    parameters = scoring.of(corpus, run) | filters
    source = f"run_error({ARGUMENTS})" if against is None else "unshared_error(compared_error)"
    chosen = f"""from {source} as errors join sentence using (corpus, sentence_id), run_signature({ARGUMENTS})
        where true {" ".join(f"and {_FILTERS[name]} = ${name}" for name in filters)}"""
    session.progress.begin("Finding errors")
    with nullcontext() if against is None else _compared(session, scoring, corpus, run, against):
        if by == "error":
            sql = f"""select errors.*, text, signature {chosen}
                order by ordinal, gold_id, system_id, gold_line, system_line, gold_gr, system_gr, errors.run"""
            return session.rows(sql, parameters)
        return session.rows(
            f"""with chosen as (select errors.* replace ($run as run), signature {chosen})
            from error_summary('chosen', $groups, $against)""",
            parameters | {"groups": _GROUPS[by], "against": against},
        )


def _compared(session: Session, scoring: Scoring, corpus: str, run: str, against: str) -> AbstractContextManager[None]:
    """Both runs' errors, as `run_change` finds them."""
    return session.gathered(
        "compared_error",
        f"select $change::varchar as change, * from keyed_error({ARGUMENTS})",
        [scoring.of(corpus, name) | {"change": change} for change, name in (("broken", run), ("fixed", against))],
    )


def _run_and_rival(session: Session, run: str, against: str | None, corpus: str | None) -> list[tuple[str, str]]:
    if against is None or against == run:
        return [chosen_run(session, run, corpus)]
    shared = {on for on, _ in chosen_runs(session, run, corpus)} & {
        on for on, _ in chosen_runs(session, against, corpus)
    }
    if not shared:
        raise InputError(f"Runs '{run}' and '{against}' are on different corpora. Load both on one.")
    corpus, _ = chosen_run(session, run, shared.pop() if len(shared) == 1 else None)
    return [(corpus, run), (corpus, against)]


def _check_filters(
    session: Session, filters: dict[str, str], runs: list[tuple[str, str]], scheme: str, against: str | None
) -> None:
    """A misspelt filter would look like an absence of errors."""
    if "change" in filters and against is None:
        raise InputError("Errors are fixed or broken only against another run. Name it with --against.")
    for name, value in filters.items():
        if name == "sentence":
            chosen_sentence(session, runs[0][0], value)
        elif name == "kind":
            require_known("kind of error", value, get_args(ErrorKind))
        elif name == "change":
            require_known("change", value, get_args(Change))
        elif name not in ("head", "dependent"):
            if not is_native(session, scheme):
                require_known("GR type", value, [*SLOTS, NO_TYPE])
            else:
                sql = "select relation from native_type_count(?, ?, ?, [])"
                labels = [label for run in runs for label in session.values(sql, [*run, scheme])]
                require_known("label", value, [*labels, NO_TYPE])
