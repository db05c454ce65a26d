"""Stanford typed dependencies, `label(head-2, dependent-1)`: basic, collapsed or propagated."""

import re
from collections.abc import Iterator

from geniagr_db.reading.arc_lines import ArcLine, blocks
from geniagr_db.reading.collapsed import is_collapsed, restore_words
from geniagr_db.reading.source import Source
from geniagr_db.records import Arc, Node, Problem, Sentence

NAME = "stanford"

_LABEL = r"[A-Za-z][^\s(]{0,80}+"
_OPENING = re.compile(rf"{_LABEL}\(")
_DEPENDENCY = re.compile(rf"({_LABEL}) ?\(\s*+(?>(.+?)-([0-9]{{1,9}})('*+)\s*+,\s*+)(.+)-([0-9]{{1,9}})('*+)\s*+\)")


def evidence(head: str) -> int:
    return sum(bool(_DEPENDENCY.fullmatch(line.strip())) for line in head[:8000].split("\n"))


def read(source: Source) -> Iterator[Sentence]:
    file_is_collapsed = any(map(is_collapsed, re.findall(rf"(?m)^[ \t]*+({_LABEL}) ?\(", source.head.lower())))
    for block in blocks(source, _read_line):
        if file_is_collapsed or any(is_collapsed(arc.label) for arc in block.arcs):
            restore_words(block)
            yield block.sentence("stanford_collapsed")
        else:
            yield block.sentence("stanford")


def _read_line(text: str, line: int) -> ArcLine | Problem | None:
    found = _DEPENDENCY.fullmatch(text)
    if not found or not int(found[6]):
        return Problem(line, "A line is not of the form label(head-2, dependent-1).") if _OPENING.match(text) else None
    label, head_form, head_digits, head_primes, form, digits, primes = found.groups()
    head = Node(int(head_digits), head_form, None, None, None, None, line)
    dependent = Node(int(digits), form, None, None, None, None, line)
    # A copy is no word, so its primes go on the label: after it for the head, before it for the dependent.
    return ArcLine(
        (head, dependent), Arc(head.position, dependent.position, primes + label.lower() + head_primes, line)
    )
