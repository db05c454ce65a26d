"""The public API."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial, wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

import duckdb

from geniagr_db.api import (
    analysis,
    checking,
    comparing,
    diffing,
    domains,
    exporting,
    groups,
    listing,
    loading,
    opening,
    querying,
    reporting,
    revising,
    scoring,
    searching,
    showing,
    writing,
)
from geniagr_db.files.source import PathLike
from geniagr_db.ingest.memory import within_memory
from geniagr_db.progress import Progress
from geniagr_db.store import copies
from geniagr_db.store.session import Session

EngineError = duckdb.Error
"""What DuckDB raises when the fault is not in the input: when memory runs out, for example."""
damage_remedy = copies.damage_remedy

_Arguments = ParamSpec("_Arguments")
_Returned = TypeVar("_Returned")


def _method(
    function: Callable[Concatenate[Session, _Arguments], _Returned], *, is_heavy: bool = False
) -> Callable[Concatenate["Database", _Arguments], _Returned]:
    """A function of a session as a method, with its own arguments, types and docstring."""

    @wraps(function)
    def method(self: "Database", /, *arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Returned:
        work = partial(function, self._session, *arguments, **keywords)
        is_repeatable = not any(isinstance(value, Iterator) for value in (*arguments, *keywords.values()))
        return within_memory(self._session, work) if is_heavy and is_repeatable else work()

    return method


class Database:
    """A database of GR corpora and parser runs, in a file or, given no path, in memory.

    A file is created if need be, unless it is opened `read_only`. SQL can use no other file
    but those in `allow`. Bad input raises `InputError`.
    """

    def __init__(
        self,
        path: PathLike | None = None,
        *,
        read_only: bool = False,
        allow: Iterable[PathLike] = (),
        progress: Progress | None = None,
    ) -> None:
        file = None if path is None or path == ":memory:" else Path(path)
        self._session: Session = opening.open_current(file, read_only and file is not None, [Path(p) for p in allow])
        self._session.progress = progress or Progress()

    load_corpus = _method(loading.load_corpus)
    load_run = _method(loading.load_run)
    load_files = _method(loading.load_files)
    load_documents = _method(loading.load_documents)
    warnings = _method(loading.warnings)
    drop_corpus = _method(loading.drop_corpus)
    drop_run = _method(loading.drop_run)
    load_parquet = _method(exporting.load_parquet)
    listing = _method(listing.listing)

    score = _method(scoring.score, is_heavy=True)
    matches = _method(scoring.matches, is_heavy=True)
    leaderboard = _method(comparing.leaderboard, is_heavy=True)
    compare = _method(comparing.compare, is_heavy=True)
    group = _method(groups.group)
    drop_group = _method(groups.drop_group)
    domains = _method(domains.domains, is_heavy=True)
    errors = _method(analysis.errors, is_heavy=True)
    show = _method(showing.show, is_heavy=True)
    show_text = _method(showing.show_text, is_heavy=True)
    show_svg = _method(showing.show_svg, is_heavy=True)
    report = _method(reporting.report, is_heavy=True)

    check = _method(checking.check, is_heavy=True)
    diff = _method(diffing.diff, is_heavy=True)
    agreement = _method(diffing.agreement, is_heavy=True)
    search = _method(searching.search, is_heavy=True)
    search_sql = _method(searching.search_sql)
    search_html = _method(showing.search_html, is_heavy=True)
    query = _method(querying.query, is_heavy=True)

    write = _method(writing.write)
    renumber = _method(revising.renumber)
    merge = _method(revising.merge, is_heavy=True)
    show_beside = _method(revising.show_beside)
    was_loaded = _method(writing.was_loaded)
    export = _method(exporting.export, is_heavy=True)
    export_query = _method(exporting.export_query, is_heavy=True)

    def interrupt(self) -> None:
        """Stop the running statement. Unlike the other methods, this one is for calling from another thread."""
        self._session.connection.interrupt()

    def close(self) -> None:
        """Release the file. Leaving a `with` block does the same."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._session.close(has_failed=failure is not None)
