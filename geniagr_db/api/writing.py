"""Writing corpora and runs as GR files."""

import sys
from contextlib import nullcontext
from importlib import import_module

from geniagr_db.api.selection import (
    chosen_corpus,
    chosen_run,
)
from geniagr_db.errors import require_known
from geniagr_db.files.source import PathLike
from geniagr_db.settings import WrittenFormat
from geniagr_db.store.session import Session

_WRITERS = {"gr-xml": "gr_xml", "wsj-gr": "wsj_gr", "gr": "numbered_gr"}


def write(
    session: Session,
    path: PathLike,
    output_format: WrittenFormat,
    *,
    corpus: str | None = None,
    run: str | None = None,
    replace: bool = False,
) -> list[str]:
    """Write a corpus, or a run if one is named, as a GR file; `-` is standard output.

    Returns what had to be simplified, with counts. The file is written whole or not at all.
    """
    from geniagr_db.files.whole_file import whole
    from geniagr_db.writers.stored import certain_losses, heading_of, stored_sentences

    writer = import_module(f"geniagr_db.writers.{_WRITERS[require_known('format', output_format, _WRITERS)]}")
    corpus = chosen_corpus(session, corpus) if run is None else chosen_run(session, run, corpus)[0]
    by_corpus = output_format == "gr"
    losses = certain_losses(session, corpus, run, by_corpus=by_corpus)
    heading = heading_of(session, corpus, run, by_corpus=by_corpus)
    with nullcontext(sys.stdout) if str(path) == "-" else whole(path, replace, session.path) as file:
        writer.write(stored_sentences(session, corpus, run, by_corpus=by_corpus), file, heading, losses)
    return losses.described()
