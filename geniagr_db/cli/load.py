"""`load` and `drop`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli.options import (
    DEFAULT_DB,
    CorpusOption,
    DbOption,
    InputFormatOption,
    ReplaceOption,
    TokensOption,
    opened,
    tell,
)

app = typer.Typer()
load = typer.Typer(no_args_is_help=True, help="Load files into the database.")
drop = typer.Typer(no_args_is_help=True, help="Delete a corpus or a run.")
app.add_typer(load, name="load")
app.add_typer(drop, name="drop")

PathsArgument = Annotated[
    list[Path], typer.Argument(metavar="PATH...", help="Files or folders, or - for standard input.")
]


@load.command("corpus")
def load_corpus(
    name: str,
    paths: PathsArgument,
    tokens: TokensOption = None,
    terms: Annotated[
        Path | None, typer.Option(metavar="PATH", help="GENIA event or term corpus files to take terms from.")
    ] = None,
    input_format: InputFormatOption = None,
    replace: ReplaceOption = False,
    db: DbOption = DEFAULT_DB,
) -> None:
    """Load a corpus to score against or revise.

    Example: geniagr-db load corpus wsj gold560.rasp
    """
    with opened(db, write=True) as database:
        database.load_corpus(name, paths, tokens=tokens, terms=terms, input_format=input_format, replace=replace)
        summary = database.query("from corpus_summary where corpus = ?", [name])[0]
        warnings = database.warnings(name)
        unattached = database.query(
            "select reason, terms from unattached_term_summary where corpus = ? order by terms desc", [name]
        ).rows
    counts = ", ".join(
        f"{summary[part]:,} {part}" for part in ("sentences", "relations", "terms", "notes") if summary[part]
    )
    kind = "converted corpus" if summary["converted"] else "corpus"
    tell("\nWarning: ".join([f"Loaded {kind} '{name}' ({summary['format']}): {counts}.", *warnings]))
    if unattached:
        reasons = "".join(f"\n{count:>8,}  {reason}" for reason, count in unattached)
        tell(f"Terms not attached, listed in the table unattached_term:{reasons}")


@load.command("run")
def load_run(
    name: str,
    paths: PathsArgument,
    corpus: CorpusOption = None,
    tokens: TokensOption = None,
    input_format: InputFormatOption = None,
    replace: ReplaceOption = False,
    db: DbOption = DEFAULT_DB,
) -> None:
    """Load a parser's output on a corpus.

    Example: geniagr-db load run rasp example.parses --corpus wsj
    """
    with opened(db, write=True) as database:
        database.load_run(name, paths, corpus=corpus, tokens=tokens, input_format=input_format, replace=replace)
        summary = database.query("from run_summary where run = ? and corpus = coalesce(?, corpus)", [name, corpus])[0]
        warnings = database.warnings(summary["corpus"], name)
    loaded = (
        f"Loaded run '{name}' on '{summary['corpus']}' ({summary['format']}): "
        f"{summary['sentences']:,} sentences, {summary['relations']:,} relations."
    )
    tell("\nWarning: ".join([loaded, *warnings]))


@drop.command("corpus")
def drop_corpus(
    name: str,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Drop its runs too, without asking.")] = False,
    db: DbOption = DEFAULT_DB,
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
def drop_run(name: str, corpus: CorpusOption = None, db: DbOption = DEFAULT_DB) -> None:
    """Delete a run."""
    with opened(db, write=True) as database:
        database.drop_run(name, corpus=corpus)
    tell(f"Dropped run '{name}'.")
