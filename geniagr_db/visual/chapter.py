"""What a report says of one corpus."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from geniagr_db.result import Row, grouped
from geniagr_db.visual.fetching import Verdicts
from geniagr_db.visual.sentences import ShownSentence


@dataclass
class Chapter:
    summary: Row
    gold_name: str
    kept: list[str]
    """The ids of the sentences that the settings keep."""
    relations: int
    """How many those sentences have."""
    findings: list[Row]
    board: list[Row] = field(default_factory=list)
    """The runs and groups, best first. Each has its `members`, and `also` its F under other schemes."""
    differences: list[Row] = field(default_factory=list)
    counts: list[Row] = field(default_factory=list)
    """The rows of `shown_count`."""
    by_relation: list[Row] = field(default_factory=list)
    errors: dict[str, Verdicts] = field(default_factory=dict)
    sentences: list[ShownSentence] = field(default_factory=list)
    types_below: dict[str, list[str]] = field(default_factory=dict)
    schemes: dict[str, str] = field(default_factory=dict)
    """The description of each scheme that is shown."""
    is_native: bool = False

    @property
    def corpus(self) -> str:
        return str(self.summary["corpus"])

    @property
    def runs(self) -> list[str]:
        """Best first, with a group's runs in its place."""
        return list(dict.fromkeys(run for row in self.board for run in row["members"]))

    @cached_property
    def run_f1(self) -> dict[str, float | None]:
        return {row["run"]: row["run_f1"] for row in self.counts}

    def error_counts(self, run: str, *fields: str) -> Counter[tuple[str | None, ...]]:
        """A run's errors by some fields of their verdicts."""
        errors = (error for own in self.errors[run].values() for error in own)
        return Counter(tuple(getattr(error, name) for name in fields) for error in errors)

    @cached_property
    def relation_rows(self) -> list[Row]:
        """One for each type or label, with an F for each of `runs`."""
        rows = [
            {"name": name, "depth": own[0]["depth"], "count": own[0]["gold"], "f1": self._by_run(own, "f1")}
            for (name,), own in grouped(self.by_relation, "relation").items()
        ]
        order = list(self.types_below)
        return sorted(rows, key=lambda row: -row["count"] if self.is_native else order.index(row["name"]))

    @cached_property
    def length_rows(self) -> list[Row]:
        """One for each band, with an F for each of `runs`."""
        return [
            {"name": name, "depth": 0, "count": len(own) // len(self.runs), "f1": self._by_run(own, "band_f1")}
            for (name,), own in grouped(self.counts, "length").items()
        ]

    def _by_run(self, rows: list[Row], column: str) -> list[float | None]:
        values = {row["run"]: row[column] for row in rows}
        return [values.get(run) for run in self.runs]
