"""Finds the loaders, picks one for each file, and reads sentences within the limits."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Protocol

from geniagr_db import limits
from geniagr_db.errors import InputError, require_known
from geniagr_db.files.markdown import without_markdown
from geniagr_db.files.source import CERTAIN, NO_PARSE, Source, open_source
from geniagr_db.folders import LOADERS
from geniagr_db.ingest.label_sets import with_one_label_set
from geniagr_db.ingest.mistaken import what_else
from geniagr_db.ingest.objects import Content, parts_of
from geniagr_db.records import Malformed, Sentence

_ANSWERS = r'\s*+\{(?!.*"sentences"\s*+:).*"(?:id|output)"\s*+:'
_LENIENT = "For a language model's output, --lenient passes over talk and counts what is malformed as an error."


class Loader(Protocol):
    """A module of the `loaders` package."""

    NAME: str

    def evidence(self, head: str) -> int: ...

    def read(self, source: Source) -> Iterator[Sentence]: ...


def _each_loader() -> Iterator[Loader]:
    """Imports the loaders one by one. Those of the commonest files come first, since importing the rest takes time."""
    names = sorted(file.stem for file in LOADERS.glob("[!_]*.py"))
    for name in dict.fromkeys(["numbered_gr", "conll", *names]):
        yield import_module(f"geniagr_db.loaders.{name}")


@cache
def loaders() -> dict[str, Loader]:
    return {loader.NAME: loader for loader in sorted(_each_loader(), key=lambda loader: loader.NAME)}


def _likeliest(source: Source) -> Loader | None:
    head = source.head.replace("\0", "")  # XML may be UTF-16.
    best, most = None, 0
    for loader in _each_loader():
        if (evidence := loader.evidence(head)) > most:
            best, most = loader, evidence
        if most == CERTAIN:
            break
    return best


def recognise(source: Source) -> Loader:
    best = _likeliest(source)
    if best and not (source.is_answer and best.NAME == "candc" and "<c>" not in source.head):
        return best
    if re.search(r"(?m)^[^\w(]*+[0-9.]*+ *+\(\w++,? \S", source.head):  # Relations among talk, or in a list.
        return loaders()["gr"]
    if source.is_answer:
        raise source.error(1, NO_PARSE)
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
    """The sentences of some files or objects, read as they are iterated.

    `lenient` is None for a corpus, which cannot be so. `any_labels` is for parses that are not converted.
    """

    def __init__(
        self,
        content: Content,
        input_format: str | None = None,
        advance: Callable[[int], None] | None = None,
        *,
        lenient: bool | None = None,
        any_labels: bool = False,
    ) -> None:
        self._parts = parts_of(content)
        self.files = [part for part in self._parts if isinstance(part, Path)]
        self.formats: dict[str, Loader] = {}
        """The formats met so far."""
        self.malformed: list[tuple[int, Malformed]] = []
        """What a lenient load has passed over, with the ordinal of its sentence."""
        self.is_open = False
        """Whether the last file stops without ending its last sentence."""
        self._loader = loaders()[require_known("format", input_format, loaders())] if input_format else None
        self._advance, self._lenient, self._any_labels = advance, lenient, any_labels

    def __iter__(self) -> Iterator[Sentence]:
        self.malformed = []
        ordinals = count(1)
        for part in self._parts:
            with open_source(part, self._advance, is_lenient=bool(self._lenient)) as source:
                sentences = self._sentences(source, ordinals)
                yield from with_one_label_set(source, sentences, self._any_labels)
                self.is_open = source.is_open

    def _sentences(self, source: Source, ordinals: Iterator[int]) -> Iterator[Sentence]:
        try:
            if re.match(_ANSWERS, source.head):
                from geniagr_db.ingest.answers import read_answers

                sentences = read_answers(source, self._read)
            else:
                sentences = self._read(source)
            for sentence, ordinal in zip(sentences, ordinals, strict=False):
                if source.faults and self._lenient:
                    self.malformed += [(ordinal, fault) for fault in source.faults]
                    source.faults.clear()
                yield sentence
            source.raise_reported()
        except InputError as error:
            if self._lenient is False and (source.faults or without_markdown(source.head) != source.head):
                raise InputError(f"{error}\n{_LENIENT}") from error
            raise

    def _read(self, source: Source) -> Iterator[Sentence]:
        loader = self._loader or recognise(source)
        self.formats[loader.NAME] = loader
        return _read(source, loader)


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
    relations = len(sentence.parse.arcs) // 2 if sentence.parse else 0
    for _, text in sentence.relations:
        relations += text.count("\n") + 1
    most = limits.SENTENCE_RELATIONS
    if relations > most or len(sentence.terms) > most or len(sentence.tokens) > limits.SENTENCE_TOKENS:
        raise source.too_large(line)
