"""Writes GR XML, which holds everything that a corpus has."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import unescape
from typing import TextIO

from geniagr_db.errors import InputError
from geniagr_db.files.xml import escaped
from geniagr_db.notation import writing
from geniagr_db.notation.annotation import SENTENCE_SETTINGS, distinct_names, document_of
from geniagr_db.notation.relations import GR_ATTRIBUTES
from geniagr_db.notation.words import ITEM, split_tokens
from geniagr_db.records import Term
from geniagr_db.scheme import SLOTS
from geniagr_db.writers.markup import COMMENT_ROLES, Marks
from geniagr_db.writers.stored import Stored, StoredSentence
from geniagr_db.writers.xml_markup import Groups, fragments, start_tag

_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_TAG = re.compile(rf"{_COMMENT.pattern}|<[^>]*>", re.DOTALL)


def write(stored: Stored, file: TextIO) -> None:
    groups = Groups(stored.group_markup, stored.groups)
    file.write('<?xml version="1.0" encoding="UTF-8"?>\n')
    if stored.remark:
        file.write(f"<!-- {stored.remark} -->\n")
    file.write("" if groups.has_root else "<corpus>\n")
    for sentence in stored:
        writer = _Writer(sentence, stored.is_lemmatised)
        lines = list(groups.move_to(writer.group))
        margin = groups.margin
        text = "\n".join([*lines, *(margin + line for line in writer.lines(groups)), ""])
        if _CONTROL.search(text):
            raise InputError(
                f"Sentence {sentence.id} has a control character, which XML cannot hold. "
                "Remove it, or export as wsj-gr."
            )
        file.write(text)
    file.writelines(f"{line}\n" for line in groups.move_to(""))
    file.write("" if groups.has_root else "</corpus>\n")


class _Writer:
    """Writes one `sentence` element."""

    def __init__(self, sentence: StoredSentence, is_lemmatised: bool) -> None:
        self._sentence, self._is_lemmatised = sentence, is_lemmatised
        self._lines = writing.relation_lines(sentence.relations.values(), is_lemmatised=is_lemmatised)
        # Without a text, the tokens are only those that the relations name, and loading finds them again.
        self._tokens = () if sentence.text is None and _names_every_token(sentence) else sentence.tokens
        self._fields, self._notes = dict(sentence.fields), dict(sentence.notes)
        # An element that was read as a field comes back as it was, unless the field has been changed.
        elements = {row.name: row.text for row in sentence.markup if row.is_xml and row.name and row.text != "<note/>"}
        same = {
            name for name, text in elements.items() if _words(text) == _words(escaped(self._fields.get(name) or ""))
        }
        gone = {name for name in elements if name not in same or self._fields.pop(name, None) is None}
        rows = (row for row in sentence.markup if not (row.is_xml and row.name in gone))
        self._marks = Marks(rows, sentence.relations)
        self.group = next((row.text for row in self._marks.take("sentence", "", "group")), None)

    def lines(self, groups: Groups) -> list[str]:
        marks, attributes = self._marks, self._attributes(groups)
        before, after = (fragments(marks.take("sentence", "", role)) for role in ("before", "after"))
        order = [tag for row in marks.take("sentence", "", "order") for tag in row.text.split()]
        children = list(self._children(has_notes_element="notes" in order))
        if order:
            ranks = {name: rank for rank, name in enumerate(distinct_names(order))}
            named = zip(distinct_names(tag for tag, _ in children), children, strict=True)
            children = [child for _, child in sorted(named, key=lambda pair: ranks.get(pair[0], len(ranks)))]
        content = [line for _, lines in children for line in lines] + fragments(marks.rest(*COMMENT_ROLES))
        return [*before, *self._element("sentence", "", content, attributes), *after]

    def _attributes(self, groups: Groups) -> dict[str, str | None]:
        sentence = self._sentence
        attributes: dict[str, str | None] = {"id": sentence.id}
        for name, value in self._marks.attributes("sentence").items():
            is_field = name not in SENTENCE_SETTINGS and not name.startswith("xmlns") and ":" not in name
            key = name if name in self._fields else name.lower()
            attributes[name] = self._fields.pop(key, None) if is_field else value
        self._fields = {name: value for name, value in self._fields.items() if not name.startswith("{")}
        implied = groups.inherited("document")
        if "document" in attributes or sentence.document_id != (
            document_of(sentence.id) if implied is None else implied or None
        ):
            attributes["document"] = sentence.document_id or ""
        needs_setting = writing.positions_in(sentence.relations.values()) and groups.inherited("positions") != "true"
        if needs_setting and not writing.shows_positions(self._lines, " ".join(self._tokens)):
            attributes["positions"] = "true"
        if self._is_lemmatised and groups.inherited("lemmatised") != "true":
            attributes["lemmatised"] = "true"
        return attributes

    def _children(self, *, has_notes_element: bool) -> Iterator[tuple[str, list[str]]]:
        sentence = self._sentence
        terms = self._terms("term", sentence.terms) + self._terms("entity", sentence.entities)
        if terms or any(row.part == "named_entities" for row in sentence.markup):
            yield "named_entities", self._element("named_entities", "", terms)
        if sentence.text is not None and sentence.text != sentence.token_text:
            yield "text", self._element("text", "", escaped(sentence.text))
        if self._tokens:
            form = " ".join(escaped(writing.token_text(token)) or "<gap/>" for token in self._tokens)
            yield "sentence_form", self._element("sentence_form", "", form)
        if self._tokens and sentence.tagged:
            yield "token_tags", self._element("token_tags", "", escaped(writing.tagged_text(sentence.tagged)))
        yield "rasp", self._element("rasp", "", list(self._rasp()))
        notes = [self._note(number) for number in list(self._notes)]
        if has_notes_element:
            yield "notes", self._element("notes", "", [line for note in notes for line in note])
        else:
            yield from (("note", note) for note in notes)
        for name, value in self._fields.items():
            yield "field", self._element("field", name, escaped(value or ""), {"name": name})

    def _terms(self, tag: str, terms: Sequence[Term]) -> list[str]:
        lines = []
        for item, term in zip(distinct_names(term.id for term in terms), terms, strict=True):
            attributes = {"id": term.id, "sem": term.sem, "span": writing.span_text(term)}
            lines += self._element(tag, item, escaped(writing.phrase_text(term.form)), attributes)
        return lines

    def _note(self, number: int) -> list[str]:
        note = self._notes.pop(number)
        return self._element("note", number, escaped(note.text), {"category": note.category})

    def _rasp(self) -> Iterator[str]:
        for number, line in enumerate(self._lines, 1):
            yield from self._comments("relation", number, "before")
            attributes = self._marks.attributes("relation", number)
            beside = self._comments("relation", number, "beside")
            # Whatever follows ;;; on its line is part of that comment.
            yield " ".join([_gr(line, attributes) if attributes else escaped(line), *beside[:1]])
            yield from beside[1:]
        yield from self._comments("rasp", "", "end")

    def _comments(self, part: str, item: object, role: str) -> list[str]:
        """Among relations, a comment needs no XML."""
        lines = []
        for row in self._marks.take(part, item, role):
            if row.name is None:
                lines.append(row.text if row.is_xml else escaped(row.text))
            elif row.is_xml and int(row.name) in self._notes:
                lines += self._note(int(row.name))
        return lines

    def _element(
        self, tag: str, item: object, content: str | Sequence[str], attributes: Mapping[str, str | None] | None = None
    ) -> list[str]:
        """The lines of an element, given its text or the lines inside it, with its markup."""
        marks = self._marks
        start = start_tag(tag, {**(attributes or {}), **marks.attributes(tag, item)})
        if isinstance(content, str):
            versions = [row.text for row in marks.take(tag, item, "content")]  # A merge may leave two.
            text = next((old for old in versions if _words(old) == _words(content)), content)
            comments = (comment for old in versions for comment in _COMMENT.findall(old) if comment not in text)
            lines = [f"{start}{text}{''.join(comments)}</{tag}>"]
        else:
            inside = [f"  {line}" for line in (*content, *fragments(marks.take(tag, item, "end")))]
            lines = [start, *inside, f"</{tag}>"] if inside else [f"{start[:-1]}/>"]
        lines[-1] = " ".join([lines[-1], *fragments(marks.take(tag, item, "beside"))])
        return fragments(marks.take(tag, item, "before")) + lines


def _gr(line: str, attributes: dict[str, str]) -> str:
    name, *slots = ITEM.findall(line[1:-1])
    stated = {GR_ATTRIBUTES[slot]: value for slot, value in zip(SLOTS[name], slots, strict=False)}
    return start_tag("gr", {**attributes, "type": name, **stated})[:-1] + "/>"


def _words(content: str) -> list[str]:
    return split_tokens(unescape(_TAG.sub("", content)))


def _names_every_token(sentence: StoredSentence) -> bool:
    relations = sentence.relations.values()
    named = {word[:2] for relation in relations for word in (relation.head, relation.dependent) if word}
    return all((form, position) in named for position, form in enumerate(sentence.tokens, 1) if form)
