"""Writes a file or folder whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TextIO

from geniagr_db.errors import InputError


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A path for a new file or folder, which replaces `path`, and takes its mode, once the block has ended well."""
    target = path.resolve()
    # Renaming is atomic only within a file system, so the draft is made next door.
    with tempfile.TemporaryDirectory(prefix=".geniagr-db-", dir=target.parent) as beside:
        new, old = Path(beside) / "new", Path(beside) / "old"
        yield new
        try:
            if target.exists():
                shutil.copymode(target, new)
            if target.is_dir():  # A folder cannot be renamed over another.
                target.rename(old)
            new.replace(target)
        except BaseException:
            if old.exists() and not target.exists():
                old.rename(target)
            raise


@contextmanager
def whole(path: str | PathLike[str], replace: bool, database: Path | None) -> Iterator[TextIO]:
    """A text file that takes its name only once the block has ended without error."""
    target = Path(path)
    try:
        _require_free(target, replace, database)
        with drafted(target) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            _require_free(target, replace, database)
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
