"""CoNLL-U or CoNLL-X, with UD, basic Stanford or ClearNLP (spaCy) labels; converted to GR."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.words import undo_penn_escapes
from geniagr_db.records import Arc, Node, Parse, Problem, Sentence

from .shared.tree_problems import tree_problems

NAME = "conll"

_WORD_LINE = re.compile(
    r"(?m)^[ \t]*[0-9]+ *\t(?:[^\t\n]*\t){5} *(?:[0-9]+|_) *\t([^\t\n]+)"
    r"|^ *[0-9]+ +(?:\S+ +){5}[0-9]+ +(\S+) +\S+ +\S+ *$"
)
_NOT_A_WORD = re.compile(r"[0-9]+[-.][0-9]+")
_FACT = re.compile(r"#\s*(sent_id|text|newdoc)(?: id)?\s*(?:=\s*(.*))?", re.IGNORECASE)
_UPOS = "ADJ ADP ADV AUX CCONJ CONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
_UNIVERSAL_TAGS = {tag: tag for tag in _UPOS.split()}
_CHECK_WHOLE = "Check that the file is whole, and that joined files each end with a newline."
_BLANK = {"_": None, "": None}
_NUMBERS = [str(number) for number in range(limits.SENTENCE_TOKENS + 2)]

# The labels that some label sets have and others lack.
_PREPOSITION_HEADED = "prep pobj pcomp acomp attr poss npadvmod quantmod predet preconj prt"
_BEFORE_UD2 = "dobj nsubjpass csubjpass auxpass neg"
_AFTER_STANFORD = "compound nummod acl case nmod"
_UNIVERSAL = "cop iobj nmod:poss acl:relcl compound:prt cc:preconj det:predet nmod:tmod nmod:npmod"
_TELLING_LABELS = {
    "ud2": f"{_AFTER_STANFORD} {_UNIVERSAL} obj obl nsubj:pass aux:pass flat fixed",
    "ud1": f"{_AFTER_STANFORD} {_UNIVERSAL} {_BEFORE_UD2} mwe name",
    "clearnlp": f"{_AFTER_STANFORD} {_PREPOSITION_HEADED} {_BEFORE_UD2} relcl agent dative oprd intj",
    "stanford": f"{_PREPOSITION_HEADED} {_BEFORE_UD2} cop iobj mwe nn num number rcmod vmod partmod infmod possessive",
}
_LABELS_OF = {name: frozenset(labels.split()) for name, labels in _TELLING_LABELS.items()}

# A named tuple's own constructor would take a third of the reading time.
_node, _arc = partial(tuple.__new__, Node), partial(tuple.__new__, Arc)


def evidence(head: str) -> int:
    return len(_WORD_LINE.findall(head[:16000]) or _WORD_LINE.findall(head))


def read(source: Source) -> Iterator[Sentence]:
    opening = {(tabbed or spaced).strip().lower() for tabbed, spaced in _WORD_LINE.findall(source.head)}
    usual = _label_set(opening, "clearnlp" if "\tROOT\t" in source.head else "ud2")
    document = None
    for line, facts, lines, rows in _blocks(source):
        document = facts.get("newdoc", document)
        sentence = Sentence(source.name, line, id=facts.get("sent_id"), document_id=document, text=facts.get("text"))
        if rows:
            _add_parse(source, sentence, lines, rows, usual)
        yield sentence


def _label_set(labels: set[str], usual: str) -> str:
    """The file's usual label set, unless another explains more of the labels, as it may in joined files."""
    return max([usual, *_LABELS_OF], key=lambda name: len(labels & _LABELS_OF[name]))


