"""Reads PubMed XML."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from geniagr_db import limits
from geniagr_db.files.source import Source, open_source
from geniagr_db.files.xml import Element, elements, text_of


class Heading(NamedTuple):
    name: str
    descriptor_id: str | None
    is_major: bool


class Document(NamedTuple):
    id: str
    medline_id: str | None
    pmc_id: str | None
    title: str | None
    journal: str | None
    year: int | None
    file: str
    line: int
    headings: list[Heading]


def read_documents(files: Iterable[Path], advance: Callable[[int], None]) -> Iterator[Document]:
    for file in files:
        with open_source(file, advance) as source:
            record = None
            for record, line_of in elements(source, "PubmedArticle", "PubmedBookArticle", limit=limits.RECORD_BYTES):
                yield _document(record, source, line_of(record))
            if record is None:
                raise source.error(1, "no PubmedArticle was found. Give PubMed's own XML, as efetch returns it.")


def _document(record: Element, source: Source, line: int) -> Document:
    # Paths start at the record, since its comments and references hold the ids of other articles.
    pmid = _text(record, "*/PMID") or ""
    if not re.fullmatch("[0-9]+", pmid):
        raise source.error(line, "the record has no numeric PMID. Download it from PubMed again.")
    year = re.search("[0-9]{4}", _text(record, ".//PubDate") or "")
    return Document(
        id=pmid,
        medline_id=_text(record, "*/MedlineID") or _text(record, "*/ArticleIdList/ArticleId[@IdType='medline']"),
        pmc_id=_text(record, "*/ArticleIdList/ArticleId[@IdType='pmc']"),
        title=_text(record, ".//ArticleTitle") or _text(record, "*/Book/BookTitle"),
        journal=_text(record, "*/Article/Journal/Title"),
        year=int(year[0]) if year else None,
        file=source.name,
        line=line,
        headings=[
            Heading(name, descriptor.get("UI"), descriptor.find("../*[@MajorTopicYN='Y']") is not None)
            for descriptor in record.iterfind("*/MeshHeadingList/MeshHeading/DescriptorName")
            if (name := _text(descriptor, "."))
        ],
    )


def _text(element: Element, path: str) -> str | None:
    """The text at a path, with that of any markup inside it."""
    found = element.find(path)
    return None if found is None else " ".join(text_of(found).split()) or None
