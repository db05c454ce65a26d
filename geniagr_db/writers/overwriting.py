"""Keeps an export from overwriting edits that the database has never seen."""

import filecmp
import shutil
import warnings
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from geniagr_db.errors import InputError
from geniagr_db.files.source import open_source
from geniagr_db.ingest.formats import recognise
from geniagr_db.ingest.sources import SourceFile, bare_name, checksum, source_files
from geniagr_db.store.session import Session


def sources_at(session: Session, target: Path) -> list[SourceFile]:
    """What was loaded from a file. Where a loaded file cannot be found, any file of its name may be it."""
    if not target.is_file():
        return []
    names = {target.name, target.resolve().name}
    return [
        source
        for source in source_files(session)
        if (any(map(target.samefile, found)) if (found := source.found(session)) else bare_name(source.path) in names)
    ]


def require_unedited(
    session: Session,
    target: Path,
    corpus: str,
    run: str | None,
    is_whole: bool,
    is_copy_of: Callable[[SourceFile], bool],
) -> None:
    """Refuse a loaded file that has changed. `is_copy_of` decides for one that has no checksum.

    Nor may part of a corpus or run replace its own file, since the next load would lose the rest.
    """
    sources = sources_at(session, target)
    own = [source for source in sources if source[:2] == (corpus, run)]
    if own and not is_whole:
        raise InputError(f"{target} holds {own[0].owner}, and this export is only part of it. Choose another name.")
    sources = own or sources
    if not sources or any(one.checksum == checksum(target) if one.checksum else is_copy_of(one) for one in sources):
        return
    source = sources[0]
    cause = "has changed since it was loaded as" if source.checksum else "differs from the database's copy of it,"
    raise InputError(
        f"{target} {cause} {source.owner}, so overwriting it could lose edits. "
        "Load it again with --replace to keep them, or export under another name."
    )


def keep_if_unknown(session: Session, target: Path, new: Path) -> None:
    """Copy an annotator's file that was never loaded, since nothing can show whether it has been edited."""
    if not target.is_file() or sources_at(session, target) or filecmp.cmp(target, new, shallow=False):
        return
    with suppress(InputError), open_source(target, None) as source:
        if recognise(source).NAME in ("gr-xml", "wsj-gr"):
            copies = (target.with_name(f"{target.name}.~{number}~") for number in count(1))
            copy = shutil.copy2(target, next(copy for copy in copies if not copy.exists()))
            warnings.warn(f"{target} was never loaded and may hold edits, so it is kept as {copy}.", stacklevel=4)


def record_written(session: Session, target: Path, corpus: str, run: str | None) -> None:
    """A file that has been written from its own corpus or run agrees with it again."""
    own = [source for source in sources_at(session, target) if source[:2] == (corpus, run) and source.checksum]
    if own and not session.read_only:
        with session.transaction():
            session.execute(
                "update source_file set checksum = ? where (corpus, path) = (?, ?) and run is not distinct from ?",
                [checksum(target), corpus, own[0].path, run],
            )
