"""Consistency checks."""

from geniagr_db import catalogue
from geniagr_db.api.selection import chosen_parts
from geniagr_db.errors import InputError, require_known
from geniagr_db.ingest.sources import warn_if_stale
from geniagr_db.result import Result
from geniagr_db.settings import Names, listed
from geniagr_db.store.session import Session

_FINDINGS = """
    from findings_in(?, ?, ?, ?)
    order by severity, lopsidedness desc nulls first, file, line, sentence_id, "check", message"""
_SUMMARY = """
    select "check", severity, corpus, run, count(*) as findings, count(distinct sentence_id) as sentences
    from findings_in(?, ?, ?, ?)
    group by all order by severity, findings desc, "check" """


def check(
    session: Session,
    corpus: str | None = None,
    *,
    run: str | None = None,
    only: Names = None,
    skip: Names = None,
    summary: bool = False,
    where: str | None = None,
) -> Result:
    """Check a corpus, or all, or else a run. One row is one finding or, with `summary`, one check that found any.

    Errors come first, then warnings in file order, then variation from the most lopsided down.
    `only` and `skip` choose checks by name. `where` is an SQL condition on sentences.
    """
    checks = _chosen_checks(only, skip)
    parts = chosen_parts(session, corpus, run, where)
    for name, its_run, _ in parts:
        warn_if_stale(session, name, its_run)
    session.progress.begin("Checking")
    sql = _SUMMARY if summary else _FINDINGS
    found = [session.rows(sql, [*part, checks]) for part in parts]
    return Result(found[0].columns, [row for part in found for row in part.rows])


def _chosen_checks(only: Names, skip: Names) -> list[str]:
    known = list(catalogue.check_files())
    wanted, skipped = (
        [require_known("check", name.replace("_", "-"), known) for name in listed(names)] for names in (only, skip)
    )
    if chosen := [name for name in wanted or known if name not in skipped]:
        return chosen
    raise InputError("Every chosen check is also skipped, so nothing would be checked. Skip fewer.")
