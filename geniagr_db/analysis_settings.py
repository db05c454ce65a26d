"""The choices and defaults of error analysis and comparison, which the API and the command line share."""

from typing import Literal

ErrorKind = Literal["wrong type", "wrong head", "wrong slot", "missing", "spurious"]
ErrorView = Literal["kind", "relation", "confusion", "pattern", "dependent", "sentence", "error"]
Change = Literal["fixed", "broken"]
Unit = Literal["sentence", "document"]
DomainView = Literal["relation"]

NO_TYPE = "none"
"""Stands for the absent side of a missing or spurious relation, in summaries and filters."""

SEED = 0
RESAMPLES = 10_000
MOST_RESAMPLES = 1_000_000
