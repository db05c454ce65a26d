"""What loaders yield, whatever the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# Stand-ins used in `RelationLines`. Input that contains either is refused as binary.
FIELD_SEPARATOR = "\x1f"
SPACE_IN_WORD = "\x1e"


class Word(NamedTuple):
    """A head or dependent. For `ellip`, the position or term is its antecedent's."""

    form: str
    position: int | None = None
    term: str | None = None
    first_char: int | None = None
    last_char: int | None = None


class Relation(NamedTuple):
    """One GR. An unspecified slot is None."""

    type: str
    subtype: str | None
    head: Word | None
    dependent: Word | None
    initial_gr: str | None


class RelationLines(NamedTuple):
    """Relations from consecutive lines of a file, packed so that DuckDB can split them in bulk.

    Each line of `text` is a type and exactly that type's slots, between single spaces. A word is the
    fields of `Word` joined by FIELD_SEPARATOR, less the empty ones at the end. `notation.relations` makes these.
    """

    line: int
    text: str


class Term(NamedTuple):
    id: str | None
    sem: str | None
    first_position: int | None
    last_position: int | None
    form: str
    line: int


class Note(NamedTuple):
    text: str
    category: str | None
    line: int


class Markup(NamedTuple):
    """A comment, attribute or element that is kept only to be written again. The table `markup` has the details."""

    part: str = ""
    item: str = ""
    role: str = ""
    name: str | None = None
    text: str = ""
    is_xml: bool = False


class Problem(NamedTuple):
    """A fault in a parse that costs some of its relations but does not stop the load."""

    line: int
    message: str


class Malformed(NamedTuple):
    """Output that cannot be read. A lenient load counts it as one wrong relation or, for an answer, a failed parse."""

    line: int
    message: str
    text: str
    kind: str = "relation"


class Node(NamedTuple):
    """A word of an analysis that is not GR."""

    position: int
    form: str
    lemma: str | None
    tag: str | None
    universal_tag: str | None
    features: str | None
    line: int


class Arc(NamedTuple):
    """An arc of an analysis that is not GR, labelled as its formalism does. Head 0 is the root."""

    head_position: int
    dependent_position: int
    label: str
    line: int


class Bracket(NamedTuple):
    """A phrase of a tree, as written. Positions count words only, so an empty phrase ends before it starts."""

    number: int
    """From 1, in the order in which the phrases open."""
    parent: int
    """The number of the phrase above, or 0."""
    category: str
    functions: str | None
    """The function tags, as in `SBJ-TMP`."""
    coindex: str | None
    trace: str | None
    """The empty element directly below, with the index of its antecedent, as in `*T*-1`."""
    first_position: int
    last_position: int
    line: int


class Multiword(NamedTuple):
    """A token that stands for several words, as "don't" does in CoNLL-U."""

    first_position: int
    last_position: int
    form: str


class Parse(NamedTuple):
    """An analysis for SQL to convert to GR."""

    label_set: str
    nodes: Sequence[Node]
    arcs: Sequence[Arc]
    brackets: Sequence[Bracket] = ()
    multiwords: Sequence[Multiword] = ()


@dataclass(slots=True)
class Sentence:
    """One sentence of a file. A failed parse is a sentence with no relations."""

    file: str
    line: int
    relations: Sequence[RelationLines] = ()
    number: int | None = None
    """The ordinal that the file states, in formats that number their sentences."""
    id: str | None = None
    document_id: str | None = None
    text: str | None = None
    """The text as written, where that is not simply the tokens between spaces."""
    tokens: Sequence[str] = ()
    """Forms with escapes undone. An empty string holds the place of a token that the file omits."""
    lemmas: Sequence[str] = ()
    """One for each token, empty where it is unknown. Those of `parse` need not be repeated here."""
    tags: Sequence[str] = ()
    """Part-of-speech tags, given as the lemmas are."""
    lemmatised: bool = False
    """The words are `lemma+affix`, and the file has no surface forms."""
    terms: Sequence[Term] = ()
    entities: Sequence[Term] = ()
    """Named entities that relations do not name, such as those of one word and those inside a term."""
    notes: Sequence[Note] = ()
    fields: Mapping[str, str] | None = None
    """Anything else that the file says of the sentence, such as PARC's `structure`."""
    parse: Parse | None = None
    problems: Sequence[Problem] = ()
    markup: Sequence[Markup] = ()
