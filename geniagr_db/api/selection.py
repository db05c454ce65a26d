"""Checks the corpora, runs and settings that a call names."""

import re
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, get_args

import duckdb

from geniagr_db.errors import InputError, require_known, suggestion
from geniagr_db.quoting import literal, quoted
from geniagr_db.rendering import printable
from geniagr_db.settings import Names, Settings, Slots, TermMatch, listed
from geniagr_db.store.session import Session

ARGUMENTS = "$corpus, $run, $scheme, $slots, $term_match, $left_out, $ceilings"
"""What a macro that scores a run is called with. `Scoring.of` gives the values."""


class Scoring(NamedTuple):
    """Checked settings for some runs, as the SQL takes them."""

    settings: dict[str, Any]
    left_out: dict[str, list[str]]

    def of(self, corpus: str, run: str) -> dict[str, Any]:
        return {"corpus": corpus, "run": run, **self.settings, "left_out": self.left_out[corpus]}


def corpus_names(session: Session) -> list[str]:
    return session.values("select corpus from corpus order by corpus")


def chosen_corpus(session: Session, name: str | None) -> str:
    """The named corpus, or the only one."""
    known = corpus_names(session)
    if name is not None:
        return require_known("corpus", name, known)
    if not known:
        raise InputError("No corpus is loaded. Load one with `geniagr-db load corpus NAME FILE`.")
    if len(known) > 1:
        raise InputError(f"Several corpora are loaded. Name one of them: {', '.join(known)}.")
    return known[0]


def chosen_runs(session: Session, names: Names = None, corpus: str | None = None) -> list[tuple[str, str]]:
    """The corpus and name of each run so named, in the order given; or of all runs. A group names its runs."""
    loaded = session.rows(
        """from (select corpus, run, run from run union all from run_group)
        where corpus = coalesce(?, corpus) order by all""",
        [None if corpus is None else chosen_corpus(session, corpus)],
    ).rows
    wanted: list[str | None] = [require_known("run", name, (known for *_, known in loaded)) for name in listed(names)]
    if not loaded:
        raise InputError("No run is loaded. Load one with `geniagr-db load run NAME FILE --corpus NAME`.")
    return list(
        dict.fromkeys((on, run) for name in wanted or [None] for on, run, known in loaded if name in (known, None))
    )


def chosen_run(session: Session, name: str, corpus: str | None = None) -> tuple[str, str]:
    """The corpus and name of exactly one run."""
    found = chosen_runs(session, name, corpus)
    if any(run != name for _, run in found):
        raise InputError(
            f"'{name}' is a group. Name one of its runs: {', '.join(dict.fromkeys(run for _, run in found))}."
        )
    if len(found) > 1:
        corpora = ", ".join(on for on, _ in found)
        raise InputError(f"Run '{name}' is loaded on several corpora. Choose one with --corpus: {corpora}.")
    return found[0]


def sentence_ids(session: Session, corpus: str, but: Sequence[str] = ()) -> list[str]:
    """In the corpus's order."""
    sql = "select sentence_id from sentence where corpus = ? and sentence_id not in (select unnest(?::varchar[]))"
    return session.values(f"{sql} order by ordinal", [corpus, list(but)])


def chosen_sentence(session: Session, corpus: str, sentence_id: str | int) -> str:
    name, known = str(sentence_id), sentence_ids(session, chosen_corpus(session, corpus))
    if name not in known:
        raise InputError(f"Corpus '{corpus}' has no sentence '{name}'. {suggestion(name, known)}")
    return name


def is_native(session: Session, scheme: str) -> bool:
    return bool(session.values("select is_native(?)", [scheme])[0])


def chosen_parts(
    session: Session, corpus: str | None, run: str | None, where: str | None
) -> list[tuple[str, str | None, list[str] | None]]:
    """A corpus, or all, or else the runs so named: each as its corpus, its run and the sentences that `where` keeps."""
    parts: Sequence[tuple[str, str | None]]
    if run is None:
        names = (corpus is None and corpus_names(session)) or [chosen_corpus(session, corpus)]
        parts = [(name, None) for name in names]
    else:
        parts = chosen_runs(session, run, corpus)
    kept = {name: None if where is None else sentences_where(session, name, where) for name, _ in parts}
    if where is not None and not any(kept.values()):
        raise none_meets(where, kept)
    return [(name, its_run, kept[name]) for name, its_run in parts]


def checked(session: Session, runs: list[tuple[str, str]], scheme: str, settings: Settings) -> Scoring:
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    _require_scorable(session, runs, scheme, settings)
    values: dict[str, Any] = {
        "scheme": scheme,
        "slots": require_known("slot mode", settings.get("slots", "all"), get_args(Slots)),
        "term_match": require_known("term matching", settings.get("term_match", "collapse"), get_args(TermMatch)),
    }
    # An iterator of ids must last for every scheme and corpus that these settings are used for.
    settings["exclude"] = excluded = listed(settings.get("exclude"))
    settings["ceiling"] = ceilings = listed(settings.get("ceiling"))
    corpora: list[str | None] = [*dict(runs)] or [None]
    values["ceilings"] = sorted({run for on in corpora if ceilings for _, run in chosen_runs(session, ceilings, on)})
    _warn_of_idle_ids(session, excluded, list(dict(runs)))
    return Scoring(values, {corpus: left_out_of(session, corpus, runs, scheme, settings) for corpus in dict(runs)})


