"""CoreNLP's XML output; its basic dependencies are converted to GR."""

import re
from collections.abc import Iterator

from geniagr_db.files import xml
from geniagr_db.files.source import Source
from geniagr_db.records import Sentence

from .shared.corenlp import corenlp_sentence

NAME = "corenlp-xml"


def evidence(head: str) -> int:
    # Each mark outweighs a sentence's tree.
    return 100 * len(re.findall(r"<token\s+id[^<>]*>\s*<word>", head))


def read(source: Source) -> Iterator[Sentence]:
    # A coreference chain has `sentence` elements of its own.
    for element, line_of in xml.elements(source, "sentence", "mention"):
        if element.tag == "mention":
            continue
        tokens = [
            (token.findtext("word"), token.findtext("lemma"), token.findtext("POS"))
            for token in element.iterfind("tokens/token")
        ]
        basic = element.xpath("dependencies[@type='basic-dependencies'] | basic-dependencies")
        arcs = {_index(arc, "dependent"): (_index(arc, "governor"), arc.get("type")) for each in basic for arc in each}
        yield corenlp_sentence(
            source, line_of(element), tokens, arcs if basic else None, element.findtext("parse") or ""
        )


def _index(arc: xml.Element, end: str) -> str:
    return next((word.get("idx", "") for word in arc.iter(end)), "")
