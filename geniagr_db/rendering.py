"""Prints rows in the five output formats. In each, corpus text stays text."""

import csv
import io
import json
import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Literal

from geniagr_db.latex import latex_text
from geniagr_db.result import Result

Format = Literal["table", "json", "csv", "markdown", "latex"]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def render(result: Result, output_format: Format) -> str:
    """The rows as text, with no final newline."""
    return _RENDERERS[output_format](result)


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that it cannot drive a terminal."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)


def width(text: str) -> int:
    """The columns that text takes on a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def display(value: Any) -> str:
    """A value as people read it. Two decimals, or two significant figures where that would show none."""
    if isinstance(value, float):
        return f"{value:.2f}" if value == 0 or not abs(value) < 0.1 else f"{Decimal(f'{value:.2g}'):f}"
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return ", ".join(map(display, value))
    return printable(_text(value))


def _text(value: Any) -> str:
    if isinstance(value, bool | list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _numeric_columns(result: Result) -> list[bool]:
    return [any(_is_number(row[index]) for row in result.rows) for index in range(len(result.columns))]


def _cells(result: Result, escape: Callable[[str], str] = str) -> list[list[str]]:
    return [
        [display(value) if _is_number(value) else escape(display(value)) for value in row]
        for row in [tuple(result.columns), *result.rows]
    ]


def _table(result: Result) -> str:
    cells, numeric = _cells(result), _numeric_columns(result)
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * size for size in widths])

    def padded(cell: str, size: int, is_numeric: bool) -> str:
        padding = " " * (size - width(cell))
        return padding + cell if is_numeric else cell + padding

    return "\n".join("  ".join(map(padded, row, widths, numeric)).rstrip() for row in cells)


def _json(result: Result) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, float) and not math.isfinite(value):
            return None
        return float(value) if isinstance(value, Decimal) else value

    rows = ({name: plain(value) for name, value in row.items()} for row in result)
    return "[" + ",\n ".join(json.dumps(row, ensure_ascii=False, default=str) for row in rows) + "]"


def _csv(result: Result) -> str:
    def inert(value: Any) -> str:
        # A spreadsheet would run these as formulas; after an apostrophe they are text.
        text = _text(value)
        return f"'{text}" if not _is_number(value) and text.lstrip().startswith(("=", "+", "-", "@")) else text

    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(inert, row) for row in [result.columns, *result.rows])
    return output.getvalue().removesuffix("\n")


def _markdown(result: Result) -> str:
    # An underscore inside a word is never emphasis, and names such as sentence_id read better bare.
    cells = _cells(result, lambda text: re.sub(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text))
    cells.insert(1, ["---:" if is_numeric else "---" for is_numeric in _numeric_columns(result)])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _latex(result: Result) -> str:
    header, *rows = (" & ".join(row) + r" \\" for row in _cells(result, latex_text))
    columns = "".join("r" if is_numeric else "l" for is_numeric in _numeric_columns(result))
    return "\n".join(
        [rf"\begin{{tabular}}{{{columns}}}", r"\hline", header, r"\hline", *rows, r"\hline", r"\end{tabular}"]
    )


_RENDERERS = {"table": _table, "json": _json, "csv": _csv, "markdown": _markdown, "latex": _latex}
