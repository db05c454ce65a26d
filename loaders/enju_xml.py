"""Enju's XML output, where a token's arguments are phrases and each phrase names its head; converted to GR."""

import re
from collections.abc import Iterator

from geniagr_db.files import xml
from geniagr_db.files.source import Source
from geniagr_db.notation.words import undo_penn_escapes
from geniagr_db.records import Arc, Node, Parse, Problem, Sentence

NAME = "enju-xml"

_ROLES = ("arg1", "arg2", "arg3", "arg4", "arg5", "mod")


def evidence(head: str) -> int:
    return 2 * len(re.findall(r"<(?:cons|sentence)\s[^<>]{0,300}(?:sem_head|parse_status)\s*=", head))


def read(source: Source) -> Iterator[Sentence]:
    for element, line_of in xml.elements(source, "sentence", "cons"):
        if element.get("parse_status") != "empty line":
            yield _sentence(source, element, line_of)


def _sentence(source: Source, element: xml.Element, line_of: xml.LineOf) -> Sentence:
    tokens, words = _tokens(element)
    heads = _head_positions(element, words)
    by_id = {part.get("id"): position for part, position in heads.items()}
    fragments = [element] if element.tag == "cons" else list(element)
    arcs = [Arc(0, heads[part], "ROOT", line_of(part)) for part in fragments if part in heads]
    nodes, problems = [], []
    for word, position in words.items():
        line, kind = line_of(word), word.get("pred")
        nodes.append(
            Node(position, tokens[position - 1], xml.attribute(word, "base"), word.get("pos"), None, kind, line)
        )
        for role in _ROLES:
            target = word.get(role) or "unk"
            if target in by_id:
                arcs.append(Arc(position, by_id[target], f"{kind} {role.upper()}", line))
            elif target.lower() not in ("unk", "unknown"):
                problems.append(Problem(line, f"A word's {role} is no phrase of the sentence."))
    return Sentence(source.name, line_of(element), tokens=tokens, parse=Parse("enju", nodes, arcs), problems=problems)


def _tokens(element: xml.Element) -> tuple[list[str], dict[xml.Element, int]]:
    """All tokens, and the position of each `tok`. A final stop, and all of a failed parse, is in no `tok`."""
    from lxml import etree

    tokens: list[str] = []
    words = {}
    for event, part in etree.iterwalk(element, ("start", "end")):
        if event == "start" and part.tag == "tok":
            tokens.append(undo_penn_escapes(" ".join(xml.text_of(part).split())))
            words[part] = len(tokens)
        elif event == "start" or part is not element:
            tokens += xml.normalised((part.text if event == "start" else part.tail) or "").split()
    return tokens, words


def _head_positions(element: xml.Element, words: dict[xml.Element, int]) -> dict[xml.Element, int]:
    """The semantic head of each phrase and word. Children come before their parents, in reverse order."""
    heads = dict(words)
    for phrase in reversed(list(element.iter("cons"))):
        named = phrase.get("sem_head") or phrase.get("head")
        if children := [child for child in phrase if child in heads]:
            heads[phrase] = heads[next((child for child in children if child.get("id") == named), children[-1])]
    return heads
