"""Reads the abstracts of GENIA's event corpus and term corpus."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from lxml import etree

from geniagr_db.alignment.sentences import text_key
from geniagr_db.alignment.tokens import comparable
from geniagr_db.files.source import Paths, files_in, open_source
from geniagr_db.files.xml import Element, LineOf, attribute, elements, normalised, text_of


@dataclass(slots=True, eq=False)
class MarkedTerm:
    """A term as its file marks it. `start` and `end` are offsets in its sentence's `characters`."""

    id: str
    sem: str | None
    form: str
    start: int
    end: int
    line: int
    is_coordination: bool


@dataclass(slots=True, eq=False)
class MarkedSentence:
    characters: str
    key: str
    terms: list[MarkedTerm]


@dataclass(slots=True, eq=False)
class Abstract:
    id: str | None
    file: str
    sentences: list[MarkedSentence] = field(default_factory=list)


def characters_of(text: str) -> str:
    """Text without whatever tokenising may change, so that offsets in it mean the same under any tokenisation."""
    return "".join(map(comparable, normalised(text).split())).lower()


def read_abstracts(paths: Paths) -> Iterator[Abstract]:
    for file in files_in(paths):
        with open_source(file) as source:
            has_sentences = False
            for article, line_of in elements(source, "PubmedArticle", "article"):
                abstract = _abstract(article, source.name, line_of)
                has_sentences = has_sentences or bool(abstract.sentences)
                yield abstract
            if not has_sentences:
                raise source.error(
                    1, "no abstract with sentences was found. Give --terms files of GENIA's event or term corpus."
                )


def _abstract(article: Element, file: str, line_of: LineOf) -> Abstract:
    number = article.findtext("MedlineCitation/PMID") or article.findtext("articleinfo/bibliomisc") or ""
    abstract = Abstract(number.strip().removeprefix("MEDLINE:") or None, file)
    numbers = count(1)
    for sentence in article.iter("sentence"):
        characters, starts, ends = _flatten(sentence)
        terms = [
            MarkedTerm(
                id=attribute(element, "id") or f"T{next(numbers)}",
                sem=sem or None,
                form=" ".join(text_of(element).split()),
                start=starts[element],
                end=ends[element],
                line=line_of(element),
                is_coordination=sem.startswith("(") or element.find("frag") is not None,
            )
            for element in sentence.iter("term", "cons")
            # In the term corpus, a `cons` with no class is a fragment of a coordination.
            if (sem := (attribute(element, "sem") or "").replace("G#", "")) or element.tag == "term"
        ]
        abstract.sentences.append(MarkedSentence(characters, text_key(characters), terms))
    return abstract


def _flatten(sentence: Element) -> tuple[str, dict[Element, int], dict[Element, int]]:
    """A sentence's characters, and the offsets in them at which each element starts and ends."""
    offsets: dict[str, dict[Element, int]] = {"start": {}, "end": {}}
    characters = ""
    for event, element in etree.iterwalk(sentence, ("start", "end")):
        offsets[event][element] = len(characters)
        characters += characters_of((element.text if event == "start" else element.tail) or "")
    return characters[: offsets["end"][sentence]], offsets["start"], offsets["end"]
