"""Opens the database for a command."""

import signal
import socket
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from geniagr_db.cli.printing import tell
from geniagr_db.errors import InputError
from geniagr_db.progress import Progress

if TYPE_CHECKING:
    from geniagr_db.database import Database


@contextmanager
def opened(db: Path | None, *, write: bool = False, allow: Iterable[Path] = ()) -> Iterator["Database"]:
    """The database, with a progress bar for slow work. Print after the block, once the bar has gone."""
    from geniagr_db.database import Database, EngineError, damage_remedy

    try:
        with (
            Progress() as progress,
            Database(db, read_only=not write, allow=allow, progress=progress) as database,
            _stoppable(database),
        ):
            yield database
    except EngineError as error:
        raise InputError(f"DuckDB could not finish: {error}{damage_remedy(db)}") from error
    except RuntimeError as error:
        # This is how DuckDB passes on Ctrl-C.
        if str(error) == "Query interrupted":
            raise KeyboardInterrupt from None
        raise
    if write and db and (log := Path(f"{db}.wal")).exists():
        tell(f"Warning: the change is safe in {log}, but could not be merged into {db}. Free some disk, and keep both.")


@contextmanager
def _stoppable(database: "Database") -> Iterator[None]:
    """Passes Ctrl-C on at once. Python's own handler cannot run while DuckDB waits for a long task."""
    heard, told = socket.socketpair()
    stopped = threading.Event()

    def listen() -> None:
        while heard.recv(1):
            stopped.set()
            database.interrupt()

    told.setblocking(False)
    previous = signal.set_wakeup_fd(told.fileno())
    listener = threading.Thread(target=listen)
    listener.start()
    try:
        yield
    finally:
        signal.set_wakeup_fd(previous)
        told.close()
        listener.join()
        heard.close()
        if stopped.is_set():  # The interruption can also strike the tidying up, whose error would hide it.
            raise KeyboardInterrupt from None
