"""`list`."""

from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import print_rows
from geniagr_db.settings import Listable

app = typer.Typer()


@app.command("list")
def list_things(
    what: Annotated[Listable, typer.Argument(help="What to list.")] = "corpora",
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """List the loaded corpora or runs, the schemes, and more.

    corpora, runs and groups come from the database. The other lists describe what the tool provides.
    """
    with opened(db if what in ("corpora", "runs", "groups") else None) as database:
        rows = database.listing(what)
    print_rows(rows, output_format)
