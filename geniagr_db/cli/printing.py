"""How commands print rows, scores and messages."""

import sys

from geniagr_db.rendering import Format, display, printable, render
from geniagr_db.result import Result

DATA_FORMATS = ("json", "csv")
"""Programs read these, so their rows are never laid out for the eye."""


def print_rows(result: Result, output_format: Format) -> None:
    print(render(result, output_format))


def tell(message: str) -> None:
    """A message for the user, on standard error so that it never mixes with results."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def trimmed(result: Result, *names: str) -> Result:
    """The rows less these columns, and less `caveat` and `unscored` if they are empty."""
    idle = [name for name in ("caveat", "unscored") if name in result.columns and not any(result.column(name))]
    return result.without(*names, *idle)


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


def print_scores(scores: Result, output_format: Format) -> None:
    """Print score rows. On a screen or a page, what every row repeats goes beneath them instead."""
    if output_format not in ("table", "latex"):
        print_rows(scores, output_format)
        return
    is_breakdown = "macro_f1" not in scores.columns
    repeatable = ["corpus", "scheme", "caveat", *(["run", "coverage"] if is_breakdown else [])]
    shared = {name: values[0] for name in repeatable if len(set(values := scores.column(name))) == 1}
    shown = trimmed(
        _indented(scores) if output_format == "table" else scores, *shared, "depth", "sentence", "signature"
    )
    # Short headings let the micro and macro averages fit a terminal together.
    headings = {"macro_precision": "macro_p", "macro_recall": "macro_r", "macro_f1": "macro_f"}
    print_rows(Result([headings.get(name, name) for name in shown.columns], shown.rows), output_format)
    if facts := [f"{name}: {display(value)}" for name, value in shared.items() if value is not None]:
        print_note("; ".join(facts), output_format)
    print_signatures(scores, output_format)


def parquet_size(files: Result) -> str:
    return f"{sum(files.column('rows')):,} rows in {len(files)} Parquet files"


def _indented(scores: Result) -> Result:
    if "depth" not in scores.columns:
        return scores
    rows = (row | {"relation": "  " * row["depth"] + row["relation"]} for row in scores)
    return Result(scores.columns, [tuple(row.values()) for row in rows])
