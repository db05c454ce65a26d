"""Finds the conjuncts among a phrase's children, which the Penn Treebank leaves unmarked and often flat."""

from collections.abc import Sequence

from .constituent import ADJECTIVES, NOUN_PHRASES, NOUNS, PUNCTUATION, VERBS, Constituent
from .heads import head_child

_COORDINATORS = frozenset({"CC", "CONJP"})
_CORRELATIVES = frozenset({"both", "either", "neither"})
_DETERMINERS = frozenset({"DT", "PRP$"})
_FAMILIES = {
    **dict.fromkeys(NOUNS | NOUN_PHRASES | {"PRP", "CD", "FW"}, "NP"),
    **dict.fromkeys(ADJECTIVES, "ADJP"),
    **dict.fromkeys(VERBS, "VP"),
    **dict.fromkeys(("SINV", "SQ", "SBARQ"), "S"),
}


def conjunct_spans(category: str, children: Sequence[Constituent]) -> list[slice]:
    """The stretches of children that are coordinated, or none if the phrase is no coordination."""
    if len(children) < 3 or not any(child.category in _COORDINATORS for child in children[1:-1]):
        return []
    spans, joined = _stretches(children)
    if not joined:
        return []
    families = [_family(head_child(category, children[span])) for span in spans]
    left, right, last = min(joined) - 1, min(joined), max(joined)
    if category == "S" and families[left] not in ("S", "VP", "SBAR", families[right]):
        return []  # The coordinator opens a clause, as in "In short, and above all, it works".
    # A comma also sets off modifiers, so what it joins must be like the rest.
    spans = [
        span
        for at, span in enumerate(spans[: last + 1])
        if at in joined or category == "UCP" or families[at] in (families[left], families[right])
    ]
    if category in NOUN_PHRASES and not children[spans[-1].start].is_phrase:
        return _flat_nouns(children, spans)
    return _less_shared_ending(children, spans)


def _stretches(children: Sequence[Constituent]) -> tuple[list[slice], set[int]]:
    """The runs of children between commas and coordinators, and the indexes of those that a coordinator joins on."""
    spans: list[slice] = []
    joined: set[int] = set()
    is_open = is_awaited = False
    for at, child in enumerate(children):
        if child.category in _COORDINATORS:
            is_open, is_awaited = False, bool(spans) and (is_awaited or child.word not in _CORRELATIVES)
        elif child.category in (",", ":"):
            is_open = False
        elif child.category in PUNCTUATION or child.category == "LST":
            continue
        elif is_open:
            spans[-1] = slice(spans[-1].start, at + 1)
        elif not (is_awaited and _is_aside(children, at)):
            if is_awaited:
                joined.add(len(spans))
            spans.append(slice(at, at + 1))
            is_open, is_awaited = True, False
    return spans, joined


def _is_aside(children: Sequence[Constituent], at: int) -> bool:
    """As in "and, therefore, the rest"."""
    return 0 < at < len(children) - 2 and children[at - 1].category == children[at + 1].category == ","


def _flat_nouns(children: Sequence[Constituent], spans: list[slice]) -> list[slice]:
    """In "the red and blue flags" only the modifiers are coordinated, and in "cats and small dogs" the nouns."""
    first = [child for child in children[spans[0]] if child.category not in _DETERMINERS]
    last = children[spans[-1]]
    if len(first) != 1 or first[0].category in ("NNS", "NNPS", "PRP") or last[0].category in _DETERMINERS:
        return spans
    return [slice(spans[0].stop - 1, spans[0].stop), *spans[1:-1], slice(spans[-1].start, spans[-1].start + 1)]


def _less_shared_ending(children: Sequence[Constituent], spans: list[slice]) -> list[slice]:
    """In "buys and often sells shares", what follows the last conjunct belongs to them all."""
    family, last = _family(children[spans[0].stop - 1]), spans[-1]
    if sum(_family(child) == family for child in children[spans[0]]) == 1:
        for at in range(last.start, last.stop):
            if _family(children[at]) == family:
                return [*spans[:-1], slice(last.start, at + 1)]
    return spans


def _family(child: Constituent) -> str:
    return _FAMILIES.get(child.category, child.category)
