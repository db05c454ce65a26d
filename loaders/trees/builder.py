"""Builds a sentence's head-marked arcs from its brackets, from the bottom up and so without recursion.

An arc joins the head word of a phrase to the head word of one of its other children. Its label is the phrase, the
head child and that child, between spaces: `S VP NP-SBJ`. A conjunct after the first has the function tag CONJ.
An arc to the antecedent of an empty element has the element's kind as a fourth part: `S VP NP-SBJ *T*`.
"""

from itertools import pairwise

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.records import Arc, Bracket, Node, Parse, Problem, Sentence

from .constituent import NOUN_PHRASES, Constituent
from .coordination import conjunct_spans
from .heads import head_child

LABEL_SET = "penn"
ROOTS = frozenset({"", "ROOT", "TOP", "S1"})


class TreeBuilder:
    """Takes one tree in reading order, through `open`, `add_word`, `add_empty` and `close`."""

    def __init__(self, source: Source, line: int) -> None:
        self.problems: list[Problem] = []
        self._source = source
        self._open: list[Constituent] = [Constituent("ROOT", line)]
        self._nodes: list[Node] = []
        self._arcs: list[Arc] = []
        self._brackets: list[Bracket] = []
        self._indexed: dict[str, Constituent] = {}
        self._traces: list[tuple[Constituent, Constituent, Constituent]] = []

    @property
    def depth(self) -> int:
        return len(self._open) - 1

    def open(self, category: str, functions: tuple[str, ...], index: str | None, line: int) -> None:
        if self.depth >= limits.NESTING_DEPTH:
            raise self._source.error(
                line,
                f"the tree is nested more deeply than the limit of {limits.NESTING_DEPTH}. "
                "Check that its phrases are closed.",
            )
        number, first = len(self._brackets) + self.depth + 1, len(self._nodes) + 1
        phrase = Constituent(category, line, functions, number=number, first_position=first, index=index)
        self._open.append(phrase)

    def add_word(self, tag: str, form: str, line: int) -> None:
        position = len(self._nodes) + 1
        self._nodes.append(Node(position, form, None, tag, None, None, line))
        self._open[-1].children.append(Constituent(tag, line, (), [], position, form.lower()))

    def add_empty(self, kind: str, antecedent: str | None) -> None:
        """An empty element. It makes the open phrase a trace, unless that also has words."""
        phrase = self._open[-1]
        phrase.trace, phrase.antecedent = kind, antecedent

    def close(self) -> None:
        phrase = self._open.pop()
        self._brackets.append(phrase.bracket(self._open[-1].number, len(self._nodes)))
        self._mark_head(phrase)
        self._open[-1].children.append(phrase)
        if phrase.index:
            self._indexed[phrase.index] = phrase

    def sentence(self) -> Sentence:
        """The finished sentence. Phrases that are still open end with it."""
        while self.depth:
            self.close()
        root = self._open[0]
        top = [child for child in root.children if child.position]
        self._arcs += [Arc(0, child.position, f"ROOT ROOT {child.label}", child.line) for child in top]
        for phrase, head, empty in self._traces:
            antecedent = self._indexed.get(empty.antecedent or "")
            if antecedent and antecedent.position not in (0, head.position):
                label = f"{phrase.category} {head.category} {empty.label} {empty.trace}"
                self._arcs.append(Arc(head.position, antecedent.position, label, empty.line))
        return Sentence(
            self._source.name,
            root.line,
            tokens=[node.form for node in self._nodes],
            parse=Parse(LABEL_SET, self._nodes, self._arcs, sorted(self._brackets)),
            problems=self.problems,
        )

    def _mark_head(self, phrase: Constituent) -> None:
        children = [child for child in phrase.children if child.position]
        if not children:
            return
        if len(children) > 1 and phrase.category in NOUN_PHRASES:
            children = self._with_possessor_grouped(phrase, children)
        head = self._head_of(phrase, children)
        phrase.position, phrase.word = head.position, head.word
        self._traces += [(phrase, head, child) for child in phrase.children if child.antecedent and not child.position]

    def _with_possessor_grouped(self, phrase: Constituent, children: list[Constituent]) -> list[Constituent]:
        """GENIA leaves "the cell 's nucleus" flat."""
        stop = next((at for at, child in enumerate(children[1:-1], 2) if child.category == "POS"), 0)
        if not stop:
            return children
        head = self._head_of(phrase, children[:stop])
        return [Constituent("NP", head.line, (), children[:stop], head.position, head.word), *children[stop:]]

    def _head_of(self, phrase: Constituent, children: list[Constituent]) -> Constituent:
        """Attach the children to their head. The first conjunct heads the rest, and takes what they share."""
        if len(children) == 1:
            return children[0]
        spans = conjunct_spans(phrase.category, children)
        if not spans:
            return self._attach(phrase, children)
        first, *later = (self._attach(phrase, children[span]) for span in spans)
        for conjunct in later:
            conjunct.functions += ("CONJ",)
        between = [child for left, right in pairwise(spans) for child in children[left.stop : right.start]]
        self._attach(phrase, later + between, first)
        outside = [*children[: spans[0].start], first, *children[spans[-1].stop :]]
        # In a noun phrase, the conjuncts may only be the modifiers of a later noun.
        return self._attach(phrase, outside, None if phrase.category in NOUN_PHRASES else first)

    def _attach(self, phrase: Constituent, children: list[Constituent], head: Constituent | None = None) -> Constituent:
        head = head or head_child(phrase.category, children, phrase.category == "VP" and self._follows_there())
        for child in children:
            if child is not head:
                label = f"{phrase.category} {head.category} {child.label}"
                self._arcs.append(Arc(head.position, child.position, label, child.line))
        return head

    def _follows_there(self) -> bool:
        """Whether the clause that is open has an existential subject."""
        clause = next(phrase for phrase in reversed(self._open) if phrase.category != "VP")
        return any(child.position and self._nodes[child.position - 1].tag == "EX" for child in clause.children[-3:])
