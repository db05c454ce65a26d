"""Writes one sentence to a line, as input for a parser."""

from typing import TextIO

from geniagr_db.errors import InputError
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.stored import Stored


def write(stored: Stored, file: TextIO, *, as_tokens: bool) -> None:
    lines, losses = [], Losses()
    for sentence in stored:
        words = (sentence.text or "").split()
        if as_tokens and words:
            losses[Loss.GAPS] += sentence.tokens.count("")
            losses[Loss.SPACES] += sum(len(token.split()) > 1 for token in sentence.tokens)
            words = ["_".join(token.split()) or "_" for token in sentence.tokens]
        lines.append(" ".join(words))
    if not any(lines):
        raise InputError("The sentences have no text to write. Load them again with --tokens FILE.")
    losses[Loss.EMPTY_LINES] = lines.count("")
    stored.losses = losses  # Nobody expects the relations here.
    file.writelines(f"{line}\n" for line in lines)
