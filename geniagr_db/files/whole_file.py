"""Writes a file whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike


@contextmanager
def whole(path: PathLike, replace: bool, database: Path | None) -> Iterator[TextIO]:
    """A file that takes its name only once the block has ended without error."""
    target = Path(path)
    try:
        _require_free(target, replace, database)
        with tempfile.TemporaryDirectory(prefix=".geniagr-db-", dir=target.resolve().parent) as folder:
            with (draft := Path(folder) / "draft").open("w", encoding="utf-8", newline="\n") as file:
                yield file
            _require_free(target, replace, database)
            draft.replace(target.resolve())
    except OSError as error:
        raise InputError(f"{target} cannot be written: {error.strerror}. Check its folder and the disk.") from error


def _require_free(target: Path, replace: bool, database: Path | None) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise InputError(f"{target} is not a plain file. Give the name of a file to write.")
    if database and target.samefile(database):
        raise InputError(f"{target} is the database itself. Choose another name.")
    if not replace:
        raise InputError(f"{target} already exists. Choose another name, or add --replace.")
