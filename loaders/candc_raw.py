"""The C&C parser's output (*.out), scored as it is written. It is read so only when named."""

import re
from collections.abc import Iterator

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.lemmas import placed_words
from geniagr_db.notation.relations import is_comment, read_relations
from geniagr_db.notation.words import Notation, undo_penn_escapes
from geniagr_db.records import RelationLines, Sentence

NAME = "candc-raw"
RAW = True

TOKEN_LINE = re.compile(r"(?im)^[ \t]*+<c>(?: |\t|$)")
_GAP_AFTER_TOKENS = re.compile(r"(?im)^[ \t]*+<c>.*+((?>(?:\n[ \t]*+)+))(?=\S)")
_ORDINARY_BACKSLASH = re.compile(r"\\(?![/*])")


def evidence(head: str) -> int:
    return 0


def read(source: Source) -> Iterator[Sentence]:
    return (sentence for sentence, _ in with_categories(source))


def with_categories(source: Source) -> Iterator[tuple[Sentence, list[str]]]:
    """Each sentence, which is relations and then a <c> line of tagged tokens, with its words' CCG categories."""
    has_token_lines = bool(TOKEN_LINE.search(source.head))
    # A blank line beyond those that always follow a sentence is a failed parse.
    usual_gap = max(min((gap.count("\n") - 1 for gap in _GAP_AFTER_TOKENS.findall(source.head)), default=1), 1)
    held: list[str] = []
    start, size, blanks, has_begun = 0, 0, 0, False
    for number, line in source.lines():
        line = line.strip()
        if not line and not (held and has_token_lines):
            if held:
                yield Sentence(source.name, start, _relations(source, start, held)), []
                held = []
            blanks += has_begun
            continue
        if not held:
            if is_comment(line):
                blanks, has_begun = 0, True
                continue
            if not has_begun and not line.startswith(("(", "<")):  # A title.
                continue
            yield from ((Sentence(source.name, failed), []) for failed in range(number - blanks + usual_gap, number))
            start, size, blanks, has_begun = number, 0, 0, True
        if TOKEN_LINE.match(line):
            yield _sentence(source, start, held, line)
            held = []
        else:
            held.append(line)
            size += len(line) + 1
            if size > limits.SENTENCE_CHARACTERS:
                raise source.too_long(start, "sentence", "each sentence ends with its <c> line")
    if held:
        yield Sentence(source.name, start, _relations(source, start, held)), []
        if has_token_lines:
            source.report(start, "the last sentence has no <c> line. Check that the file is not cut short.")


def _sentence(source: Source, start: int, lines: list[str], token_line: str) -> tuple[Sentence, list[str]]:
    # A no-break space is part of a word, unless such spaces are all that the line has.
    items = [" ".join(item.split()) for item in re.split("[ \t]+" if " " in token_line else r"\s+", token_line)[1:]]
    # Options add fields, and a word may itself hold a bar.
    fields = min((item.count("|") for item in items), default=0)
    words = [item.rsplit("|", fields) for item in items]
    tokens = [undo_penn_escapes(word[0]) for word in words]
    relations = _relations(source, start, lines)
    if "" in lines and any(set(placed_words([block]).values()) - set(tokens) for block in relations):
        source.report(start, "these relations have words that the next <c> line lacks. Give each sentence its own.")
    # The fields are word|tag|category, or word|lemma|tag|chunk|entity|category.
    lemmas = [word[1] for word in words if fields > 2]
    tags = [word[1 + (fields > 2)] for word in words if fields]
    sentence = Sentence(source.name, start, relations, tokens=tokens, lemmas=lemmas, tags=tags)
    return sentence, [word[-1] for word in words if fields > 1]


def _relations(source: Source, start: int, lines: list[str]) -> list[RelationLines]:
    text = _ORDINARY_BACKSLASH.sub(r"\\\\", "\n".join(lines))
    relations = read_relations(source, start, text, Notation.UNDERSCORE)
    if relations and not re.search(r"_[0-9]", text):
        source.report(start, "C&C numbers its words, as in (dobj binds_1 DNA_2), but these are not. Check the format.")
    return relations
