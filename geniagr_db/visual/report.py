"""The HTML report: one file, with its styles, script and diagrams inside it."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from geniagr_db import __version__
from geniagr_db.result import Result
from geniagr_db.scheme import SLOTS
from geniagr_db.settings import ErrorKind
from geniagr_db.visual.templating import render

FINDINGS_LISTED = 200
_NO_ROWS = Result([], [])


class Axis(NamedTuple):
    ticks: range

    @classmethod
    def covering(cls, values: Iterable[float | None]) -> "Axis":
        known = [value for value in values if value is not None] or [0, 100]
        step = next(step for step in (1, 2, 5, 10, 20) if max(known) - min(known) <= 5 * step)
        high = max(math.ceil(max(known) / step), 1)
        return cls(range(min(math.floor(min(known) / step), high - 1) * step, high * step + 1, step))

    def across(self, value: float) -> str:
        return f"{100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]):.2f}%"

    def down(self, value: float) -> str:
        return self.across(self.ticks[0] + self.ticks[-1] - value)


@dataclass
class Chapter:
    """What the report says of one corpus."""

    summary: dict[str, Any]
    gold_name: str
    types_below: dict[str, list[str]]
    browser: dict[str, Any] = field(default_factory=dict)
    findings: Result = _NO_ROWS
    errors: Result = _NO_ROWS
    board: Result = _NO_ROWS
    differences: Result = _NO_ROWS
    by_relation: Result = _NO_ROWS
    by_length: Result = _NO_ROWS

    @property
    def runs(self) -> list[str]:
        """Best first."""
        return [row["run"] for row in self.board]

    def error_counts(self, *columns: str) -> Counter[tuple[str, ...]]:
        """Errors by some columns. An empty name stands for the type of an absent relation."""
        counts: Counter[tuple[str, ...]] = Counter()
        for row in self.errors:
            counts[tuple(row[column] or "" for column in columns)] += row["errors"]
        return counts

    def types_in_errors(self, column: str) -> list[str]:
        present = self.error_counts(column)
        return [name for name in (*SLOTS, "") if (name,) in present]


def html(chapters: list[Chapter], scheme: str, remark: str | None) -> str:
    return render(
        "report.html",
        chapters=chapters,
        scheme=scheme,
        remark=remark,
        version=__version__,
        kinds=get_args(ErrorKind),
        findings_listed=FINDINGS_LISTED,
        axis_covering=Axis.covering,
        grouped=_grouped,
    )


def _grouped(result: Result, column: str) -> dict[Any, list[dict[str, Any]]]:
    """Rows by a column's value, in the order in which the values first come."""
    groups: dict[Any, list[dict[str, Any]]] = {}
    for row in result:
        groups.setdefault(row[column], []).append(row)
    return groups
