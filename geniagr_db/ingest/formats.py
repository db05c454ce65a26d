"""Finds the loaders, picks one for each file, and reads sentences within the limits."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import Protocol

from geniagr_db import limits
from geniagr_db.errors import InputError, require_known
from geniagr_db.files.source import Paths, Source, files_in, open_source
from geniagr_db.folders import LOADERS
from geniagr_db.ingest.label_sets import with_one_label_set
from geniagr_db.ingest.mistaken import what_else
from geniagr_db.records import Sentence, relation_count


class Loader(Protocol):
    """A module of the `loaders` package."""

    NAME: str

    def evidence(self, head: str) -> int: ...

    def read(self, source: Source) -> Iterator[Sentence]: ...


@cache
def loaders() -> dict[str, Loader]:
    modules = [import_module(f"geniagr_db.loaders.{file.stem}") for file in sorted(LOADERS.glob("[!_]*.py"))]
    return {module.NAME: module for module in modules}


def _likeliest(source: Source) -> Loader | None:
    head = source.head.replace("\0", "")  # XML may be UTF-16.
    best = max(loaders().values(), key=lambda loader: loader.evidence(head))
    return best if best.evidence(head) else None


def recognise(source: Source) -> Loader:
    if best := _likeliest(source):
        return best
    if remedy := what_else(source.head):
        raise InputError(f"{source.name}: the file has no relations to read. {remedy}")
    next(source.chunks(), None)  # If the cause is the encoding or an endless line, this says so.
    if not source.head.strip():
        raise InputError(f"{source.name}: the file is empty. Check that the program that wrote it finished.")
    raise source.error(
        1,
        f"the format is not recognised. If it is one of these, name it with --input-format: {', '.join(loaders())}.",
    )


class Input:
    """The sentences of some files, read as they are iterated. `any_labels` is for parses that are not converted."""

    def __init__(
        self,
        paths: Paths,
        input_format: str | None = None,
        advance: Callable[[int], None] | None = None,
        *,
        any_labels: bool = False,
    ) -> None:
        self.files = files_in(paths)
        self.formats: dict[str, Loader] = {}
        """The formats met so far."""
        self._loader = loaders()[require_known("format", input_format, loaders())] if input_format else None
        self._advance, self._any_labels = advance, any_labels

    def __iter__(self) -> Iterator[Sentence]:
        for file in self.files:
            with open_source(file, self._advance) as source:
                loader = self._loader or recognise(source)
                self.formats[loader.NAME] = loader
                sentences = _read(source, loader)
                yield from sentences if self._any_labels else with_one_label_set(source, sentences)


def _read(source: Source, loader: Loader) -> Iterator[Sentence]:
    sentence = None
    try:
        for sentence in loader.read(source):
            check_size(source, sentence.line, sentence)
            yield sentence
        source.raise_reported()
        if sentence is None:
            raise source.error(1, f"no sentence was found, reading it as {loader.NAME}. Check the format.")
    except InputError as error:
        other = _likeliest(source)
        remedy = other and f"It looks like {other.NAME}. Leave out --input-format, or name that format."
        if other is loader or loader.evidence(source.head) or not (remedy := remedy or what_else(source.head)):
            raise
        first = str(error).partition("\n")[0]
        raise InputError(f"{source.name}: the file is not {loader.NAME}. {remedy}\n{first}") from error


def check_size(source: Source, line: int, sentence: Sentence) -> None:
    arcs = len(sentence.parse.arcs) // 2 if sentence.parse else 0
    relations = max(relation_count(sentence.relations), arcs, len(sentence.terms))
    if len(sentence.tokens) > limits.SENTENCE_TOKENS or relations > limits.SENTENCE_RELATIONS:
        raise source.too_large(line)
