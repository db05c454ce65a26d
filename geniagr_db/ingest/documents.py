"""Stores PubMed records in the tables `document` and `mesh_heading`."""

from collections.abc import Iterable

from geniagr_db.errors import InputError
from geniagr_db.loaders import genia
from geniagr_db.store.session import Session


def store_documents(session: Session, documents: Iterable[genia.Document], replace: bool) -> int:
    """Store records, and return how many. A record that is given twice alike counts once."""
    by_id: dict[str, genia.Document] = {}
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
