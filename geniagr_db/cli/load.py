"""`load`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import parquet_size, tell
from geniagr_db.rendering import counted

app = typer.Typer()
load = typer.Typer(no_args_is_help=True, help="Load a corpus, a run or other files into the database.")
app.add_typer(load, name="load")

PathsArgument = Annotated[
    list[Path], typer.Argument(metavar="PATH...", help="Files or folders, or - for standard input.")
]


@load.command("corpus")
def load_corpus(
    name: str,
    paths: PathsArgument,
    tokens: options.Tokens = None,
    terms: Annotated[
        Path | None, typer.Option(metavar="PATH", help="GENIA event or term corpus files to take terms from.")
    ] = None,
    input_format: options.InputFormat = None,
    replace: options.Replace = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Load a corpus to score against or revise.

    The format is recognised from the content. A treebank or a parser's output is converted to GR.

    \b
    Example:
      geniagr-db load corpus wsj gold560.rasp
    """
    with opened(db, write=True) as database:
        database.load_corpus(name, paths, tokens=tokens, terms=terms, input_format=input_format, replace=replace)
        summary = database.query("from corpus_summary where corpus = ?", [name])[0]
        warnings = database.warnings(name)
        for run in database.query("select run from run where corpus = ? order by run", [name]).column("run"):
            warnings += [f"run '{run}': {warning}" for warning in database.warnings(name, run)]
        unattached = database.query(
            "select reason, terms from unattached_term_summary where corpus = ? order by terms desc", [name]
        ).rows
    counts = ", ".join(
        counted(summary[f"{part}s"], part) for part in ("sentence", "relation", "term", "note") if summary[f"{part}s"]
    )
    kind = "converted corpus" if summary["converted"] else "corpus"
    tell("\nWarning: ".join([f"Loaded {kind} '{name}' ({summary['format']}): {counts}.", *warnings]))
    if unattached:
        reasons = "".join(f"\n{count:>8,}  {reason}" for reason, count in unattached)
        tell(
            "These terms were not attached. The table unattached_term lists them. "
            f"Those found in the text are kept in the table entity.{reasons}"
        )


@load.command("run")
def load_run(
    name: str,
    paths: PathsArgument,
    corpus: options.Corpus = None,
    tokens: options.Tokens = None,
    input_format: options.InputFormat = None,
    lenient: options.Lenient = False,
    replace: options.Replace = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Load a parser's output for a corpus's sentences.

    \b
    Example:
      geniagr-db load run rasp example.parses --corpus wsj
    """
    with opened(db, write=True) as database:
        database.load_run(
            name, paths, corpus=corpus, tokens=tokens, input_format=input_format, replace=replace, lenient=lenient
        )
        summary = database.query("from run_summary where run = ? and corpus = coalesce(?, corpus)", [name, corpus])[0]
        warnings = database.warnings(summary["corpus"], name)
    loaded = (
        f"Loaded run '{name}' on '{summary['corpus']}' ({summary['format']}): "
        f"{counted(summary['sentences'], 'sentence')}, {counted(summary['relations'], 'relation')}."
    )
    tell("\nWarning: ".join([loaded, *warnings]))


@load.command("documents")
def load_documents(
    paths: PathsArgument,
    replace: Annotated[bool, typer.Option("--replace", help="Replace records that have the same PMID.")] = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Load PubMed XML records, with their MeSH headings and PMC ids.

    `geniagr-db query paper-criteria` then chooses among them.

    \b
    Example:
      geniagr-db load documents pubmed/
    """
    with opened(db, write=True) as database:
        loaded = database.load_documents(paths, replace=replace)
    tell(f"Loaded {counted(loaded, 'PubMed record')}.")


@load.command("parquet")
def load_parquet(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A folder that `export` wrote.")],
    replace: options.Replace = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Load a Parquet export, after checking its hashes.

    \b
    Example:
      geniagr-db load parquet shared-data --db copy.duckdb
    """
    with opened(db, write=True) as database:
        loaded = database.load_parquet(folder, replace=replace)
    tell(f"Loaded {folder}: {parquet_size(loaded)}.")
