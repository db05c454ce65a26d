"""The choices and defaults that the API and the command line share."""

from collections.abc import Iterable
from typing import Literal, TypedDict

Names = str | Iterable[str] | None

Slots = Literal["all", "head-dep", "head-dep-ncsubj"]
TermMatch = Literal["collapse", "head"]
WrittenFormat = Literal["gr-xml", "wsj-gr", "gr", "text", "tokens"]
Listable = Literal["corpora", "runs", "groups", "tables", "views", "checks", "queries", "schemes", "formats"]

ErrorKind = Literal["wrong type", "wrong head", "wrong slot", "missing", "spurious"]
ErrorView = Literal["kind", "relation", "confusion", "pattern", "dependent", "sentence", "error"]
Change = Literal["fixed", "broken"]
Unit = Literal["sentence", "document"]
DomainView = Literal["relation"]

NO_TYPE = "none"
"""Stands for the absent side of a missing or spurious relation, in summaries and filters."""

SEED = 0
RESAMPLES = 10_000
SIGNIFICANCE = 0.05

FIGURE_WIDTH = 900
"""In pixels. Across a page, the words of a figure this wide are about the size of a footnote's."""

SENTENCES_DRAWN = 2_000
"""By default a report's browser stops here, at some 2 MB for two runs."""


class Settings(TypedDict, total=False):
    """The keyword arguments that every method that scores takes.

    - `slots`: which slots must agree; "all" by default.
    - `term_match`: whether any word of a term stands for it ("collapse", the default) or only its last ("head").
    - `exclude`: the ids of documents or sentences to leave out.
    - `common`: score only the sentences that every one of the runs parsed.
    - `where`: score only the sentences that meet this SQL condition on the table `sentence`.
    - `ceiling`: one run or several whose errors are charged to nobody, such as a treebank's own trees.
    """

    slots: Slots
    term_match: TermMatch
    exclude: Names
    common: bool
    where: str | None
    ceiling: Names


class SearchOptions(TypedDict, total=False):
    """Where and how to search for a pattern."""

    corpus: str | None
    run: str | None
    where: str | None
    count: Names
    through_coordination: bool


def listed(names: Names) -> list[str]:
    """One name or several as a list."""
    return [names] if isinstance(names, str) else list(names or ())
