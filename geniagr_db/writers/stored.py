"""Reads a stored corpus or run back, a sentence at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from geniagr_db.errors import InputError, suggestion
from geniagr_db.folders import SQL
from geniagr_db.notation.comments import draft_remark, draft_version
from geniagr_db.notation.lemmas import as_tokens
from geniagr_db.records import Markup, Note, Relation, Term, Word
from geniagr_db.scheme import SLOTS
from geniagr_db.store.session import Session
from geniagr_db.writers.losses import Loss, Losses

_BATCH = 2_000


class Subject(NamedTuple):
    """What is written: a corpus, or a run if one is named; and perhaps only the sentences with some ids."""

    corpus: str
    run: str | None = None
    ids: list[str] | None = None


class Heading(NamedTuple):
    """What a file says of all its sentences."""

    remark: str | None
    is_lemmatised: bool
    markup: Mapping[str, Sequence[Markup]]
    """That of each group, by its path."""
    groups: Sequence[str]
    """The paths of the groups that hold sentences."""


class StoredSentence(NamedTuple):
    id: str
    number: int
    document_id: str | None
    text: str | None
    fields: Mapping[str, str]
    tokens: Sequence[str]
    terms: Sequence[Term]
    notes: Mapping[int, Note]
    relations: Mapping[int, Relation]
    markup: Sequence[Markup]
    entities: Sequence[Term]
    tagged: Sequence[tuple[str, str | None, str | None]]
    """Each token with its tag and lemma, if any has either."""

    @property
    def token_text(self) -> str | None:
        """The text that the tokens alone would give."""
        return " ".join(filter(None, self.tokens)) or None

    def token(self, position: int | None) -> str | None:
        return self.tokens[position - 1] or None if position and 0 < position <= len(self.tokens) else None


def heading_of(session: Session, subject: Subject, *, by_corpus: bool) -> Heading:
    corpus, run, ids = subject
    if run is None:
        query, key = "select conversion_version, is_lemmatised from corpus where corpus = ?", [corpus]
    else:
        query = """select any_value(conversion_version), bool_or(is_lemmatised)
            from run join system_sentence using (corpus, run) where corpus = ? and run = ?"""
        key = [corpus, run]
    version, is_lemmatised = session.rows(query, key).rows[0]
    if run is not None and by_corpus:  # Aligned lemmas are written as the corpus's tokens.
        is_lemmatised = is_lemmatised and heading_of(session, Subject(corpus), by_corpus=True).is_lemmatised
    query = """select part, item, role, name, text, is_xml from markup
        where corpus = $1 and $2
        and (part = 'group' or role = 'group' and ($3 is null or sentence_id in (select unnest($3::varchar[]))))
        order by markup_id"""
    rows = [Markup(*row) for row in session.rows(query, [corpus, run is None, ids]).rows]
    is_remarked = version is None or any(draft_version(row.text) is not None for row in rows)
    groups: dict[str, list[Markup]] = {}
    for row in rows:
        if row.part == "group":
            groups.setdefault(row.item, []).append(row)
    return Heading(
        None if is_remarked else draft_remark(version),
        bool(is_lemmatised),
        groups,
        list(dict.fromkeys(row.text for row in rows if row.role == "group")),
    )


def certain_losses(session: Session, subject: Subject, *, by_corpus: bool) -> Losses:
    """What is stored but never reaches a writer."""
    unwritten = session.rows(_statement("unwritten_rows"), subject._asdict())[0]
    losses = Losses({Loss.RULES: unwritten["rules"]})
    if subject.run is None or by_corpus:
        losses[Loss.STRAYS] = unwritten["strays"]
    if subject.run is not None:
        losses[Loss.TERM_AS_TEXT] = unwritten["term_references"]
        losses[Loss.TEXT] = unwritten["sentences_with_tokens"] * by_corpus
    return losses


def stored_sentences(session: Session, subject: Subject, *, by_corpus: bool) -> Iterator[StoredSentence]:
    if subject.run is None:
        cursor = session.execute(_statement("corpus_to_write"), {"corpus": subject.corpus, "ids": subject.ids})
    else:
        cursor = session.execute(_statement("run_to_write"), subject._asdict() | {"by_corpus": by_corpus})
    while rows := cursor.fetchmany(_BATCH):
        for name, number, document, text, fields, tokens, terms, notes, relations, markup, entities, tagged in rows:
            yield StoredSentence(
                name,
                number,
                document,
                text,
                fields or {},
                as_tokens(dict(tokens or ())),
                [Term(*term) for term in terms or ()],
                {note_id: Note(*note) for note_id, *note in notes or ()},
                {relation_id: _relation(name, *relation) for relation_id, *relation in relations or ()},
                [Markup(*row) for row in markup or ()],
                [Term(*entity) for entity in entities or ()],
                tagged or (),
            )


def _statement(name: str) -> str:
    return (SQL / "writing" / f"{name}.sql").read_text("utf-8")


def _relation(
    sentence_id: str, name: str, subtype: str | None, initial_gr: str | None, *words: tuple[Any, ...]
) -> Relation:
    """A relation that can be written. One edited with SQL may not be."""
    if name not in SLOTS:
        raise InputError(
            f"Sentence {sentence_id} has a relation of the unknown type '{name}'. {suggestion(name, SLOTS)}"
        )
    head, dependent = (Word(*word) if word[0] else None for word in words)
    for slot, value in (("subtype", subtype), ("dependent", dependent), ("initial_gr", initial_gr)):
        if value and slot not in SLOTS[name]:
            raise InputError(
                f"Sentence {sentence_id} has a relation of type {name} with a {slot}, which that type does not take. "
                "Set it to NULL, or change the type."
            )
    return Relation(name, subtype, head, dependent, initial_gr)
