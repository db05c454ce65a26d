"""Rows with their column names: what every question to a database returns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from geniagr_db.rendering import html, render

Row = dict[str, Any]

_NOTEBOOK_ROWS = 100


@dataclass(frozen=True, repr=False)
class Result:
    """A table of results. Iterating or indexing it gives each row as a dictionary."""

    columns: list[str]
    rows: list[tuple[Any, ...]]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self.columns, row, strict=True)) for row in self.rows)

    def __getitem__(self, index: int) -> dict[str, Any]:
        return dict(zip(self.columns, self.rows[index], strict=True))

    def __repr__(self) -> str:
        return render(self, "table")

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        note = f"<p>The first {_NOTEBOOK_ROWS} of {len(self):,} rows.</p>" if len(self) > _NOTEBOOK_ROWS else ""
        return html(Result(self.columns, self.rows[:_NOTEBOOK_ROWS])) + note if self.columns else ""

    def column(self, name: str) -> list[Any]:
        """The values of one column."""
        index = self.columns.index(name)
        return [row[index] for row in self.rows]

    def select(self, *names: str) -> "Result":
        """The same rows with only these columns."""
        indexes = [self.columns.index(name) for name in names]
        return Result(list(names), [tuple(row[index] for index in indexes) for row in self.rows])

    def without(self, *names: str) -> "Result":
        """The same rows without these columns."""
        return self.select(*(name for name in self.columns if name not in names))

    def to_pandas(self) -> Any:
        """A `pandas.DataFrame`. Install pandas yourself."""
        import pandas

        return pandas.DataFrame(self.rows, columns=self.columns)

    def to_arrow(self) -> Any:
        """A `pyarrow.Table`. Install pyarrow yourself."""
        import pyarrow

        return pyarrow.table({name: self.column(name) for name in self.columns})


def grouped(rows: Iterable[Row], *names: str) -> dict[tuple[Any, ...], list[Row]]:
    """Rows by the values of some columns, in the order in which these first occur."""
    groups: dict[tuple[Any, ...], list[Row]] = {}
    for row in rows:
        groups.setdefault(tuple(map(row.get, names)), []).append(row)
    return groups


def fetched(cursor: Any) -> Result:
    """All the rows of a statement that has just been executed."""
    names: list[str] = []
    for name, *_ in cursor.description or ():
        # Rows are dictionaries, so a repeated name would lose a column.
        names.append(next(new for new in chain([name], (f"{name}_{n}" for n in count(1))) if new not in names))
    return Result(names, cursor.fetchall())
