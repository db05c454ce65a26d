"""CoreNLP's JSON output; its basic dependencies are converted to GR."""

import json
import re
from collections.abc import Iterator
from typing import Any

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.records import Sentence

from .shared.corenlp import corenlp_sentence

NAME = "corenlp-json"

_SENTENCES = re.compile(r'"sentences"\s*+:\s*+\[\s*+(?=\{)')
_NEXT = re.compile(r"\s*+,\s*+")


def evidence(head: str) -> int:
    # Each mark outweighs a sentence's tree.
    return 100 * len(re.findall(r'"(?:governorGloss|basic-?[Dd]ependencies|characterOffsetBegin)"\s*:', head))


def read(source: Source) -> Iterator[Sentence]:
    """Decodes one sentence at a time, so that documents may be joined and each sentence has its line."""
    text = "".join(chunk for _, chunk in source.chunks(limits.RECORD_BYTES))
    decode = json.JSONDecoder(parse_float=lambda number: number.removesuffix(".0")).raw_decode
    line, start, end = 1, 0, 0
    while found := (end and _NEXT.match(text, end)) or _SENTENCES.search(text, end):
        line, start = line + text.count("\n", start, found.end()), found.end()
        try:
            value, end = decode(text, start)
            sentence = _sentence(source, line, value)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise source.error(
                getattr(error, "lineno", line),
                "this is not a sentence of CoreNLP's JSON. Check that the file is not cut short or edited.",
            ) from error
        yield sentence
    if end and not text[end:].strip():
        source.report(line, "the list of sentences is never closed. Check that the file is not cut short.")


def _sentence(source: Source, line: int, value: dict[str, Any]) -> Sentence:
    tokens = [(token["word"], token.get("lemma"), token.get("pos")) for token in value["tokens"]]
    basic = value.get("basicDependencies", value.get("basic-dependencies"))
    arcs = None if basic is None else {str(arc["dependent"]): (arc["governor"], arc["dep"]) for arc in basic}
    return corenlp_sentence(source, line, tokens, arcs, value.get("parse") or "")
