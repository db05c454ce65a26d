"""Text as LaTeX that pdfLaTeX sets with no package."""

import re
import unicodedata

_ESCAPES = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # After a row's `\\`, a bracket or star would be read as its argument.
    "[": "{[}",
    "*": "{*}",
}
# Biomedical text is full of these, and pdfLaTeX has them only in mathematics.
_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
_SYMBOLS = {"≤": r"\leq", "≥": r"\geq", "≈": r"\approx", "−": "-", "′": "'", "→": r"\rightarrow", "←": r"\leftarrow"}
# These two ranges are safe in the default font encoding, but for a few letters and quotes.
_SETTABLE = re.compile("(?![«»ÐÞðþ])[ -ÿ–—‘’“”…]")


def latex_text(text: str) -> str:
    escaped = "".join(map(_character, text))
    return re.sub(r"([-`'!?,])(?=[-`',])", r"\1{}", escaped)  # Keeps `--` and the like from becoming ligatures.


def _character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character in _SYMBOLS:
        return f"${_SYMBOLS[character]}$"
    if character in _GREEK:
        name = unicodedata.name(character).split()[-1].lower().replace("lamda", "lambda")
        return f"$\\{name.capitalize() if character.isupper() else name}$"
    # An engine that reads Unicode sets any other character; pdfLaTeX would stop, so it shows the code point.
    if _SETTABLE.match(character):
        return character
    return rf"\ifdefined\Umathchar {character}\else{{[}}U+{ord(character):04X}]\fi{{}}"
