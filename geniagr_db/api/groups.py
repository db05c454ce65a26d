"""Groups of runs, such as one parser trained with several seeds."""

from geniagr_db.api.selection import chosen_corpus, chosen_runs, require_free_name
from geniagr_db.errors import InputError, require_known
from geniagr_db.settings import Names, listed
from geniagr_db.store.session import Session


def group(session: Session, name: str, runs: Names, *, corpus: str | None = None, replace: bool = False) -> None:
    """Name a group of runs, on one corpus or on every corpus that has them.

    `leaderboard`, `compare` and `domains` take a group as one parser. Other methods take it for its runs.
    """
    members = chosen_runs(session, runs, corpus) if (runs := listed(runs)) else []
    if len({run for _, run in members}) < 2:
        raise InputError(f"Group '{name}' needs at least two runs. Name them after it.")
    if session.values("from run where run = ?", [name]):
        raise InputError(f"A run is already named '{name}'. Choose another name for the group.")
    corpora = [on for on, _ in members]
    require_free_name(
        "group", name, session.values("select group_name from run_group where corpus in ?", [corpora]), replace
    )
    with session.transaction():
        session.execute("delete from run_group where group_name = ? and corpus in ?", [name, corpora])
        session.append("run_group", [(on, run, name) for on, run in members])


def drop_group(session: Session, name: str, *, corpus: str | None = None) -> None:
    """Dissolve a group, on one corpus or on all. Its runs stay."""
    where = "from run_group where corpus = coalesce(?, corpus)"
    corpus = corpus and chosen_corpus(session, corpus)
    require_known("group", name, session.values(f"select group_name {where}", [corpus]))
    with session.transaction():
        session.execute(f"delete {where} and group_name = ?", [corpus, name])
