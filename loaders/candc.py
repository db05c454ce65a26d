"""The C&C parser's output (*.out); converted to the conventions of WSJ-GR."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from geniagr_db.files.source import Source
from geniagr_db.notation.lemmas import as_tokens, placed_words
from geniagr_db.notation.relations import notation_in
from geniagr_db.notation.words import Notation
from geniagr_db.records import FIELD_SEPARATOR, Arc, Node, Parse, Sentence
from geniagr_db.scheme import SLOTS

from .candc_raw import TOKEN_LINE, with_categories

NAME = "candc"


def evidence(head: str) -> int:
    if re.search(r"(?m)^[ \t]*+[0-9]++[ \t]*+$|^[ \t]*+(?:sentence\(|<sentence)", head):
        return 0
    return 2 * (len(TOKEN_LINE.findall(head)) + (notation_in(head) is Notation.UNDERSCORE))


def read(source: Source) -> Iterator[Sentence]:
    for sentence, categories in with_categories(source):
        placed = placed_words(sentence.relations)
        sentence.tokens = sentence.tokens or as_tokens(placed)
        if stray := [form for at, form in placed.items() if at > len(sentence.tokens)]:
            source.report(sentence.line, f"'{stray[0][:60]}' lies past the end of its <c> line. Check the file.")
        words = enumerate(zip_longest(sentence.tokens, sentence.lemmas, sentence.tags, categories), 1)
        nodes = [Node(at, form, lemma, tag, None, ccg, sentence.line) for at, (form, lemma, tag, ccg) in words if form]
        arcs = [
            _arc(relation, line)
            for block in sentence.relations
            for line, relation in enumerate(block.text.split("\n"), block.line)
        ]
        sentence.relations, sentence.parse = (), Parse(NAME, nodes, arcs)
        yield sentence


def _arc(relation: str, line: int) -> Arc:
    """Its label is the type and any subtype or initial_gr, as in `ncmod poss`. An end without a position is 0."""
    name, *values = relation.split(" ")
    slots = dict(zip(SLOTS[name], values, strict=True))
    head, dependent = (
        (slots.pop(end, "") + 2 * FIELD_SEPARATOR).split(FIELD_SEPARATOR)[1] for end in ("head", "dependent")
    )
    return Arc(int(head or 0), int(dependent or 0), " ".join([name, *slots.values()]).removesuffix(" _"), line)
