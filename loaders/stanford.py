"""Stanford typed dependencies, basic, collapsed or propagated; converted to GR."""

import re
from collections.abc import Iterator

from geniagr_db.files.source import Source
from geniagr_db.records import Arc, Node, Problem, Sentence

from .shared.arc_lines import ArcLine, blocks
from .shared.collapsed import is_collapsed, restore_words
from .shared.tree_problems import tree_problems

NAME = "stanford"

_LABEL = r"[A-Za-z][^\s(]{0,80}+"
_OPENING = re.compile(rf"{_LABEL}\(")
_PLACE = r"-([0-9]{1,9})('*+)\s*+"
# A comma and a space part the words if they can, since `IL-1,2` is one word.
_SPACED, _UNSPACED = (
    re.compile(rf"({_LABEL}) ?\(\s*+(?>(.+?){_PLACE},\s{spaces})(.+){_PLACE}\)") for spaces in ("++", "*+")
)
_ENDING = re.compile(rf"{_PLACE}\)[\s,]*+{_LABEL}\(")


def evidence(head: str) -> int:
    return sum(bool(_UNSPACED.fullmatch(line.strip())) for line in head[:8000].split("\n"))


def read(source: Source) -> Iterator[Sentence]:
    labels = set(re.findall(rf"(?m)^[ \t]*+({_LABEL}) ?\(", source.head.lower()))
    are_collapsed = any(map(is_collapsed, labels))
    for block in blocks(source, _read_line):
        # Arcs come in the order of their dependents, so a head beyond them all has lost its own.
        if source.is_open and "root" in labels and block.arcs and max(block.words) > max(arc[1] for arc in block.arcs):
            source.cut_short(block.arcs[-1].line)
        if are_collapsed := are_collapsed or any(is_collapsed(arc.label) for arc in block.arcs):
            restore_words(block)
        else:
            block.problems += tree_problems(block.arcs)
        yield block.sentence("stanford_collapsed" if are_collapsed else "stanford")


def _read_line(text: str, line: int) -> ArcLine | Problem | None:
    found = _SPACED.fullmatch(text) or _UNSPACED.fullmatch(text)
    if not found or not int(found[6]):
        return Problem(line, "A line is not of the form label(head-2, dependent-1).") if _OPENING.match(text) else None
    if "(" in found[5] and _ENDING.search(found[5]):
        return Problem(line, "A line has several dependencies. Check that joined files each end with a newline.")
    label, head_form, head_digits, head_primes, form, digits, primes = found.groups()
    head = Node(int(head_digits), head_form, None, None, None, None, line)
    dependent = Node(int(digits), form, None, None, None, None, line)
    # A copy is no word, so its primes go on the label: after it for the head, before it for the dependent.
    return ArcLine(
        (head, dependent), Arc(head.position, dependent.position, primes + label.lower() + head_primes, line)
    )
