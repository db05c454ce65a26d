"""What is kept of the loaded files themselves: their markup, a draft's origin, and checksums that reveal edits."""

import os
import warnings
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from geniagr_db.notation.comments import draft_version
from geniagr_db.records import Sentence
from geniagr_db.store.session import Session


class SourceFile(NamedTuple):
    corpus: str
    run: str | None
    path: str
    relative_path: str | None
    checksum: str | None
    """None if the corpus came from Parquet or from the first release, which kept only the path as it was typed."""

    @property
    def owner(self) -> str:
        return f"corpus '{self.corpus}'" if self.run is None else f"run '{self.run}'"

    def found(self, session: Session) -> list[Path]:
        """Where the file is now, best guess first."""
        paths = [Path(self.path)]
        if session.path and self.relative_path:
            paths.insert(0, session.path.resolve().parent / self.relative_path)
        return [path for path in paths if path.is_absolute() and path.is_file()]


@contextmanager
def recorded(
    session: Session, corpus: str, run: str | None, files: Iterable[Path], sentences: Iterable[Sentence]
) -> Iterator[Iterable[Sentence]]:
    """Yields the sentences for the block to store, and afterwards stores what their files held besides."""
    # Checksums come first, so that an edit saved during the load counts as a change.
    sources = [(corpus, run, *_paths(session, file), checksum(file)) for file in files if file.is_file()]
    markup: list[tuple[object, ...]] = []
    versions: list[int] = []

    def watched() -> Iterator[Sentence]:
        numbers: dict[str, int] = {}
        for ordinal, sentence in enumerate(sentences, 1):
            for row in sentence.markup:
                if (version := draft_version(row.text)) is not None:
                    versions.append(version)
                if run is None:
                    markup.append((ordinal, numbers.setdefault(sentence.file, len(numbers) + 1), len(markup) + 1, *row))
            yield sentence

    yield watched()
    session.append("source_file", sources)
    if markup:
        session.run_step("stage_markup")
        session.append("staged_markup", markup)
        session.run_step("corpus_markup", corpus=corpus)
        session.execute("drop table staged_markup")
    if versions and run is None:
        session.execute("update corpus set conversion_version = ? where corpus = ?", [min(versions), corpus])
    elif versions:
        session.execute(
            "update run set conversion_version = ? where (corpus, run) = (?, ?)", [min(versions), corpus, run]
        )


def checksum(file: Path) -> str:
    """It has only to notice edits, and a cryptographic hash would slow every load."""
    crc = 0
    with suppress(OSError), file.open("rb") as stream:  # A load reports an unreadable file in its own words.
        while block := stream.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return f"{file.stat().st_size}-{crc:08x}"


def source_files(session: Session) -> list[SourceFile]:
    return [SourceFile(*row) for row in session.run_step("source_files").rows]


def warn_if_stale(session: Session, corpus: str, run: str | None = None) -> None:
    """Warn if a file has been edited since it was loaded."""
    owned = [source for source in source_files(session) if source[:2] == (corpus, run) and source.checksum]
    changed = [file for source in owned for file in source.found(session)[:1] if checksum(file) != source.checksum]
    if changed:
        others = f" and {len(changed) - 1:,} more of its files have" if changed[1:] else " has"
        warnings.warn(
            f"the database's copy of {owned[0].owner} is stale: {os.path.normpath(changed[0])}{others} changed since "
            "it was loaded. Load it again with --replace.",
            stacklevel=2,
        )


def _paths(session: Session, file: Path) -> tuple[str, str | None]:
    path, relative = os.fsencode(file.resolve()).decode(errors="replace"), None
    with suppress(ValueError):  # Windows has no path from one drive to another.
        relative = os.path.relpath(path, session.path.resolve().parent) if session.path else None
    return path, relative


def bare_name(path: str) -> str:
    # A database may have been made on another system, and Windows knows both separators.
    return PureWindowsPath(path).name
