"""Writes an export whole or not at all, and never over other files."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from geniagr_db.errors import InputError
from geniagr_db.files.whole_file import drafted
from geniagr_db.parquet import manifest
from geniagr_db.store.session import Session

_LITTER = {"__pycache__", ".DS_Store"}


@contextmanager
def staged(session: Session, path: Path, *, is_folder: bool, replace: bool) -> Iterator[Path]:
    """A path that SQL may write to. What is there when the block ends becomes `path`."""
    try:
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=session.scratch) as scratch:
            _require_free(session, target, Path(scratch), is_folder, replace)
            draft = Path(scratch) / "export"
            if is_folder:
                draft.mkdir()
            yield draft
            # Exporting takes time, in which files may have arrived.
            _require_free(session, target, Path(scratch), is_folder, replace)
            target.parent.mkdir(parents=True, exist_ok=True)
            with drafted(target) as new:
                shutil.move(draft, new)
    except (OSError, duckdb.IOException) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError(
            f"{path}: the export could not be written ({cause}). Check the path, its permissions and the disk's room."
        ) from error


def _require_free(session: Session, target: Path, scratch: Path, is_folder: bool, replace: bool) -> None:
    if target == Path.cwd():
        raise InputError(f"{target} is the working folder. Name a new folder inside it.")
    if not target.exists() or (is_folder and target.is_dir() and not any(target.iterdir())):
        return
    if is_folder != target.is_dir() or not (_is_export(target) if is_folder else _is_ours(session, target, scratch)):
        raise InputError(f"{target} exists and is not an earlier export, so it is never replaced. Choose another path.")
    if not replace:
        raise InputError(f"{target} is an earlier export. Choose another path, or use --replace.")
    if is_folder and (stray := _first_stray(target)):
        raise InputError(f"{stray} is not part of the earlier export. Move it out, or choose another path.")


def _is_export(folder: Path) -> bool:
    try:
        manifest.read(folder)
    except InputError:
        return False
    return True


def _first_stray(folder: Path) -> Path | None:
    listed = {manifest.NAME, *(file.path for file in manifest.read(folder).files)}
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_symlink() or not path.is_dir())
    return next(
        (folder / path for path in found if path.as_posix() not in listed and not _LITTER & {*path.parts}), None
    )


def _is_ours(session: Session, file: Path, scratch: Path) -> bool:
    if not file.is_file():
        return False
    copy = shutil.copyfile(file, scratch / "earlier")
    try:
        producers = session.values(
            "select decode(value) from parquet_kv_metadata(?) where key = 'producer'", [str(copy)]
        )
    except duckdb.Error:
        return False
    return producers == [manifest.PRODUCER]
