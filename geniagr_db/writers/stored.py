"""Reads a stored corpus or run back, a sentence at a time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from geniagr_db.errors import InputError, suggestion
from geniagr_db.folders import SQL
from geniagr_db.notation.comments import draft_remark, draft_version
from geniagr_db.notation.lemmas import as_tokens
from geniagr_db.notation.words import is_reference
from geniagr_db.records import Markup, Note, Relation, Term, Word
from geniagr_db.scheme import SLOTS
from geniagr_db.store.session import Session
from geniagr_db.writers.losses import Loss, Losses

PLAIN_FORMATS = ("text", "tokens")
_BATCH = 2_000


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


class Stored:
    """A corpus, or a run if one is named; and perhaps only the sentences with some ids.

    For numbered GR, a run has the corpus's sentences and tokens rather than the parser's.
    """

    def __init__(
        self, session: Session, output_format: str, corpus: str, run: str | None, ids: list[str] | None
    ) -> None:
        self._session = session
        self._subject = {"corpus": corpus, "run": run, "ids": ids, "by_corpus": output_format == "gr"}
        self._subject["text_only"] = output_format in PLAIN_FORMATS
        version, self.is_lemmatised, markup, *counts = self._execute("heading").fetchall()[0]
        self.losses = Losses(dict(zip((Loss.TERM_AS_TEXT, Loss.TEXT, Loss.STRAYS), counts, strict=True)))
        rows = [Markup(*row) for row in markup or ()]
        is_remarked = version is None or any(draft_version(row.text) is not None for row in rows)
        self.remark = None if is_remarked else draft_remark(version)
        self.groups = list(dict.fromkeys(row.text for row in rows if row.role == "group"))
        """The paths of the groups that hold sentences."""
        self.group_markup: dict[str, list[Markup]] = {}
        for row in (row for row in rows if row.part == "group"):
            self.group_markup.setdefault(row.item, []).append(row)

    def __iter__(self) -> Iterator[StoredSentence]:
        cursor = self._execute("corpus_to_write" if self._subject["run"] is None else "run_to_write")
        while rows := cursor.fetchmany(_BATCH):
            for name, number, text, tokens, relations, *annotation in rows:
                document, fields, terms, entities, notes, markup, tagged = annotation or [None] * 7
                yield StoredSentence(
                    *(name, number, document, text, fields or {}, as_tokens(dict(tokens or ()))),
                    [Term(*term) for term in terms or ()],
                    {note_id: Note(*note) for note_id, *note in notes or ()},
                    {row[0]: self._relation(name, *row[1:]) for row in relations or ()},
                    [Markup(*row) for row in markup or ()],
                    [Term(*entity) for entity in entities or ()],
                    tagged or (),
                )

    def _execute(self, name: str) -> Any:
        sql = (SQL / "writing" / f"{name}.sql").read_text("utf-8")
        return self._session.execute(sql, {key: value for key, value in self._subject.items() if f"${key}" in sql})

    def _relation(
        self, sentence_id: str, name: str, subtype: str | None, initial_gr: str | None, *words: Any
    ) -> Relation:
        """A relation that can be written. One edited with SQL may not be."""
        start = f"Sentence {sentence_id} has a relation of"
        if name not in SLOTS:
            raise InputError(f"{start} the unknown type '{name}'. {suggestion(name, SLOTS)}")
        head, dependent = map(self._word, words)
        for slot, value in (("subtype", subtype), ("dependent", dependent), ("initial_gr", initial_gr)):
            if value and slot not in SLOTS[name]:
                raise InputError(f"{start} type {name}, which takes no {slot}. Set it to NULL, or change the type.")
        return Relation(name, subtype, head, dependent, initial_gr)

    def _word(self, row: tuple[Any, ...]) -> Word | None:
        form, _, term = row[:3]
        if term is not None and not is_reference(f"*{term}*"):
            self.losses[Loss.TERM_AS_TEXT] += 1
            return Word(form)
        return Word(*row) if form else None
