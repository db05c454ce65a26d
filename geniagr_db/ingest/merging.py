"""Aligns two annotations and their base, for SQL to merge. Callers hold a transaction."""

from collections.abc import Iterator, Mapping
from itertools import combinations, count
from string import punctuation

from geniagr_db.alignment.tokens import link_tokens
from geniagr_db.errors import InputError
from geniagr_db.ingest.corpus_pairing import paired_sentences
from geniagr_db.ingest.staging import clear_stage
from geniagr_db.store.session import Session

_Member = tuple[str, str]
"""A side, which is a, b or base, and the id of one of its sentences."""
_STORED = ("sentences", "terms", "relations", "notes", "markup")


def merge(session: Session, corpora: Mapping[str, str], into: str) -> None:
    """Store the merger of some corpora, given by their sides."""
    session.run_step("merge/stage")
    session.append("staged_side", [*corpora.items(), ("into", into)])
    sentences = session.run_step("merge/texts").rows
    tokens: dict[_Member, list[str]] = {
        (side, name): forms.split("\n") if forms else [] for side, name, forms, _ in sentences
    }
    layouts = {(side, name): layout for side, name, _, layout in sentences}
    members: list[tuple[object, ...]] = []
    words: list[tuple[object, ...]] = []
    for number, passage in enumerate(_passages(session, corpora, tokens)):
        texts = {side: [layouts[one] for one in passage if one[0] == side] for side, _ in passage}
        versions = list(texts.values())
        is_alike = len(passage) == len(texts) and versions.count(versions[0]) == len(versions)
        members += ((number, side, name, versions.index(texts[side]), is_alike) for side, name in passage)
        if not is_alike:
            words += _words(passage, tokens)
    session.append("staged_member", members)
    session.append("staged_link", words)
    for row in session.run_step("merge/misnumbered"):
        raise InputError(
            f"Sentence {row['sentence_id']} was edited, and in corpus '{row['corpus']}' its positions do not fit its "
            "words. Run `geniagr-db renumber` on that corpus's file, and load it again with --replace."
        )
    for step in ("passages", "items", "tally", "verdicts", *_STORED):
        session.run_step(f"merge/{step}")
    session.run_step("tokens_from_relations", corpus=into)
    clear_stage(session)


def _passages(session: Session, corpora: Mapping[str, str], tokens: Mapping[_Member, list[str]]) -> list[list[_Member]]:
    """The sentences that are versions of the same text, in order. A split or a join gives a side several."""
    passage_of = {member: [member] for member in tokens}
    for old, new in combinations(corpora, 2):
        for old_ids, new_ids in paired_sentences(session, corpora[old], corpora[new]):
            sides = [(old, name) for name in old_ids], [(new, name) for name in new_ids]
            ours, theirs = ({form for one in side for form in tokens[one] if form.strip(punctuation)} for side in sides)
            # Files that were numbered separately have the same ids for different sentences.
            if 3 * len(ours & theirs) >= min(len(ours), len(theirs)):
                joined = list({other for side in sides for member in side for other in passage_of[member]})
                passage_of.update(dict.fromkeys(joined, joined))
    passages: dict[_Member, list[_Member]] = {}
    for member in tokens:
        passages.setdefault(min(passage_of[member]), []).append(member)
    return list(passages.values())


def _words(passage: list[_Member], tokens: Mapping[_Member, list[str]]) -> Iterator[tuple[str, str, int, int]]:
    """Numbers the tokens of a passage, so that one that several sides have gets the same number in each."""
    numbers = count(1)
    earlier: list[tuple[list[str], list[int]]] = []
    for side in ("base", "a", "b"):
        places = [(*one, at) for one in passage if one[0] == side for at in range(1, len(tokens[one]) + 1)]
        forms = [tokens[side, name][at - 1] for _, name, at in places]
        known: dict[int, int] = {}
        for other_forms, other_words in earlier:
            for link in link_tokens(forms, other_forms):
                if forms[link.system] == other_forms[link.gold] and other_words[link.gold] not in known.values():
                    known.setdefault(link.system, other_words[link.gold])
        words = [known.get(index) or next(numbers) for index in range(len(forms))]
        earlier.append((forms, words))
        yield from ((*place, word) for place, word in zip(places, words, strict=True))
