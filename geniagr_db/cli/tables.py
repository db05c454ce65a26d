"""Reshapes rows for a screen or a page."""

from geniagr_db.rendering import Format, printable
from geniagr_db.result import Result


def without(result: Result, *names: str) -> Result:
    """The rows less these columns, and less `caveat` if it is empty."""
    idle = [name for name in result.columns if name == "caveat" and not any(result.column(name))]
    return result.select(*(name for name in result.columns if name not in (*names, *idle)))


def print_note(note: str, output_format: Format) -> None:
    """A line beneath a table. In Markdown it is indented as code, so that it stays text."""
    print({"latex": "% ", "markdown": "\n    "}.get(output_format, "") + printable(note))


def print_signatures(result: Result, output_format: Format) -> None:
    """Each signature of some rows, saying whose it is if they differ."""
    owners: dict[tuple[str, str], dict[str, None]] = {}
    for row in result:
        name = f"{row['run']} with {row['other_run']}" if "other_run" in row else row["run"]
        owners.setdefault((row["signature"], row["corpus"]), {})[name] = None
    for (signature, corpus), names in owners.items():
        whose = f" ({corpus}: {', '.join(names)})" if len(owners) > 1 else ""
        print_note(f"signature: {signature}{whose}", output_format)
