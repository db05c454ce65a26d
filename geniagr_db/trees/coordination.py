"""Finds the conjuncts among a phrase's children, which the Penn Treebank leaves unmarked and often flat."""

from collections.abc import Sequence

from geniagr_db.trees.constituent import ADJECTIVES, NOUN_PHRASES, NOUNS, PUNCTUATION, VERBS, Constituent
from geniagr_db.trees.heads import head_child

_COORDINATORS = frozenset({"CC", "CONJP"})
_CORRELATIVES = frozenset({"both", "either", "neither"})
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
    spans, follows_coordinator = _stretches(children)
    joined = [index for index in range(1, len(spans)) if follows_coordinator[index]]
    if not joined:
        return []
    families = [_family(head_child(category, children[span])) for span in spans]
    first = joined[0] - 1
    if category == "S" and families[first] not in ("S", "VP", "SBAR", families[joined[0]]):
        return []  # As in "In short, and above all, it works".
    kinds = {families[first], families[joined[0]]}
    spans = [
        span
        for index, span in enumerate(spans)
        if index == first or index in joined or (index < joined[-1] and (families[index] in kinds or category == "UCP"))
    ]
    return _modifiers_only(children, spans) if category in NOUN_PHRASES else spans


def _stretches(children: Sequence[Constituent]) -> tuple[list[slice], list[bool]]:
    """The runs of children between commas and coordinators, and whether a coordinator comes before each."""
    spans: list[slice] = []
    follows_coordinator: list[bool] = []
    is_open = after_coordinator = False
    for at, child in enumerate(children):
        if child.category in _COORDINATORS:
            is_open, after_coordinator = False, after_coordinator or child.word not in _CORRELATIVES
        elif child.category in (",", ":"):
            is_open = False
        elif child.category in PUNCTUATION or child.category == "LST":
            continue
        elif is_open:
            spans[-1] = slice(spans[-1].start, at + 1)
        elif not (
            after_coordinator
            and child.category in ("ADVP", "RB", "PRN")
            and at + 1 < len(children)
            and spans
            and children[spans[-1].stop - 1].category != child.category
        ):
            spans.append(slice(at, at + 1))
            follows_coordinator.append(after_coordinator)
            is_open, after_coordinator = True, False
    return spans, follows_coordinator


def _modifiers_only(children: Sequence[Constituent], spans: list[slice]) -> list[slice]:
    """In "the red and blue flags" only the modifiers are coordinated, and in "cats and small dogs" the nouns."""
    first = [child for child in children[spans[0]] if child.category not in ("DT", "PRP$")]
    last = children[spans[-1]]
    if len(first) == 1 and len(last) > 1 and not first[0].children and first[0].category not in ("NNS", "NNPS", "PRP"):
        if not last[0].children and last[0].category not in ("DT", "PRP$"):
            start = spans[0].stop - 1
            return [slice(start, start + 1), *spans[1:-1], slice(spans[-1].start, spans[-1].start + 1)]
    return spans


def _family(child: Constituent) -> str:
    return _FAMILIES.get(child.category, child.category)
