"""GR XML (*.xml), as reconstructed for GENIA-GR: sentences with terms, tokens, relations and notes."""

import re
from collections.abc import Iterator

from geniagr_db.files import xml
from geniagr_db.files.source import Source
from geniagr_db.notation.annotation import SENTENCE_PARTS, SENTENCE_SETTINGS, document_of, read_span
from geniagr_db.notation.comments import anchored, lines_of
from geniagr_db.notation.relations import (
    GR_ATTRIBUTES,
    RelationError,
    pack,
    read_relations,
    relation_from_attributes,
    written_words,
)
from geniagr_db.notation.token_tags import read_token_tags
from geniagr_db.notation.words import Notation, is_reference, notation_beside, read_word, split_tokens
from geniagr_db.records import Note, RelationLines, Sentence, Term, Word

from .shared import xml_markup

NAME = "gr-xml"

_GR_ATTRIBUTES = {"id", "type", *GR_ATTRIBUTES.values()}
_OWN_NAMES = {
    *SENTENCE_PARTS,
    *SENTENCE_SETTINGS,
    *_GR_ATTRIBUTES,
    *["sentence", "gap", "gr", "gr-list", "sem", "span", "category", "name"],
}


def evidence(head: str) -> int:
    if "<lemma-list" in head:
        return 0
    return len(re.findall(r"(?i)<(?:[\w.-]+:)?(?:sentence_form|named_entities|rasp)[\s/>]", head))


def read(source: Source) -> Iterator[Sentence]:
    groups, sentence = xml_markup.Groups(), None
    for element, line_of in xml.elements(source, "sentence", "sentence_form", keep_markup=True):
        xml.lower_names(element, _OWN_NAMES)
        if element.tag != "sentence":
            source.report(line_of(element), "<sentence_form> lies outside any <sentence>. Check the tag above it.")
            continue
        if sentence:  # Each waits for the next, since the last must carry the end of the file.
            yield sentence
        markup = [*groups.around(element), *xml_markup.in_sentence(element)]
        comments = list(xml_markup.among_relations(element, line_of))
        xml.remove_comments(element)
        sentence = _Reader(source, element, line_of).sentence()
        sentence.markup = [*markup, *anchored(comments, lines_of(sentence.relations))] if comments else markup
    if sentence:
        sentence.markup = [*sentence.markup, *groups.ends()]
        yield sentence


