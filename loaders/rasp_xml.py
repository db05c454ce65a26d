"""RASP's XML output (*.xml): lemmas, n-best parses and weighted relations."""

from collections.abc import Iterator
from typing import NamedTuple

from geniagr_db import limits
from geniagr_db.files import xml
from geniagr_db.files.source import Source
from geniagr_db.notation.lemmas import as_tokens
from geniagr_db.notation.relations import WEIGHT_THRESHOLD, RelationError, pack, relation_from_attributes
from geniagr_db.notation.words import Notation, read_word, undo_penn_escapes
from geniagr_db.records import Sentence, Word

NAME = "rasp-xml"

# A sentence's element holds all of its n-best parses.
_SENTENCE_BYTES = 4 * limits.SENTENCE_CHARACTERS
# RASP's text has `be+` for "are", `he+` for "him" and `not+` for "n't". Its XML leaves an empty affix out.
_IRREGULAR_TAGS = ("VBR", "VBM", "PPHO", "PPIO", "XX")


class _Lemma(NamedTuple):
    form: str
    position: int


def evidence(head: str) -> int:
    return 10 * head.lower().count("<lemma-list")


def read(source: Source) -> Iterator[Sentence]:
    for element, line_of in xml.elements(source, "sentence", limit=_SENTENCE_BYTES):
        xml.lower_names(element)
        if element.find("lemma-list") is None:
            source.report(line_of(element), "the sentence has no <lemma-list>. Check that this is RASP's XML.")
        else:
            yield _sentence(source, element, line_of)


def _sentence(source: Source, element: xml.Element, line_of: xml.LineOf) -> Sentence:
    lemmas = {}
    for lemma in element.iterfind("lemma-list/lemma"):
        number, position = lemma.get("num", ""), _number(lemma.get("wnum", lemma.get("num")))
        form, affix = xml.attribute(lemma, "lem"), xml.attribute(lemma, "affix")
        if not position or form is None:
            source.report(line_of(lemma), "a lemma needs lem, and whole numbers for num and wnum. Correct it.")
        else:
            form = undo_penn_escapes(" ".join(form.split()))
            if affix is None and lemma.get("pos", "").startswith(_IRREGULAR_TAGS):
                affix = ""
            lemmas[number] = _Lemma(form if affix is None else f"{form}+{affix}", position)

    def word_of(written: str) -> Word | None:
        if written in lemmas:
            return Word(*lemmas[written])
        if written.isdecimal():
            raise RelationError(f"no lemma has num {written[:20]}. Check the sentence's <lemma-list>.")
        return read_word(written, Notation.COLON)

    relations = []
    for gr in _scored_relations(source, element, line_of):
        try:
            relations.append((line_of(gr), relation_from_attributes(xml.attributes(gr), word_of)))
        except RelationError as error:
            source.report(line_of(gr), str(error))
    # Lemmas that share a position are other readings of one word.
    tokens = as_tokens({position: form for form, position in reversed(lemmas.values())})
    stated = _number(element.get("num"))
    return Sentence(source.name, line_of(element), pack(relations), stated, tokens=tokens, lemmatised=True)


def _scored_relations(source: Source, sentence: xml.Element, line_of: xml.LineOf) -> Iterator[xml.Element]:
    """Those of the first parse, or else those of enough weight."""
    first_parse = next(sentence.iter("gr-list"), sentence)
    for gr in first_parse.iter("gr"):
        weight = gr.find("gr-weight")
        try:
            if weight is None or float(weight.get("weight", "")) > WEIGHT_THRESHOLD:
                yield gr
        except ValueError:
            source.report(line_of(gr), "the relation's weight is not a number. Correct it.")


def _number(written: str | None) -> int | None:
    return int(written) if written and written.isdecimal() and len(written) < 10 else None