def _require_scorable(session: Session, runs: list[tuple[str, str]], scheme: str, settings: Settings) -> None:
    known = session.values("select scheme from scheme")
    if scheme in known:
        if not session.converts:
            raise InputError(f"The files were not converted to GR, which '{scheme}' needs. Name it when loading them.")
        return
    require_known("scheme", scheme, known + session.values("select scheme from native_scheme"))
    if settings.get("ceiling"):
        raise InputError(f"A ceiling makes up for conversion to GR, and '{scheme}' converts nothing. Leave it out.")
    for run in runs:
        if refusal := session.values("select refusal from native_fit(?, ?) where scheme = ?", [*run, scheme])[0]:
            raise InputError(refusal)


def sentences_where(session: Session, corpus: str, condition: str) -> list[str]:
    """The ids of a corpus's sentences that meet a user's SQL condition on `sentence`, in order.

    Each of the sentences' `fields`, such as `status`, is a column too. A saved query is a table, with its defaults.
    """
    from geniagr_db.saved_queries import saved_queries

    words = set(re.findall(r"\w+", condition.lower()))
    saved = {name: query for dashed, query in saved_queries().items() if (name := dashed.replace("-", "_")) in words}
    defaults = {name: given.default for query in saved.values() for name, given in query.parameters.items()}
    taken = session.rows("from sentence limit 0").columns
    fields = [
        f"fields[{literal(name)}] as {quoted(name)}"
        for name in session.values("select distinct unnest(map_keys(fields)) from sentence order by 1")
        if name.lower() in condition.lower() and name and name.lower() not in taken
    ]
    tables = "".join(f"{name} as (\n{query.sql}\n), " for name, query in saved.items())
    sql = f"""with {tables}candidates as (select {", ".join(["*", *fields])} from sentence where corpus = $corpus)
        select sentence_id from candidates as sentence where (\n{condition}\n) order by ordinal"""
    try:
        if len(session.connection.extract_statements(sql)) > 1:
            raise InputError("--where takes one condition, not several statements.")
        session.define(sql)
        with session.reading():
            return session.values(sql, defaults | {"corpus": corpus})
    except duckdb.Error as error:
        raise InputError(
            f"--where: {error}\nGive one SQL condition on the table `sentence`, such as \"document_id = '7524762'\"."
        ) from error


def none_meets(condition: str | None, corpora: Iterable[str]) -> InputError:
    return InputError(f"No sentence of {' or '.join(map(repr, corpora))} meets the condition of --where: {condition}")


def left_out_of(
    session: Session, corpus: str, runs: list[tuple[str, str]], scheme: str, settings: Settings
) -> list[str]:
    """The ids of the sentences that are not to count."""
    excluded, condition = listed(settings.get("exclude")), settings.get("where")
    required: list[str | None] = [run for on, run in runs if settings.get("common") and on == corpus]
    left_out: set[str] = set()
    for run in required or ([None] if excluded else []):
        sql = "from sentence_left_out(?, ?::varchar[], ?::varchar, ?)"
        left_out.update(session.values(sql, [corpus, excluded, run, scheme]))
    if condition is not None:
        if not (kept := sentences_where(session, corpus, condition)):
            raise none_meets(condition, [corpus])
        left_out |= set(sentence_ids(session, corpus, but=kept))
    return sorted(left_out)


def _warn_of_idle_ids(session: Session, excluded: list[str], corpora: list[str]) -> None:
    """A list of training data rightly names other documents. But so do a slip and ids of another kind."""
    if not (excluded and corpora):
        return
    known = set(session.values("select unnest([sentence_id, document_id]) from sentence where corpus in ?", [corpora]))
    if idle := [name for name in dict.fromkeys(excluded) if name not in known]:
        warnings.warn(
            f"{len(idle):,} of the {len(set(excluded)):,} ids to exclude are no document_id or sentence_id here, "
            f"so nothing was excluded for them: {', '.join(idle[:5])}{', ...' if idle[5:] else '.'}",
            stacklevel=4,
        )


def require_free_name(kind: str, name: str, taken: list[str], replace: bool) -> None:
    if not name.strip() or printable(name) != name or name.encode(errors="replace").decode() != name:
        raise InputError(f"A {kind} needs a name of printable characters, not {name!r}.")
    if name in taken and not replace:
        raise InputError(f"A {kind} named '{name}' is already loaded. Choose another name, or use --replace.")
