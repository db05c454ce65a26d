"""Ad-hoc SQL."""

import duckdb

from geniagr_db.api.base import Base
from geniagr_db.errors import InputError
from geniagr_db.result import Result
from geniagr_db.store.session import SEARCH_PATH, Parameters

_SCHEMA_HINT = "`geniagr-db list tables` and `list views` show the schema; `describe NAME` gives the columns."


class Querying(Base):
    def query(self, sql: str, parameters: Parameters = None, *, write: bool = False) -> Result:
        """Run SQL and return the last statement's rows. Parameters (`$name` or `?`) are bound, never pasted.

        The statements may only read unless `write` is set, and then they take effect together or not at all.
        """
        try:
            statements = self._session.connection.extract_statements(sql)
            if not statements:
                raise InputError(f"There is no SQL to run. {_SCHEMA_HINT}")
            self._session.define(sql)
            with self._session.transaction() if write else self._session.reading():
                return [self._run_statement(statement, parameters, write) for statement in statements][-1]
        except duckdb.PermissionException as error:
            raise InputError(f"{error}\nSQL may use only the files that you name with --allow.") from error
        except duckdb.Error as error:
            raise InputError(f"{error}\n{_SCHEMA_HINT}") from error

    def _run_statement(self, statement: duckdb.Statement, parameters: Parameters, write: bool) -> Result:
        is_reading = statement.type in (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN)
        if statement.type in (
            duckdb.StatementType.TRANSACTION,
            duckdb.StatementType.SET,
            duckdb.StatementType.ATTACH,
            duckdb.StatementType.DETACH,
        ):
            raise InputError(
                "A query cannot change settings, attach databases or manage transactions. Use the DuckDB shell for that."
            )
        if isinstance(parameters, dict):
            parameters = {name: value for name, value in parameters.items() if name in statement.named_parameters}
        connection = self._session.connection
        # What a user creates belongs in the file, so for such statements the file comes first.
        connection.execute(f"set search_path = '{SEARCH_PATH if is_reading else 'store.main'}'")
        try:
            cursor = connection.execute(statement, parameters if statement.named_parameters else None)
            return Result([column[0] for column in cursor.description or ()], cursor.fetchall())
        except duckdb.Error as error:
            if not write and "read-only" in str(error):
                raise InputError("This SQL would change the database. To allow that, use --write.") from error
            raise
