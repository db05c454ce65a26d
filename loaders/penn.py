"""Penn trees, on one line each or several, with or without function tags and traces; converted to GR."""

import re
from collections.abc import Iterator
from functools import lru_cache

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.words import undo_penn_escapes
from geniagr_db.records import Malformed, Problem, Sentence

from .trees.builder import ROOTS, TreeBuilder

NAME = "penn"

_ITEM = re.compile(
    r"""\(\s*+(?P<bracket_tag>-[LR]RB-|[()])\s++(?P<bracket>[()])\s*+\)
    | \(\s*+(?P<tag>[^\s()]++)\s++(?P<word>(?>(?:[^\s()]++(?>(?:\([^\s()]*+\))*)\s*+)+))\)  # CD4(+) is a word.
    | \(\s*+(?P<label>[^\s()]*+)
    | (?P<close>\))
    | (?P<stray>[^\s()]++)""",
    re.VERBOSE,
)
_TREE = re.compile(r"\([ \t]*+[\w-]*+[ \t]*+\(")
_ROOT = re.compile(rf"\([ \t]*+(?:{'|'.join(sorted(ROOTS))})[ \t]*+(?:\(|$)", re.IGNORECASE)
_PHRASES = ("NP", "VP", "PP", "ADJP", "ADVP", "S", "SBAR", "INTJ", "FRAG")
_PHRASE_OR_FAILURE = re.compile(
    rf"\(\s*+(?:{'|'.join(_PHRASES)}|X)(?:[-=][\w=-]++)?\s*+\(\s*+[^\s()]++\s++[^\s()]|^\(\(\)\)$",
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT = ("#", ";", "%", "//", "*x*")
_NO_TAG = "?"
_BRACKET_TAGS = {"(": "-LRB-", ")": "-RRB-"}


def evidence(head: str) -> int:
    return len(_PHRASE_OR_FAILURE.findall(head[:8000]))


def read(source: Source) -> Iterator[Sentence]:
    for line, text, is_last in _sections(source):
        if source.is_lenient and not _TREE.search(text.replace("\n", " ")):  # A remark in brackets.
            continue
        # A word may end in a backslash, so `\)` is an escape only where the tree has that bracket to spare.
        text = text.replace("\\(", "-LRB-")
        if "\\)" in text and text.count(")") > text.count("("):
            text = text.replace("\\)", "-RRB-")
        trees, is_balanced = _read_trees(source, line, text, as_one=False)
        if not is_balanced and source.is_lenient:
            source.malformed(Malformed(line, "the tree's brackets do not balance.", text, "answer"))
            yield Sentence(source.name, line)
            continue
        if not is_balanced and is_last and text.count("(") > text.count(")"):
            source.cut_short(line)
        if not is_balanced:
            trees, _ = _read_trees(source, line, text, as_one=True)
            trees[0].problems.append(
                Problem(line, "The tree's brackets do not balance, so some attachments may be wrong.")
            )
        yield from (_failed_if_flat(tree.sentence()) for tree in trees)


def _failed_if_flat(sentence: Sentence) -> Sentence:
    """When they find no parse, CoreNLP and BLLIP print the words under a single X or S."""
    parse = sentence.parse
    if parse and [bracket.category for bracket in parse.brackets[:3]] in (["X"], ["ROOT", "X"], ["ROOT", "S"]):
        sentence.parse = parse._replace(arcs=[])
    return sentence


def _sections(source: Source) -> Iterator[tuple[int, str, bool]]:
    """The line and text of each tree, or line of trees, and whether it is the last.

    Layout shows where a tree starts, so a lost bracket spoils only one.
    """
    one_to_a_line = _has_one_tree_to_a_line(source.head)
    lines: list[str] = []
    first = depth = margin = size = 0
    for line, text in source.lines():
        body = text.lstrip()
        indent = len(text) - len(body)
        if body.startswith("("):
            signs = (indent <= margin) + (depth <= 0) + (one_to_a_line or bool(_ROOT.match(body)))
            is_start = not lines or signs >= 2
        elif depth > 0 or body.startswith(")"):
            is_start = False
        elif not body.startswith(_COMMENT) and (tree := _TREE.search(body)):
            is_start, body = True, body[tree.start() :]  # Some parsers print a score or an id first.
        else:
            is_start, body = False, ""
        if is_start:
            if lines:
                yield first, "\n".join(lines), False
            lines, first, depth, margin, size = [], line, 0, indent, 0
        if lines or is_start:
            lines.append(body)
            depth += body.count("(") - body.count(")")
            size += len(body) + 1
        if size > limits.SENTENCE_CHARACTERS:
            raise source.too_long(first, "tree", "its brackets are closed")
    if lines:
        yield first, "\n".join(lines), True


def _has_one_tree_to_a_line(head: str) -> bool:
    starts = [text for text in head.split("\n") if text.startswith("(")]
    whole = [text for text in starts if text.count("(") == text.count(")") and _TREE.match(text)]
    # A line that closes nothing shows a tree spread over lines that are not indented.
    return 2 * len(whole) > len(starts) and all(")" in text for text in starts[:-1])


def _read_trees(source: Source, line: int, text: str, as_one: bool) -> tuple[list[TreeBuilder], bool]:
    """The trees in a text, and whether its brackets balance. With `as_one`, the first bracket is never closed."""
    trees: list[TreeBuilder] = []
    counted = 0
    for item in _ITEM.finditer(text):
        kind = item.lastgroup
        if kind == "close":
            if trees and trees[-1].depth > as_one:
                trees[-1].close()
            elif not as_one:
                return trees, False
            continue
        line, counted = line + text.count("\n", counted, item.start()), item.start()
        if not trees or not (as_one or trees[-1].depth or kind == "stray"):
            trees.append(TreeBuilder(source, line))
        tree = trees[-1]
        if kind == "label":
            tree.open(*_label(item["label"]), line)
        elif kind == "word":
            _add_leaf(tree, item["tag"].upper(), " ".join(item["word"].split()), line)
        elif kind == "bracket":
            tree.add_word(_BRACKET_TAGS[item["bracket"]], item["bracket"], line)
        elif tree.depth:
            _add_leaf(tree, _NO_TAG, item["stray"], line)
    return trees, not trees[-1].depth


def _add_leaf(tree: TreeBuilder, tag: str, word: str, line: int) -> None:
    if tag == "-NONE-":
        kind, _, index = word.partition("-")
        tree.add_empty("*" if kind == "*PRO*" else kind, index or None)
        return
    if tag in _PHRASES or tag == _NO_TAG:
        tree.problems.append(Problem(line, "A word of the tree has no part-of-speech tag."))
    tree.add_word(tag, word if word.isalnum() else undo_penn_escapes(word), line)


@lru_cache(maxsize=1024)
def _label(written: str) -> tuple[str, tuple[str, ...], str | None]:
    """The category, function tags and index of a label such as `NP-SBJ-1`. A gapping index, `=2`, is left out."""
    category, *parts = re.sub(r"=[0-9]+", "", written.upper()).split("-")
    index = next((part for part in parts if part.isdigit()), None)
    return "ROOT" if category in ROOTS else category, tuple(part for part in parts if part.isalpha()), index
