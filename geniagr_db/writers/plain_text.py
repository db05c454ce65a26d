"""Writes one sentence to a line, as input for a parser."""

from collections.abc import Callable, Iterable
from typing import TextIO

from geniagr_db.errors import InputError
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.stored import Heading, StoredSentence


def write_text(sentences: Iterable[StoredSentence], file: TextIO, heading: Heading, losses: Losses) -> None:
    _write(sentences, file, losses, lambda sentence: (sentence.text or "").split())


def write_tokens(sentences: Iterable[StoredSentence], file: TextIO, heading: Heading, losses: Losses) -> None:
    def tokens(sentence: StoredSentence) -> list[str]:
        losses[Loss.GAPS] += sentence.tokens.count("")
        losses[Loss.SPACES] += sum(len(token.split()) > 1 for token in sentence.tokens)
        return ["_".join(token.split()) or "_" for token in sentence.tokens]

    _write(sentences, file, losses, tokens)


def _write(
    sentences: Iterable[StoredSentence], file: TextIO, losses: Losses, words: Callable[[StoredSentence], list[str]]
) -> None:
    losses.clear()  # Nobody expects the relations here.
    lines = [" ".join(words(sentence)) if sentence.text else "" for sentence in sentences]
    if not any(lines):
        raise InputError("The sentences have no text to write. Load them again with --tokens FILE.")
    losses[Loss.EMPTY_LINES] = lines.count("")
    file.writelines(f"{line}\n" for line in lines)
