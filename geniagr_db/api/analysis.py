"""Error analysis."""

from typing import Unpack, get_args

from geniagr_db.api.selection import (
    ARGUMENTS,
    SETTINGS,
    checked,
    chosen_run,
    chosen_runs,
)
from geniagr_db.errors import InputError, require_known
from geniagr_db.result import Result
from geniagr_db.settings import NO_TYPE, Change, ErrorKind, ErrorView, Settings
from geniagr_db.store.session import Session

_KINDS = get_args(ErrorKind)

_KIND_ORDER = f"list_position({list(_KINDS)}, kind)"
_LISTING = "select * exclude (relation, dependent, ordinal) from chosen order by ordinal, gold_id, system_id, run"

# Each summary's groups, and their order. A filter of the same name leads from a group to its errors.
_SUMMARIES = {
    "kind": ("kind", _KIND_ORDER),
    "relation": ("relation", "count(*) desc, relation"),
    "confusion": ("gold_type, system_type", "min(gold_order), min(system_order)"),
    "pattern": ("kind, gold_type, system_type", "count(*) desc, kind, gold_type, system_type"),
    "dependent": ("kind, gold_type, system_type, dependent", "count(*) desc, kind, gold_type, system_type, dependent"),
    "sentence": ("sentence_id", "count(*) desc, min(ordinal)"),
}

_FILTERS = {
    "kind": "kind",
    "relation": "relation",
    "gold_type": f"coalesce(gold_type, '{NO_TYPE}')",
    "system_type": f"coalesce(system_type, '{NO_TYPE}')",
    "head": "coalesce(gold_head, system_head)",
    "dependent": "dependent",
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
    _check_filters(session, filters, corpus, against)
    parameters = checked(session, runs, scheme, settings).of(corpus, run) | filters
    parameters |= {} if against is None else {"against": against}
    session.progress.begin("Finding errors")
    chosen = _chosen_errors(filters, against is not None)
    view = _LISTING if by == "error" else _summary(by, against is not None)
    return session.rows(f"with chosen as ({chosen}) {view}", parameters)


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


def _check_filters(session: Session, filters: dict[str, str], corpus: str, against: str | None) -> None:
    """A misspelt filter would look like an absence of errors."""
    if "change" in filters and against is None:
        raise InputError("Errors are fixed or broken only against another run. Name it with --against.")
    for name, value in filters.items():
        if name == "sentence":
            known = session.values("select sentence_id from sentence where corpus = ?", [corpus])
            require_known("sentence", value, known)
        elif name == "kind":
            require_known("kind of error", value, _KINDS)
        elif name == "change":
            require_known("change", value, get_args(Change))
        elif name not in ("head", "dependent"):
            require_known("GR type", value, [*session.values("select type from gr_type"), NO_TYPE])


def _chosen_errors(filters: dict[str, str], has_rival: bool) -> str:
    source = "run_change($corpus, $run, $against" if has_rival else "run_error($corpus, $run"
    return f"""
        select
            errors.*, coalesce(gold_type, system_type) as relation,
            coalesce(gold_dependent, system_dependent) as dependent, ordinal, text,
            (select signature from run_context({ARGUMENTS})) as signature
        from {source}, {SETTINGS}) as errors
        join sentence using (corpus, sentence_id)
        where sentence_id not in (select unnest($left_out::varchar[]))
        {" ".join(f"and {_FILTERS[name]} = ${name}" for name in filters)}"""


def _summary(by: str, has_rival: bool) -> str:
    groups, order = _SUMMARIES[by]
    if has_rival:
        counts = """count(*) filter (change = 'fixed') as fixed, count(*) filter (change = 'broken') as broken,
            fixed - broken as net"""
    else:
        counts = "count(*) as errors, percentage(count(*), sum(count(*)) over ()) as share"
        if "kind" not in groups:
            counts += "".join(f", count(*) filter (kind = '{kind}') as {kind.replace(' ', '_')}" for kind in _KINDS)
    return f""",
        named as (
            select
                chosen.* replace ({_FILTERS["gold_type"]} as gold_type, {_FILTERS["system_type"]} as system_type),
                golds.type_order as gold_order, systems.type_order as system_order
            from chosen
            left join gr_type as golds on gold_type = golds.type
            left join gr_type as systems on system_type = systems.type
        )
        select
            corpus, $run as run, {"$against as other_run, " if has_rival else ""}scheme, {groups}, {counts}, signature
        from named
        group by corpus, scheme, signature, {groups}
        order by {order}"""
