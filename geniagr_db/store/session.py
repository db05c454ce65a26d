"""A locked-down DuckDB connection that runs this package's SQL, whatever the file holds."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb

from geniagr_db import catalogue
from geniagr_db.errors import InputError
from geniagr_db.folders import SQL
from geniagr_db.progress import Progress
from geniagr_db.quoting import literal
from geniagr_db.result import Result, fetched
from geniagr_db.store import copies

Parameters = Mapping[str, Any] | Sequence[Any] | None

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    # These serve remote files, and each would reserve some 70 MB of address space.
    "async_threads": 0,
    # Hands memory back between the steps of a load.
    "allocator_bulk_deallocation_flush_threshold": "16MB",
}
# DuckDB would use all the machine's cores, though a cluster's job may be confined to a few.
if hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) < (os.cpu_count() or 0):
    _SETTINGS["threads"] = len(os.sched_getaffinity(0))
# This one takes time that grows with the square of a plan's size: a third of all planning for the conversion.
_SLOW_OPTIMISER = "projection_pullup"
GR_BRANCHES = ("scheme_outcome", "ceiling_outcome")


class Session:
    """The file is attached as `store`. Views and macros are defined afresh as TEMP, which hides the stored ones."""

    def __init__(
        self, path: Path | None, *, read_only: bool = False, allow: Iterable[Path] = (), on_copy: bool = False
    ) -> None:
        """With `on_copy`, changes go to a private copy of the file, which is discarded."""
        self.path = path
        self.read_only = read_only
        self.allowed = [allowed.resolve() for allowed in allow]
        self.progress = Progress()
        self.is_unused = False
        """Whether this session made the file, and has put nothing in it yet."""
        self.converts = True
        """Whether loading stores GRs. A database in memory that is only for native scores may do without."""
        self.search_path = "system.main"
        self._defined: set[str] = set()
        self._written: Path | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="geniagr-db-")
        self.scratch = Path(self._scratch.name).resolve()
        """A private folder, and the only one that SQL may read or write unless more are allowed."""
        self.connection = duckdb.connect(config=_SETTINGS | {"temp_directory": str(self.scratch / "spill")})
        try:
            if path and on_copy:
                copies.copy_database(path, self.scratch / "copy")
                self._attach(self.scratch / "copy")
            elif path:
                self._attach(path.resolve())
                self._written = None if read_only else path.resolve()
            else:
                # Compressing takes time, so it waits until there is much memory to save.
                self.connection.execute("attach ':memory:' as store (compress); set checkpoint_threshold = '256MB'")
            self._lock_down()
        except BaseException:
            self.close()
            raise

    def _attach(self, file: Path) -> None:
        if "?" in str(file) and not self.read_only:
            raise InputError(f"{file}: DuckDB cannot write to a path that contains '?'. Choose another with --db.")
        if any("\\" in part for part in file.parts[1:]):  # DuckDB would take it for a separator.
            (link := self.scratch / "link").symlink_to(file)
            file = link
        # The older storage format lets the stock 1.5 shell open the file.
        mode = "read_only" if self.read_only else "storage_version 'v1.4.0'"
        try:
            self.connection.execute(f"attach {literal(str(file))} as store (type duckdb, {mode})")
        except duckdb.Error as error:
            raise InputError(f"{self.path}: {_why_not_opened(str(error), self.path)}") from error

    def _lock_down(self) -> None:
        folders = [literal(f"{path}{os.sep}") for path in [self.scratch, *self.allowed] if path.is_dir()]
        files = [literal(str(path)) for path in self.allowed if not path.is_dir()]
        self.connection.execute(
            f"""set allowed_directories = [{",".join(folders)}]; set allowed_paths = [{",".join(files)}];
            set enable_progress_bar = false; pragma disable_checkpoint_on_shutdown;
            set allowed_configs = ['search_path', 'memory_limit', 'threads', 'disabled_optimizers'];
            set enable_external_access = false; set lock_configuration = true"""
        )
        self.search([])
        self.plan_without()

    def plan_without(self, optimisers: str = "") -> None:
        """Turn off the DuckDB optimisers in a comma-separated list, and turn the usual ones on."""
        self.connection.execute(f"set disabled_optimizers = '{_SLOW_OPTIMISER},{optimisers}'")

    def search(self, schemas: Iterable[str]) -> None:
        """Look for our tables in these schemas. Built-in functions come first, so no stored macro can replace one."""
        self.search_path = f"system.main,{'store.internal,' * ('internal' in schemas)}store.main"
        self.connection.execute(f"set search_path = '{self.search_path}'")

    def close(self, *, has_failed: bool = False) -> None:
        """Release the file. After a failure, a file that was made for nothing is removed."""
        written, self._written = self._written, None
        self._abandon()
        if written:
            # If the checkpoint fails, as on a full disk, every change is still safe in DuckDB's log.
            with suppress(duckdb.Error, OSError):
                self.connection.execute("checkpoint store")
                copies.remove_database(copies.safety_copy(written))
        self.connection.close()
        if written and has_failed and self.is_unused:
            copies.remove_database(written)
        self._scratch.cleanup()

    def define(self, sql: str, *, omitting: Iterable[str] = (), unchosen: Sequence[str] = ()) -> list[catalogue.Entry]:
        """Define the views and macros that some SQL names, and return them.

        The views in `omitting` are left undefined, unless one of the others needs them. The macros in
        `unchosen` lie in branches that the SQL's arguments do not choose, and are always left undefined.
        """
        names = (word for word in catalogue.words_in(sql) if word not in omitting)
        # With no GRs to match, these would only take time to define, and give scores of 0.
        needed = catalogue.in_order(names, but=unchosen if self.converts else (*unchosen, *GR_BRANCHES))
        for name in self._defined.intersection(omitting) - {entry.name for entry in needed}:
            self.connection.execute(f"drop view temp.main.{name}")
            self._defined.remove(name)
        for entry in needed:
            if entry.name not in self._defined:
                self.connection.execute(entry.definition("create or replace temp", "main"))
                self._defined.add(entry.name)
        return needed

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
    def gathered(self, table: str, sql: str, calls: Iterable[Parameters]) -> Iterator[None]:
        """A temporary table of a query's rows for each of `calls`. One at a time, they need far less memory."""
        try:
            for number, parameters in enumerate(calls):
                start = f"insert into {table}" if number else f"create temp table {table} as"
                self.execute(f"{start} {sql}", parameters)
                self.progress.advance(1)
            yield
        finally:
            self.connection.execute(f"drop table if exists temp.{table}")

    def reading(self) -> AbstractContextManager[None]:
        """Statements that DuckDB will not let change the database, even if it is open for writing."""
        return self.transaction(read_only=True)

    @contextmanager
    def transaction(self, *, read_only: bool = False) -> Iterator[None]:
        """Changes that are stored whole or not at all."""
        if self.read_only and not read_only:
            raise InputError(f"{self.path} is open read-only. Open it without read_only to change it.")
        defined, search_path = set(self._defined), self.search_path
        self.connection.execute(f"begin transaction read {'only' if read_only else 'write'}")
        try:
            yield
            if not read_only:
                self.connection.commit()
                defined, search_path, self.is_unused = self._defined, self.search_path, False
        except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException, OSError) as error:
            raise error if read_only else NotWrittenError(self.path, error) from None
        finally:
            self._defined, self.search_path = defined, search_path
            self._abandon()

    def _abandon(self) -> None:
        """Undo whatever is under way. After Ctrl-C, a query would otherwise run on in DuckDB's threads."""
        with suppress(duckdb.Error):  # There may be no transaction.
            self.connection.interrupt()
            self.connection.rollback()
        with suppress(duckdb.Error):  # A write that failed may have ended the connection.
            self.connection.execute(f"set search_path = '{self.search_path}'")
            self.plan_without()


class NotWrittenError(InputError):
    def __init__(self, path: Path | None, cause: Exception) -> None:
        super().__init__(
            f"{path}: the change could not be written, so the database is as it was. Check that the disk has room "
            f"and that the folder is writable. ({cause})"
        )


def _why_not_opened(message: str, path: Path | None) -> str:
    if any(sign in message for sign in ("set lock", "file handle conflict", "already open in")):
        return "the database is locked by another program. Wait for it to finish, or close it, and try again."
    if "not a valid DuckDB" in message:
        return "this is not a DuckDB database. Check the path given with --db or GENIAGR_DB."
    return f"the database cannot be opened. Check its path and permissions. ({message}){copies.damage_remedy(path)}"
