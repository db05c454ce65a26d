"""Numbered GR (*.gr, *.parses): a sentence's number on a line, then its relations."""

import re
from collections.abc import Iterator

from geniagr_db import limits
from geniagr_db.reading.relations import notation_in, read_relations
from geniagr_db.reading.sections import sections
from geniagr_db.reading.source import Source
from geniagr_db.records import FIELD_SEPARATOR, Sentence

NAME = "gr"

_NUMBER = re.compile(r"\n[ \t]*([0-9]{1,9})[ \t]*(?=\n)")
_AFFIX = re.compile(r"\w\+(?:s|ed|en|ing|er|est)?:[0-9]+_[A-Z]")


def evidence(head: str) -> int:
    return len(re.findall(r"(?m)^[ \t]*[0-9]+[ \t]*$(?=\s*(?:[(#;%]|[0-9]+[ \t]*$|\Z))", head[:8000]))


def read(source: Source) -> Iterator[Sentence]:
    notation = None
    lemmatised = bool(_AFFIX.search(source.head))
    for number, line, body, _ in sections(source, _NUMBER, "has its number"):
        text = body.strip()
        if number is None:
            _check_preamble(source, body)
        elif not text:
            yield Sentence(source.name, line, (), int(number))
        else:
            notation = notation or notation_in(source.head if "\n(" in source.head else source.head + "\n" + body)
            first_line = line + body.count("\n", 0, body.index(text[0]))
            sentence = Sentence(source.name, line, read_relations(source, first_line, text, notation), int(number))
            if lemmatised:
                sentence.lemmatised, sentence.tokens = True, _lemmas(sentence)
            yield sentence


def _check_preamble(source: Source, text: str) -> None:
    """A title may head the file, but a relation there would be lost."""
    if relation := re.search(r"\n[ \t]*\(", text):
        line = text.count("\n", 0, relation.end())
        source.report(line, "a relation comes before any sentence number. Put the number on a line above it.")


def _lemmas(sentence: Sentence) -> list[str]:
    """The words that the relations name, at their positions, for gold's tokens to be aligned with."""
    words = (word.split(FIELD_SEPARATOR) for block in sentence.relations for word in re.split("[ \n]", block.text))
    forms = {int(word[1]): word[0] for word in words if word[1:] and word[1] and word[0] != "ellip"}
    return [
        forms.get(position, "") for position in range(1, min(max(forms, default=0), limits.SENTENCE_TOKENS + 1) + 1)
    ]
