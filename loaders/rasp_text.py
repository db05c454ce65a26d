"""RASP's text output (*.out): a line of tokens, then perhaps trees, n-best parses and weighted relations."""

import re
from collections.abc import Iterator

from geniagr_db.files.source import Source
from geniagr_db.notation.lemmas import as_tokens, has_affixes, placed_words, respelt, surface_forms
from geniagr_db.notation.relations import WEIGHT_THRESHOLD, is_comment, read_relations
from geniagr_db.notation.words import Notation, undo_penn_escapes
from geniagr_db.records import Sentence
from geniagr_db.scheme import SLOTS

from .shared.lisp import SYMBOL, in_plain_notation, unquoted
from .shared.sections import report_strays, sections

NAME = "rasp"

_TOKEN_LINE = re.compile(r"\n[ \t]*+\((.*\)[ \t]*+-?[0-9]{1,9}+)[ \t]*+;[ \t]*+\([^()\n]*+\)[ \t]*+(?=\n)")
_NUMBERED_TOKEN = re.compile(r"(.+):([0-9]{1,6})(_\S{1,40})?")
_HEADING = re.compile(r"(?i)([a-z][a-z-]*+):[ \t]*+[0-9]++|((?:ewg-)?weighted):?")
_WEIGHTED = re.compile(r"(?i)([0-9]++(?:\.[0-9]*+)?(?:[ed][-+]?[0-9]{1,3})?)\s++(\(.*)")
_LABEL = re.compile(r"\(\s*+\|?([^\s|()]*+)")
_QUOTED = re.compile(r"\|(?>(?:\\.|[^|\\])*)\||\\.")


def evidence(head: str) -> int:
    # Each mark outweighs a sentence's tree, which looks like a Penn tree.
    return 100 * len(_TOKEN_LINE.findall(f"\n{head}\n"))


def read(source: Source) -> Iterator[Sentence]:
    lemmatised = any(has_affixes(tokens) for tokens in _TOKEN_LINE.findall(f"\n{source.head}\n"))
    has_relations = has_trees = False
    for token_line, line, body, _ in sections(source, _TOKEN_LINE, "starts with its line of tokens"):
        if token_line is None:
            report_strays(
                source, body, "expected RASP's line of tokens, such as (|Cells| |grow|) 1 ; (-3.1). Have RASP print it."
            )
            continue
        symbols, _, parses = token_line.rpartition(")")
        tokens = _tokens(symbols)
        text = in_plain_notation("\n".join(_scored_lines(source, line, body, int(parses))))
        if re.search(r"_[A-Z]", text) and not re.search(r":[0-9]+_", text):
            source.report(line, "the words have tags but no positions. Have RASP number its words.")
        relations = read_relations(source, line, text, Notation.COLON)
        if not set((placed := placed_words(relations)).items()) <= set(enumerate(tokens, 1)):
            relations = respelt(relations, surface_forms(placed, tokens))
        has_relations, has_trees = has_relations or bool(text.strip()), has_trees or "(|T/" in body
        yield Sentence(source.name, line, relations, tokens=tokens, lemmatised=lemmatised)
    if has_trees and not has_relations:
        source.report(1, "the file has trees but no relations. Have RASP print its grammatical relations.")


def _tokens(symbols: str) -> list[str]:
    forms = [undo_penn_escapes(unquoted(symbol)) for symbol in SYMBOL.findall(symbols)]
    numbered = [found for form in forms if (found := _NUMBERED_TOKEN.fullmatch(form))]
    if numbered and len(numbered) == len(forms) and (numbered[0][3] or len(forms) > 1):
        return as_tokens({int(found[2]): found[1] for found in numbered})
    return forms


def _scored_lines(source: Source, first_line: int, body: str, parses: int) -> list[str]:
    """The lines of the first parse, or else the relations of enough weight. All other lines are left blank."""
    lines = body.split("\n")
    first_parse, weighty = [""] * len(lines), [""] * len(lines)
    has_heading = has_parse = has_relations = is_over = False
    tree_depth = 0
    for index, line in enumerate(map(str.strip, lines)):
        if tree_depth > 0 or _starts_tree(line):
            brackets = _QUOTED.sub("", line)
            tree_depth = max(tree_depth + brackets.count("(") - brackets.count(")"), 0)
            is_over |= has_relations
        elif not line:  # Without headings, a blank line parts one parse from the next.
            is_over |= has_relations and parses > 1 and not has_heading
        elif is_comment(line) or line.startswith("NOTE:"):
            continue
        elif heading := _HEADING.fullmatch(line):
            is_parse = (heading[1] or "").lower() == "gr-list"
            is_over = has_parse or not is_parse
            has_heading, has_parse = True, has_parse or is_parse
        elif weighted := _WEIGHTED.fullmatch(line):
            if float(weighted[1].lower().replace("d", "e")) > WEIGHT_THRESHOLD:
                weighty[index] = weighted[2]
        elif not is_over:
            first_parse[index] = line
            has_parse = has_relations = True
        elif re.search(r"\) -?[0-9]+ ;", line):
            source.report(first_line + index, "this line of tokens is damaged. Check that the file is not cut short.")
    if tree_depth:
        source.report(first_line, "the sentence's tree is never closed. Check that the file is not cut short.")
    return first_parse if has_parse else weighty


def _starts_tree(line: str) -> bool:
    """RASP's rule names have a slash, and X heads a failed parse. Any other label is a GR type, perhaps misspelt."""
    label = _LABEL.match(line)
    if label is None or label[1].lower() in SLOTS:
        return False
    return "/" in label[1] or label[1] in ("X", "T", "S", "TOP")
