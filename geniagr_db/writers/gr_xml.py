"""Writes GR XML, which holds everything that a corpus has."""

from collections.abc import Iterable
from typing import TextIO

from lxml import etree

from geniagr_db.errors import InputError
from geniagr_db.files.xml import Element
from geniagr_db.notation.annotation import document_of
from geniagr_db.notation.relations import written_words
from geniagr_db.notation.words import Notation, notation_beside
from geniagr_db.writers.losses import Losses
from geniagr_db.writers.notation import (
    phrase_text,
    positions_in,
    relation_lines,
    span_text,
    token_text,
    with_writable_terms,
)
from geniagr_db.writers.stored import Heading, StoredSentence


def write(sentences: Iterable[StoredSentence], file: TextIO, heading: Heading, losses: Losses) -> None:
    file.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    if heading.remark:
        file.write(f"<!-- {heading.remark} -->\n")
    file.write('<corpus lemmatised="true">\n' if heading.is_lemmatised else "<corpus>\n")
    for sentence in sentences:
        try:
            element = _sentence(sentence, heading, losses)
        except ValueError as error:
            raise InputError(
                f"Sentence {sentence.id} has a control character, which XML cannot hold. "
                "Remove it, or export as wsj-gr."
            ) from error
        file.write(f"  {etree.tostring(element, encoding='unicode')}\n")
    file.write("</corpus>\n")


def _sentence(sentence: StoredSentence, heading: Heading, losses: Losses) -> Element:
    element = etree.Element("sentence", id=sentence.id)
    if sentence.document_id != document_of(sentence.id):
        element.set("document", sentence.document_id or "")
    if sentence.terms:
        terms = _add(element, "named_entities", None)
        for term in sentence.terms:
            _add(terms, "term", phrase_text(term.form), id=term.id, sem=term.sem, span=span_text(term))
        _indent(terms, "\n    ")
    if sentence.text is not None and sentence.text != sentence.token_text:
        _add(element, "text", sentence.text)
    # Without a text, the tokens are only those that the relations name, and loading finds them again.
    tokens = () if sentence.text is None and _names_every_token(sentence) else sentence.tokens
    _add_tokens(element, tokens)
    relations = with_writable_terms(sentence, losses)
    lines = "".join(f"\n      {line}" for line in relation_lines(relations, is_lemmatised=heading.is_lemmatised))
    if positions_in(relations) and notation_beside(written_words(lines), " ".join(tokens)) is not Notation.COLON:
        element.set("positions", "true")
    _add(element, "rasp", lines and f"{lines}\n    ")
    for note in sentence.notes:
        _add(element, "note", note.text, category=note.category)
    for name, value in sentence.fields.items():
        _add(element, "field", value, name=name)
    _indent(element, "\n  ")
    return element


def _names_every_token(sentence: StoredSentence) -> bool:
    named = {word[:2] for relation in sentence.relations for word in (relation.head, relation.dependent) if word}
    return all((form, position) in named for position, form in enumerate(sentence.tokens, 1) if form)


def _add_tokens(sentence: Element, tokens: Iterable[str]) -> None:
    stretches: list[list[str]] = [[]]
    for token in tokens:
        if token:
            stretches[-1].append(token_text(token))
        else:
            stretches[-1].append("")
            stretches.append([""])
    if stretches != [[]]:
        form = _add(sentence, "sentence_form", " ".join(stretches[0]))
        for stretch in stretches[1:]:
            _add(form, "gap", None).tail = " ".join(stretch)


def _add(parent: Element, tag: str, text: str | None, **attributes: str | None) -> Element:
    element = etree.SubElement(parent, tag, {name: value for name, value in attributes.items() if value is not None})
    element.text = text or None
    return element


def _indent(parent: Element, margin: str) -> None:
    """Put each child on its own line. lxml's own indenting would also change the text inside them."""
    parent.text = margin + "  "
    for child in parent:
        child.tail = margin + "  "
    parent[-1].tail = margin
