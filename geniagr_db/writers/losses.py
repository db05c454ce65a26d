"""Counts what a format could not hold."""

from collections import Counter
from enum import Enum


class Loss(Enum):
    TERMS = "Terms left out"
    ENTITIES = "Entities left out"
    TAGS = "Sentences whose tags and lemmas are left out"
    TERM_AS_LAST_WORD = "Term references written as the term's last word"
    TERM_AS_TEXT = "Term references written as the term's text"
    ANTECEDENTS = "Links from ellip to its antecedent left out"
    PARTS = "Parts of tokens written as the whole token"
    WITHIN_TOKENS = "Relations between parts of one token left out"
    POSITIONS = "Word positions left out, since too few words have one for the notation to be recognised"
    NOTES = "Notes left out"
    NOTE_LINES = "Notes of several lines written on one"
    TEXT = "Sentences whose text and tokens are left out"
    SPACING = "Sentences whose text is written as its tokens between spaces"
    TOKENS = "Sentences whose tokens will be split differently when the file is loaded"
    GAPS = "Unknown tokens written as _"
    SPACES = "Tokens in which a space is written as _"
    EMPTY_LINES = "Sentences without text, written as empty lines"
    IDS = "Sentence ids replaced by numbers"
    DOCUMENTS = "Sentences whose document id is left out"
    FIELDS = "Sentence fields left out"
    MARKUP = "XML attributes and inline markup left out"
    STRAYS = "Relations, terms, notes and comments left out because they belong to no sentence of the corpus"


class Losses(Counter[Loss]):
    def described(self) -> list[str]:
        return [f"{loss.value}: {self[loss]:,}." for loss in Loss if self[loss]]
