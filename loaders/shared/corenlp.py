"""What CoreNLP's JSON and XML say alike."""

import re
from collections.abc import Mapping, Sequence

from geniagr_db.files.source import Source
from geniagr_db.notation.words import conll_column
from geniagr_db.records import Sentence

from .word_rows import add_parse

_FALLBACK_TREE = re.compile(r"\s*+(?:\(ROOT\s++)?\(X(?>(?:\s*+\([^()]*+\))+)[\s)]++")


def corenlp_sentence(
    source: Source,
    line: int,
    tokens: Sequence[tuple[object, object, object]],
    arcs: Mapping[str, tuple[object, object]] | None,
    tree: str,
) -> Sentence:
    """A sentence of each token's word, lemma and tag, and of the head and label at each position."""
    if arcs is None:
        raise source.error(line, "the sentence has no basic dependencies. Add depparse to CoreNLP's annotators.")
    rows = []
    for position, (word, lemma, tag) in enumerate(tokens, 1):
        row = (position, word, lemma, None, tag, None, *arcs.get(str(position), (None, None)), None, None)
        rows.append([conll_column(value) for value in row])
    sentence = Sentence(source.name, line)
    add_parse(source, sentence, [line] * len(rows), rows)
    if sentence.parse and len(rows) > 1 and _FALLBACK_TREE.fullmatch(tree):
        sentence.parse = sentence.parse._replace(arcs=[])
    return sentence
