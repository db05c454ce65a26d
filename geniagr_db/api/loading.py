"""Loading and dropping corpora and runs."""

import os
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from pathlib import Path

from geniagr_db.api.selection import (
    chosen_corpus,
    chosen_run,
    corpus_names,
    require_free_name,
)
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike, Paths, files_in
from geniagr_db.ingest import loading, sources
from geniagr_db.ingest.formats import Input
from geniagr_db.ingest.memory import within_memory
from geniagr_db.ingest.objects import Content, is_document, is_path, is_single
from geniagr_db.records import Sentence
from geniagr_db.rendering import printable
from geniagr_db.settings import Names, listed
from geniagr_db.store.session import Session


def load_corpus(
    session: Session,
    name: str,
    paths: Content,
    *,
    tokens: PathLike | None = None,
    terms: Paths | None = None,
    input_format: str | None = None,
    replace: bool = False,
) -> None:
    """Load files, folders, text or documents as a corpus. Replacing one keeps its runs, and aligns them again."""
    require_free_name("corpus", name, corpus_names(session), replace)

    def store(source: Input, sentences: Iterable[Sentence]) -> None:
        if replace:
            loading.delete(session, name, None)
        if terms is not None:
            from geniagr_db.ingest.terms import with_terms

            sentences = with_terms(sentences, terms, session, name)
        loading.store_corpus(session, name, source, sentences)
        loading.realign_runs(session, name)

    source = Input(paths, input_format, session.progress.advance, any_labels=not session.converts)
    _load(session, name, None, source, tokens, store)


def load_run(
    session: Session,
    name: str,
    paths: Content,
    *,
    corpus: str | None = None,
    tokens: PathLike | None = None,
    input_format: str | None = None,
    replace: bool = False,
    lenient: bool = False,
) -> None:
    """Load a parser's output on a corpus, which need not be named if it is the only one.

    `paths` may also be text, an open file, or spaCy's or Stanza's documents. With `lenient`, talk is passed over
    and malformed output counts against the parser.
    """
    corpus = chosen_corpus(session, corpus)
    if session.values("from run_group where group_name = ?", [name]):
        raise InputError(f"A group is already named '{name}'. Choose another name for the run.")
    require_free_name("run", name, loading.run_names(session, corpus), replace)

    def store(source: Input, sentences: Iterable[Sentence]) -> None:
        if replace:
            loading.delete(session, corpus, name, keep="run_group")
        loading.store_run(session, corpus, name, source, sentences)
        if lenient:
            session.execute("update run set is_lenient = true where corpus = ? and run = ?", [corpus, name])
            session.append("malformed_output", [(corpus, name, at, *fault) for at, fault in source.malformed])
            session.run_step("malformed_relations", corpus=corpus, run=name)
            session.run_step("malformed_words", corpus=corpus, run=name)
        elif source.is_open:
            for file, line, word in session.run_step("unfinished_sentence", corpus=corpus, run=name).rows:
                raise InputError(
                    f"{file}:{line}: the last sentence stops before '{word}'. Check that the file is not cut short. "
                    "If it is whole, end it with a blank line."
                )

    source = Input(paths, input_format, session.progress.advance, lenient=lenient, any_labels=not session.converts)
    _load(session, corpus, name, source, tokens, store)


def load_files(
    session: Session,
    gold: Content,
    systems: Iterable[Content] | Mapping[str, Content],
    *,
    tokens: PathLike | None = None,
    input_format: str | None = None,
    lenient: bool = False,
    scheme: Names = None,
) -> list[str]:
    """Load a corpus and runs on it, ready to score. Returns any warnings.

    Each is named after its file, or by its key in `systems`. `tokens` is for the corpus; the rest is for the runs.
    If `scheme` names only native schemes, a new database in memory saves time by converting nothing to GR.
    """
    if scheme and session.path is None and not corpus_names(session):
        session.converts = not set(listed(scheme)) <= set(session.values("select scheme from native_scheme"))
    [corpus] = _named([gold], "gold")
    load_corpus(session, corpus, gold, tokens=tokens)
    runs = systems if isinstance(systems, Mapping) else _named(systems, "system")
    for run, system in runs.items():
        load_run(session, run, system, corpus=corpus, input_format=input_format, lenient=lenient)
    return [f"{run or corpus}: {warning}" for run in [None, *runs] for warning in warnings(session, corpus, run)]


def load_documents(session: Session, paths: Paths, *, replace: bool = False) -> int:
    """Load PubMed XML into the tables `document` and `mesh_heading`. Returns the number of records loaded."""
    from geniagr_db.ingest.documents import store_documents
    from geniagr_db.loaders import genia

    files = files_in(paths)
    session.progress.begin("Loading documents", sum(file.stat().st_size for file in files if file.is_file()))
    with session.transaction():
        return store_documents(session, genia.read_documents(files, session.progress.advance), replace)


def warnings(session: Session, corpus: str, run: str | None = None) -> list[str]:
    """What could not be aligned or converted when a corpus or run was loaded."""
    return session.values("from load_warning(?, ?) order by all", [corpus, run])


def drop_corpus(session: Session, name: str, *, with_runs: bool = False) -> None:
    """Delete a corpus. One that has runs is refused unless they are to go too."""
    runs = loading.run_names(session, chosen_corpus(session, name))
    if runs and not with_runs:
        raise InputError(f"Corpus '{name}' has runs ({', '.join(runs)}). To drop them with it, use --yes.")
    with session.transaction():
        for run in [*runs, None]:
            loading.delete(session, name, run)


def drop_run(session: Session, name: str, *, corpus: str | None = None) -> None:
    """Delete a run. The corpus is needed only if several have a run of this name."""
    with session.transaction():
        loading.delete(session, *chosen_run(session, name, corpus))


def _load(
    session: Session,
    corpus: str,
    run: str | None,
    source: Input,
    tokens: PathLike | None,
    store: Callable[[Input, Iterable[Sentence]], None],
) -> None:
    sizes = [file.stat().st_size for file in source.files if file.is_file()]

    def load() -> None:
        session.progress.begin(f"Loading {run or corpus}", sum(sizes))
        with session.transaction(), sources.recorded(session, corpus, run, source.files, source) as sentences:
            if tokens is None:
                store(source, sentences)
            else:
                from geniagr_db.ingest.token_file import with_tokens

                store(source, with_tokens(sentences, tokens))

    within_memory(session, load, is_repeatable=len(sizes) == len(source.files), spare_megabytes=0)


def _named(contents: Iterable[Content], default: str) -> dict[str, Content]:
    """Files by their names or, if those are alike, with the fewest folders that do. The rest get numbers."""
    items: list[Content] = [contents] if is_single(contents) else list(contents)
    if any(map(is_document, items)):  # Each holds only part of a parser's output.
        return {default: items}
    numbered = (f"{default}-{number}" if items[1:] else default for number in range(1, len(items) + 1))
    paths = [Path(item if is_path(item) else name) for item, name in zip(items, numbered, strict=True)]
    # The names go into tables and exports, so the home folder's stays out.
    home = Path.home()
    parts = [("~", *p.relative_to(home).parts) if p.is_relative_to(home) else p.parts for p in paths]
    depth = next(depth for depth in count(1) if len({each[-depth:] for each in parts}) == len(set(parts)))
    names = (os.fsencode(Path(*each[-depth:])).decode(errors="replace") for each in parts)
    return dict(zip(map(printable, names), items, strict=True))
