"""A locked-down DuckDB connection that runs this package's SQL, whatever the file holds."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import duckdb

from geniagr_db import catalogue
from geniagr_db.errors import InputError
from geniagr_db.folders import SQL
from geniagr_db.progress import Progress
from geniagr_db.quoting import literal
from geniagr_db.result import Result, fetched
from geniagr_db.store import journal

Parameters = Mapping[str, Any] | Sequence[Any] | None

# Built-in functions come first, so that no macro in someone else's file can stand in for one.
SEARCH_PATH = "system.main,store.main"


class Session:
    """The file is attached as `store`. Views and macros are defined afresh as TEMP, which hides the stored ones."""

    def __init__(self, path: Path | None, *, read_only: bool = False, allow: Iterable[Path] = ()) -> None:
        self.path = path
        self.read_only = read_only
        self.progress = Progress()
        self._defined: set[str] = set()
        self._background = ThreadPoolExecutor(1)
        self._ahead: dict[str, Future[Any]] = {}
        self._journal: journal.Journal | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="geniagr-db-")
        self.scratch = Path(self._scratch.name)
        """A private folder, and the only one that SQL may read or write unless more are allowed."""
        self.connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "python_enable_replacements": False,
                # These serve remote files, and each would reserve some 70 MB of address space.
                "async_threads": 0,
                # Hands memory back between the steps of a load.
                "allocator_bulk_deallocation_flush_threshold": "16MB",
                "temp_directory": str(self.scratch / "spill"),
            }
        )
        try:
            self._attach()
            self._lock_down([self.scratch, *(allowed.resolve() for allowed in allow)])
        except BaseException:
            self.close()
            raise

    def _attach(self) -> None:
        target = str(self.path.absolute()) if self.path else ":memory:"
        if "?" in target and not self.read_only:
            raise InputError(f"{target}: DuckDB cannot write to a path that contains '?'. Choose another with --db.")
        # The older storage format lets the stock 1.5 shell open the file.
        mode = "read_only" if self.read_only else "storage_version 'v1.4.0'" if self.path else "compress"
        if self.path:
            journal.recover(self.path)
        try:
            self.connection.execute(f"attach {literal(target)} as store (type duckdb, {mode})")
        except duckdb.Error as error:
            raise InputError(f"{self.path}: {_why_not_opened(str(error))}") from error
        if self.path and not self.read_only:
            self._journal = journal.Journal(self.path)

    def _lock_down(self, allowed: list[Path]) -> None:
        run = self.connection.execute
        run("set allowed_directories = ?", [[f"{path}{os.sep}" for path in allowed if path.is_dir()]])
        run("set allowed_paths = ?", [[str(path) for path in allowed if not path.is_dir()]])
        run(
            f"""set search_path = '{SEARCH_PATH}'; set enable_progress_bar = false;
            pragma disable_checkpoint_on_shutdown;
            set allowed_configs = ['search_path', 'memory_limit', 'threads', 'disabled_optimizers'];
            set enable_external_access = false; set lock_configuration = true"""
        )

    def close(self) -> None:
        self._background.shutdown()
        # If the checkpoint fails, as on a full disk, every change is still safe in DuckDB's log.
        with suppress(duckdb.Error, OSError):
            self.connection.interrupt()  # After Ctrl-C, a query runs on in DuckDB's threads.
            if self._journal:
                with self._journal.kept(self.connection):
                    self.connection.execute("checkpoint store")
        self.connection.close()
        if self._journal:
            self._journal.close()
        self._scratch.cleanup()

    def define(self, sql: str) -> None:
        """Define the views and macros that some SQL names."""
        needed = catalogue.named_in(sql)
        for name in self._ahead.keys() & {entry.name for entry in needed}:
            self._ahead.pop(name).result()
            self._defined.update(entry.name for entry in catalogue.in_order([name]))
        for entry in needed:
            if entry.name not in self._defined:
                self.connection.execute(entry.definition(temporary=True))
                self._defined.add(entry.name)

    def define_ahead(self, name: str) -> None:
        """Define a macro on another core. This is for a database in memory, where it may be stored unseen."""
        entries = catalogue.in_order([name])
        script = "\n;\n".join(["use store", *(entry.definition(temporary=False) for entry in entries)])
        self._ahead[name] = self._background.submit(self.connection.cursor().execute, script)

    def compress_ahead(self) -> None:
        """Compress a database in memory on another core. If a write gets there first, it stays as it is."""
        self._background.submit(self.connection.cursor().execute, "checkpoint store")

    def execute(self, sql: str, parameters: Parameters = None) -> duckdb.DuckDBPyConnection:
        self.define(sql)
        return self.connection.execute(sql, parameters)

    def rows(self, sql: str, parameters: Parameters = None) -> Result:
        return fetched(self.execute(sql, parameters))

    def values(self, sql: str, parameters: Parameters = None) -> list[Any]:
        """The first column of a query."""
        return [row[0] for row in self.execute(sql, parameters).fetchall()]

    def run_step(self, name: str, **parameters: Any) -> Result:
        """Run a file of `sql/loading/`. Only its last statement may have parameters."""
        sql = (SQL / "loading" / f"{name}.sql").read_text("utf-8")
        return self.rows(sql, parameters)

    def append(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        with self.connection.appender(table) as appender:
            appender.append_rows(rows)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Statements that DuckDB will not let change the database, even if it is open for writing."""
        self.connection.execute("begin transaction read only")
        try:
            yield
        finally:
            self.connection.interrupt()
            self.connection.execute(f"rollback; set search_path = '{SEARCH_PATH}'")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Changes that are stored whole or not at all."""
        if self.read_only:
            raise InputError(f"{self.path} is open read-only. Open it without read_only to change it.")
        defined = set(self._defined)
        self.connection.begin()
        try:
            yield
            with self._journal.kept(self.connection) if self._journal else nullcontext():
                self.connection.commit()
        except BaseException as error:
            self._defined = defined
            with suppress(duckdb.Error):  # A commit that failed has rolled back already.
                self.connection.interrupt()
                self.connection.rollback()
            if isinstance(error, duckdb.IOException | duckdb.TransactionException | duckdb.FatalException | OSError):
                raise InputError(
                    f"{self.path}: the change could not be written, so the database is as it was. "
                    f"Check that the disk has room. ({error})"
                ) from error
            raise
        finally:
            with suppress(duckdb.FatalException):
                self.connection.execute(f"set search_path = '{SEARCH_PATH}'; reset disabled_optimizers")


def _why_not_opened(message: str) -> str:
    if "set lock" in message or "file handle conflict" in message:
        return "the database is locked by another program. Wait for it to finish, or close it, and try again."
    if "not a valid DuckDB" in message:
        return "this is not a DuckDB database. Check the path given with --db or GENIAGR_DB."
    return f"the database cannot be opened. Check its path and permissions. ({message})"
