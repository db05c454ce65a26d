"""Says what a file seems to be, when it was not what it was taken for."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from geniagr_db.errors import InputError
from geniagr_db.files.source import Source

if TYPE_CHECKING:
    from geniagr_db.ingest.formats import Loader

_WITHOUT_RELATIONS = {
    r"<term [^<>]*lex=|<cons [^<>]*sem=.G#": "It looks like GENIA's terms. Attach them to a corpus with --terms.",
    r"<(?:PubmedArticle|MedlineCitation)[ >]": "It looks like PubMed XML. Load it with `geniagr-db load documents`.",
    r"\A\s*+[0-9]++[ \t]*+\n[^\n(]*\w.*\n\s*+[0-9]++[ \t]*+\n": "It looks like numbered tokens. Give it with --tokens.",
    r"\APAR1": "It is Parquet. Load an export's folder with `geniagr-db load parquet`.",
    r"\A(?s:.){0,8}DUCK": "It is a database. Name it with --db.",
    r"\A(?:PK\x03\x04|BZh[1-9]1AY|\ufffd7zXZ)|\A(?s:.){257}ustar": "It is an archive. Unpack it first.",
}


def what_else(source: Source) -> str | None:
    """A remedy, if the file is one that users have at hand but that no loader reads."""
    return next((remedy for mark, remedy in _WITHOUT_RELATIONS.items() if re.search(mark, source.head)), None)


@contextmanager
def naming_likelier_format(source: Source, loader: "Loader", loaders: Mapping[str, "Loader"]) -> Iterator[None]:
    """If a file cannot be read in a format of which it shows no sign, says first what it looks like."""
    try:
        yield
        if source.errors:
            raise InputError("\n".join(source.errors))
    except InputError as error:
        if loader.evidence(source.head):
            raise
        likeliest = max(loaders.values(), key=lambda other: other.evidence(source.head))
        remedy = what_else(source)
        if likeliest.evidence(source.head):
            remedy = f"It looks like {likeliest.NAME}. Leave out --input-format, or name that format."
        if remedy is None:
            raise
        first = str(error).partition("\n")[0]
        raise InputError(f"{source.name}: the file is not {loader.NAME}. {remedy}\n{first}") from error
