"""The HTML report: one file, with its styles, script and diagrams inside it."""

import base64
import math
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

from geniagr_db import __version__
from geniagr_db.analysis_settings import ErrorKind
from geniagr_db.result import Result
from geniagr_db.scheme import SLOTS
from geniagr_db.visual.layout import lay_out
from geniagr_db.visual.placement import place
from geniagr_db.visual.sentences import ShownSentence
from geniagr_db.visual.templating import render, templates, without_controls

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
    sentences: Sequence[ShownSentence] = ()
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

    def browser_data(self) -> dict[str, Any]:
        """What the script filters by, and the cards that it shows."""
        keys: dict[str, int] = {}
        sentences = [
            {
                "id": sentence.id,
                "text": sentence.text or " ".join(_words(sentence)),
                "keys": [
                    sorted({keys.setdefault(pair.key, len(keys)) for pair in sentence.comparisons()[run]})
                    for run in self.runs or [""]
                ],
                "cards": self._cards(sentence),
            }
            for sentence in self.sentences
        ]
        return {"keys": list(keys), "below": self.types_below, "sentences": sentences}

    def _cards(self, sentence: ShownSentence) -> str:
        """A sentence's HTML for each run. Deflated, since diagrams are bulky and few are ever on the screen."""
        comparisons = sentence.comparisons()
        card = templates().get_template("card.html").module.card  # type: ignore[attr-defined]
        cards = (
            card(sentence, run, comparisons[run], lay_out(place(sentence, comparisons[run])))
            for run in self.runs or [""]
        )
        return base64.b64encode(zlib.compress(without_controls("".join(cards)).encode(), 1)).decode()


def html(chapters: list[Chapter], scheme: str) -> str:
    return render(
        "report.html",
        chapters=chapters,
        scheme=scheme,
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


def _words(sentence: ShownSentence) -> list[str]:
    """What can be searched for in a sentence that has no text."""
    named = (word.form for relation in sentence.relations for word in (relation.head, relation.dependent) if word)
    return list(dict.fromkeys(named))
