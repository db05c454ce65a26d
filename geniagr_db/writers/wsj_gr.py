"""Writes the bracketed format of WSJ-GR, with terms as the GENIA-GR paper prints them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from geniagr_db.notation.annotation import document_of
from geniagr_db.notation.relations import written_words
from geniagr_db.notation.tokeniser import tokenise
from geniagr_db.notation.words import Notation, notation_beside, unescape
from geniagr_db.records import Term
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.notation import (
    phrase_text,
    positions_in,
    relation_lines,
    span_text,
    token_text,
    without_extensions,
    without_positions,
)
from geniagr_db.writers.stored import Heading, StoredSentence

_OWN_NAMES = "id|document|sentence|sentence_form|named_entities|term|rasp"
_FIELD_NAME = re.compile(rf"(?!(?:{_OWN_NAMES})$)[a-z_][a-z0-9_]*")
# Fields are written as they were read, unescaped, so only what cannot end one early is safe.
_PLAIN = r"(?:[^()\\\r]|\\.)"
_FIELD_VALUE = re.compile(rf"(?>(?:{_PLAIN}|\({_PLAIN}*\))*)")
_MISLEADING = re.compile(r"(?im);;;|^[ \t]*sentence[ \t]*\(")


def write(sentences: Iterable[StoredSentence], file: TextIO, heading: Heading, losses: Losses) -> None:
    if heading.remark:
        file.write(f"% {heading.remark}\n\n")
    for sentence in sentences:
        file.write("\n".join(_lines(sentence, heading, losses)) + "\n\n")


def _lines(sentence: StoredSentence, heading: Heading, losses: Losses) -> Iterator[str]:
    relations = without_extensions(sentence, losses)
    lines = relation_lines(relations, in_brackets=True, is_lemmatised=heading.is_lemmatised)
    has_positions = bool(positions_in(relations))
    text = (sentence.token_text or "") if sentence.text else ""
    if has_positions and notation_beside(written_words("\n".join(lines)), text) is not Notation.COLON:
        lines = relation_lines(without_positions(relations, losses), in_brackets=True)
        has_positions = False
    fields = dict(sentence.fields)
    ids = [sentence.id, *filter(None, fields.pop("parc_id", "").split(", "))]
    yield "sentence("
    yield f"  id({', '.join(map(_text, ids))})"
    if sentence.document_id != document_of(sentence.id):
        yield f"  document({_text(sentence.document_id or '')})"
    structure = {"structure": fields.pop("structure")} if "structure" in fields else {}
    yield from (f"  {field}" for field in _fields(fields, losses))
    if sentence.terms:
        yield "  named_entities(\n" + "\n".join(map(_term, sentence.terms)) + ")"
    if sentence.text:
        yield f"sentence_form({_form(sentence, lines, has_positions or bool(sentence.terms), losses)})"
    yield from _fields(structure, losses)
    yield "rasp("
    yield from lines
    for note in sentence.notes:
        losses[Loss.NOTE_CATEGORIES] += note.category is not None
        losses[Loss.NOTE_LINES] += len(note.text.splitlines()) > 1
        yield f";;; {' '.join(note.text.splitlines())}"
    yield "))"


def _text(text: str) -> str:
    return token_text(text, in_brackets=True)


def _fields(fields: dict[str, str], losses: Losses) -> Iterator[str]:
    for name, value in fields.items():
        if _FIELD_NAME.fullmatch(name) and _FIELD_VALUE.fullmatch(value or "") and not _MISLEADING.search(value or ""):
            yield f"{name}({value or ''})"
        else:
            losses[Loss.FIELDS] += 1


def _term(term: Term) -> str:
    stated = {"id": term.id, "sem": term.sem, "span": span_text(term)}
    parts = [f"{name}({_text(value)})" for name, value in stated.items() if value is not None]
    return f"    term( {' '.join([*parts, f'({phrase_text(term.form, in_brackets=True)})'])})"


def _form(sentence: StoredSentence, lines: Sequence[str], counts_tokens: bool, losses: Losses) -> str:
    """The tokens between spaces where positions or spans count them, and otherwise the text as it was written."""
    if counts_tokens and sentence.tokens:
        losses[Loss.SPACING] += sentence.text != sentence.token_text
        losses[Loss.GAPS] += sentence.tokens.count("")
        return " ".join(_text(token or "_") for token in sentence.tokens)
    form = phrase_text(sentence.text or "", in_brackets=True)
    if sentence.text == sentence.token_text:
        form = " ".join(map(_text, filter(None, sentence.tokens)))
    words = {unescape(word) for word in written_words("\n".join(lines))}
    losses[Loss.TOKENS] += tokenise(form, words) != sentence.tokens
    return form
