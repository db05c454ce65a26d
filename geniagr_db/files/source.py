"""An input file: plain, gzipped or piped, with the errors found in it so far."""

import gzip
import io
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from geniagr_db import limits
from geniagr_db.errors import InputError
from geniagr_db.files.markdown import without_markdown
from geniagr_db.records import FIELD_SEPARATOR, SPACE_IN_WORD, Malformed

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]

CERTAIN = sys.maxsize
"""A loader's evidence when a file's first lines can be of no other format."""
NO_PARSE = "no parse was found in the answer."

_HEAD_BYTES = 1 << 16
_CHUNK_CHARACTERS = 1 << 18
# What comes with a corpus in its folder, but holds no sentences.
_NOT_DATA = (
    r"(?i)(?:.*[._ -])?(?:read_?me|licen[cs]e|copying|copyright|change(?:s|log))(?:\.(?:txt|rst|[a-z]{2}))?"
    r"|.*\.(?:dtd|xsd|rng|css|xslt?|html?|pdf|md|daml|owl|docx?)|thumbs\.db|desktop\.ini|.*~"
)


class InMemory(NamedTuple):
    """Bytes to read as if they were a file."""

    name: str
    content: bytes


class Source:
    """One open file. Read it once, through `stream`, `chunks` or `lines`."""

    def __init__(self, name: str, stream: "io.BufferedReader[_Filled]", is_lenient: bool = False) -> None:
        self.name = name
        self.stream = stream
        self.is_lenient = is_lenient
        self.is_answer = False
        """Whether this is one sentence's answer, which needs no number."""
        self.is_open = False
        """Whether the last sentence lacks the blank line that ends one in this format."""
        self.errors: list[str] = []
        self.faults: list[Malformed] = []
        start = stream.peek(_HEAD_BYTES).decode("utf-8-sig", "replace")
        self.head = start.replace("\r\n", "\n").replace("\r", "\n")
        """The start of the file, for recognising its format and notation."""
        if is_lenient:
            self.head = without_markdown(self.head)

    def error(self, line: int, message: str) -> InputError:
        """An error to raise where reading cannot go on. It includes those reported before it."""
        return InputError("\n".join([*self.errors, f"{self.name}:{line}: {message}"]))

    def too_long(self, line: int, what: str, remedy: str) -> InputError:
        """The error for a sentence or tree that has outgrown the limit. `remedy` completes "Check that ..."."""
        limit = f"{limits.SENTENCE_CHARACTERS:,} characters"
        return self.error(line, f"the {what} is longer than the limit of {limit}. Check that {remedy}.")

    def too_large(self, line: int, remedy: str = "the file marks where its sentences end") -> InputError:
        """The error for a sentence with too many tokens, relations or terms."""
        limit = f"{limits.SENTENCE_TOKENS:,} tokens, or of {limits.SENTENCE_RELATIONS:,} relations or terms"
        return self.error(line, f"the sentence has more than the limit of {limit}. Check that {remedy}.")

    def report(self, line: int, message: str) -> None:
        """Note an error and read on, so that the user gets the first several together."""
        if len(self.errors) + 1 >= limits.ERRORS_REPORTED:
            raise self.error(line, f"{message}\nStopped after {limits.ERRORS_REPORTED} errors.")
        self.errors.append(f"{self.name}:{line}: {message}")

    def raise_reported(self) -> None:
        if self.errors:
            raise InputError("\n".join(self.errors))

    def malformed(self, fault: Malformed) -> None:
        """Report what a lenient load would count against the parser."""
        self.faults.append(fault)
        if not self.is_lenient:
            self.report(fault.line, fault.message)

    def cut_short(self, line: int) -> None:
        """A lenient load counts the arcs or the tree that this spoils."""
        if not self.is_lenient:
            self.malformed(
                Malformed(line, "the last sentence stops before its end. Check that the file is not cut short.", "")
            )

    def chunks(self, line_limit: int = limits.LINE_CHARACTERS) -> Iterator[tuple[int, str]]:
        """Stretches of whole lines in NFC, each ending in a newline, with the number of the first."""
        text = io.TextIOWrapper(self.stream, "utf-8", "surrogateescape")
        line = 1
        # Markup can span lines, so a lenient load takes far more at once.
        while chunk := text.read(limits.RECORD_BYTES if self.is_lenient else _CHUNK_CHARACTERS):
            chunk = (chunk + text.readline(line_limit + 1)).removesuffix("\n")
            self._check(chunk, line, line_limit)
            # Files joined with `cat` have byte-order marks in the middle.
            chunk = unicodedata.normalize("NFC", chunk.replace("\ufeff", ""))
            yield line, (without_markdown(chunk) if self.is_lenient else chunk) + "\n"
            line += chunk.count("\n") + 1

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line's number and its text without the line end."""
        for first, chunk in self.chunks():
            yield from enumerate(chunk[:-1].split("\n"), first)

    def _check(self, chunk: str, line: int, line_limit: int) -> None:
        if not chunk.isascii() or any(mark in chunk for mark in ("\0", FIELD_SEPARATOR, SPACE_IN_WORD)):
            bad = re.search(f"[\udc80-\udcff\0{FIELD_SEPARATOR}{SPACE_IN_WORD}]", chunk)
            if bad:
                raise self.error(
                    line + chunk.count("\n", 0, bad.start()),
                    "this is not UTF-8 text: it is binary, or in another encoding. Save it as UTF-8.",
                )
        if len(chunk) - chunk.rfind("\n") - 1 > line_limit:
            raise self.error(
                line + chunk.count("\n"),
                f"the line is longer than the limit of {line_limit:,} characters. "
                "Check that this is the right file and that it has its line ends.",
            )


