"""A node of a phrase-structure tree, and the families of Penn categories."""

from dataclasses import dataclass, field

from geniagr_db.records import Bracket

NOUNS = frozenset({"NN", "NNS", "NNP", "NNPS"})
VERBS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "AUX", "AUXG"})
ADJECTIVES = frozenset({"JJ", "JJR", "JJS"})
NOUN_PHRASES = frozenset({"NP", "NX", "NML", "NAC", "WHNP"})
PUNCTUATION = frozenset({",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP"})


@dataclass(slots=True, eq=False)
class Constituent:
    """A phrase, a word or an empty element."""

    category: str
    line: int
    functions: tuple[str, ...] = ()
    children: list["Constituent"] = field(default_factory=list)
    position: int = 0
    """The position of the head word. It is 0 for an empty element, and for a phrase that is still open."""
    word: str = ""
    """The head word in lower case."""
    trace: str | None = None
    """For an empty element, its kind as the Penn Treebank writes it, such as `*T*`."""
    antecedent: str | None = None
    """For an empty element, the index of the phrase that it stands for."""
    index: str | None = None
    number: int = 0
    first_position: int = 0

    @property
    def is_phrase(self) -> bool:
        return bool(self.children)

    @property
    def label(self) -> str:
        return "-".join((self.category, *self.functions)) if self.functions else self.category

    def bracket(self, parent: int, last_position: int) -> Bracket:
        functions = "-".join(self.functions) or None
        trace = f"{self.trace}-{self.antecedent}" if self.antecedent else self.trace
        span = self.first_position, last_position
        return Bracket(self.number, parent, self.category, functions, self.index, trace, *span, self.line)
