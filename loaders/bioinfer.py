"""BioInfer's Stanford dependencies of 2006, written as `(nsubj inhibits_1 actin_0)`; converted to GR."""

import re
from collections.abc import Iterator

from geniagr_db.files.source import Source
from geniagr_db.records import Arc, Node, Problem, Sentence

from .shared.arc_lines import ArcLine, blocks

NAME = "bioinfer"

_ARC = re.compile(r"\(\s*+(\w++)\s++(\S+)_([0-9]{1,9})\s++(\S+)_([0-9]{1,9})\s*+\)")
_NOT_GR = re.compile(r"(?im)^[ \t]*+\((?:nmod|nsubj|nsubjpass|prep|pobj|cc|amod|advmod)\s++\S+_[0-9]++\s")


def evidence(head: str) -> int:
    return 0 if "<c>" in head else 3 * len(_NOT_GR.findall(head))


def read(source: Source) -> Iterator[Sentence]:
    return (block.sentence(NAME) for block in blocks(source, _read_line))


def _read_line(text: str, line: int) -> ArcLine | Problem | None:
    found = _ARC.fullmatch(text)
    if not found:
        return Problem(line, "A line is not of the form (label head_1 dependent_0).") if text.startswith("(") else None
    head, dependent = (Node(int(found[at + 1]) + 1, found[at], None, None, None, None, line) for at in (2, 4))
    return ArcLine((head, dependent), Arc(head.position, dependent.position, found[1].lower(), line))
