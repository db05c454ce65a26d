"""`query`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli.options import DEFAULT_DB, DbOption, FormatOption, opened, print_rows
from geniagr_db.errors import InputError

app = typer.Typer()

ParamOption = Annotated[
    list[str] | None,
    typer.Option(
        "--param",
        "-p",
        metavar="KEY=VALUE",
        help="A value for $KEY. KEY=@FILE gives a file's text; start with @@ for a plain @. Repeatable.",
    ),
]


@app.command()
def query(
    name_or_sql: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME_OR_SQL]",
            help="A saved query (see `list queries`), SQL, a .sql file, or - for standard input.",
        ),
    ] = None,
    param: ParamOption = None,
    show: Annotated[bool, typer.Option("--show", help="Print a saved query's help and SQL; do not run it.")] = False,
    write: Annotated[bool, typer.Option("--write", help="Let the SQL change the database.")] = False,
    allow: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="A file or folder that the SQL may use.")
    ] = None,
    output_format: FormatOption = "table",
    db: DbOption = DEFAULT_DB,
) -> None:
    """Run a saved query, or your own SQL.

    Example: geniagr-db query concordance --param type=iobj --param dependent=of

    Example: geniagr-db query "select type, count(*) from relation group by type"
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


def parameters_in(options: list[str] | None) -> dict[str, str]:
    """The values that `--param` options give."""
    parameters = {}
    for option in options or []:
        key, equals, value = option.partition("=")
        if not equals:
            raise InputError(f"--param takes KEY=VALUE, not '{option}'.")
        if key in parameters:
            raise InputError(f"--param {key} is given twice. A parameter has one value.")
        if value.startswith("@") and value[1:2] not in ("", "@"):
            try:
                parameters[key] = _text_of(value[1:])
            except InputError as error:
                raise InputError(f"{error}\nIf the value itself starts with @, write {key}=@{value}.") from error
        else:
            parameters[key] = value[1:] if value.startswith("@@") else value
    return parameters


def sql_in(argument: str) -> str:
    """The text of the .sql file or standard input that an argument names, or else the argument."""
    return _text_of(argument) if argument == "-" or argument.lower().endswith(".sql") else argument


def _text_of(path: str) -> str:
    from geniagr_db.reading.source import open_source

    with open_source(path) as source:
        return "\n".join(line for _, line in source.lines())
