"""Writes numbered GR, which holds relations and nothing else."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TextIO

from geniagr_db.notation.relations import NOTATION_SAMPLE, notation_in
from geniagr_db.notation.words import Notation
from geniagr_db.records import Relation, Word
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.notation import positions_in, relation_lines, with_words, without_extensions, without_positions
from geniagr_db.writers.stored import Heading, StoredSentence


def write(sentences: Iterable[StoredSentence], file: TextIO, heading: Heading, losses: Losses) -> None:
    if heading.remark:
        file.write(f"% {heading.remark}\n")
    file.write("%LB (\n%RB )\n")
    numbered = ((sentence.number, _relations(sentence, losses)) for sentence in sentences)
    first = list(_sample(numbered))
    # A reader takes the notation from the start of the file, and would read later positions as parts of words.
    keeps_positions = notation_in("\n".join(relation_lines(chain(*dict(first).values())))) is Notation.COLON
    for number, relations in chain(first, numbered):
        if not keeps_positions:
            relations = without_positions(relations, losses)
        lines = relation_lines(relations, is_lemmatised=heading.is_lemmatised and keeps_positions)
        file.write("\n".join(["", str(number), *lines, ""]))


def _sample(numbered: Iterator[tuple[int, list[Relation]]]) -> Iterator[tuple[int, list[Relation]]]:
    count = 0
    for number, relations in numbered:
        yield number, relations
        count += len(relations)
        if count >= NOTATION_SAMPLE:
            return


def _relations(sentence: StoredSentence, losses: Losses) -> list[Relation]:
    losses[Loss.TERMS] += len(sentence.terms)
    losses[Loss.NOTES] += len(sentence.notes)
    losses[Loss.TEXT] += sentence.text is not None
    losses[Loss.IDS] += sentence.id != str(sentence.number)
    losses[Loss.DOCUMENTS] += sentence.document_id is not None
    losses[Loss.FIELDS] += len(sentence.fields)
    relations = without_extensions(sentence, losses)
    terms = {term.id: term for term in reversed(sentence.terms)}
    has_positions = positions_in(sentence.relations) > 0

    def last_word(word: Word) -> Word:
        if word.term not in terms or word.term is None:
            return word
        losses[Loss.TERM_AS_LAST_WORD] += 1
        last = terms[word.term].last_position
        if (token := sentence.token(last)) and word.form.endswith(token):
            return Word(token, last if has_positions else None)
        return Word(word.form.rpartition(" ")[2])

    return with_words(relations, last_word)