def _blocks(source: Source) -> Iterator[tuple[int, dict[str, str | None], list[int], list[list[str]]]]:
    """Each sentence's first line, its comments' facts, and its words' lines and columns.

    A sentence ends where the next begins, since blank lines get lost and doubled.
    """
    facts: dict[str, str | None] = {}
    lines: list[int] = []
    rows: list[list[str]] = []
    start = 0
    for line, text in source.lines():
        row = text.split("\t")
        if len(row) != 10 or row[0] != _NUMBERS[len(rows) + 1] or " \t" in text or "\t " in text or not start:
            if not (text := text.strip()):
                continue
            fact = _FACT.fullmatch(text)
            if not fact and not (row := _columns(source, line, text, may_be_title=not rows or not text[0].isdigit())):
                continue
            key = fact[1].lower() if fact else None
            is_failed_parse = key in facts or (key == "newdoc" and bool(facts))
            if (rows and (fact or row[0] == "1")) or (is_failed_parse and facts.keys() != {"newdoc"}):
                yield start, facts, lines, rows
                start, facts, lines, rows = 0, {}, [], []
            start = start or line
            if fact:
                facts[fact[1].lower()] = fact[2] or None
                continue
            if row[0] != _NUMBERS[len(rows) + 1]:
                raise source.error(
                    line, f"word {len(rows) + 1} was expected, not {row[0]}. Number each sentence's words from 1."
                )
        lines.append(line)
        rows.append(row)
        if len(rows) > limits.SENTENCE_TOKENS:
            raise source.error(
                start,
                f"the sentence has more than the limit of {limits.SENTENCE_TOKENS:,} tokens. "
                "Check that the parser split the text into sentences.",
            )
    if rows or facts.keys() - {"newdoc"}:
        yield start, facts, lines, rows


def _columns(source: Source, line: int, text: str, *, may_be_title: bool) -> list[str]:
    """The ten columns of an untidy word line. A comment, a title, a range and an empty node have none."""
    row = [column.strip() for column in text.split("\t" if "\t" in text else None)]
    if text.startswith("#") or _NOT_A_WORD.fullmatch(row[0]):
        return []
    if row[0].isdigit() and 8 <= len(row) <= 10 and ("\t" in text or _WORD_LINE.match(text)):
        return row + ["_"] * (10 - len(row))
    if row[0].upper() == "ID" or (may_be_title and "\t" not in text and row[0] != "1"):
        return []
    source.report(
        line,
        f"a word's line has its number and nine more columns between tabs, but this has {len(row)} and starts with "
        f"{row[0][:20]!r}. {_CHECK_WHOLE}",
    )
    return row[:1] + ["_"] * 9 if row[0].isdigit() else []


def _add_parse(source: Source, sentence: Sentence, lines: list[int], rows: list[list[str]], usual: str) -> None:
    _, written, lemmas, coarse, fine, features, heads, labels, _, _ = zip(*rows, strict=True)
    if "" in written:
        source.report(lines[written.index("")], "the word's form is empty. Write the word in the second column.")
    if _FACT.search(rows[-1][-1]):
        source.report(lines[-1], f"a comment starts at the end of a word's line. {_CHECK_WHOLE}")
    forms = undo_penn_escapes("\t".join(written)).split("\t")
    tags: Iterable[str | None] = fine
    if not _BLANK.keys().isdisjoint(fine):
        tags = map(_penn_tag, coarse, fine)
    positions = range(1, len(rows) + 1)
    columns = (_values(lemmas), tags, map(_UNIVERSAL_TAGS.get, coarse), _values(features))
    nodes = list(map(_node, zip(positions, forms, *columns, lines, strict=True)))
    arcs, problems = _arcs(heads, labels, lines)
    sentence.tokens = forms
    sentence.parse = Parse(_label_set(set(map(str.lower, labels)), usual), nodes, arcs)
    sentence.problems = problems + tree_problems(arcs)


def _values(column: Sequence[str]) -> Iterator[str | None]:
    return map(_BLANK.get, column, column)


def _penn_tag(coarse: str, fine: str) -> str | None:
    """Some files have their Penn tags in the column for universal ones."""
    tag = coarse if fine in _BLANK and coarse not in _UNIVERSAL_TAGS else fine
    return _BLANK.get(tag, tag)


def _arcs(heads: Sequence[str], labels: Sequence[str], lines: list[int]) -> tuple[list[Arc], list[Problem]]:
    numbers = dict(zip(_NUMBERS, range(len(heads) + 1), strict=False))
    arcs = list(map(_arc, zip(map(numbers.get, heads), range(1, len(heads) + 1), labels, lines, strict=True)))
    problems = [
        Problem(line, f"The head of word {position}, {heads[position - 1][:20]!r}, is no other word of the sentence.")
        for head, position, _, line in arcs
        if head is None or head == position
    ]
    if problems:
        arcs = [arc for arc in arcs if arc.head_position not in (None, arc.dependent_position)]
    return arcs, problems
