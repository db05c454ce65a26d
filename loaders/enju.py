"""Enju's tabular output, with a predicate and one of its arguments on each line; converted to GR."""

import re
from collections.abc import Iterator

from geniagr_db.files.source import Source
from geniagr_db.records import Arc, Node, Problem, Sentence

from .shared.arc_lines import ArcLine, blocks

NAME = "enju"

_FIELD = r"[^\t]++"
_WORD = rf"({_FIELD})\t({_FIELD})\t({_FIELD})\t{_FIELD}\t(-1|[0-9]{{1,9}})"
_ROW = re.compile(rf"{_WORD}\t({_FIELD})\t(ROOT|MOD|ARG[1-5])\t{_WORD}", re.IGNORECASE)
_FAILURE = re.compile("parsing failure", re.IGNORECASE)


def evidence(head: str) -> int:
    return sum(bool(_row(line) or _FAILURE.match(line)) for line in map(str.strip, head[:8000].split("\n")))


def read(source: Source) -> Iterator[Sentence]:
    return (block.sentence(NAME) for block in blocks(source, _read_line))


def _row(text: str) -> re.Match[str] | None:
    """Pasting turns tabs into spaces, but where there are tabs a word may hold a space."""
    return _ROW.fullmatch("\t".join(map(str.strip, text.split("\t" if "\t" in text else None))))


def _read_line(text: str, line: int) -> ArcLine | Problem | None:
    row = _row(text)
    if not row:
        if _FAILURE.match(text):
            return ArcLine((), None)
        if ("\t" in text or "_arg" in text) and not text.startswith("# "):
            return Problem(line, "A line does not have the 12 fields of a predicate and its argument.")
        return None
    kind, role = row[5].lower(), row[6].upper()
    # Enju counts from 0, and gives -1 to ROOT and to an UNKNOWN argument.
    predicate = Node(int(row[4]) + 1, row[1], row[2], row[3].upper(), None, kind, line)
    argument = Node(int(row[10]) + 1, row[7], row[8], row[9].upper(), None, None, line)
    arc = Arc(predicate.position, argument.position, f"{kind} {role}" if predicate.position else "ROOT", line)
    return ArcLine((predicate, argument), arc if argument.position else None)
