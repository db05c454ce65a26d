"""RASP is written in Lisp, which prints a word as `|like this|` or `473\\:6_MC`."""

import re

SYMBOL = re.compile(r"(?>(?:\|(?>(?:\\.|[^|\\\n])*)\||\\.|[^\s|\\])+)")
_QUOTING = re.compile(r"\\(.)|\|")
_WORD_MARKUP = re.compile(r"</?w(?: [^<>]*+)?>")
_NEEDS_CARE = re.compile(r"\\|<w[ >]")
_SIMPLY_QUOTED = re.compile(r"(?>(?:[^|]*+\|[^|\s]*+\|)*)[^|]*+")


def unquoted(symbol: str) -> str:
    """A symbol's own text, without the `<w>` that makes one token of several words."""
    return _WORD_MARKUP.sub("", _QUOTING.sub(lambda mark: mark[1] or "", symbol))


def in_plain_notation(text: str) -> str:
    """Relation lines as the other formats write them."""
    if not _NEEDS_CARE.search(text) and _SIMPLY_QUOTED.fullmatch(text):
        return text.replace("|", "")
    return SYMBOL.sub(lambda symbol: re.sub(r"\s|\\(?![/*])", r"\\\g<0>", unquoted(symbol[0])), text)
