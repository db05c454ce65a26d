"""Guards against a torn checkpoint.

DuckDB's checkpoint rewrites its metadata blocks in place. A kill in the middle of such a write leaves a block whose
checksum is wrong, and a file that will not open. So those blocks are kept in a journal beside the file for as long as a
checkpoint may run, and are put back if it never finished.
"""

import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import duckdb

_HEADER_BYTES = 3 * 4096
_OFFSET_AND_LENGTH = struct.Struct("<QQ")


def journal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.journal")


class Journal:
    """For a database that this process holds open for writing. Close it only after DuckDB has closed the file."""

    def __init__(self, path: Path) -> None:
        self._journal = journal_of(path)
        # Closing any descriptor of the file would release DuckDB's lock, so this one stays open.
        self._database = path.open("rb", buffering=0)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def kept(self, connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
        """Keep the journal during a step in which DuckDB may checkpoint."""
        blocks = connection.execute(
            """select ? + block_id * block_size, block_size
            from pragma_metadata_info('store'), pragma_database_size() where database_name = 'store'""",
            [_HEADER_BYTES],
        )
        try:
            with self._journal.open("wb") as journal:
                for offset, length in [(0, _HEADER_BYTES), *blocks.fetchall()]:
                    self._database.seek(offset)
                    data = self._database.read(length)
                    journal.write(_OFFSET_AND_LENGTH.pack(offset, len(data)) + data)
                journal.flush()
                os.fsync(journal.fileno())
            yield
        finally:
            self._journal.unlink(missing_ok=True)


def recover(path: Path) -> None:
    """Undo an unfinished checkpoint; DuckDB's own log still holds the change. A file in use is left alone."""
    if not (journal := journal_of(path)).exists():
        return
    with suppress(OSError), path.open("r+b") as database:
        if sys.platform != "win32":  # There, opening a file in use has failed already.
            import fcntl

            fcntl.lockf(database, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with journal.open("rb") as saved:
            pieces = list(_pieces(saved))
        # The header is written last, so a checkpoint that changed it was finished.
        if pieces and pieces[0] == (0, database.read(_HEADER_BYTES)):
            for offset, data in pieces[1:]:
                database.seek(offset)
                database.write(data)
            database.flush()
            os.fsync(database.fileno())
        journal.unlink()


def _pieces(journal: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """A journal that was itself cut short gives only bytes that the file still has."""
    while len(start := journal.read(_OFFSET_AND_LENGTH.size)) == _OFFSET_AND_LENGTH.size:
        offset, length = _OFFSET_AND_LENGTH.unpack(start)
        yield offset, journal.read(length)
