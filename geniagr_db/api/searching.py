"""Searching by pattern."""

import re
import warnings
from contextlib import nullcontext
from typing import TYPE_CHECKING, Unpack

from geniagr_db import limits
from geniagr_db.api.listing import types_below
from geniagr_db.api.selection import chosen_parts
from geniagr_db.errors import InputError, require_known
from geniagr_db.ingest.memory import joins_as_written
from geniagr_db.result import Result
from geniagr_db.settings import SearchOptions, listed
from geniagr_db.store.session import Session

if TYPE_CHECKING:
    from geniagr_db.search.compiling import Compiler

_REMEDIES = {
    "lemma": "Match the form instead, as in bind*.",
    "tag": "Tags come from CoNLL files and trees.",
    "sem": "Load the corpus with --terms.",
}


def search(session: Session, pattern: str, **options: Unpack[SearchOptions]) -> Result:
    """Find a pattern of relations in a `corpus`, or in all, or else in a `run`. One row is one match.

    `count` gives one row for each value of some variables instead, such as `["?v.lemma", "?a"]`. `where` is an SQL
    condition on sentences. `through_coordination` lets each conjunct stand for its coordinator.
    """
    limit = limits.MATCHES_COUNTED if options.get("count") else limits.MATCHES_LISTED
    parts = _compilers(session, pattern, options)
    refusal = InputError(f"The pattern has more than {limit:,} matches. Make it narrower, or search fewer sentences.")

    def matches(part: "Compiler") -> Result:
        # Counting a pattern that may explode is far cheaper than fetching its rows.
        if part.is_loose and session.values(part.size(limit + 1), part.values)[0] > limit:
            raise refusal
        return session.rows(part.query(limit + 1).sql("duckdb"), part.values)

    with joins_as_written(session) if parts[0].is_loose else nullcontext():
        found = [matches(part) for part in parts]
    result = Result(found[0].columns, [row for part in found for row in part.rows])
    if (sum(result.column("count")) if options.get("count") else len(result)) > limit:
        raise refusal
    return result


def search_sql(session: Session, pattern: str, **options: Unpack[SearchOptions]) -> str:
    """The statement that gives the rows of `search` in any DuckDB client."""
    statements = [compiler.text() for compiler in _compilers(session, pattern, options)]
    return ("\nUNION ALL\n".join(f"({sql})" for sql in statements) if statements[1:] else statements[0]) + ";"


def _compilers(session: Session, text: str, options: SearchOptions) -> list["Compiler"]:
    from geniagr_db.search.compiling import Compiler, Scope
    from geniagr_db.search.pattern import ATTRIBUTES, read_pattern

    if unknown := options.keys() - SearchOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    pattern = read_pattern(text)
    counted = {}
    for name in (name for names in listed(options.get("count")) for name in re.findall(r"[^\s,?]+", names)):
        variable, _, attribute = name.partition(".")
        is_word = pattern.variables()[require_known("variable", variable, pattern.variables())]
        require_known("attribute", attribute or "form", ATTRIBUTES if is_word else ["form"])
        counted[name.replace(".", "_")] = variable, attribute or "form"
    if options.get("count") and not counted:
        raise InputError("--count needs a variable of the pattern, such as ?v.")
    parts = chosen_parts(session, options.get("corpus"), options.get("run"), options.get("where"))
    shown = {attribute for _, attribute in counted.values()}
    lacking = {
        attribute: [(corpus, run) for corpus, run, _ in parts if not _has(session, corpus, run, attribute)]
        for attribute in sorted((pattern.attributes() | shown) - {"form"})
    }
    for attribute, bare in lacking.items():
        fact = f"no word of {', '.join(repr(run or corpus) for corpus, run in bare)} has a {attribute}"
        is_guessed = attribute == "lemma" and attribute not in shown
        if len(bare) == len(parts) and not is_guessed:
            raise InputError(f"{fact.replace('no', 'No', 1)}. {_REMEDIES[attribute]}")
        if bare:
            guess = ", so regular inflections are matched: bind finds binds and binding, but not bound"
            warnings.warn(f"{fact}{guess * is_guessed}.", stacklevel=4)
    under = types_below(session)
    is_distributed = options.get("through_coordination", False)
    return [
        Compiler(pattern, counted, Scope(*part, is_distributed, part[:2] not in lacking.get("lemma", ()), under))
        for part in parts
    ]


def _has(session: Session, corpus: str, run: str | None, attribute: str) -> bool:
    is_own = run is not None and attribute != "sem"
    table = "named_entity" if attribute == "sem" else "system_token" if is_own else "token"
    sql = f"select 1 from {table} where corpus = ? {'and run = ?' * is_own} and {attribute} is not null limit 1"
    return bool(session.values(sql, [corpus, run][: 1 + is_own]))
