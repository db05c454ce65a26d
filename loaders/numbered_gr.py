"""Numbered GR (*.gr, *.parses): a sentence's number on a line, then its relations."""

import re
from collections.abc import Iterator

from geniagr_db.files.source import CERTAIN, NO_PARSE, Source
from geniagr_db.notation.comments import anchored, comments_in, heading_in, lines_of, without_lead
from geniagr_db.notation.lemmas import as_tokens, has_affixes, placed_words
from geniagr_db.notation.relations import is_comment, notation_in, read_relations, sentence_notation, written_words
from geniagr_db.notation.words import Notation
from geniagr_db.records import Malformed, Markup, Sentence
from geniagr_db.scheme import SLOTS

from .shared.lisp import in_plain_notation
from .shared.sections import report_strays, sections

NAME = "gr"

_NUMBER = re.compile(r"\n[ \t]*+([0-9]{1,9})[ \t]*+(?=\n)")
_NUMBER_BEFORE_RELATIONS = r"(?m)^[ \t]*+[0-9]++[ \t]*+$(?=\s*+(?:[(#;%/]|[0-9]+[ \t]*$|\Z))"
# A language model may write `3.`, `**3**` or `Sentence 3: ...`, perhaps with the bare number below it.
_HEADING = (
    r"(?i)\n[ \t#*]*+(?=sentence[ #]*+[0-9]|[0-9]++[.:)*]*+[ \t]*+\n)"
    r"[^0-9]*+([0-9]{1,9}+)(?:[.:)* \t].*+)?(?=\n)(?!\s++\1\n)"
)
_QUOTED_TYPE = re.compile(r"\n[ \t]*+\(\|")


def evidence(head: str) -> int:
    if (start := re.match(r"(?>(?:\s|[%#;].*+)*)[0-9]++[ \t]*+\n\s*+\(([a-z2]++) ", head)) and start[1] in SLOTS:
        return CERTAIN
    if not re.search(r"(?m)^[ \t]*+(?:\(|%LB|1[ \t]*+$)", head):  # A list of ids, say.
        return 0
    # Relations that have lost their numbers come here too, to be told so.
    return len(re.findall(_NUMBER_BEFORE_RELATIONS, head)) or bool(written_words(head.lstrip().partition("\n")[0]))


def read(source: Source) -> Iterator[Sentence]:
    notation, is_quoted, lemmatised = None, False, False
    heading: list[Markup] = []
    for number, line, body, is_last in sections(
        source, re.compile(_HEADING) if source.is_lenient else _NUMBER, "has its number"
    ):
        if number is None and source.is_answer:
            number = "0"
        if number is None:
            report_strays(
                source, body, "a relation comes before any sentence number. Put the number on a line above it."
            )
            heading = heading_in(body)
            continue
        text = body.strip()
        if not text:
            yield Sentence(source.name, line, (), int(number), markup=heading)
            heading = []
            continue
        if notation is None and "(" in text:
            notation, is_quoted, lemmatised = _style(source, line, source.head + body)
        first_line = line + body.count("\n", 0, body.index(text[0]))
        if is_quoted:
            text = in_plain_notation(text)
        relations = read_relations(
            source, first_line, text, sentence_notation(text, notation) if notation else Notation.PLAIN
        )
        if source.is_lenient and not (relations or source.faults or source.is_answer or is_comment(text)):
            source.malformed(Malformed(line, NO_PARSE, text, "answer"))
        sentence = Sentence(source.name, line, relations, int(number))
        if lemmatised:
            sentence.lemmatised, sentence.tokens = True, as_tokens(placed_words(relations))
        # A comment line would part the blocks, or be the first line or the last.
        if heading or ";" in text or len(relations) != 1 or not text[0] == text[text.rfind("\n") + 1] == "(":
            text, lead = (text, []) if is_last else without_lead(text)
            sentence.markup, heading = [*heading, *anchored(comments_in(first_line, text), lines_of(relations))], lead
        yield sentence


def _style(source: Source, line: int, sample: str) -> tuple[Notation, bool, bool]:
    """The file's notation, whether its items are quoted as RASP prints them, and whether its words are lemmas."""
    is_quoted = bool(_QUOTED_TYPE.search(sample))
    if is_quoted:
        sample = in_plain_notation(sample)
    notation = notation_in(sample)
    lemmatised = has_affixes(sample) and has_affixes(" ".join(written_words(sample)))
    if lemmatised and notation is Notation.PLAIN:
        raise source.error(
            line,
            "the words are lemma+affix and have no positions, so their surface forms cannot be found. "
            "Have the parser number its words. If a + is part of a word, write it as \\+.",
        )
    return notation, is_quoted, lemmatised
