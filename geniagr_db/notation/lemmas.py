"""RASP's `lemma+affix` words: telling them, and giving them their surface forms."""

import re
from collections.abc import Iterable, Mapping, Sequence

from geniagr_db import limits
from geniagr_db.records import FIELD_SEPARATOR, SPACE_IN_WORD, RelationLines

AFFIX = re.compile(r"\+(?<=[^\W\d]\+)(?:s|ed|en|ing)(?=[:_\s)|]|\Z)")
# `be+` is a lemma, but `CD4+` and `Na+` are words, so an empty affix counts only with a verb's or pronoun's tag.
_EMPTY_AFFIX = re.compile(r"\+(?<=[A-Za-z]\+):[0-9]+_(?:V|PP|XX)")
_ANY_AFFIX = re.compile(r".\+[a-z]{0,3}$")
_IRREGULAR, _UNLIKE = 2, 6
_DRIFT = 6
_LEMMAS_WITHOUT_AFFIX = {"an": "a", "ca": "can", "wo": "will", "'ll": "will", "'d": "would", "'ve": "have"}
# A whole token with its position, in packed relations.
_PLACED = re.compile(rf" (?!ellip{FIELD_SEPARATOR})([^ \n{FIELD_SEPARATOR}]++){FIELD_SEPARATOR}([0-9]++)(?![^ \n])")


def has_affixes(text: str) -> bool:
    return bool(AFFIX.search(text) or _EMPTY_AFFIX.search(text))


def is_affixed(lemma: str) -> bool:
    return bool(_ANY_AFFIX.search(lemma))


def placed_words(blocks: Iterable[RelationLines]) -> dict[int, str]:
    """The word that some relations name at each position."""
    found = (word for block in blocks for word in _PLACED.findall(block.text))
    return {int(position): form.replace(SPACE_IN_WORD, " ") for form, position in found}


def as_tokens(forms: Mapping[int, str]) -> list[str]:
    """Forms at their positions, with gaps between. One past the limit is enough to have the sentence refused."""
    last = min(max(forms, default=0), limits.SENTENCE_TOKENS + 1)
    return [forms.get(position, "") for position in range(1, last + 1)]


def respelt(blocks: Iterable[RelationLines], words: Mapping[int, tuple[str, int]]) -> list[RelationLines]:
    """Relations in which the word at each given position has a new form and position."""

    def replacement(word: re.Match[str]) -> str:
        if int(word[2]) not in words:
            return word[0]
        form, position = words[int(word[2])]
        return f" {form.replace(' ', SPACE_IN_WORD)}{FIELD_SEPARATOR}{position}"

    return [RelationLines(line, _PLACED.sub(replacement, text)) for line, text in blocks]


def surface_forms(lemmas: Mapping[int, str], tokens: Sequence[str]) -> dict[int, tuple[str, int]]:
    """For each lemma's position, the token that it stands for and that token's position, if there is one.

    RASP counts the quotation marks that it drops, so the two positions can drift apart.
    """
    misfits = (_misfit(lemma, tokens[at - 1]) if 0 < at <= len(tokens) else _UNLIKE for at, lemma in lemmas.items())
    if all(misfit <= _IRREGULAR for misfit in misfits):
        return {at: (tokens[at - 1], at) for at in lemmas}
    places = _likeliest_places(lemmas, tokens) if tokens else {}
    return {at: (tokens[to - 1], to) for at, to in places.items() if _misfit(lemmas[at], tokens[to - 1]) < _UNLIKE}


def _misfit(lemma: str, token: str) -> int:
    """How unlikely it is that a token is the surface form of a lemma."""
    lemma, token = lemma.lower(), token.lower()
    if lemma in (token, _LEMMAS_WITHOUT_AFFIX.get(token)):
        return 0
    if not is_affixed(lemma) or not any(character.isalnum() for character in token):
        return _UNLIKE
    return 0 if lemma[:2] == token[:2] else _IRREGULAR


def _likeliest_places(lemmas: Mapping[int, str], tokens: Sequence[str]) -> dict[int, int]:
    """The Viterbi path through the tokens: in order, fitting well, and seldom changing its drift."""
    positions = sorted(lemmas)[: limits.SENTENCE_TOKENS]
    costs, before, expected = {0: 0}, 0, 0
    steps: list[dict[int, int]] = []
    for at in positions:
        gap = at - before
        expected = min(expected + gap, len(tokens))
        paths = {
            to: min((cost + abs(to - last - gap) + _UNLIKE * (to <= last), last) for last, cost in costs.items())
            for to in range(max(expected - _DRIFT, 1), min(expected + _DRIFT, len(tokens)) + 1)
        }
        steps.append({to: last for to, (_, last) in paths.items()})
        costs = {to: cost + _misfit(lemmas[at], tokens[to - 1]) for to, (cost, _) in paths.items()}
        before, expected = at, min(costs, key=costs.__getitem__)
    places = {}
    for at, step in zip(reversed(positions), reversed(steps), strict=True):
        places[at], expected = expected, step[expected]
    return places
