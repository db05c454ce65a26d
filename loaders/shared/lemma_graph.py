"""Finds the tokens that the nodes of a graph stand for, where the nodes are lemmas without positions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

_FORMS = {
    "a": "an",
    "be": "am is are was were been being 's 're 'm",
    "have": "has had having 've 's 'd",
    "go": "went",
    "eat": "ate",
    "good": "better best",
    "bad": "worse worst",
    "can": "ca",
    "will": "wo 'll",
    "would": "'d",
    "not": "n't",
    "percent": "%",
    "one": "first",
    "two": "second",
    "three": "third",
    "i": "me my mine myself",
    "you": "your yours yourself yourselves",
    "he": "him his himself",
    "she": "her hers herself",
    "it": "its itself",
    "we": "us our ours ourselves",
    "they": "them their theirs themselves",
    "this": "these",
    "that": "those",
    "who": "whom whose",
}
_SAME, _INFLECTED, _PART, _ALIKE = 0, 1, 6, 30
"""What it costs to take a token for a lemma, in tokens of distance."""
_WRONG_SIDE = 4


@dataclass(slots=True, eq=False)
class Vertex:
    lemma: str
    """Empty for a node that has no word."""
    line: int
    position: int = 0


class Link(NamedTuple):
    head: Vertex
    dependent: Vertex
    label: str
    side: int
    """Negative if the dependent should precede the head, positive if it should follow, and otherwise 0."""
    line: int


def locate(vertices: Sequence[Vertex], links: Sequence[Link], tokens: Sequence[str]) -> None:
    """Give each vertex a token: the surest first, and each of the others the one nearest its neighbours."""
    forms = [token.lower().replace("’", "'") for token in tokens]
    options = {vertex: _options(vertex.lemma.lower(), forms) for vertex in vertices if vertex.lemma}
    neighbours: dict[Vertex, list[tuple[Vertex, int]]] = defaultdict(list)
    for link in links:
        neighbours[link.dependent].append((link.head, link.side))
        neighbours[link.head].append((link.dependent, -link.side))

    def ranked(vertex: Vertex) -> list[tuple[float, int]]:
        known = [(other.position, side) for other, side in neighbours[vertex] if other.position]
        return sorted(
            (misfit + sum(_strain(at - position, side) for position, side in known), at)
            for at, misfit in options[vertex].items()
        )

    while rankings := {vertex: ranking for vertex in options if (ranking := ranked(vertex))}:
        vertex = max(rankings, key=lambda vertex: _sureness(rankings[vertex], options[vertex]))
        vertex.position = at = rankings[vertex][0][1]
        if options.pop(vertex)[at] != _PART:
            for rival in options.values():
                rival.pop(at, None)


def _strain(offset: int, side: int) -> float:
    """A subject may be far from its verb, so each further token counts for less."""
    return 3 * float(abs(offset) ** 0.5) + _WRONG_SIDE * (offset * side < 0)


def _sureness(ranking: list[tuple[float, int]], misfits: dict[int, float]) -> tuple[bool, float]:
    (cost, at), (next_cost, _) = [*ranking, (float("inf"), 0)][:2]
    return misfits[at] < _ALIKE, next_cost - cost


def _options(lemma: str, forms: Sequence[str]) -> dict[int, float]:
    misfits = ((at, _misfit(lemma, form)) for at, form in enumerate(forms, 1))
    return {at: misfit for at, misfit in misfits if misfit is not None}


def _misfit(lemma: str, form: str) -> float | None:
    if form == lemma or form in _FORMS.get(lemma, "").split():
        return _SAME
    if _is_inflection(lemma, form):
        return _INFLECTED
    if any(_is_inflection(lemma, part) for part in re.split("[-/]", form) if part != form):
        return _PART
    if lemma[0] == form[0] and lemma not in _FORMS:  # An irregular form, or an abbreviation.
        return _ALIKE * (2 - SequenceMatcher(None, lemma, form).ratio())
    return None


def _is_inflection(lemma: str, form: str) -> bool:
    if lemma[0].isdigit():  # 1.1 is written 1.10, 13 is written 13th, and 1000 has a comma.
        zeros = "0+" if "." in lemma else "[.]0+"
        return bool(re.fullmatch(f"{re.escape(lemma)}(?:st|nd|rd|th|s|{zeros})?", form.replace(",", "")))
    stem = lemma[:-1] if lemma[-1] in "ey" else lemma
    ending = form.removeprefix(stem)
    return form == lemma or (ending != form and bool(re.fullmatch(r".?(?:e?s|e[dnr]|est|ing)", ending)))
