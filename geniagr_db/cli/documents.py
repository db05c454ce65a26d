"""`load documents`."""

from typing import Annotated

import typer

from geniagr_db.cli.load import PathsArgument, load
from geniagr_db.cli.options import DEFAULT_DB, DbOption, opened, tell


@load.command("documents")
def load_documents(
    paths: PathsArgument,
    replace: Annotated[bool, typer.Option("--replace", help="Replace records that have the same PMID.")] = False,
    db: DbOption = DEFAULT_DB,
) -> None:
    """Load PubMed XML records, with their MeSH headings and PMC ids.

    `geniagr-db query paper-criteria` then chooses among them.

    Example: geniagr-db load documents pubmed/
    """
    with opened(db, write=True) as database:
        loaded = database.load_documents(paths, replace=replace)
    tell(f"Loaded {loaded:,} PubMed record{'' if loaded == 1 else 's'}.")
