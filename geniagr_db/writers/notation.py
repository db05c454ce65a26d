"""Writes words and relations so that they are read back as they were."""

import re
from collections.abc import Callable, Iterable, Mapping

from geniagr_db.notation.lemmas import AFFIX
from geniagr_db.notation.words import PENN_ESCAPES, is_reference
from geniagr_db.records import Relation, Term, Word
from geniagr_db.scheme import SLOTS, SUBTYPES
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.stored import StoredSentence

_PENN = "|".join(re.escape(escape) for escape in PENN_ESCAPES if not escape.startswith("\\"))
_IN_TOKEN = re.compile(rf"(?=[\\\s]|{_PENN})")
_IN_BRACKETS = re.compile(rf"(?=[\\\s(),]|;(?=;)|{_PENN})")
_LIKE_PUNCTUATION = r"""^["'“‘`|]|(?<=.),$"""  # A reader drops quotes round words, and commas between them.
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


def with_words(relations: Mapping[int, Relation], change: Callable[[Word], Word]) -> dict[int, Relation]:
    return {
        number: Relation(name, subtype, head and change(head), dependent and change(dependent), initial_gr)
        for number, (name, subtype, head, dependent, initial_gr) in relations.items()
    }


def positions_in(relations: Iterable[Relation]) -> int:
    words = (word for relation in relations for word in (relation.head, relation.dependent))
    return sum(word is not None and word.position is not None and word.term is None for word in words)


def without_positions(relations: Mapping[int, Relation], losses: Losses) -> dict[int, Relation]:
    losses[Loss.POSITIONS] += positions_in(relations.values())
    return with_words(relations, lambda word: word._replace(position=None))


def with_writable_terms(sentence: StoredSentence, losses: Losses) -> dict[int, Relation]:
    """The relations, with a term's text in place of a reference that the notation cannot write."""

    def writable(word: Word) -> Word:
        if word.term is None or is_reference(f"*{word.term}*"):
            return word
        losses[Loss.TERM_AS_TEXT] += 1
        return word._replace(term=None)

    return with_words(sentence.relations, writable)


def without_extensions(sentence: StoredSentence, losses: Losses) -> dict[int, Relation]:
    """The relations as plain GR, in which `ellip` has no antecedent and every word is a whole token."""

    def plain(word: Word) -> Word:
        if word.first_char is not None:
            losses[Loss.PARTS] += 1
            return Word(sentence.token(word.position) or word.form, word.position)
        if word.form == "ellip" and (word.position is not None or word.term is not None):
            losses[Loss.ANTECEDENTS] += 1
            return Word("ellip")
        return word

    kept = {number: one for number, one in with_writable_terms(sentence, losses).items() if not _is_within_token(one)}
    losses[Loss.WITHIN_TOKENS] += len(sentence.relations) - len(kept)
    return with_words(kept, plain)


def _is_within_token(relation: Relation) -> bool:
    head, dependent = relation.head, relation.dependent
    if head is None or dependent is None or head.first_char is None or dependent.first_char is None:
        return False
    return head.position == dependent.position
