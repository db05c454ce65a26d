"""Revising a corpus: correcting the positions in its file, and merging two annotations."""

from pathlib import Path

from geniagr_db.api.selection import chosen_corpus, chosen_sentence, corpus_names, require_free_name
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.ingest import loading
from geniagr_db.ingest.formats import Input
from geniagr_db.ingest.sources import warn_if_stale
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


def merge(
    session: Session, first: str, second: str, *, into: str, base: str | None = None, replace: bool = False
) -> Result:
    """Store two annotations as one new corpus. One row is one conflict, which is also a note in that corpus.

    What both have is kept. Given the `base` that both started from, so is a change that only one made.
    """
    from geniagr_db.ingest import merging

    # In a fixed order, so that the result is the same whichever is named first.
    corpora = dict(zip("ab", sorted(chosen_corpus(session, name) for name in (first, second)), strict=True))
    if base is not None:
        corpora["base"] = chosen_corpus(session, base)
    if len({*corpora.values(), into}) <= len(corpora):
        raise InputError("The two corpora, their base and the merged corpus must all differ. Check their names.")
    require_free_name("corpus", into, corpus_names(session), replace)
    for name in corpora.values():
        warn_if_stale(session, name)
    session.progress.begin("Merging")
    with session.transaction():
        # An earlier merge may have been exported and edited, and its file stays protected.
        loading.delete(session, into, None, keep="source_file")
        merging.merge(session, corpora, into)
        loading.realign_runs(session, into)
    return session.rows(
        """select sentence_id, note.text as conflict from note join sentence using (corpus, sentence_id)
        where corpus = ? and category = 'conflict' order by ordinal, note_id""",
        [into],
    )


def show_beside(session: Session, corpus: str, sentence_id: str | int, other: str) -> Result:
    """One sentence as two corpora annotate it. One row is its text, or a term, relation or note of either."""
    from geniagr_db.ingest.corpus_pairing import paired_sentences

    name = chosen_sentence(session, corpus, sentence_id)
    pairs = paired_sentences(session, corpus, chosen_corpus(session, other))
    pair = next(({"old": ours, "new": theirs} for ours, theirs in pairs if name in ours), None)
    if pair is None:
        raise InputError(f"Corpus '{other}' does not have sentence {name} of '{corpus}'. Show it without --beside.")
    return session.rows(
        """select kind, change, old as in_corpus, new as in_other from diff_match($1, $2, [$3], null)
        where sentence_id in $4 and new_sentence_id in $5
        order by kind <> 'sentence', kind <> 'term', kind desc, coalesce(old_line, new_line), old, new""",
        [corpus, other, pair, *pair.values()],
    )
