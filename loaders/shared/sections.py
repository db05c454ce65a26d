"""Cuts a text file at the lines that start its sentences."""

import re
from collections.abc import Iterator

from geniagr_db import limits
from geniagr_db.files.source import Source


def sections(source: Source, start: re.Pattern[str], remedy: str) -> Iterator[tuple[str | None, int, str, bool]]:
    """For each match of `start`: its one group, its line, the text up to the next, and whether it is the last.

    `start` matches a line end and then something on the next line. What precedes the first match has no group.
    `remedy` completes "Check that each sentence ...".
    """
    mark, line, body = None, 0, ""
    for _, chunk in source.chunks():
        parts = iter(start.split("\n" + chunk))
        body = body.removesuffix("\n") + next(parts)
        for next_mark, following in zip(parts, parts, strict=True):
            yield mark, line, body, False
            mark, line, body = next_mark, line + body.count("\n") + 1, following
        if len(body) > limits.SENTENCE_CHARACTERS:
            raise source.too_long(line or 1, "sentence", f"each sentence {remedy}")
    yield mark, line, body, True


def report_strays(source: Source, preamble: str, message: str) -> None:
    """A title may come before the first sentence, but a relation there would be lost."""
    if relation := re.search(r"\n[ \t]*+\(", preamble):
        source.report(preamble.count("\n", 0, relation.end()), message)
