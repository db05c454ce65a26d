"""`group`."""

from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import tell

app = typer.Typer()


@app.command()
def group(
    name: str,
    runs: Annotated[list[str], typer.Argument(metavar="RUN...", help="Loaded runs.")],
    corpus: options.Corpus = None,
    replace: options.Replace = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Group runs, such as one parser's seeds.

    `leaderboard`, `compare` and `domains` then give the group's mean and standard deviation, and their tests allow for
    the seeds as well as the sentences.

    \b
    Example:
      geniagr-db group bert bert-1 bert-2 bert-3
    """
    with opened(db, write=True) as database:
        database.group(name, runs, corpus=corpus, replace=replace)
    tell(f"Made group '{name}'.")
