"""Reads PubMed XML into the tables `document` and `mesh_heading`."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from geniagr_db import limits
from geniagr_db.errors import InputError
from geniagr_db.reading.source import Source, open_source
from geniagr_db.reading.xml import Element, elements, text_of
from geniagr_db.store.session import Session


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


def store_documents(session: Session, documents: Iterable[Document], replace: bool) -> int:
    """Store records, and return how many. A record that is given twice alike counts once."""
    by_id: dict[str, Document] = {}
    loaded = set(session.values("select document_id from document"))
    for document in documents:
        place = f"{document.file}:{document.line}: PMID {document.id}"
        first = by_id.get(document.id, document)
        if not replace and document.id in loaded:
            raise InputError(f"{place} is already loaded. To load it again, use --replace.")
        if not replace and first._replace(file=document.file, line=document.line) != document:
            raise InputError(
                f"{place} has a different record at {first.file}:{first.line}. To keep the later one, use --replace."
            )
        by_id[document.id] = document
    for table in ("document", "mesh_heading"):
        session.connection.execute(
            f"delete from {table} where document_id in (select unnest(string_split(?, ' ')))", [" ".join(by_id)]
        )
    session.append("document", (document[:-1] for document in by_id.values()))
    session.append("mesh_heading", ((pmid, *heading) for pmid, kept in by_id.items() for heading in kept.headings))
    return len(by_id)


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