class _Reader:
    """Reads one `sentence` element."""

    def __init__(self, source: Source, element: xml.Element, line_of: xml.LineOf) -> None:
        self._source, self._element, self._line_of = source, element, line_of
        self._parts: dict[str, list[xml.Element]] = {}
        for part in element.iter():
            self._parts.setdefault(str(part.tag), []).append(part)
        self._tokens = self._read_tokens()

    def sentence(self) -> Sentence:
        element = self._element
        if nested := self._all("sentence")[1:]:
            self._report(nested[0], "a sentence lies inside another. Close the one before it with </sentence>.")
        if any(text and text.strip() for text in (element.text, *(child.tail for child in element))):
            self._report(
                element,
                "the sentence has text outside its elements. In GR XML, tokens go in <sentence_form> and "
                "relations in <rasp>. If this is another kind of XML, check --input-format.",
            )
        sentence_id = (xml.attribute(element, "id") or "").strip() or None
        document, text = self._inherited("document"), self._only("text")
        tagged = self._only("token_tags")
        tags, lemmas = ([], []) if tagged is None else read_token_tags(xml.text_of(tagged), self._tokens)
        return Sentence(
            self._source.name,
            self._line_of(element),
            self._relations(),
            id=sentence_id,
            document_id=document_of(sentence_id) if document is None else document or None,
            text=None if text is None else xml.text_of(text),
            tokens=self._tokens,
            lemmatised=self._inherited("lemmatised") == "true",
            terms=[self._term(term) for term in self._all("term")],
            tags=tags,
            lemmas=lemmas,
            entities=[self._term(entity) for entity in self._all("entity")],
            notes=[self._note(note) for note in self._all("note")],
            fields=self._fields(),
        )

    def _all(self, tag: str) -> list[xml.Element]:
        return self._parts.get(tag, [])

    def _only(self, tag: str) -> xml.Element | None:
        for repeat in self._all(tag)[1:2]:
            self._report(repeat, f"the sentence has a second <{tag}>. Merge the two, or start a new sentence.")
        return next(iter(self._all(tag)), None)

    def _inherited(self, name: str) -> str | None:
        values = (xml.attribute(element, name) for element in (self._element, *self._element.iterancestors()))
        return next((value for value in values if value is not None), None)

    def _report(self, element: xml.Element, message: str) -> None:
        self._source.report(self._line_of(element), message)

    def _read_tokens(self) -> list[str]:
        form = self._only("sentence_form")
        if form is None:
            return []
        tokens, written = [], [form.text or ""]
        for child in form:
            if child.tag == "gap":
                tokens += [*split_tokens(xml.normalised("".join(written))), ""]
                written = []
            written += [xml.text_of(child), child.tail or ""]
        return tokens + split_tokens(xml.normalised("".join(written)))

    def _term(self, element: xml.Element) -> Term:
        line = self._line_of(element)
        first, last = read_span(self._source, line, element.get("span"))
        form = " ".join(split_tokens(xml.text_of(element)))
        return Term(xml.attribute(element, "id"), xml.attribute(element, "sem"), first, last, form, line)

    def _note(self, element: xml.Element) -> Note:
        text = "\n".join(line.strip() for line in xml.text_of(element).strip().split("\n"))
        return Note(text, xml.attribute(element, "category"), self._line_of(element))

    def _fields(self) -> dict[str, str]:
        """`field` elements, and whatever else the sentence has that GR XML does not define."""
        attributes = xml.attributes(self._element).items()
        fields = {xml.in_lower_case(name): value for name, value in attributes if name not in SENTENCE_SETTINGS}
        for child in self._element:
            if child.tag == "field":
                fields[xml.attribute(child, "name") or ""] = xml.text_of(child)
            elif child.tag not in SENTENCE_PARTS:
                text = xml.text_of(child)
                if written_words(text) or next(child.iter("gr", "tok", "cons", "lemma"), None) is not None:
                    self._report(
                        child,
                        f"GR XML has no <{child.tag!s}>; its relations go in <rasp>. "
                        "If this is another kind of XML, check --input-format.",
                    )
                fields[xml.in_lower_case(str(child.tag))] = text
        return fields

    def _relations(self) -> list[RelationLines]:
        rasp = self._only("rasp")
        if rasp is None:
            return []
        texts = [(self._line_of(rasp), xml.normalised(rasp.text or ""))]
        for child in rasp:
            texts.append((self._line_of(child) + xml.text_of(child).count("\n"), xml.normalised(child.tail or "")))
            if child.tag != "note" and (child.tag not in ("gr", "gr-list") or xml.text_of(child).strip()):
                self._report(child, "<rasp> holds only relation lines and empty <gr> elements. Move this out of it.")
        blocks = self._relation_elements(list(rasp.iter("gr")))
        notation = self._notation([word for _, text in texts for word in written_words(text)])
        for line, text in texts:
            blocks += read_relations(self._source, line, text, notation)
        return sorted(blocks, key=lambda block: block.line)

    def _relation_elements(self, elements: list[xml.Element]) -> list[RelationLines]:
        if not elements:
            return []
        words = [word for gr in elements for slot in ("head", "dep") if (word := xml.attribute(gr, slot))]
        notation = self._notation(words)
        # As in RASP's own XML, a bare number is a position, unless other slots show that words are meant.
        by_number = bool(self._tokens) and all(word.isdecimal() or is_reference(word) for word in words)

        def word_of(written: str) -> Word | None:
            if not (by_number and written.isdecimal() and len(written) <= 6):
                return read_word(written, notation)
            position = int(written)
            return Word((0 < position <= len(self._tokens) and self._tokens[position - 1]) or written, position)

        relations = []
        for gr in elements:
            if unknown := sorted(set(gr.attrib) - _GR_ATTRIBUTES):
                self._report(gr, f"<gr> has no attribute {unknown[0]}. Use type, subtype, head, dep and init.")
                continue
            try:
                relations.append((self._line_of(gr), relation_from_attributes(xml.attributes(gr), word_of)))
            except RelationError as error:
                self._report(gr, str(error))
        return pack(relations)

    def _notation(self, words: list[str]) -> Notation:
        if self._inherited("positions") == "true":
            return Notation.COLON
        return notation_beside(words, " ".join(self._tokens))
