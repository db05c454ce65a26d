"""Writing corpora and runs as GR files."""

import sys
from contextlib import closing, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from typing import TextIO, get_args

from geniagr_db.api import opening
from geniagr_db.api.loading import load_corpus
from geniagr_db.api.selection import chosen_corpus, chosen_run, none_meets, sentences_where
from geniagr_db.errors import InputError, require_known
from geniagr_db.files.source import PathLike
from geniagr_db.ingest.sources import SourceFile
from geniagr_db.settings import WrittenFormat
from geniagr_db.store.session import Session


def write(
    session: Session,
    path: PathLike,
    output_format: WrittenFormat,
    *,
    corpus: str | None = None,
    run: str | None = None,
    where: str | None = None,
    replace: bool = False,
) -> list[str]:
    """Write a corpus, or a run if one is named, as a GR file or one sentence to a line; `-` is standard output.

    `where` is an SQL condition that chooses sentences. Returns what had to be simplified, with counts.
    The file is written whole or not at all. A file that was loaded, and has been edited since, is never replaced.
    A GR XML or WSJ-GR file that was never loaded is first copied to `NAME.~1~`.
    """
    from geniagr_db.files.whole_file import whole
    from geniagr_db.writers import overwriting
    from geniagr_db.writers.stored import PLAIN_FORMATS

    require_known("format", output_format, get_args(WrittenFormat))
    corpus = chosen_corpus(session, corpus) if run is None else chosen_run(session, run, corpus)[0]
    ids = None if where is None else sentences_where(session, corpus, where)
    if ids == []:
        raise none_meets(where, [corpus])
    if str(path) == "-":
        return _write(session, sys.stdout, output_format, corpus, run, ids)
    target = Path(path)
    is_whole = where is None and output_format not in PLAIN_FORMATS
    with whole(target, replace, session.path) as file:
        simplified = _write(session, file, output_format, corpus, run, ids)
        overwriting.require_unedited(session, target, corpus, run, is_whole, partial(_is_copy, session, target))
        if run is None:
            file.flush()
            overwriting.keep_if_unknown(session, target, Path(file.name))
    overwriting.record_written(session, target, corpus, run)
    return simplified


def was_loaded(session: Session, path: PathLike) -> bool:
    """Whether a corpus or run came from this file. If so, `write` records its new state, unless `read_only`."""
    from geniagr_db.writers.overwriting import sources_at

    return bool(sources_at(session, Path(path)))


def _write(
    session: Session, file: TextIO, output_format: str, corpus: str, run: str | None, ids: list[str] | None = None
) -> list[str]:
    from geniagr_db.writers import gr_xml, numbered_gr, plain_text, wsj_gr
    from geniagr_db.writers.stored import PLAIN_FORMATS, Stored

    stored = Stored(session, output_format, corpus, run, ids)
    if output_format in PLAIN_FORMATS:
        plain_text.write(stored, file, as_tokens=output_format == "tokens")
    else:
        {"gr-xml": gr_xml.write, "wsj-gr": wsj_gr.write, "gr": numbered_gr.write}[output_format](stored, file)
    return stored.losses.described()


def _is_copy(session: Session, file: Path, source: SourceFile) -> bool:
    """Whether a file holds just what the database has of it, comments included."""
    stored, found = StringIO(), StringIO()
    with closing(opening.open_current(None, False, [])) as scratch, suppress(InputError):
        load_corpus(scratch, "file", file)
        _write(session, stored, "gr-xml", source.corpus, source.run)
        _write(scratch, found, "gr-xml", "file", None)
        return stored.getvalue() == found.getvalue()
    return False
