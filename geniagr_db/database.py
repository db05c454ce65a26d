"""The public API."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

import duckdb

from geniagr_db.api.analysis import Analysis
from geniagr_db.api.checking import Checking
from geniagr_db.api.comparing import Comparing
from geniagr_db.api.diffing import Diffing
from geniagr_db.api.documents import Documents
from geniagr_db.api.domains import Domains
from geniagr_db.api.exporting import Exporting
from geniagr_db.api.listing import Listing
from geniagr_db.api.loading import Loading
from geniagr_db.api.querying import Querying
from geniagr_db.api.reporting import Reporting
from geniagr_db.api.scoring import Scoring
from geniagr_db.api.showing import Showing
from geniagr_db.api.writing import Writing
from geniagr_db.files.source import PathLike
from geniagr_db.progress import Progress
from geniagr_db.store import upgrade
from geniagr_db.store.session import Session

EngineError = duckdb.Error
"""What DuckDB raises when the fault is not in the input: when memory runs out, for example."""


class Database(
    Reporting,
    Showing,
    Exporting,
    Comparing,
    Domains,
    Analysis,
    Diffing,
    Checking,
    Writing,
    Documents,
    Loading,
    Scoring,
    Querying,
    Listing,
):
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
        self._progress = progress or Progress()
        self._session: Session = upgrade.open_current(file, read_only and file is not None, [Path(p) for p in allow])

    def interrupt(self) -> None:
        """Stop the running statement. Unlike the other methods, this one is for calling from another thread."""
        self._session.connection.interrupt()

    def close(self) -> None:
        """Release the file. Leaving a `with` block does the same."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
