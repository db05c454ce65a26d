"""Saved queries and ad-hoc SQL."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import duckdb

from geniagr_db.api.selection import chosen_corpus, chosen_runs, corpus_names
from geniagr_db.errors import InputError, require_known, suggestion
from geniagr_db.ingest.refreshing import edit
from geniagr_db.result import Result, fetched
from geniagr_db.saved_queries import Parameter, declared_parameters, is_name, saved_query
from geniagr_db.store import schema
from geniagr_db.store.session import Parameters, Session

_SCHEMA_HINT = "`geniagr-db list tables` and `list views` show the schema; `describe NAME` gives the columns."
_READING = (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN)
_FORBIDDEN = (
    duckdb.StatementType.TRANSACTION,
    duckdb.StatementType.SET,
    duckdb.StatementType.ATTACH,
    duckdb.StatementType.DETACH,
)


class Prepared(NamedTuple):
    statement: duckdb.Statement
    values: Parameters
    search_path: str

    def run(self, session: Session, *, write: bool = False, opening: str = "") -> Result:
        """Run it, perhaps as the end of another statement. The caller's transaction puts the search path back."""
        # What a user creates belongs in the file, so for such statements the file comes first.
        path = "store.main" if write and self.statement.type not in _READING else self.search_path
        session.connection.execute(f"set search_path = '{path}'")
        try:
            sql = opening + self.statement.query if opening else self.statement
            return fetched(session.connection.execute(sql, self.values))
        except duckdb.Error as error:
            if not write and "read-only" in str(error):
                raise InputError("This SQL would change the database. To allow that, use --write.") from error
            raise


def query(session: Session, name_or_sql: str, parameters: Parameters = None, *, write: bool = False) -> Result:
    """Run a saved query, or SQL, and return the last statement's rows.

    Parameters (`$name` or `?`) are bound, never pasted. The statements may only read unless `write` is set,
    and then they take effect together or not at all.
    """
    with explaining_sql_errors():
        statements = prepare(session, name_or_sql, parameters)
        with edit(session) if write else session.reading():
            return [statement.run(session, write=write) for statement in statements][-1]


def prepare(session: Session, name_or_sql: str, parameters: Parameters) -> list[Prepared]:
    """The statements to run, with the views they name defined, and the values of their parameters."""
    sql = saved_query(name_or_sql).sql if is_name(name_or_sql) else name_or_sql
    if re.search("[\ud800-\udfff]", sql):
        raise InputError("The SQL is not UTF-8 text. Check the encoding of your terminal or file.")
    statements = session.connection.extract_statements(sql)
    if not statements:
        raise InputError(f"There is no SQL to run. {_SCHEMA_HINT}")
    if any(statement.type in _FORBIDDEN for statement in statements):
        raise InputError(
            "A query cannot change settings, attach databases or manage transactions. Use the DuckDB shell for that."
        )
    path = _define(session, sql, set() if is_name(name_or_sql) else schema.taken_names(session))
    if parameters is None or isinstance(parameters, Mapping):
        used = sorted({name for statement in statements for name in statement.named_parameters})
        values = _values(session, parameters or {}, used, declared_parameters(sql))
        return [Prepared(s, {name: values[name] for name in s.named_parameters}, path) for s in statements]
    if is_name(name_or_sql):
        raise InputError("A saved query takes its parameters by name, in a dictionary.")
    return [Prepared(s, parameters if s.named_parameters else None, path) for s in statements]


def _define(session: Session, sql: str, taken: set[str]) -> str:
    """Define what some SQL needs, and give its search path. A name that the user has taken means their own."""
    needed = {name for entry in session.define(sql, omitting=taken) for name in entry.needs}
    theirs = taken.intersection(re.findall(r"(?<![\w.])\w+", sql.lower()))
    if clash := theirs & needed:
        raise InputError(
            f"'{min(clash)}' is the name of a table or view of yours, and of one that a view in this SQL needs. "
            f"Write store.main.{min(clash)} for yours."
        )
    return "system.main,store.main" if theirs else session.search_path


def _values(
    session: Session, given: Mapping[str, Any], used: list[str], declared: dict[str, Parameter]
) -> dict[str, Any]:
    values = {name: parameter.default for name, parameter in declared.items() if not parameter.is_required}
    for key, value in given.items():
        name = key.replace("-", "_").removeprefix("$")
        if name not in used:
            remedy = suggestion(name, used) if used else "It takes none."
            raise InputError(f"The query has no parameter named '{key}'. {remedy}")
        values[name] = value
    # A name that is not loaded would give no rows, which looks like an answer.
    if "corpus" in declared:
        _choose_corpus(session, values, declared["corpus"])
    if "run" in declared and values.get("run") is not None:
        chosen_runs(session, values["run"], values.get("corpus"))
    for name in used:
        if name not in values:
            description = f" (${name}: {declared[name].description})" if name in declared else ""
            raise InputError(f"The query needs a value for ${name}. Give it with --param {name}=VALUE{description}")
        if name in declared and declared[name].choices and values[name] is not None:
            require_known(f"choice of ${name}", str(values[name]), declared[name].choices)
    return values


def _choose_corpus(session: Session, values: dict[str, Any], parameter: Parameter) -> None:
    """A required corpus need not be named if it is the only one, or the only one with the given run."""
    if values.get("corpus") is not None:
        chosen_corpus(session, values["corpus"])
    elif parameter.is_required:
        candidates = (
            [on for on, _ in chosen_runs(session, values["run"])] if values.get("run") else corpus_names(session)
        )
        if len(candidates) > 1:
            raise InputError(f"Choose a corpus with --param corpus=NAME: {', '.join(candidates)}.")
        values["corpus"] = chosen_corpus(session, next(iter(candidates), None))


@contextmanager
def explaining_sql_errors() -> Iterator[None]:
    """Turns a mistake in a user's SQL into DuckDB's message with a remedy."""
    try:
        yield
    except duckdb.PermissionException as error:
        raise InputError(f"{error}\nSQL may use only the files that you name with --allow.") from error
    except duckdb.Error as error:
        raise InputError(f"{error}\n{_SCHEMA_HINT}") from error
