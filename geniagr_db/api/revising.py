"""Revising a corpus: correcting the positions in its file, and merging two annotations."""

from pathlib import Path

from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.ingest.formats import Input
from geniagr_db.result import Result
from geniagr_db.store.session import Session


def renumber(session: Session, path: PathLike) -> Result:
    """Derive the positions and spans in a GR XML file again from its words. No other byte changes.

    One row is one word or term that was `renumbered`, or was left because it is `ambiguous` or `not found`.
    """
    from geniagr_db.files import xml
    from geniagr_db.files.whole_file import drafted
    from geniagr_db.writers.renumbering import Change, renumbered, sentence_count

    file = Path(path)
    if not file.is_file():
        raise InputError(f"{file}: there is no such file. Name one GR XML file.")
    old = file.read_bytes()
    source = Input(file)
    session.progress.begin("Renumbering")
    sentences, encoding = list(source), xml.encoding_of(old)
    text = old.decode(encoding, "replace")
    if (
        list(source.formats) != ["gr-xml"]
        or sentence_count(text) != len(sentences)
        or text.encode(encoding, "replace") != old
    ):
        raise InputError(f"{file}: only uncompressed GR XML can be renumbered. Load the file, and export it as gr-xml.")
    new, changes = renumbered(text, sentences)
    if new != text:
        with drafted(file) as draft:
            draft.write_bytes(new.encode(encoding))
            if file.read_bytes() != old:
                raise InputError(f"{file} was edited while it was being renumbered, and is left as it is. Try again.")
    return Result(list(Change._fields), list(changes))
