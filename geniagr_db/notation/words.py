"""The notations of a word: `form`, `form:4`, `lemma+affix:4_TAG`, `form_3`, `form-4`, `*T1*` and `ellip`."""

import re
import unicodedata
from enum import StrEnum

from geniagr_db import limits
from geniagr_db.records import Word

_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
PENN_ESCAPES = {
    **_BRACKETS,
    **{escape.lower(): bracket for escape, bracket in _BRACKETS.items()},  # As uncased parsers print them.
    "&amp;": "&",
    "&lt;": "<",
    "&gt;": ">",
    "&apos;": "'",
    "&quot;": '"',
    "\\/": "/",
    "\\*": "*",
}
_PENN_ESCAPE = re.compile("|".join(map(re.escape, PENN_ESCAPES)))
_ANY_ESCAPE = re.compile(rf"\\(.)|{_PENN_ESCAPE.pattern}")

ITEM = re.compile(r"(?>(?:\\.|\S)+)")
"""A word between spaces, which may itself hold escaped ones."""

ANY_POSITION = re.compile("[:_-][0-9]")
"""What a word with a position has, in every notation."""

_TERM = re.compile(r"(ellip=)?\*([A-Za-z][\w.-]*\d)\*")
_ELIDED = re.compile(r"ellip=([0-9]{1,6})")
_COLON = re.compile(r"(.+):([0-9]{1,6})(?:\[([0-9]{1,6}):([0-9]{1,6})\])?(_\S{1,40})?")
_UNDERSCORE = re.compile(r"(.+)_([0-9]{1,6})")
_HYPHEN = re.compile(r"(.+)-([0-9]{1,4})")


class Notation(StrEnum):
    """How a file writes positions. One word cannot show it, since `11:59` and `IL-2` can be plain words."""

    PLAIN = "form"
    COLON = "form:4"
    UNDERSCORE = "form_3"
    HYPHEN = "form-4"


_POSITIONED = {Notation.COLON: _COLON, Notation.UNDERSCORE: _UNDERSCORE, Notation.HYPHEN: _HYPHEN}


def undo_penn_escapes(text: str) -> str:
    """For formats in which a backslash is otherwise an ordinary character."""
    return _PENN_ESCAPE.sub(lambda escape: PENN_ESCAPES[escape[0]], text)


def unescape(text: str) -> str:
    """Undo backslashes and Penn escapes in one pass, so that `\\-LRB-` stays `-LRB-`."""
    return text if text.isalnum() else _ANY_ESCAPE.sub(lambda escape: escape[1] or PENN_ESCAPES[escape[0]], text)


def split_tokens(written: str) -> list[str]:
    """The tokens between spaces, with escapes undone."""
    if _ANY_ESCAPE.search(written):
        return [unescape(token) for token in ITEM.findall(written)]
    return written.split()


def conll_column(value: object) -> str:
    """A value as a column of CoNLL holds it: in NFC, on one line, and `_` if it is empty."""
    text = "" if value is None else str(value).encode(errors="replace").decode()
    return " ".join(unicodedata.normalize("NFC", text).split()) or "_"


def is_reference(written: str) -> bool:
    """Whether a slot holds something other than a word of the text."""
    return written in ("_", "ellip") or (
        written.startswith(("*", "ellip=")) and bool(_TERM.fullmatch(written) or _ELIDED.fullmatch(written))
    )


def notation_of(words: list[str], usual: Notation = Notation.PLAIN) -> Notation:
    """The notation of most of some written heads and dependents. For the file's `usual` one, less will do."""
    numbered = [word for word in words if ANY_POSITION.search(word)]
    telling = sum(not is_reference(word) for word in words) if numbered else 0
    for notation, pattern in _POSITIONED.items():
        forms = [found[1] for word in numbered if (found := _positioned(pattern, word))]
        has_word = not all(form.isdigit() for form in forms)
        if notation is Notation.HYPHEN:  # Many names end in a hyphen and a number.
            is_shown = len(forms) > max(0.9 * telling, 1) and (notation is usual or any(map(str.islower, forms)))
        else:
            is_most = 2 * len(forms) > telling
            is_shown = (is_most or has_word) if notation is usual else (is_most and has_word)
        if is_shown:
            return notation
    return Notation.PLAIN


def notation_beside(words: list[str], text: str) -> Notation:
    """The notation of one sentence's words, where its text shows that `11:59` is a word and `grow:2` is not."""
    if not text:
        return notation_of(words)
    numbered = list(filter(ANY_POSITION.search, words[: 3 * limits.SENTENCE_RELATIONS]))
    for notation, pattern in _POSITIONED.items():
        for word in numbered:
            if (found := _positioned(pattern, word)) and unescape(word) not in text:
                is_certain = notation is Notation.COLON or (
                    notation is Notation.UNDERSCORE and unescape(found[1]) in text
                )
                return notation if is_certain else notation_of(words)
    return Notation.PLAIN


def read_word(written: str, notation: Notation) -> Word | None:
    """A slot's word, or None for `_`."""
    if written == "_":
        return None
    if term := _TERM.fullmatch(written):
        return Word("ellip" if term[1] else written, term=term[2])
    if elided := _ELIDED.fullmatch(written):
        return Word("ellip", int(elided[1]))
    if notation is Notation.COLON and (found := _positioned(_COLON, written)):
        first, last = (int(found[3]), int(found[4])) if found[3] else (None, None)
        return Word(unescape(found[1]), int(found[2]), None, first, last)
    if notation in (Notation.UNDERSCORE, Notation.HYPHEN) and (found := _positioned(_POSITIONED[notation], written)):
        return Word(unescape(found[1]), int(found[2]) + (notation is Notation.UNDERSCORE))
    return Word(unescape(written))


def _positioned(pattern: re.Pattern[str], written: str) -> re.Match[str] | None:
    """The match of a word with its position, unless a backslash makes that part of the word."""
    found = pattern.fullmatch(written)
    return found if found and not is_escaping(found[1]) else None


def is_escaping(text: str) -> bool:
    """Whether the text ends in a backslash that escapes whatever follows."""
    return (len(text) - len(text.rstrip("\\"))) % 2 == 1
