"""Splits untokenised text so that the words its relations name are tokens."""

import re
from collections.abc import Set

from geniagr_db import limits
from geniagr_db.notation.words import split_tokens

_CLITIC = r"(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b"
_MARK = r"``|''|--+|\.\.+|."
_LETTERS = rf"(?>(?:(?!{_CLITIC})[^\W_])+)"
_PIECE = re.compile(rf"{_CLITIC}|{_LETTERS}|{_MARK}", re.IGNORECASE)
_ORDINARY_TOKEN = re.compile(
    rf"{_CLITIC}|(?:[^\W\d_]\.){{2,20}}|{_LETTERS}(?:(?:(?!{_CLITIC})[-/&.'’]|(?<=\d)[,:](?=\d)){_LETTERS}){{0,20}}|{_MARK}",
    re.IGNORECASE,
)
_PIECES_IN_WORD = 30


def tokenise(written: str, words: Set[str]) -> list[str]:
    """The tokens of some text that is still escaped. Where `words` do not decide, Penn conventions do."""
    tokens: list[str] = []
    for chunk in split_tokens(written):
        tokens += [chunk] if chunk in words or " " in chunk else _split(chunk, words)
        if len(tokens) > limits.SENTENCE_TOKENS:  # The sentence will be refused.
            break
    return tokens


def _split(chunk: str, words: Set[str]) -> list[str]:
    tokens: list[str] = []
    start = 0
    while len(tokens) <= limits.SENTENCE_TOKENS and (ordinary := _ORDINARY_TOKEN.match(chunk, start)):
        pieces = zip(range(_PIECES_IN_WORD), _PIECE.finditer(chunk, start), strict=False)
        named = [piece.end() for _, piece in pieces if chunk[start : piece.end()] in words]
        end = named[-1] if named else _before_named_word(chunk, start, ordinary.end(), words)
        tokens.append(chunk[start:end])
        start = end
    return tokens


def _before_named_word(chunk: str, start: int, end: int, words: Set[str]) -> int:
    """Where an unnamed token ends: early, if a relation names its last part, as in `mid-` `October`."""
    inner = (piece.end() for piece in _PIECE.finditer(chunk, start, end))
    return next((cut for cut in inner if chunk[cut:end] in words), end)
