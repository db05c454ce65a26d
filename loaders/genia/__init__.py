"""Readers of the layers that go with GENIA's text: its terms, and PubMed's records."""

from .pubmed import Document, read_documents
from .term_files import Abstract, MarkedSentence, MarkedTerm, characters_of, read_abstracts

__all__ = [
    "Abstract",
    "Document",
    "MarkedSentence",
    "MarkedTerm",
    "characters_of",
    "read_abstracts",
    "read_documents",
]
