"""Writes numbered GR, which holds relations and nothing else."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import TextIO

from geniagr_db.notation.relations import NOTATION_SAMPLE, notation_in
from geniagr_db.notation.words import Notation
from geniagr_db.records import Relation, Word
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.markup import COMMENT_ROLES, Marks, comment_lines, with_headings
from geniagr_db.writers.notation import positions_in, relation_lines, with_words, without_extensions, without_positions
from geniagr_db.writers.stored import Heading, StoredSentence


def write(sentences: Iterable[StoredSentence], file: TextIO, heading: Heading, losses: Losses) -> None:
    sentences = iter(sentences)
    first = list(islice(sentences, NOTATION_SAMPLE))
    sample = (line for sentence in first for line in relation_lines(_relations(sentence, Losses()).values()))
    # A reader takes the notation from the start of the file, and would read later positions as parts of words.
    keeps_positions = notation_in("\n".join(islice(sample, NOTATION_SAMPLE))) is Notation.COLON
    settings = ["%LB (", "%RB )"]
    for sentence in with_headings(chain(first, sentences), heading, file, losses):
        relations = _relations(sentence, losses)
        if not keeps_positions:
            relations = without_positions(relations, losses)
        marks = Marks(sentence.markup, relations)
        lines = relation_lines(relations.values(), is_lemmatised=heading.is_lemmatised and keeps_positions)
        lines = marks.among_relations(lines, {})
        last = [*comment_lines(marks.take("sentence", "", "after"), {})]
        lines = [*comment_lines(marks.rest(*COMMENT_ROLES), {}), *lines, *last]
        marks.count_rest(sentence.fields, losses)
        file.write("\n".join([*settings, "", str(sentence.number), *lines, ""]))
        settings = []


def _relations(sentence: StoredSentence, losses: Losses) -> dict[int, Relation]:
    losses[Loss.TERMS] += len(sentence.terms)
    losses[Loss.NOTES] += len(sentence.notes)
    losses[Loss.TEXT] += sentence.text is not None
    losses[Loss.IDS] += sentence.id != str(sentence.number)
    losses[Loss.DOCUMENTS] += sentence.document_id is not None
    losses[Loss.FIELDS] += len(sentence.fields)
    relations = without_extensions(sentence, losses)
    terms = {term.id: term for term in reversed(sentence.terms)}
    has_positions = positions_in(sentence.relations.values()) > 0

    def last_word(word: Word) -> Word:
        if word.term not in terms or word.term is None:
            return word
        losses[Loss.TERM_AS_LAST_WORD] += 1
        last = terms[word.term].last_position
        if (token := sentence.token(last)) and word.form.endswith(token):
            return Word(token, last if has_positions else None)
        return Word(word.form.rpartition(" ")[2])

    return with_words(relations, last_word)