class _Filled(io.RawIOBase):
    """Fills each read, so that `peek` sees a whole head even from a pipe, and reports progress."""

    def __init__(self, stream: IO[bytes] | gzip.GzipFile, advance: Callable[[int], None] | None) -> None:
        self._stream, self._advance = stream, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        if self._advance:
            self._advance(len(data))
        return len(data)


@contextmanager
def open_source(
    path: PathLike | InMemory, advance: Callable[[int], None] | None = None, *, is_lenient: bool = False
) -> Iterator[Source]:
    """Open a file, or `-` for standard input. Leaving the block raises whatever was reported."""
    name = os.fsencode(path.name if isinstance(path, InMemory) else path).decode("utf-8", "replace")
    try:
        with ExitStack() as stack:
            if isinstance(path, InMemory):
                raw: IO[bytes] = io.BytesIO(path.content)
            else:
                raw = sys.stdin.buffer if name == "-" else stack.enter_context(Path(path).open("rb"))
            stream = io.BufferedReader(_Filled(raw, advance), _HEAD_BYTES)
            if stream.peek(2).startswith(b"\x1f\x8b"):
                stream = io.BufferedReader(_Filled(gzip.GzipFile(fileobj=stream), None), _HEAD_BYTES)
            source = Source(name, stream, is_lenient)
            yield source
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name}: the gzip data is damaged or cut short. Copy the file again.") from error
    except OSError as error:
        raise InputError(f"{name}: cannot be read ({error.strerror}). Check the path.") from error
    source.raise_reported()


def files_in(paths: Paths) -> list[Path]:
    """The files that some paths stand for. A folder gives its data files, `2` before `10`."""
    files = []
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            files.append(path)
        elif inside := [file for file in path.rglob("*") if _is_data(file, path)]:
            files += sorted(inside, key=_natural_order)
        else:
            raise InputError(f"{path}: the folder has no files of data. Check the path.")
    if not files:
        raise InputError("No input was given. Name at least one file or folder.")
    return files


def _is_data(file: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith((".", "__MACOSX")) for part in file.relative_to(folder).parts)
    return file.is_file() and not is_hidden and not re.fullmatch(_NOT_DATA, file.name)


def _natural_order(file: Path) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(file))
