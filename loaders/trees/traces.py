"""Links empty elements to their antecedents, and puts a noun that phrases share where it can be a head."""

from .constituent import NOUN_PHRASES, Constituent

SHARED_NOUN = "NX"
"""The category that such a noun and its traces are given."""


def link_traces(phrases: list[Constituent]) -> None:
    """In "human and mouse cells", "cells" becomes the head of "mouse cells", and "human" keeps a trace of it."""
    indexed = {phrase.index: phrase for phrase in phrases if phrase.index}
    parents = {child: phrase for phrase in phrases for child in phrase.children}
    for child in parents:
        if child.trace:  # CRAFT puts the antecedent's index on the empty phrase, not on its leaf.
            child.stands_for = indexed.get(child.antecedent or child.index or "")
    placed = set()
    for phrase in reversed(phrases):
        gap = _missing_noun(phrase)
        if not gap:
            continue
        gap.category, noun = SHARED_NOUN, gap.stands_for
        if gap.trace == "*?*":
            gap.stands_for = _last_conjunct(phrase, parents[phrase])
        elif noun and noun not in placed and _follows(noun, phrase, parents):
            placed.add(noun)
            parents[noun].children.remove(noun)
            phrase.children[phrase.children.index(gap)] = noun
            noun.category, parents[noun] = SHARED_NOUN, phrase


def _missing_noun(phrase: Constituent) -> Constituent | None:
    """An empty head noun, after at least one modifier."""
    if phrase.category not in NOUN_PHRASES:
        return None
    nouns = [child for child in phrase.children if child.category in NOUN_PHRASES or child.position]
    gap = nouns[-1] if nouns else phrase.children[0]
    if gap is phrase.children[0] or gap.children or gap.trace not in ("*RNR*", "*?*"):
        return None
    return gap if (gap.stands_for or gap).category in NOUN_PHRASES else None


def _last_conjunct(phrase: Constituent, parent: Constituent) -> Constituent | None:
    """An elided noun has no index. It is that of the last conjunct, as in "adult and neonatal T cells"."""
    last = parent.children[-1]
    is_list = any(child.category in ("CC", "CONJP") for child in parent.children)
    return last if is_list and last.category in NOUN_PHRASES and last is not phrase else None


def _follows(noun: Constituent, phrase: Constituent, parents: dict[Constituent, Constituent]) -> bool:
    """Whether the noun is a later sibling of the phrase, or of a phrase above it."""
    siblings = parents[noun].children
    while phrase in parents and parents[phrase] is not parents[noun]:
        phrase = parents[phrase]
    return phrase in siblings[: siblings.index(noun)]
