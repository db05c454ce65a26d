"""Makes a dependency parse of rows that have CoNLL-U's ten columns, one row for each word."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.words import undo_penn_escapes
from geniagr_db.records import Arc, Malformed, Multiword, Node, Parse, Problem, Sentence

from .tree_problems import tree_problems

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
NUMBERS = [str(number) for number in range(limits.SENTENCE_TOKENS + 2)]
SPACE = "SPACE"
"""The universal tag that spaCy gives to a token of white space."""

_UPOS = "ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_UNIVERSAL_TAGS = {tag: tag for tag in _UPOS.split()}
_BLANK = {"_": None, "": None}

# A named tuple's own constructor would take a third of the reading time.
_node, _arc = partial(tuple.__new__, Node), partial(tuple.__new__, Arc)


def add_parse(
    source: Source,
    sentence: Sentence,
    lines: Sequence[int],
    rows: Sequence[Sequence[str]],
    multiwords: Sequence[Multiword] = (),
) -> None:
    """Give a sentence the tokens and parse of its rows. The label set is settled later, for the whole file."""
    if not rows:
        return
    _, written, lemmas, coarse, fine, features, heads, labels, _, _ = zip(*rows, strict=True)
    if SPACE in coarse:
        add_parse(source, sentence, *_without_spaces(lines, rows, multiwords))
        return
    forms = undo_penn_escapes("\t".join(written)).split("\t")
    tags: Iterable[str | None] = fine
    if not _BLANK.keys().isdisjoint(fine):
        tags = map(_penn_tag, coarse, fine)
    columns = (_values(lemmas), tags, map(_UNIVERSAL_TAGS.get, coarse), _values(features))
    nodes = list(map(_node, zip(range(1, len(rows) + 1), forms, *columns, lines, strict=True)))
    arcs, problems = _arcs(source, rows, heads, labels, lines)
    sentence.tokens = forms
    sentence.parse = Parse("ud2", nodes, arcs, multiwords=multiwords)
    sentence.problems = problems + tree_problems(arcs)


def _without_spaces(
    lines: Sequence[int], rows: Sequence[Sequence[str]], multiwords: Sequence[Multiword]
) -> tuple[list[int], list[list[str]], list[Multiword]]:
    """The words alone, numbered again. A word that hung from a space hangs from the space's head."""
    kept = [position for position, row in enumerate(rows, 1) if row[3] != SPACE]
    heads = {"0": "0"} | {str(old): str(new) for new, old in enumerate(kept, 1)}
    above = {row[0]: row[6] for row in rows if row[3] == SPACE}
    words = [list(rows[position - 1]) for position in kept]
    for word in words:
        head = word[6]
        for _ in above:
            head = "0" if above.get(head) == head else above.get(head, head)
        word[6] = heads.get(head, head)
    spans = [
        Multiword(bisect_left(kept, first) + 1, bisect_right(kept, last), form) for first, last, form in multiwords
    ]
    return [lines[position - 1] for position in kept], words, spans


def _values(column: Sequence[str]) -> Iterator[str | None]:
    return map(_BLANK.get, column, column)


def _penn_tag(coarse: str, fine: str) -> str | None:
    """Some files have their Penn tags in the column for universal ones."""
    tag = coarse if fine in _BLANK and coarse not in _UNIVERSAL_TAGS else fine
    return _BLANK.get(tag, tag)


def _arcs(
    source: Source, rows: Sequence[Sequence[str]], heads: Sequence[str], labels: Sequence[str], lines: Sequence[int]
) -> tuple[list[Arc], list[Problem]]:
    numbers = dict(zip(NUMBERS, range(len(heads) + 1), strict=False))
    arcs = list(map(_arc, zip(map(numbers.get, heads), range(1, len(heads) + 1), labels, lines, strict=True)))
    problems = []
    for arc in [arc for arc in arcs if arc[0] is None or arc[0] == arc[1]]:
        head, position, label, line = arc
        if head and label.lower() == "root":  # As in spaCy's own objects.
            arcs[arcs.index(arc)] = Arc(0, position, label, line)
            continue
        arcs.remove(arc)
        message = f"The head of word {position}, {heads[position - 1][:20]!r}, is no other word of the sentence."
        if source.is_lenient and label != "_":
            source.malformed(Malformed(line, message, "\t".join(rows[position - 1])))
        elif label != "_" or any(map(str.isalnum, rows[position - 1][1])):  # Some parsers attach no punctuation.
            problems.append(Problem(line, message))
    return arcs, problems
