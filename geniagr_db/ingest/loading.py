"""Stores corpora and runs, keeps runs aligned, and removes them. Callers hold a transaction."""

from collections.abc import Iterable

from geniagr_db import limits
from geniagr_db.catalogue import tables
from geniagr_db.errors import InputError
from geniagr_db.ingest import conversion, pairing
from geniagr_db.ingest.formats import Input
from geniagr_db.ingest.memory import run_step_as_written
from geniagr_db.ingest.staging import clear_stage, stage
from geniagr_db.records import Sentence
from geniagr_db.store.session import Session

_LAYERS = {
    "staged_token": "corpus_tokens",
    "staged_term": "corpus_terms",
    "staged_entity": "corpus_entities",
    "staged_note": "corpus_notes",
}


def store_corpus(session: Session, corpus: str, source: Input, sentences: Iterable[Sentence]) -> None:
    staged = _stage(session, source, sentences, corpus, None)
    is_converted = "staged_parse" in staged
    session.run_step("corpus_sentences", corpus=corpus, is_converted=is_converted)
    for table, step in _LAYERS.items():
        if table in staged:
            session.run_step(step, corpus=corpus)
    if session.converts:
        run_step_as_written(session, "corpus_relations", corpus=corpus)
    if session.values("from sentence where corpus = ? and has_positions and text is null limit 1", [corpus]):
        session.run_step("tokens_from_relations", corpus=corpus)
    session.execute(
        "insert into corpus select ?, ?, ?, bool_or(is_lemmatised) from staged_sentence",
        [corpus, ", ".join(source.formats), conversion.conversion_version() if is_converted else None],
    )
    clear_stage(session)
    if is_converted:
        link_sources(session, corpus, None)


def store_run(session: Session, corpus: str, run: str, source: Input, sentences: Iterable[Sentence]) -> None:
    is_converted = "staged_parse" in _stage(session, source, sentences, corpus, run)
    _store_staged_run(session, corpus, run)
    is_raw = any(getattr(loader, "RAW", False) for loader in source.formats.values())
    version = conversion.conversion_version() if is_converted else None
    session.append("run", [(corpus, run, ", ".join(source.formats), version, is_raw, False)])


def run_names(session: Session, corpus: str) -> list[str]:
    return session.values("select run from run where corpus = ? order by run", [corpus])


def realign_runs(session: Session, corpus: str) -> None:
    for run in run_names(session, corpus):
        try:
            refresh_run(session, corpus, run)
        except InputError as error:
            raise InputError(
                f"Corpus '{corpus}' is left as it was, because its run '{run}' would no longer fit it. "
                f"Drop the run first, or load the new corpus under another name.\n{error}"
            ) from error


def refresh_run(session: Session, corpus: str, run: str) -> None:
    """Align a stored run with its corpus as that now is. It is never converted again, as it may have been edited."""
    stage(session, [], corpus, run)
    session.run_step("restage_sentences", corpus=corpus, run=run)
    session.run_step("restage_relations", corpus=corpus, run=run)
    _delete(session, ("system_sentence", "system_token", "system_output", "foreign_word"), corpus, run)
    session.run_step("complete_nothing")
    _store_staged_run(session, corpus, run)


def link_sources(session: Session, corpus: str, run: str | None) -> None:
    """Fill in the `sentence_id` of source words and arcs, which is known only once the sentences are stored."""
    if session.values("from source_word where corpus = ? and run is not distinct from ? limit 1", [corpus, run]):
        session.run_step("source_word_sentences", corpus=corpus, run=run)
        if session.converts:  # No native score reads an arc's.
            session.run_step("source_arc_sentences", corpus=corpus, run=run)
        session.run_step("constituent_sentences", corpus=corpus, run=run)


def delete(session: Session, corpus: str, run: str | None, keep: str | None = None) -> None:
    """Delete a run's rows or, given no run, those of the corpus itself."""
    owned = [table.name for table in tables().values() if ("run" if run else "corpus") in table.columns]
    _delete(session, set(owned) - {keep}, corpus, run)


def _delete(session: Session, names: Iterable[str], corpus: str, run: str | None) -> None:
    for name in names:
        owner = "run" if "run" in tables()[name].columns else "null"
        session.connection.execute(
            f"delete from {name} where corpus = ? and {owner} is not distinct from ?", [corpus, run]
        )


def _stage(session: Session, source: Input, sentences: Iterable[Sentence], corpus: str, run: str | None) -> set[str]:
    """Stage sentences and define `completed_relation`. Returns the names of the tables that got rows."""
    staged = stage(session, sentences, corpus, run)
    is_converted = "staged_parse" in staged
    repeats = session.run_step("repeated_ids", is_corpus=run is None)
    if repeats and is_converted:
        session.run_step("ids_by_document")
    if repeats and session.run_step("repeated_ids", is_corpus=run is None):
        lines = [
            f"{row['file']}:{row['line']}: sentence id {row['name']} is repeated; "
            f"it was first used at {row['first_file']}:{row['first_line']}."
            for row in repeats
        ]
        raise InputError(
            "\n".join([*lines, "Give each sentence its own id. If files were joined, renumber the later ones."])
        )
    if is_converted and "staged_lines" in staged:
        raise InputError(
            f"The files mix GRs with parses that need converting ({', '.join(source.formats)}). Load them separately."
        )
    if not session.converts:
        return staged
    if is_converted:
        conversion.convert(session, corpus, run)
    else:
        session.run_step("unpack_relations")
    is_incomplete = "staged_term" in staged or {"staged_lines", "staged_token"} <= staged
    session.run_step("complete_words" if is_incomplete else "complete_nothing")
    return staged


def _store_staged_run(session: Session, corpus: str, run: str) -> None:
    by_text = pairing.pair(session, corpus, run)
    session.run_step("run_sentences", corpus=corpus, run=run)
    if session.converts:
        _store_relations(session, corpus, run, by_text)
    clear_stage(session)
    link_sources(session, corpus, run)


def _store_relations(session: Session, corpus: str, run: str, by_text: bool) -> None:
    run_step_as_written(session, "run_relations", corpus=corpus, run=run)
    [is_uncased] = session.values("select is_uncased(?, ?)", [corpus, run])
    if not by_text:
        session.run_step("align_by_agreement", corpus=corpus, run=run, is_uncased=is_uncased)
    run_step_as_written(session, "foreign_words", corpus=corpus, run=run, is_uncased=is_uncased)
    if not by_text:
        pairing.require_shared_words(session, corpus, run)
    for word in session.run_step("mostly_foreign", corpus=corpus, run=run, share=limits.FOREIGN_SHARE):
        raise InputError(
            f"{word['file']}:{word['line']}: '{word['form']}' is no word of sentence {word['sentence_id']} in corpus "
            f"'{corpus}'. That holds for {word['foreign_words']:,} of this output's {word['words']:,} heads and "
            "dependents, so a score would not measure the parser. Write each word as the sentence has it: "
            "not as a lemma, and with no tag, quotes or other marks."
        )
