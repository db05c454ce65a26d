"""`drop`."""

import sys
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import tell

app = typer.Typer()
drop = typer.Typer(no_args_is_help=True, help="Delete a corpus, a run or a group.")
app.add_typer(drop, name="drop")


@drop.command("corpus")
def drop_corpus(
    name: str,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Drop its runs too, without asking.")] = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Delete a corpus. If it has runs, ask first."""
    with opened(db) as database:
        runs = [row["run"] for row in database.listing("runs") if row["corpus"] == name]
    if runs and not yes and sys.stdin.isatty():
        yes = typer.confirm(f"Corpus '{name}' has runs ({', '.join(runs)}). Drop them too?", abort=True, err=True)
    with opened(db, write=True) as database:
        database.drop_corpus(name, with_runs=yes)
    tell(f"Dropped corpus '{name}'.")


@drop.command("run")
def drop_run(name: str, corpus: options.Corpus = None, db: options.Db = options.DEFAULT_DB) -> None:
    """Delete a run."""
    with opened(db, write=True) as database:
        database.drop_run(name, corpus=corpus)
    tell(f"Dropped run '{name}'.")


@drop.command("group")
def drop_group(name: str, corpus: options.Corpus = None, db: options.Db = options.DEFAULT_DB) -> None:
    """Delete a group, but keep its runs."""
    with opened(db, write=True) as database:
        database.drop_group(name, corpus=corpus)
    tell(f"Dropped group '{name}'.")
