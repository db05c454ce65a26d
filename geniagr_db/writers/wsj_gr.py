"""Writes the bracketed format of WSJ-GR, with terms as the GENIA-GR paper prints them."""

import re
from collections.abc import Iterator, Sequence
from typing import TextIO

from geniagr_db.notation import writing
from geniagr_db.notation.annotation import distinct_names, document_of
from geniagr_db.notation.relations import written_words
from geniagr_db.notation.tokeniser import tokenise
from geniagr_db.notation.words import unescape
from geniagr_db.records import Note, Term
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.markup import COMMENT_ROLES, Marks, comment_lines, with_headings
from geniagr_db.writers.simplifying import without_extensions, without_positions
from geniagr_db.writers.stored import Stored, StoredSentence

_OWN_NAMES = "id|document|sentence|sentence_form|named_entities|term|rasp"
_FIELD_NAME = re.compile(rf"(?!(?:{_OWN_NAMES})$)[a-z_][a-z0-9_]*")
# Fields are written as they were read, unescaped, so only what cannot end one early is safe.
_PLAIN = r"(?:[^()\\\r]|\\.)"
_FIELD_VALUE = re.compile(rf"(?>(?:{_PLAIN}|\({_PLAIN}*\))*)")
_MISLEADING = re.compile(r"(?im);;;|^[ \t]*sentence[ \t]*\(")


def write(stored: Stored, file: TextIO) -> None:
    for sentence in with_headings(stored, stored, file):
        file.write("\n".join(_lines(sentence, stored.is_lemmatised, stored.losses)) + "\n\n")


def _lines(sentence: StoredSentence, is_lemmatised: bool, losses: Losses) -> Iterator[str]:
    relations = without_extensions(sentence, losses, keeps_terms=True)
    lines = writing.relation_lines(relations.values(), in_brackets=True, is_lemmatised=is_lemmatised)
    has_positions = bool(writing.positions_in(relations.values()))
    text = (sentence.token_text or "") if sentence.text else ""
    if has_positions and not writing.shows_positions(lines, text):
        lines = writing.relation_lines(without_positions(relations, losses).values(), in_brackets=True)
        has_positions = False
    marks = Marks(sentence.markup, relations)
    notes = {str(number): _note(note, losses) for number, note in sentence.notes.items()}
    form = _form(sentence, lines, has_positions or bool(sentence.terms), losses) if sentence.text else None
    yield from marks.lines("sentence", "", "sentence(", notes)
    for part, item, field in _fields(sentence, form, marks, losses):
        yield from marks.lines(part, item, field, notes)
    lines = [*marks.lines("rasp", "", "rasp(", notes), *marks.among_relations(lines, notes)]
    last = [*comment_lines(marks.take("sentence", "", "after"), notes)]
    yield from [*lines, *comment_lines(marks.rest(*COMMENT_ROLES), notes)]
    yield from [*notes.values(), "))", *last]
    marks.count_rest(sentence.fields, losses)


def _fields(sentence: StoredSentence, form: str | None, marks: Marks, losses: Losses) -> Iterator[tuple[str, str, str]]:
    """All that precedes rasp(, with the part and item by which markup knows each."""
    fields = dict(sentence.fields)
    ids = [sentence.id, *filter(None, fields.pop("parc_id", "").split(", "))]
    yield "field", "id", f"  id({', '.join(map(_text, ids))})"
    if sentence.document_id != document_of(sentence.id):
        yield "field", "document", f"  document({_text(sentence.document_id or '')})"
    written = {name: f"{name}({value or ''})" for name, value in fields.items() if _is_writable(name, value or "")}
    losses[Loss.FIELDS] += len(fields) - len(written)
    yield from (("field", name, f"  {field}") for name, field in written.items() if name != "structure")
    if terms := sentence.terms:
        yield "named_entities", "", "  named_entities("
        for number, (item, term) in enumerate(zip(distinct_names(term.id for term in terms), terms, strict=True), 1):
            yield "term", item, _term(term, marks.attributes("term", item), losses) + ")" * (number == len(terms))
    if form is not None:
        yield "sentence_form", "", f"sentence_form({form})"
    if "structure" in written:
        yield "field", "structure", written["structure"]


def _text(text: str) -> str:
    return writing.token_text(text, in_brackets=True)


def _is_writable(name: str, value: str) -> bool:
    return bool(_FIELD_NAME.fullmatch(name) and _FIELD_VALUE.fullmatch(value) and not _MISLEADING.search(value))


def _term(term: Term, attributes: dict[str, str], losses: Losses) -> str:
    kept = {name: value for name, value in attributes.items() if name.isidentifier() and not {"(", ")"} & set(value)}
    losses[Loss.MARKUP] += len(attributes) - len(kept)
    stated = {"id": term.id, "sem": term.sem, "span": writing.span_text(term), **kept}
    parts = [f"{name}({_text(value)})" for name, value in stated.items() if value is not None]
    return f"    term( {' '.join([*parts, f'({writing.phrase_text(term.form, in_brackets=True)})'])})"


def _note(note: Note, losses: Losses) -> str:
    losses[Loss.NOTE_LINES] += len(note.text.splitlines()) > 1
    category = [] if note.category is None else [f"[category: {' '.join(note.category.replace(']', ' ').split())}]"]
    return " ".join([";;;", *category, *note.text.splitlines()])


def _form(sentence: StoredSentence, lines: Sequence[str], counts_tokens: bool, losses: Losses) -> str:
    """The tokens between spaces where positions or spans count them, and otherwise the text as it was written."""
    if counts_tokens and sentence.tokens:
        losses[Loss.SPACING] += sentence.text != sentence.token_text
        losses[Loss.GAPS] += sentence.tokens.count("")
        return " ".join(_text(token or "_") for token in sentence.tokens)
    form = writing.phrase_text(sentence.text or "", in_brackets=True)
    if sentence.text == sentence.token_text:
        form = " ".join(map(_text, filter(None, sentence.tokens)))
    words = {unescape(word) for word in written_words("\n".join(lines))}
    losses[Loss.TOKENS] += tokenise(form, words) != sentence.tokens
    return form
