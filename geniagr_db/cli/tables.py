"""Reshapes rows for a screen or a page."""

from collections.abc import Iterable

from geniagr_db.rendering import Format, printable
from geniagr_db.result import Result


def without(result: Result, *names: str) -> Result:
    return result.select(*(name for name in result.columns if name not in names))


def print_notes(notes: Iterable[str], output_format: Format) -> None:
    """Lines beneath a table, each once."""
    for note in map(printable, dict.fromkeys(notes)):
        print({"latex": f"% {note}", "markdown": f"\n    {note}"}.get(output_format, note))
