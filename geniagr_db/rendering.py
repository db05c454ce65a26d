"""Prints rows in the five output formats. In each, corpus text stays text."""

import csv
import io
import json
import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Literal, NamedTuple, Protocol

from geniagr_db.latex import latex_text

Format = Literal["table", "json", "csv", "markdown", "latex"]

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Rows(Protocol):
    @property
    def columns(self) -> list[str]: ...

    @property
    def rows(self) -> list[tuple[Any, ...]]: ...


class Figure(NamedTuple):
    """A number as a table of results prints it: with a group's spread, in bold if best, and marked if significant."""

    value: float
    spread: float | None = None
    is_best: bool = False
    is_marked: bool = False


class Nested(NamedTuple):
    """A name at some depth in a hierarchy."""

    name: str
    depth: int


class _Markup(NamedTuple):
    """How a format writes text, emphasis and indents."""

    escape: Callable[[str], str] = str
    bold: str = "{}"
    mark: str = "†"
    indent: str = "  "
    minus: str = "-"


def render(result: Rows, output_format: Format) -> str:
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


def counted(count: int, noun: str) -> str:
    """A count with its noun, as in `1 run` and `2,000 runs`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _text(value: Any) -> str:
    if isinstance(value, bool | list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal | Figure) and not isinstance(value, bool)


class _Column(NamedTuple):
    heading: str
    cells: list[str]
    is_numeric: bool


def _columns(result: Rows, markup: _Markup) -> list[_Column]:
    """The cells as text, a column at a time, so that each distinct value is formatted only once."""
    columns, escape = [], markup.escape
    for index, name in enumerate(result.columns):
        values = [row[index] for row in result.rows]
        texts = {value: escape(printable(value)) for value in {value for value in values if type(value) is str}}
        cells = [texts[value] if type(value) is str else _cell(value, markup) for value in values]
        columns.append(_Column(escape(printable(name)), cells, not texts and any(map(_is_number, values))))
    return columns


def _cell(value: Any, markup: _Markup) -> str:
    if isinstance(value, Nested):
        return markup.indent * value.depth + markup.escape(value.name)
    if isinstance(value, Figure):
        text = (markup.bold if value.is_best else "{}").format(_cell(round(value.value, 2), markup))
        spread = "" if value.spread is None else markup.escape(f" ± {value.spread:.2f}")
        return text + spread + markup.mark * value.is_marked
    if _is_number(value):
        return display(value).replace("-", markup.minus)
    return "" if value is None else markup.escape(display(value))


def _table(result: Rows) -> str:
    padded = []
    for heading, cells, is_numeric in _columns(result, _Markup()):
        if is_numeric and any(cell.endswith("†") for cell in cells):
            cells = [cell if cell.endswith("†") else f"{cell} " for cell in cells]
        widths = {cell: width(cell) for cell in {heading, *cells}}
        size = max(widths.values())
        pad = str.rjust if is_numeric else str.ljust
        texts = {cell: pad(cell, size + len(cell) - taken) for cell, taken in widths.items()}
        padded.append([texts[heading], "-" * size, *map(texts.__getitem__, cells)])
    return "\n".join("  ".join(row).rstrip() for row in zip(*padded, strict=True))


def _json(result: Rows) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, float) and not math.isfinite(value):
            return None
        return float(value) if isinstance(value, Decimal) else value

    rows = ({name: plain(value) for name, value in zip(result.columns, row, strict=True)} for row in result.rows)
    return "[" + ",\n ".join(json.dumps(row, ensure_ascii=False, default=str) for row in rows) + "]"


def _csv(result: Rows) -> str:
    def inert(value: Any) -> str:
        # A spreadsheet would run these as formulas; after an apostrophe they are text.
        text = _text(value)
        return f"'{text}" if not _is_number(value) and text.lstrip().startswith(("=", "+", "-", "@")) else text

    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(inert, row) for row in [result.columns, *result.rows])
    return output.getvalue().removesuffix("\n")


def _markdown(result: Rows) -> str:
    # An underscore inside a word is never emphasis, and names such as sentence_id read better bare.
    special = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])")
    markup = _Markup(lambda text: special.sub(r"\\\g<0>", text), "**{}**", indent="&emsp;")
    columns = [
        [heading, "---:" if is_numeric else "---", *cells] for heading, cells, is_numeric in _columns(result, markup)
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))


def _latex(result: Rows) -> str:
    columns = _columns(result, _Markup(latex_text, r"\textbf{{{}}}", r"\rlap{$^\dagger$}", r"\quad{}", "$-$"))
    lines = zip(*([column.heading, *column.cells] for column in columns), strict=True)
    header, *rows = (" & ".join(line) + r" \\" for line in lines)
    alignment = "".join("r" if column.is_numeric else "l" for column in columns)
    return "\n".join(
        [rf"\begin{{tabular}}{{{alignment}}}", r"\hline", header, r"\hline", *rows, r"\hline", r"\end{tabular}"]
    )


def html(result: Rows) -> str:
    """The rows as an HTML table, for a notebook."""
    from html import escape

    columns = _columns(result, _Markup(escape))
    sides = ["right" if column.is_numeric else "left" for column in columns]
    lines = zip(*([column.heading, *column.cells] for column in columns), strict=True)
    header, *rows = (
        "".join(f'<{tag} style="text-align: {side}">{cell}</{tag}>' for side, cell in zip(sides, line, strict=True))
        for tag, line in zip(["th", *["td"] * len(result.rows)], lines, strict=True)
    )
    # The classes keep a notebook from reading the text between two dollar signs as mathematics.
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><thead><tr>{header}</tr></thead>'
        f"<tbody>{''.join(f'<tr>{row}</tr>' for row in rows)}</tbody></table>"
    )


_RENDERERS = {"table": _table, "json": _json, "csv": _csv, "markdown": _markdown, "latex": _latex}
