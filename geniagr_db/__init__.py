"""A DuckDB database for Grammatical Relation corpora and parser evaluation."""

from typing import TYPE_CHECKING, Any

from geniagr_db.errors import InputError

if TYPE_CHECKING:
    from geniagr_db.database import Database
    from geniagr_db.result import Result

__version__ = "0.2.0"
__all__ = ["Database", "InputError", "Result", "__version__"]


def __getattr__(name: str) -> Any:
    # Deferred so that `--help` and the loaders do not pay for importing duckdb.
    if name in ("Database", "Result"):
        from geniagr_db import database, result

        return database.Database if name == "Database" else result.Result
    raise AttributeError(name)
