"""`renumber` and `merge`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import print_rows, tell
from geniagr_db.result import Result

app = typer.Typer()


@app.command()
def renumber(
    file: Annotated[Path, typer.Argument(metavar="FILE.xml", help="A GR XML file, which is changed in place.")],
    output_format: options.Format = "table",
) -> None:
    """Correct the positions and spans in a GR XML file from its words.

    Use it after you edit the tokens, split a sentence, or type relations without positions. Nothing else in the file
    changes. Words that are ambiguous, or are no longer in their sentence, are left as they are and listed.

    Example: geniagr-db renumber corpus.xml
    """
    with opened(None) as database:
        changes = database.renumber(file)
    left = Result(changes.columns, [tuple(row.values()) for row in changes if row["outcome"] != "renumbered"])
    if left or output_format != "table":
        print_rows(left, output_format)
    tell(
        f"{file}: positions and spans corrected: {len(changes) - len(left):,}. Left to correct by hand: {len(left):,}."
    )


@app.command()
def merge(
    first: Annotated[str, typer.Argument(metavar="CORPUS", help="One annotator's corpus.")],
    second: Annotated[str, typer.Argument(metavar="CORPUS", help="The other's.")],
    into: Annotated[str, typer.Option(metavar="NAME", help="The name of the merged corpus.")],
    base: Annotated[str | None, typer.Option(metavar="CORPUS", help="The draft that both started from.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a corpus of that name.")] = False,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Merge two annotations into a new corpus, and list their conflicts.

    What both have is kept. With --base, so is a change that only one made. Each conflict becomes a note with both
    analyses, which `check` reports as an error until you delete it.

    Example: geniagr-db merge kim lee --base draft --into merged
    """
    with opened(db, write=True) as database:
        conflicts = database.merge(first, second, into=into, base=base, replace=replace)
    if conflicts or output_format != "table":
        print_rows(conflicts, output_format)
    advice = " Export the corpus as GR XML, and settle each in its note." if conflicts else ""
    tell(f"Merged {first} and {second} into {into}. Conflicts: {len(conflicts):,}.{advice}")
