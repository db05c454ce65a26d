"""Rewrites relations for the formats that hold less than GR XML."""

from collections.abc import Callable, Mapping

from geniagr_db.notation.writing import positions_in
from geniagr_db.records import Relation, Word
from geniagr_db.writers.losses import Loss, Losses
from geniagr_db.writers.stored import StoredSentence


def without_positions(relations: Mapping[int, Relation], losses: Losses) -> dict[int, Relation]:
    losses[Loss.POSITIONS] += positions_in(relations.values())
    return _with_words(relations, lambda word: word._replace(position=None))


def without_extensions(sentence: StoredSentence, losses: Losses, *, keeps_terms: bool) -> dict[int, Relation]:
    """The relations as plain GR, in which `ellip` has no antecedent and every word is a whole token."""
    terms = set() if keeps_terms else {term.id for term in sentence.terms if term.id}

    def plain(word: Word) -> Word:
        if word.first_char is not None:
            losses[Loss.PARTS] += 1
            return Word(sentence.token(word.position) or word.form, word.position)
        if word.form == "ellip":
            losses[Loss.ANTECEDENTS] += word != Word("ellip")
            return Word("ellip")
        if word.term in terms:
            losses[Loss.TERM_AS_LAST_WORD] += 1
            return Word(sentence.token(word.position) or word.form.rpartition(" ")[2], word.position)
        return word

    kept = {number: one for number, one in sentence.relations.items() if not _is_within_token(one.head, one.dependent)}
    losses[Loss.WITHIN_TOKENS] += len(sentence.relations) - len(kept)
    return _with_words(kept, plain)


def _with_words(relations: Mapping[int, Relation], change: Callable[[Word], Word]) -> dict[int, Relation]:
    return {
        number: Relation(name, subtype, head and change(head), dependent and change(dependent), initial_gr)
        for number, (name, subtype, head, dependent, initial_gr) in relations.items()
    }


def _is_within_token(head: Word | None, dependent: Word | None) -> bool:
    return bool(head and dependent and head.first_char and dependent.first_char and head.position == dependent.position)
