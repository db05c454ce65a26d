"""Writes words and relations so that they are read back as they were."""

import re
from collections.abc import Iterable

from geniagr_db.notation.lemmas import AFFIX
from geniagr_db.notation.relations import written_words
from geniagr_db.notation.words import PENN_ESCAPES, Notation, is_reference, notation_beside
from geniagr_db.records import Relation, Term, Word
from geniagr_db.scheme import SLOTS, SUBTYPES

_PENN = "|".join(re.escape(escape) for escape in PENN_ESCAPES if not escape.startswith("\\"))
_IN_TOKEN = re.compile(rf"(?=[\\\s]|{_PENN})")
_IN_BRACKETS = re.compile(rf"(?=[\\\s(),]|;(?=;)|{_PENN})")
# A reader drops quotes round words, and commas between them.
_LIKE_PUNCTUATION = r"""^["'“‘`|].+["'”’`|]|(?<=.),$"""
_IN_WORD = re.compile(rf"(?=[\\\s;]|{_LIKE_PUNCTUATION}|{_PENN})")
_IN_BRACKETED_WORD = re.compile(rf"(?=[\\\s;()]|{_LIKE_PUNCTUATION}|{_PENN})")
_LIKE_POSITION = re.compile(r"(?=:[0-9]|_[0-9]+$)")


def token_text(token: str, *, in_brackets: bool = False) -> str:
    return _escaped(_IN_BRACKETS if in_brackets else _IN_TOKEN, token)


def phrase_text(phrase: str, *, in_brackets: bool = False) -> str:
    """Words between single spaces, which stay as they are."""
    words = re.split(r"(?<=\S) (?=\S)", phrase)
    return " ".join(token_text(word, in_brackets=in_brackets) for word in words)


def tagged_text(tagged: Iterable[tuple[str, str | None, str | None]]) -> str:
    """Tokens with their tags and lemmas, for `read_token_tags`."""
    items = (item if item[2] else item[:2] for item in tagged)
    return " ".join("|".join(token_text(field or "").replace("|", "\\|") for field in item) for item in items)


def span_text(term: Term) -> str | None:
    return None if None in (term.first_position, term.last_position) else f"{term.first_position}:{term.last_position}"


def relation_lines(
    relations: Iterable[Relation], *, in_brackets: bool = False, is_lemmatised: bool = False
) -> list[str]:
    special = _IN_BRACKETED_WORD if in_brackets else _IN_WORD
    lines = []
    for relation in relations:
        slots = [_slot_text(getattr(relation, slot), special, is_lemmatised) for slot in SLOTS[relation.type]]
        if relation.subtype and relation.subtype not in SUBTYPES and relation.dependent is None:
            slots.append("_")  # Otherwise the subtype would be taken for the head of a line that omits it.
        lines.append(f"({relation.type} {' '.join(slots)})")
    return lines


def _escaped(special: re.Pattern[str], text: str) -> str:
    return text if text.isalnum() else special.sub(r"\\", text.replace("\n", " "))


def _slot_text(slot: Word | str | None, special: re.Pattern[str], is_lemmatised: bool) -> str:
    if not slot:
        return "_"
    form, position, term, first_char, last_char = Word(slot) if isinstance(slot, str) else slot
    if term is not None:
        return f"ellip=*{term}*" if form == "ellip" else f"*{term}*"
    if form == "ellip" and first_char is None:
        return form if position is None else f"ellip={position}"
    text = _escaped(special, form)
    if not is_lemmatised and "+" in text:
        text = AFFIX.sub(r"\\\g<0>", text)
    if position is not None:
        return f"{text}:{position}" + ("" if None in (first_char, last_char) else f"[{first_char}:{last_char}]")
    if text.isalnum():
        return text
    return "\\" * is_reference(text) + _LIKE_POSITION.sub(r"\\", text)


def positions_in(relations: Iterable[Relation]) -> int:
    words = (word for relation in relations for word in (relation.head, relation.dependent))
    return sum(word is not None and word.position is not None and word.term is None for word in words)


def shows_positions(lines: Iterable[str], text: str) -> bool:
    """Whether a reader of one sentence's relations would take their final numbers for positions."""
    return notation_beside(written_words("\n".join(lines)), text) is Notation.COLON
