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
    """List what is loaded, or what is on offer."""
    with opened(db if what in ("corpora", "runs") else None) as database:
        rows = database.listing(what)
    print_rows(rows, output_format)
