"""Runs the alignment of sentences and tokens over stored text, and stores what it finds."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from geniagr_db.alignment.sentences import Group, Side, pair_sentences
from geniagr_db.alignment.tokens import link_lemmas, link_tokens
from geniagr_db.store.session import Session

_BATCH = 10_000
_BATCH_CHARACTERS = 3_000_000


class _Tokens(NamedTuple):
    """One sentence's tokens, with an empty string for each that its file omits."""

    ordinal: int
    id: str | None
    forms: list[str]
    is_lemmatised: bool


def align_by_text(session: Session, corpus: str, run: str) -> None:
    """Fill `paired` and `system_token`."""
    for bounds in session.run_step("alignment_tables", corpus=corpus, characters=_BATCH_CHARACTERS):
        session.run_step("gold_text", corpus=corpus, **bounds)
    groups = pair_sentences(_side(session, "system_text"), _side(session, "gold_text"))
    while batch := list(islice(groups, _BATCH)):
        system = _tokens(session, "system_text", (index for group in batch for index in group.system))
        gold = _tokens(session, "gold_text", (index for group in batch for index in group.gold))
        pairs: list[tuple[int, str | None]] = []
        session.append("token_link", (link for group in batch for link in _links(group, system, gold, pairs)))
        session.append("paired", pairs)
        session.run_step("run_tokens", corpus=corpus, run=run, first=pairs[0][0], last=pairs[-1][0])
        session.connection.execute("truncate token_link")
    session.connection.execute("drop table temp.gold_text; drop table temp.token_link")


def _side(session: Session, table: str) -> Side:
    def texts(places: list[int]) -> Iterator[str]:
        for start in range(0, len(places), _BATCH):
            batch = places[start : start + _BATCH]
            found = _tokens(session, table, batch)
            yield from (" ".join(found[place].forms) for place in batch)

    digest = "hash(translate(tokens, ' ' || chr(10), ''))"
    ids, digests = (session.values(f"select {column} from {table} order by place") for column in ("id", digest))
    return Side(ids, digests, texts)


def _tokens(session: Session, table: str, places: Iterable[int]) -> dict[int, _Tokens]:
    rows = session.connection.execute(
        f"""select place, ordinal, id, coalesce(tokens, ''), is_lemmatised from {table}
        where place in (select unnest(string_split(?, ' '))::integer)""",
        [" ".join(map(str, places))],
    )
    return {
        place: _Tokens(ordinal, name, text.split("\n"), flag) for place, ordinal, name, text, flag in rows.fetchall()
    }


def _links(
    group: Group, system: dict[int, _Tokens], gold: dict[int, _Tokens], pairs: list[tuple[int, str | None]]
) -> list[tuple[Any, ...]]:
    """Rows for `token_link`. Adds to `pairs` the gold sentence in which each system sentence starts."""
    ours, theirs = [system[index] for index in group.system], [gold[index] for index in group.gold]
    if len(ours) == len(theirs) == 1 and ours[0].forms == theirs[0].forms:
        pairs.append((ours[0].ordinal, theirs[0].id))
        return [(ours[0].ordinal, 1, theirs[0].id, 1, "\n".join(theirs[0].forms), None, None)]
    our_places = [(side.ordinal, position) for side in ours for position in range(1, len(side.forms) + 1)]
    their_places = [(side.id, position, form) for side in theirs for position, form in enumerate(side.forms, 1)]
    link = link_lemmas if ours[0].is_lemmatised else link_tokens
    links = link([form for side in ours for form in side.forms], [form for side in theirs for form in side.forms])
    rows = [(*our_places[found.system], *their_places[found.gold], *found[2:]) for found in links]
    starts = {ordinal: sentence_id for ordinal, _, sentence_id, *_ in reversed(rows)}
    pairs += [(side.ordinal, starts.get(side.ordinal, theirs[0].id)) for side in ours]
    return rows
