"""`query`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli.options import DEFAULT_DB, DbOption, FormatOption, opened, print_rows
from geniagr_db.errors import InputError

app = typer.Typer()


@app.command()
def query(
    sql: Annotated[
        str, typer.Argument(metavar="[NAME_OR_SQL]", help="SQL, a .sql file, or - for standard input.")
    ] = "-",
    param: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="A value for $KEY. Repeatable.")] = None,
    write: Annotated[bool, typer.Option("--write", help="Let the SQL change the database.")] = False,
    allow: Annotated[
        list[Path] | None, typer.Option(metavar="PATH", help="A file or folder that the SQL may use.")
    ] = None,
    output_format: FormatOption = "table",
    db: DbOption = DEFAULT_DB,
) -> None:
    """Run SQL.

    Example: geniagr-db query "select type, count(*) from relation group by type"
    """
    parameters = dict(map(_key_and_value, param or []))
    text = _sql_in(sql)
    with opened(db, write=write, allow=allow or []) as database:
        rows = database.query(text, parameters, write=write)
    print_rows(rows, output_format)


def _key_and_value(parameter: str) -> tuple[str, str]:
    key, equals, value = parameter.partition("=")
    if not equals:
        raise InputError(f"--param takes KEY=VALUE, not '{parameter}'.")
    return key, value


def _sql_in(argument: str) -> str:
    if argument != "-" and not argument.lower().endswith(".sql"):
        return argument
    from geniagr_db.reading.source import open_source

    with open_source(argument) as source:
        return "".join(chunk for _, chunk in source.chunks())
