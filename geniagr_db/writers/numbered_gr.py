"""Writes numbered GR, which holds relations and nothing else."""

from itertools import chain, islice
from typing import TextIO

from geniagr_db.notation.relations import NOTATION_SAMPLE, notation_in
from geniagr_db.notation.words import Notation
from geniagr_db.notation.writing import relation_lines
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.markup import COMMENT_ROLES, Marks, comment_lines, with_headings
from geniagr_db.writers.simplifying import without_extensions, without_positions
from geniagr_db.writers.stored import Stored, StoredSentence


def write(stored: Stored, file: TextIO) -> None:
    sentences = iter(stored)
    first = list(islice(sentences, NOTATION_SAMPLE))
    starts = (without_extensions(sentence, Losses(), keeps_terms=False) for sentence in first)
    sample = islice((line for relations in starts for line in relation_lines(relations.values())), NOTATION_SAMPLE)
    # A reader takes the notation from the start of the file, and would read later positions as parts of words.
    keeps_positions = notation_in("\n".join(sample)) is Notation.COLON
    losses, settings = stored.losses, ["%LB (", "%RB )"]
    for sentence in with_headings(stored, chain(first, sentences), file):
        _count_losses(sentence, losses)
        relations = without_extensions(sentence, losses, keeps_terms=False)
        if not keeps_positions:
            relations = without_positions(relations, losses)
        marks = Marks(sentence.markup, relations)
        lines = relation_lines(relations.values(), is_lemmatised=stored.is_lemmatised and keeps_positions)
        lines = marks.among_relations(lines, {})
        first_lines = [*comment_lines(marks.take("sentence", "", "before"), {}), str(sentence.number)]
        last = [*comment_lines(marks.take("sentence", "", "after"), {})]
        lines = [*comment_lines(marks.rest(*COMMENT_ROLES), {}), *lines, *last]
        marks.count_rest(sentence.fields, losses)
        file.write("\n".join([*settings, "", *first_lines, *lines, ""]))
        settings = []


def _count_losses(sentence: StoredSentence, losses: Losses) -> None:
    losses[Loss.TERMS] += len(sentence.terms)
    losses[Loss.NOTES] += len(sentence.notes)
    losses[Loss.TEXT] += sentence.text is not None
    losses[Loss.IDS] += sentence.id != str(sentence.number)
    losses[Loss.DOCUMENTS] += sentence.document_id is not None
    losses[Loss.FIELDS] += len(sentence.fields)
