"""Corrects the positions and spans in the text of a GR XML file, and touches nothing else in it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from html import unescape as unescape_xml
from itertools import accumulate, groupby
from typing import NamedTuple

from geniagr_db.alignment.positions import Mention, possible_positions
from geniagr_db.files import xml
from geniagr_db.notation.relations import TRAILING_COMMENT, relation_from, split_items
from geniagr_db.notation.words import ITEM, Notation, is_reference, notation_beside, read_word, unescape
from geniagr_db.records import FIELD_SEPARATOR, Sentence, Term
from geniagr_db.scheme import SLOTS

_START_TAG = r"""<(?:[\w.-]+:)?{0}(?=[\s/>])(?>(?:[^>"'/]+|"[^"]*"|'[^']*')*)"""
_ELEMENT = _START_TAG + r"(?:/>|>(.*?)</(?:[\w.-]+:)?{0}\s*>)"
_SENTENCE, _RASP = (re.compile("(?is)" + _ELEMENT.format(tag)) for tag in ("sentence", "rasp"))
_TERM, _ENTITY, _GR = (re.compile("(?i)" + _START_TAG.format(tag)) for tag in ("term", "entity", "gr"))
_ATTRIBUTE = re.compile(r"""([\w.:-]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_UNREAD = re.compile(rf"{xml.NOT_CONTENT}|<!\[CDATA\[|\]\]>", re.DOTALL)
_NOT_RELATIONS = re.compile(
    rf"(?i)(?s:{_ELEMENT.format('note')})|{_START_TAG.format('gr(?:-list)?')}/?>|{TRAILING_COMMENT}"
)
_RELATION = re.compile(r"(?m)^[ \t]*\((.*)\)")
_MARKS = {Notation.UNDERSCORE: "_", Notation.HYPHEN: "-"}
_POSITION = re.compile(r".*[:_=-]([0-9]+)(?:\[[0-9]+:[0-9]+\])?(?:_\S+|[^]0-9]*)|([0-9]+)")


class Change(NamedTuple):
    """A word or term whose position was corrected, or else could not be."""

    sentence_id: str
    line: int
    item: str
    outcome: str
    positions: str
    """Where it now starts, or may."""


class _Slot(NamedTuple):
    """A slot of a relation, where the file has it."""

    start: int
    raw: str
    word: str
    """The text as it is read."""
    is_end: bool
    """Whether it is a head or dependent."""
    owner: tuple[int, str]


class _Place(NamedTuple):
    """A stretch of the file that holds a position or span, or should."""

    start: int
    end: int
    item: str
    mention: Mention
    text_for: Callable[[int], str]
    is_right: Callable[[int], bool]
    owner: tuple[int, str] = (0, "")
    """The offset of its relation or term, and the relation's type."""


def sentence_count(text: str) -> int:
    return len(_SENTENCE.findall(_blanked(_UNREAD, text)))


def renumbered(text: str, sentences: Sequence[Sentence]) -> tuple[str, list[Change]]:
    """The corrected text of a file, given the sentences that it loads as."""
    content = _blanked(_UNREAD, re.sub("\r(?!\n)", "\n", text))
    pieces, changes, copied = [], [], 0
    line, counted = 1, 0
    for number, (element, sentence) in enumerate(zip(_SENTENCE.finditer(content), sentences, strict=True), 1):
        places = sorted(_places(element, sentence), key=lambda place: place.start) if sentence.tokens else []
        lines = [
            (name, [place.mention for place in own]) for (_, name), own in groupby(places, lambda place: place.owner)
        ]
        for place, positions in zip(places, possible_positions(lines), strict=True):
            if len(positions) == 1 and place.is_right(positions[0]):
                continue
            if len(positions) == 1:
                pieces += [text[copied : place.start], place.text_for(positions[0])]
                copied, outcome = place.end, "renumbered"
            else:
                outcome = "ambiguous" if positions else "not found"
            line, counted = line + content.count("\n", counted, place.start), place.start
            detail = " or ".join(map(str, positions[:10])) + " ..." * (len(positions) > 10)
            changes.append(Change(sentence.id or str(number), line, place.item, outcome, detail))
    return "".join([*pieces, text[copied:]]), changes


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """Spaces in place of the matches, so that all else stays where it is."""
    return pattern.sub(lambda found: re.sub(".", " ", found[0]), text)


def _places(element: re.Match[str], sentence: Sentence) -> Iterator[_Place]:
    content, tokens = element.string, sentence.tokens
    spans = [
        _span(tag, term, tokens, may_split_tokens=pattern is _ENTITY)
        for pattern, terms in ((_TERM, sentence.terms), (_ENTITY, sentence.entities))
        for tag, term in zip(pattern.finditer(content, *element.span()), terms, strict=False)
    ]
    if all(any(map(span.is_right, span.mention.candidates)) for span in spans) and _has_sound_relations(sentence):
        return
    yield from spans
    if not (rasp := _RASP.search(content, *element.span())) or not rasp[1]:
        return
    in_lines = list(_words_in_lines(rasp.start(1), _blanked(_NOT_RELATIONS, rasp[1])))
    in_elements = [
        _Slot(found.start(3), found[3], _decoded(found[3]), found[1].lower() != "subtype", (tag.start(), ""))
        for tag in _GR.finditer(content, *rasp.span())
        for found in _ATTRIBUTE.finditer(content, *tag.span())
        if found[1].lower() in ("head", "dep", "subtype")
    ]
    is_by_number = all(slot.word.isdecimal() or is_reference(slot.word) for slot in in_elements if slot.is_end)
    notation = notation_beside([slot.word for slot in in_lines + in_elements], " ".join(tokens))
    for words, are_numbers in ((in_lines, False), (in_elements, is_by_number)):
        for start, raw, word, is_end, owner in words:
            place = _word(start, raw, f"ellip={word}" if are_numbers and word.isdecimal() else word, tokens, notation)
            # A subtype needs no position, and need not be a word of the sentence.
            if place and (is_end or place.mention.old is not None):
                yield place._replace(owner=owner)


def _has_sound_relations(sentence: Sentence) -> bool:
    """A quick test, which spares most sentences a second reading."""
    right = {f"{form}{FIELD_SEPARATOR}{at}" for at, form in enumerate(sentence.tokens, 1)}
    relations = (line.split(" ") for block in sentence.relations for line in block.text.split("\n"))
    return all(
        word in right or FIELD_SEPARATOR * 2 in word  # The latter is a term.
        for name, *words in relations
        for slot, word in zip(SLOTS[name], words, strict=True)
        if slot in ("head", "dependent")
    )


def _words_in_lines(offset: int, rasp: str) -> Iterator[_Slot]:
    for line in _RELATION.finditer(rasp):
        raw, items = list(ITEM.finditer(rasp, *line.span(1))), split_items(_decoded(line[0]))
        relation = relation_from(items, Notation.PLAIN)
        first = 1 + ("subtype" in SLOTS[relation.type] and (relation.subtype is not None or items[1] == "_"))
        last = first + ("dependent" in SLOTS[relation.type])
        owner = offset + line.start(), relation.type
        for index in range(1, last + 1) if len(raw) == len(items) else ():
            text = raw[index][0] if items[index].endswith(",") else raw[index][0].removesuffix(",")
            yield _Slot(offset + raw[index].start(), text, items[index], index >= first, owner)


def _decoded(text: str) -> str:
    return xml.normalised(re.sub(r"&#?\w+;", lambda entity: unescape_xml(entity[0]), text))


def _word(start: int, raw: str, written: str, tokens: Sequence[str], notation: Notation) -> _Place | None:
    word = read_word(written, Notation.COLON if notation is Notation.PLAIN else notation)
    if word is None or word.term is not None or written == "ellip":
        return None
    if unescape(written) in tokens and (notation is Notation.PLAIN or word.form not in tokens):  # As in 11:59.
        word = word._replace(form=unescape(written), position=None, first_char=None, last_char=None)
    part = slice(word.first_char and word.first_char - 1, word.last_char)
    # A link from ellip has no word to go by, and so follows its neighbours.
    is_link = written.startswith("ellip=")
    mention = Mention(
        word.position, tuple(at for at, token in enumerate(tokens, 1) if is_link or token[part] == word.form)
    )
    old, found = word.position, _POSITION.fullmatch(raw)
    if old is None or found is None:
        mark, base = _MARKS.get(notation, ":"), int(notation is Notation.UNDERSCORE)
        end = start + len(raw)
        return _Place(end, end, raw, mention, lambda new: f"{mark}{new - base}", lambda _: False)
    group = found.lastindex or 0
    first, last, base = start + found.start(group), start + found.end(group), old - int(found[group])
    return _Place(first, last, raw, mention, lambda new: str(new - base), old.__eq__)


def _span(tag: re.Match[str], term: Term, tokens: Sequence[str], *, may_split_tokens: bool) -> _Place:
    """Spacing does not count, since a term's text need not be tokenised."""
    squeezed = ["".join(token.split()) for token in tokens]
    bounds, form = [0, *accumulate(map(len, squeezed))], "".join(term.form.split())
    lasts: dict[int, int] = {}
    text, start = "".join(squeezed), -1
    while form and (start := text.find(form, start + 1)) >= 0:
        end = start + len(form)
        first, last = bisect_right(bounds, start), bisect_right(bounds, end - 1)
        if may_split_tokens or (bounds[first - 1], bounds[last]) == (start, end):
            lasts.setdefault(first, last)
    attributes = _ATTRIBUTE.finditer(tag.string, *tag.span())
    span = next((found for found in attributes if found[1].lower() == "span"), None)
    end = tag.start() + len(tag[0].rstrip())
    return _Place(
        *(span.span(3) if span else (end, end)),
        f'{term.id or ""} "{term.form}"'.lstrip(),
        Mention(term.first_position, tuple(lasts)),
        lambda new: ("{}:{}" if span else ' span="{}:{}"').format(new, lasts[new]),
        lambda new: (new, lasts[new]) == (term.first_position, term.last_position),
        (tag.start(), "term"),
    )
