"""What the readers and writers of GR XML and the bracketed format share: parts, ids and spans."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from geniagr_db.files.source import Source

SENTENCE_PARTS = (
    *("named_entities", "term", "entity", "text", "sentence_form", "token_tags", "rasp", "notes", "note", "field"),
)
"""The elements of a sentence in GR XML, in the order in which they are written."""

SENTENCE_SETTINGS = ("id", "document", "positions", "lemmatised")
"""The attributes of a sentence that are not fields."""

_IN_DOCUMENT = re.compile(r"(.+)\.[0-9]+")
_SPAN = re.compile(r"\s*(-?[0-9]{1,9})\s*(?:[:-]\s*(-?[0-9]{1,9})\s*)?")


def document_of(sentence_id: str | None) -> str | None:
    """The document that an id such as `96099434.1` implies."""
    found = _IN_DOCUMENT.fullmatch(sentence_id or "")
    return found[1] if found else None


def distinct_names(ids: Iterable[str | None]) -> Iterator[str]:
    """Ids as they are, with a count after any that is repeated."""
    uses: Counter[str | None] = Counter()
    for name in ids:
        uses[name] += 1
        yield (name or "") + f"#{uses[name]}" * (uses[name] > 1)


def read_span(source: Source, line: int, written: str | None) -> tuple[int | None, int | None]:
    """A term's first and last positions. Whether they are the right ones is for the checks to say."""
    if found := _SPAN.fullmatch(written or ""):
        return int(found[1]), int(found[2] or found[1])
    if written:
        source.report(line, f"'{written[:60]}' is not a span. Write the first and last positions, as in 1:3.")
    return None, None
