"""`query`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import parameters_in, sql_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import print_rows
from geniagr_db.errors import InputError

app = typer.Typer()


@app.command()
def query(
    name_or_sql: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME_OR_SQL]",
            help="A saved query (see `list queries`), SQL, a .sql file, or - for standard input.",
        ),
    ] = None,
    param: options.Param = None,
    show: Annotated[bool, typer.Option("--show", help="Print a saved query's help and SQL; do not run it.")] = False,
    write: Annotated[bool, typer.Option("--write", help="Let the SQL change the database.")] = False,
    allow: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="A file or folder that the SQL may use.")
    ] = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Run a saved query, or your own SQL.

    \b
    Examples:
      geniagr-db query concordance --param type=iobj --param dependent=of
      geniagr-db query "select type, count(*) from relation group by type"
    """
    if name_or_sql is None and (show or sys.stdin.isatty()):
        raise InputError(
            'Give a saved query\'s name, or SQL in quotes: geniagr-db query "from relation limit 5". '
            "`geniagr-db list queries` describes the saved queries."
        )
    if show:
        from geniagr_db.saved_queries import saved_query

        print(saved_query(name_or_sql or "").sql, end="")
        return
    text, parameters = sql_in("-" if name_or_sql is None else name_or_sql), parameters_in(param)
    with opened(db, write=write, allow=allow or []) as database:
        rows = database.query(text, parameters, write=write)
    print_rows(rows, output_format)
