"""Whole copies of a database file. Nothing here writes into a database, or puts a copy back."""

import shutil
from pathlib import Path

from geniagr_db.files.whole_file import drafted


def safety_copy(path: Path) -> Path:
    """Where a database is copied while it is open for writing.

    DuckDB rewrites some blocks in place, so a kill at just that moment can leave a file that will not open.
    """
    return Path(f"{path.resolve()}.before-write")


def copy_database(path: Path, copy: Path) -> None:
    """Copy a database that no one is writing, with any changes that are still in its log."""
    for suffix in (".wal", ""):
        if (source := Path(f"{path.resolve()}{suffix}")).exists():
            with drafted(Path(f"{copy}{suffix}")) as draft:
                shutil.copyfile(source, draft)
                draft.chmod(source.stat().st_mode | 0o200)


def remove_database(path: Path) -> None:
    for suffix in ("", ".wal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def damage_remedy(path: Path | None) -> str:
    """What to add to DuckDB's error about a file, if a write to it was cut short."""
    if not path or not safety_copy(path).exists():
        return ""
    return f" If it is damaged, {safety_copy(path)} is a whole copy from before a write that was cut short."
