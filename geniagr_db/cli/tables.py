"""Lays out results for a screen or a page: runs side by side, the best in bold, and significant differences marked."""

from collections.abc import Callable, Iterable, Sequence

from geniagr_db.rendering import Figure, Nested
from geniagr_db.result import Result, Row, grouped
from geniagr_db.settings import SIGNIFICANCE

_WORDS = {
    "f1": "F",
    "precision": "P",
    "recall": "R",
    "sd": "SD",
    "gr": "GR",
    "id": "ID",
    "holm": "(Holm)",
}
_HEADINGS = {"p_value": "p", "p_holm": "p (Holm)", "interval": "95% interval", "other_run": "Against"}


def heading(column: str) -> str:
    """A column's name in words, such as "Macro F" for `macro_f1`."""
    if column in _HEADINGS or not column.isidentifier():
        return _HEADINGS.get(column, column)
    words = " ".join(_WORDS.get(word, word) for word in column.split("_"))
    return words[:1].upper() + words[1:]


def scheme_heading(scheme: str) -> str:
    """A scheme's name as a paper gives it, which says whether it scores GRs."""
    if scheme in ("labelled", "unlabelled", "subsumption") or scheme.startswith("greval"):
        return f"GR {scheme}"
    return scheme.upper() if scheme in ("uas", "las", "clas", "mlas", "blex", "upos", "xpos") else scheme


def as_result(rows: Sequence[Row]) -> Result:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    return Result(columns, [tuple(map(row.get, columns)) for row in rows])


def with_figures(scores: Result) -> list[Row]:
    """Score rows whose F says its spread, and whether it is the best of its rivals or significantly below it."""
    rows = list(scores)
    for rivals in grouped(rows, "corpus", "scheme", *scores.columns[3 : scores.columns.index("gold")]).values():
        best = max((row["f1"] for row in rivals if row["f1"] is not None), default=None)
        for row in rivals:
            is_best = len(rivals) > 1 and row["f1"] == best
            if row["f1"] is not None:
                row["f1"] = Figure(row["f1"], row.get("f1_sd"), is_best, is_significant(row.get("p_holm")))
            if "depth" in row:
                row["relation"] = Nested(row["relation"], row["depth"])
    return rows


def relation_order(relations: Iterable[str]) -> dict[str, int]:
    """The place of each relation: in the hierarchy or, for native labels, of which some look like GRs, as they come."""
    from geniagr_db.scheme import SLOTS

    names = dict.fromkeys(relations)
    return {name: place for place, name in enumerate(SLOTS if names.keys() <= SLOTS.keys() else names)}


def is_significant(p: float | None) -> bool:
    return p is not None and p < SIGNIFICANCE


def interval(row: Row, name: str) -> str | None:
    """The bounds `name_low` and `name_high` in one cell."""
    low, high = row.get(f"{name}_low"), row.get(f"{name}_high")
    return None if low is None else f"[{low:.2f}, {high:.2f}]".replace("-", "−")


def side_by_side(rows: Iterable[Row], down: Sequence[str], cells: Callable[[Row], Row]) -> list[Row]:
    """One row for each value of the columns `down`, with the named `cells` of all the rows that have it."""
    return [
        dict(zip(down, key, strict=True)) | {name: cell for row in group for name, cell in cells(row).items()}
        for key, group in grouped(rows, *down).items()
    ]
