"""The choices and defaults that the API and the command line share."""

from typing import Literal

Slots = Literal["all", "head-dep", "head-dep-ncsubj"]
TermMatch = Literal["collapse", "head"]
WrittenFormat = Literal["gr-xml", "wsj-gr", "gr"]
Listable = Literal["corpora", "runs", "tables", "views", "checks", "queries", "schemes", "formats"]

ErrorKind = Literal["wrong type", "wrong head", "wrong slot", "missing", "spurious"]
ErrorView = Literal["kind", "relation", "confusion", "pattern", "dependent", "sentence", "error"]
Change = Literal["fixed", "broken"]
Unit = Literal["sentence", "document"]
DomainView = Literal["relation"]

NO_TYPE = "none"
"""Stands for the absent side of a missing or spurious relation, in summaries and filters."""

SEED = 0
RESAMPLES = 10_000

FIGURE_WIDTH = 900
"""In pixels. Across a page, the words of a figure this wide are about the size of a footnote's."""

SENTENCES_DRAWN = 2_000
"""By default a report's browser stops here, at some 10 MB for two runs."""
