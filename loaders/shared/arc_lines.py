"""Reads formats that give one arc to a line, name words by position, and end a sentence with a blank line."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.words import undo_penn_escapes
from geniagr_db.records import Arc, Malformed, Node, Parse, Problem, Sentence

_ENDED = "a blank line ends each sentence"


class ArcLine(NamedTuple):
    """What one line says: its words as written, with position 0 for the root, and its arc if it has one."""

    words: tuple[Node, ...]
    arc: Arc | None


@dataclass(slots=True)
class Block:
    """The lines of one sentence."""

    file: str
    line: int
    words: dict[int, Node] = field(default_factory=dict)
    arcs: list[Arc] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def sentence(self, label_set: str) -> Sentence:
        nodes = sorted(self.words.values())
        tokens = [""] * (nodes[-1].position if nodes else 0)
        for at, node in enumerate(nodes):
            if not node.form.isalnum():
                nodes[at] = node = node._replace(form=undo_penn_escapes(node.form))
            tokens[node.position - 1] = node.form
        parse = Parse(label_set, nodes, self.arcs)
        return Sentence(self.file, self.line, tokens=tokens, parse=parse, problems=self.problems)


def blocks(source: Source, read_line: Callable[[str, int], ArcLine | Problem | None]) -> Iterator[Block]:
    """Each sentence. `read_line` gives None for a title or a comment."""
    block = None
    for line, written in source.lines():
        text = written.strip()
        found = read_line(text, line) if text else None
        if block and (not text or (isinstance(found, ArcLine) and _conflicts(block, found))):
            yield block
            block = None
        if found is None:
            continue
        block = block or Block(source.name, line)
        if isinstance(found, Problem) and source.is_lenient:
            source.malformed(Malformed(*found, text))
        elif isinstance(found, Problem):
            block.problems.append(found)
        else:
            _add(source, block, found)
        if len(block.arcs) + len(block.problems) > 2 * limits.SENTENCE_RELATIONS:
            raise source.too_large(block.line, _ENDED)
    if block:
        source.is_open = True
        yield block


def _conflicts(block: Block, found: ArcLine) -> bool:
    """Where files were joined without a blank line, a position gets a second word."""
    return any(block.words.get(word.position, word).form != word.form for word in found.words)


def _add(source: Source, block: Block, found: ArcLine) -> None:
    for word in found.words:
        if word.position > limits.SENTENCE_TOKENS:
            raise source.too_large(word.line, _ENDED)
        if word.position and (word.features or word.position not in block.words):
            block.words[word.position] = word
    if found.arc:
        block.arcs.append(found.arc)
