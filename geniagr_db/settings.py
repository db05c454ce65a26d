"""The fixed choices that the API and the command line share."""

from typing import Literal

Slots = Literal["all", "head-dep", "head-dep-ncsubj"]
TermMatch = Literal["collapse", "head"]
Listable = Literal["corpora", "runs", "tables", "views", "checks", "queries", "schemes", "formats"]
