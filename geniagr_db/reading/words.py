"""The notations of a word: `form`, `form:4`, `lemma+affix:4_TAG`, `form_3`, `*T1*` and `ellip`."""

import re
from enum import Enum

from geniagr_db.records import Word

PENN_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "&amp;": "&",
    "&lt;": "<",
    "&gt;": ">",
    "\\/": "/",
    "\\*": "*",
}
_PENN_ESCAPE = re.compile("|".join(map(re.escape, PENN_ESCAPES)))
_ANY_ESCAPE = re.compile(rf"\\(.)|{_PENN_ESCAPE.pattern}")

_TERM = re.compile(r"(ellip=)?\*([A-Za-z][\w.-]*\d)\*")
_ELIDED = re.compile(r"ellip=([0-9]{1,6})")
_COLON = re.compile(r"(.+):([0-9]{1,6})(?:\[([0-9]{1,6}):([0-9]{1,6})\])?(_\S+)?")
_UNDERSCORE = re.compile(r"(.+)_([0-9]{1,6})")


class Notation(Enum):
    """How a file writes positions. It is the file's property, since `11:59` can be a plain word."""

    PLAIN = "form"
    COLON = "form:4"
    UNDERSCORE = "form_3"


def undo_penn_escapes(text: str) -> str:
    """For formats in which a backslash is otherwise an ordinary character."""
    return _PENN_ESCAPE.sub(lambda escape: PENN_ESCAPES[escape[0]], text)


def unescape(text: str) -> str:
    """Undo backslashes and Penn escapes in one pass, so that `\\-LRB-` stays `-LRB-`."""
    return _ANY_ESCAPE.sub(lambda escape: escape[1] or PENN_ESCAPES[escape[0]], text)


def notation_of(words: list[str]) -> Notation:
    """The notation of most of a file's written heads and dependents."""
    telling = [word for word in words if word not in ("_", "ellip") and not word.startswith(("*", "ellip="))]
    for notation, pattern in ((Notation.COLON, _COLON), (Notation.UNDERSCORE, _UNDERSCORE)):
        positioned = [found[1] for word in telling if (found := pattern.fullmatch(word))]
        if 2 * len(positioned) > len(telling) and not all(form.isdigit() for form in positioned):
            return notation
    return Notation.PLAIN


def read_word(written: str, notation: Notation) -> Word | None:
    """A slot's word, or None for `_`."""
    if written == "_":
        return None
    if term := _TERM.fullmatch(written):
        return Word("ellip" if term[1] else written, term=term[2])
    if elided := _ELIDED.fullmatch(written):
        return Word("ellip", int(elided[1]))
    if notation is Notation.COLON and (found := _COLON.fullmatch(written)) and not _is_escaping(found[1]):
        first, last = (int(found[3]), int(found[4])) if found[3] else (None, None)
        return Word(unescape(found[1]), int(found[2]), None, first, last)
    if notation is Notation.UNDERSCORE and (found := _UNDERSCORE.fullmatch(written)):
        return Word(unescape(found[1]), int(found[2]) + 1)
    return Word(unescape(written))


def _is_escaping(text: str) -> bool:
    return (len(text) - len(text.rstrip("\\"))) % 2 == 1
