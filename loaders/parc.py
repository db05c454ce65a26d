"""The LFG triples of the PARC 700 and of XLE, in the `structure` of each sentence(...); converted to GR."""

import re
from collections import defaultdict
from collections.abc import Iterator

from geniagr_db import limits
from geniagr_db.files.source import Source
from geniagr_db.notation.tokeniser import tokenise
from geniagr_db.notation.words import split_tokens, unescape
from geniagr_db.records import Arc, Node, Parse, Problem, Sentence

from .shared.lemma_graph import Link, Vertex, locate
from .shared.sections import sections

NAME = "parc"

_START = re.compile(r"\n[ \t]*(sentence)[ \t]*\(", re.IGNORECASE)
_NODE = r"((?>(?:\\.|[^~\\\n]){1,200}))~([0-9]++)"
_TRIPLE = re.compile(rf"\b(?!structure\b)(\w++)\(\s*+{_NODE}\s*+,\s*+(?:{_NODE}|((?>(?:\\.|[^)\\\n])+)))\s*+\)")
_TEXT = re.compile(r"sentence_form[ \t]*\((.*?)\)(?:[^()\n]*\n)?\s*(?:\w++[ \t]*\(|\Z)", re.IGNORECASE | re.DOTALL)
_CLOSED = re.compile(r"\)\s*\)\s*\)|\(\s*\)\s*\)")
_ID = re.compile(r"\bid[ \t]*\(\s*([^\s,()]+)", re.IGNORECASE)
_ABBREVIATION = re.compile(r"\b[A-Z](?:[A-Za-z]{0,4}|[\w-]{1,30}\.[A-Z])(?:\.(?=[\s\\,])|\$)")

_WORDLESS = frozenset({"pro", "coord", "null", "null-be"})
_OWN_FORMS = frozenset({"pron_form", "coord_form"})
_FUNCTION_WORDS = frozenset({"det_form", "prt_form", "subord_form", "precoord_form", "pcase"})
# Which side of its head a dependent is on, as a rule.
_SIDES = {
    **dict.fromkeys(("subj", "mod", "poss", "number", "quant", "aquant", "det_form", "subord_form", "pcase"), -1),
    **dict.fromkeys(("obj", "obj_theta", "obl", "obl_ag", "obl_compar", "xcomp", "comp", "prt_form"), 1),
}


def evidence(head: str) -> int:
    """WSJ-GR has these triples too, but its GRs are what is read unless this format is named."""
    return 0 if re.search(r"(?i)\brasp[ \t]*\(|<sentence[\s>]", head) else 3 * len(_TRIPLE.findall(head[:8000]))


def read(source: Source) -> Iterator[Sentence]:
    for start, line, body, is_last in sections(source, _START, "starts with sentence("):
        text = _TEXT.search(body)
        if start and is_last and not _CLOSED.search(body):
            source.cut_short(line)
        if start and text:
            yield _sentence(source, line, body, text[1])
        elif start or _TRIPLE.search(body):
            raise source.error(
                line or 1,
                "the triples come without their text, and name only lemmas. "
                "Write each parse as sentence( sentence_form(its text) structure(its triples)).",
            )


def _sentence(source: Source, line: int, body: str, text: str) -> Sentence:
    vertices, links, features = _graph(source, line, body)
    abbreviations = {vertex.lemma for vertex in vertices if vertex.lemma.endswith(".")}
    tokens = tokenise(text, {*abbreviations, *_ABBREVIATION.findall(text)})
    sentence = Sentence(source.name, line, text=" ".join(split_tokens(text)), tokens=tokens)
    if max(len(tokens), len(vertices)) > limits.LEMMA_GRAPH_NODES:
        raise source.error(
            line,
            f"the sentence has more than the limit of {limits.LEMMA_GRAPH_NODES} tokens or nodes for PARC's triples. "
            "Check that each sentence starts with sentence(.",
        )
    locate(vertices, links, tokens)
    for link in links:
        if not link.dependent.position:
            features[link.head].append(f"{link.label}=null")
    located = {vertex.position: vertex for vertex in vertices if vertex.position}
    nodes = [
        Node(at, form, located[at].lemma, None, None, "|".join(features[located[at]]), located[at].line)
        if at in located
        else Node(at, form, None, None, None, None, line)
        for at, form in enumerate(tokens, 1)
    ]
    sentence.id = stated[1] if (stated := _ID.search(body)) else None
    sentence.parse = Parse(NAME, nodes, list(_arcs(links)))
    sentence.problems = [
        Problem(vertex.line, f"The node '{vertex.lemma}' is no word of the sentence.")
        for vertex in vertices
        if vertex.lemma and not vertex.position
    ]
    return sentence


def _graph(source: Source, first_line: int, body: str) -> tuple[list[Vertex], list[Link], dict[Vertex, list[str]]]:
    """The nodes, with one more for each word that is written as a feature or is part of a name."""
    numbered: dict[str, Vertex] = {}
    links: list[Link] = []
    features: dict[Vertex, list[str]] = defaultdict(list)

    def vertex(lemma: str, number: str) -> Vertex:
        return numbered.setdefault(number, Vertex("" if lemma in _WORDLESS else unescape(lemma.strip()), line))

    for line, written in enumerate(body.split("\n"), first_line):
        triples = _TRIPLE.findall(written)
        if not triples and re.match(r"\s*\w+\(.*~[0-9]", written):
            source.report(line, "the line is not a triple such as subj(fly~0, owl~1). Check its comma and brackets.")
        for label, *head_node, lemma, number, value in triples:
            head = vertex(*head_node)
            if number:
                links.append(Link(head, vertex(lemma, number), label, _SIDES.get(label, 0), line))
            elif label in _FUNCTION_WORDS:
                links.append(Link(head, Vertex(unescape(value), line), label, _SIDES.get(label, 0), line))
            else:
                features[head].append(f"{label}={value}")
                head.lemma = unescape(value) if label in _OWN_FORMS else head.lemma
    vertices = list(dict.fromkeys([*numbered.values(), *(link.dependent for link in links)]))
    parts = [link for whole in vertices for link in _parts(whole)]
    return [*vertices, *(link.dependent for link in parts)], links + parts, features


def _parts(whole: Vertex) -> list[Link]:
    """A node of several words keeps the one that heads them: the last, or that before "of", "&" or "as"."""
    words = re.sub(r",(?![0-9])|(?<=\w)'s\b", " ", whole.lemma).replace(" $", "$").split()
    if not words:
        return []
    head = next((at for at, word in enumerate(words[1:]) if word in ("of", "&", "and")), len(words) - 1)
    head -= words[-2:] == ["well", "as"]
    whole.lemma = words[head]
    return [
        Link(whole, Vertex(word, whole.line), "part", at - head, whole.line)
        for at, word in enumerate(words)
        if at != head
    ]


def _arcs(links: list[Link]) -> Iterator[Arc]:
    """A node that has no word, such as an empty copula, gives its place to its complement or first conjunct."""
    heirs = {
        link.head: link.dependent
        for link in reversed(links)
        if not link.head.position and link.label in ("xcomp", "comp", "conj", "obj") and link.dependent.position
    }
    for link in links:
        head, dependent = (heirs.get(end, end).position for end in (link.head, link.dependent))
        if head and dependent and head != dependent:
            yield Arc(head, dependent, link.label, link.line)
