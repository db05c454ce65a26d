"""A node of a phrase-structure tree, and the families of Penn categories."""

from dataclasses import dataclass, field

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
    """The position of the head word. It is 0 for an empty element, and for a phrase whose head is not yet found."""
    word: str = ""
    """The head word in lower case."""
    tag: str = ""
    """The head word's tag."""
    trace: str | None = None
    """For an empty element, its kind as the Penn Treebank writes it, such as `*T*`."""
    antecedent: str | None = None
    """For an empty element, the index of the phrase that it stands for."""
    index: str | None = None
    stands_for: "Constituent | None" = None

    @property
    def is_phrase(self) -> bool:
        return bool(self.children)

    @property
    def label(self) -> str:
        return "-".join((self.category, *self.functions)) if self.functions else self.category

    def take_head(self, head: "Constituent") -> None:
        self.position, self.word, self.tag = head.position, head.word, head.tag

    def phrases(self) -> list["Constituent"]:
        """This phrase and those within it, in the order in which they open. Deep trees rule out recursion."""
        found, waiting = [], [self]
        while waiting:
            found.append(phrase := waiting.pop())
            waiting += [child for child in reversed(phrase.children) if child.children]
        return found
