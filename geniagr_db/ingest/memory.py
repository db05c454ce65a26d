"""Keeps the memory of a load or a heavy command from growing with its input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import duckdb

from geniagr_db.errors import InputError
from geniagr_db.store.session import Session

_MEGABYTES = 450
_MEGABYTES_PER_THREAD = 50
_Returned = TypeVar("_Returned")


def within_memory(
    session: Session, work: Callable[[], _Returned], *, is_repeatable: bool = True, spare_megabytes: int = 450
) -> _Returned:
    """Do some work, spilling to disk past a limit. A load leaves nothing spare, as Python needs memory beside it.

    A step that cannot spill fails at the limit, and the work is then repeated without one. So input that can be
    read only once has no limit, and nor has a database in memory.
    """
    if session.path and is_repeatable:
        [threads] = session.values("select current_setting('threads')")
        megabytes = _MEGABYTES + _MEGABYTES_PER_THREAD * threads + spare_megabytes
        try:
            session.connection.execute(f"set memory_limit = '{megabytes}MB'")
            return work()
        except (duckdb.Error, InputError) as error:
            if not isinstance(error.__cause__ or error, duckdb.OutOfMemoryException):
                raise
        finally:
            with suppress(duckdb.FatalException):
                session.connection.execute("reset memory_limit")
    return work()


def run_step_as_written(session: Session, name: str, **parameters: object) -> None:
    """Run a step whose joins must stream their left side. Unnested rows are underestimated, so DuckDB would hash it."""
    with joins_as_written(session):
        session.run_step(name, **parameters)


@contextmanager
def joins_as_written(session: Session) -> Iterator[None]:
    # The last five find nothing to gain in such a step, and take a third of the time that it needs to start.
    session.plan_without(
        "join_order,build_side_probe_side,"
        "in_clause,statistics_propagation,common_subplan,compressed_materialization,join_filter_pushdown"
    )
    try:
        yield
    finally:
        with suppress(duckdb.Error):  # A transaction that has failed resets them as it ends.
            session.plan_without()
