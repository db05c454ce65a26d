"""Comments among relation lines, and the one that marks a converted draft."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from geniagr_db.notation.relations import TRAILING_COMMENT
from geniagr_db.records import Markup, RelationLines

_COMMENT = rf"(?m)^[ \t]*+(?:[#;%]|//).*|{TRAILING_COMMENT}"
_BRACKET_SETTING = re.compile(r"%[LR]B\s+\S+\s*")
_DRAFT = re.compile(r"A converted draft, not gold\b\D*([0-9]{1,9})")


def draft_remark(conversion_version: int) -> str:
    return (
        f"A converted draft, not gold: geniagr-db made these relations with version {conversion_version:d} of its "
        "conversion. Delete this line once they have been revised."
    )


def draft_version(comment: str) -> int | None:
    """The version of the conversion, if the comment is a `draft_remark`."""
    found = _DRAFT.search(comment)
    return int(found[1]) if found else None


def comments_in(line: int, text: str) -> Iterator[tuple[int, Markup]]:
    """The comments in some relation lines, each with its line, for `anchored`."""
    counted = 0
    for found in re.finditer(_COMMENT, text) if any(mark in text for mark in "#;%/") else ():
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if not _BRACKET_SETTING.fullmatch(comment := found[0].strip()):
            yield line, Markup(text=comment)


def anchored(comments: Iterable[tuple[int, Markup]], places: Sequence[int]) -> Iterator[Markup]:
    """Tie each comment to the relation at its place, or else to the next. A place is a line or a relation's id."""
    for place, comment in sorted(comments, key=lambda comment: comment[0]):
        index = bisect_left(places, place)
        if index < len(places) and places[index] == place:
            yield comment._replace(part="relation", item=str(index + 1), role=comment.role or "beside")
        elif comment.role == "attribute":
            continue
        elif index < len(places):
            yield comment._replace(part="relation", item=str(index + 1), role="before")
        else:
            yield comment._replace(part="rasp", item="", role="end")


def lines_of(relations: Iterable[RelationLines]) -> list[int]:
    return [first + offset for first, text in relations for offset in range(text.count("\n") + 1)]


def without_lead(text: str) -> tuple[str, list[Markup]]:
    """Splits off the comments that follow a last blank line, since they belong to the next sentence."""
    rest, blank, lead = text.rstrip().rpartition("\n\n")
    comments = [comment for _, comment in comments_in(0, lead)]
    if not blank or ";;;" in lead or [row.text for row in comments] != [line.strip() for line in lead.split("\n")]:
        return text, []
    return rest, [comment._replace(part="sentence", role="before") for comment in comments]


def heading_in(preamble: str) -> list[Markup]:
    """The title and comments above a text file's first sentence."""
    preamble, lead = without_lead(preamble)
    lines = [line for line in map(str.strip, preamble.split("\n")) if line and not _BRACKET_SETTING.fullmatch(line)]
    rows = [Markup("group", "", "start", None, line) for line in lines]
    return [*rows, Markup("sentence", "", "group"), *lead] if rows else lead
