"""Says what a file seems to be, when no loader reads it."""

import re

_WITHOUT_RELATIONS = {
    r"<term [^<>]*lex=|<cons [^<>]*sem=.G#": "It looks like GENIA's terms. Attach them to a corpus with --terms.",
    r"<(?:PubmedArticle|MedlineCitation)[ >]": "It looks like PubMed XML. Load it with `geniagr-db load documents`.",
    r"\A\s*+[0-9]++[ \t]*+\n[^\n(]*\w.*\n\s*+[0-9]++[ \t]*+\n": "It looks like numbered tokens. Give it with --tokens.",
    r'\A\s*+\[\s*+\{[^{}]*?"output"': "It is a JSON array. Write each answer on a line of its own, as JSON Lines.",
    r"\APAR1": "It is Parquet. Load an export's folder with `geniagr-db load parquet`.",
    r"\A(?s:.){0,8}DUCK": "It is a database. Name it with --db.",
    r"\A(?:PK\x03\x04|BZh[1-9]1AY|\ufffd7zXZ)|\A(?s:.){257}ustar": "It is an archive. Unpack it first.",
}


def what_else(head: str) -> str | None:
    """A remedy, if the file is one that users have at hand but that no loader reads."""
    return next((remedy for mark, remedy in _WITHOUT_RELATIONS.items() if re.search(mark, head)), None)
