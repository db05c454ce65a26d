"""Builds a sentence from a tree's brackets."""

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.records import Bracket, Node, Parse, Problem, Sentence

from .arcs import head_marked_arcs
from .constituent import Constituent

LABEL_SET = "penn"
ROOTS = frozenset({"", "ROOT", "TOP", "S1"})

# GR has no node for these, however a parser tags them, unless they mark a possessor.
_MARKS = {**dict.fromkeys("([{", "-LRB-"), **dict.fromkeys(")]}", "-RRB-"), "'": "''"}


class TreeBuilder:
    """Takes one tree in reading order, through `open`, `add_word`, `add_empty` and `close`."""

    def __init__(self, source: Source, line: int) -> None:
        self.problems: list[Problem] = []
        self._source = source
        # Each open phrase has its number and its first position.
        self._open = [(Constituent("ROOT", line), 0, 1)]
        self._nodes: list[Node] = []
        self._brackets: list[Bracket] = []

    @property
    def depth(self) -> int:
        return len(self._open) - 1

    @property
    def _phrase(self) -> Constituent:
        return self._open[-1][0]

    def open(self, category: str, functions: tuple[str, ...], index: str | None, line: int) -> None:
        if self.depth >= limits.NESTING_DEPTH:
            raise self._source.error(
                line,
                f"the tree is nested more deeply than the limit of {limits.NESTING_DEPTH}. "
                "Check that its phrases are closed.",
            )
        phrase = Constituent(category, line, functions, index=index)
        self._phrase.children.append(phrase)
        self._open.append((phrase, len(self._brackets) + len(self._open), len(self._nodes) + 1))

    def add_word(self, tag: str, form: str, line: int) -> None:
        position = len(self._nodes) + 1
        self._nodes.append(Node(position, form, None, tag, None, None, line))
        category = tag if tag == "POS" else _MARKS.get(form, tag)
        self._phrase.children.append(Constituent(category, line, (), [], position, form.lower(), tag))

    def add_empty(self, kind: str, antecedent: str | None) -> None:
        """An empty element. It makes the open phrase a trace, unless that also has words."""
        self._phrase.trace, self._phrase.antecedent = kind, antecedent

    def close(self) -> None:
        phrase, number, first = self._open.pop()
        trace = f"{phrase.trace}-{phrase.antecedent}" if phrase.antecedent else phrase.trace
        written = phrase.category, "-".join(phrase.functions) or None, phrase.index, trace
        self._brackets.append(Bracket(number, self._open[-1][1], *written, first, len(self._nodes), phrase.line))

    def sentence(self) -> Sentence:
        """The finished sentence. Phrases that are still open end with it."""
        while self.depth:
            self.close()
        arcs = head_marked_arcs(self._phrase, any(bracket.trace for bracket in self._brackets))
        return Sentence(
            self._source.name,
            self._phrase.line,
            tokens=[node.form for node in self._nodes],
            parse=Parse(LABEL_SET, self._nodes, arcs, sorted(self._brackets)),
            problems=self.problems,
        )
