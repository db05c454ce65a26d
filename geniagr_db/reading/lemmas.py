"""RASP's `lemma+affix` words: telling them, and giving them their surface forms."""

import re
from collections.abc import Iterable, Mapping, Sequence

from geniagr_db import limits
from geniagr_db.records import FIELD_SEPARATOR, SPACE_IN_WORD, RelationLines

AFFIX = re.compile(r"\+(?<=[^\W\d]\+)(?:s|ed|en|ing)(?=[:_\s)|]|\Z)")
# `be+` is a lemma, but `CD4+` and `Na+` are words, so an empty affix counts only with a verb's or pronoun's tag.
_EMPTY_AFFIX = re.compile(r"\+(?<=[A-Za-z]\+):[0-9]+_(?:V|PP|XX)")
# A whole token with its position, in packed relations.
_PLACED = re.compile(rf" (?!ellip{FIELD_SEPARATOR})([^ \n{FIELD_SEPARATOR}]++){FIELD_SEPARATOR}([0-9]++)(?![^ \n])")


def has_affixes(text: str) -> bool:
    return bool(AFFIX.search(text) or _EMPTY_AFFIX.search(text))


def placed_words(blocks: Iterable[RelationLines]) -> dict[int, str]:
    """The word that some relations name at each position."""
    found = (word for block in blocks for word in _PLACED.findall(block.text))
    return {int(position): form.replace(SPACE_IN_WORD, " ") for form, position in found}


def as_tokens(forms: Mapping[int, str]) -> list[str]:
    """Forms at their positions, with gaps between. One past the limit is enough to have the sentence refused."""
    last = min(max(forms, default=0), limits.SENTENCE_TOKENS + 1)
    return [forms.get(position, "") for position in range(1, last + 1)]


def respelt(
    blocks: Iterable[RelationLines], tokens: Sequence[str], moves: Mapping[int, int] | None = None
) -> list[RelationLines]:
    """Relations whose words are the tokens at their positions, or at the positions that `moves` gives for them."""

    def surface(word: re.Match[str]) -> str:
        position = moves.get(int(word[2]), 0) if moves else int(word[2])
        if not 0 < position <= len(tokens) or not tokens[position - 1]:
            return word[0]
        return f" {tokens[position - 1].replace(' ', SPACE_IN_WORD)}{FIELD_SEPARATOR}{position}"

    return [RelationLines(line, _PLACED.sub(surface, text)) for line, text in blocks]
