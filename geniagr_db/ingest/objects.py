"""Turns what a program has in hand into files to read: text, open files, and spaCy's and Stanza's documents.

The documents are known by their attributes, so neither library is imported.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

from geniagr_db.errors import InputError
from geniagr_db.files.source import InMemory, files_in
from geniagr_db.notation.words import conll_column

Content: TypeAlias = Any
"""A path, text, an open file, a document of spaCy's or Stanza's, a dictionary of `id` and `output`, or several."""

_TEXT = r"\A\s*+[(<{]|[\n\t]"
_STATED_ENCODING = r"""\A(\ufeff?<\?xml[^>]*?)\s+encoding\s*=\s*["'][^"']*["']"""


def is_path(item: object) -> bool:
    """A string is text if it has a line end or tab, or starts as a parse does and names no file."""
    if isinstance(item, str):
        return bool(item) and (not re.search(_TEXT, item) or os.path.exists(item))  # noqa: PTH110 (Path.exists can raise)
    return isinstance(item, os.PathLike)


def is_document(item: object) -> bool:
    return any(hasattr(item, name) for name in ("sents", "sentences", "words"))


def is_single(item: object) -> bool:
    """Whether this is one thing to read. A string, a file and a document are, though each can be iterated."""
    is_whole = isinstance(item, str | bytes | Mapping) or hasattr(item, "read") or is_document(item)
    return is_whole or not isinstance(item, Iterable)


def parts_of(content: Content) -> list[Path | InMemory]:
    """What to read, in order. Neighbouring texts and documents make one file."""
    items = [content] if is_single(content) else content
    parts: list[Path | InMemory] = []
    for is_file, group in groupby(items, lambda item: is_path(item) or hasattr(item, "read")):
        if not is_file:
            parts.append(_in_memory("<text>", "\n\n".join(map(_text, group))))
        for item in group if is_file else ():
            parts += (
                files_in(item) if is_path(item) else [_in_memory(str(getattr(item, "name", "<file>")), item.read())]
            )
    return parts or [*files_in([])]


def _in_memory(name: str, content: str | bytes) -> InMemory:
    if isinstance(content, str):  # It is decoded already, whatever its XML declaration says.
        content = re.sub(_STATED_ENCODING, r"\1", content).encode(errors="surrogatepass")
    return InMemory(name, content)


def _text(item: Any) -> str:
    if isinstance(item, str):
        return item
    if isinstance(item, Mapping):
        return json.dumps({name: item[name] for name in ("id", "output") if name in item}, default=str)
    if hasattr(item, "sents"):
        return "".join(_spacy(item))
    if is_document(item):
        return "".join(line for sentence in getattr(item, "sentences", [item]) for line in _stanza(sentence))
    raise InputError(
        f"An object of type {type(item).__name__} cannot be loaded. Give a path, text, an open file, "
        "or a spaCy or Stanza document."
    )


def _spacy(document: Any) -> Iterator[str]:
    if len(document) and not any(token.dep_ for token in document):
        raise InputError("A spaCy document has no dependencies. Run it through a pipeline that has a parser.")
    for sentence in [document] if hasattr(document, "start") else document.sents:
        yield f"# text = {conll_column(sentence.text)}\n" if sentence.text.strip() else ""
        for number, token in enumerate(sentence, 1):
            head = token.head.i - sentence.start + 1 if sentence.start <= token.head.i < sentence.end else 0
            tags = "SPACE" if token.is_space else token.pos_, token.tag_
            yield _row(number, token.text, token.lemma_, *tags, token.morph, 0 if head == number else head, token.dep_)
        yield "\n"


def _stanza(sentence: Any) -> Iterator[str]:
    if any(word.head is None for word in sentence.words):
        if getattr(sentence, "constituency", None) is None:
            raise InputError("A Stanza sentence has no parse. Add depparse or constituency to the processors.")
        yield f"{sentence.constituency}\n"
        return
    yield f"# text = {conll_column(sentence.text)}\n" if sentence.text else ""
    for token in sentence.tokens:
        if len(token.words) > 1:
            yield _row(f"{token.words[0].id}-{token.words[-1].id}", token.text, *6 * [None])
        for word in token.words:
            yield _row(word.id, word.text, word.lemma, word.upos, word.xpos, word.feats, word.head, word.deprel)
    yield "\n"


def _row(*values: object) -> str:
    return "\t".join(map(conll_column, values)) + "\t_\t_\n"
