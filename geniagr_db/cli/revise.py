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
    """Correct the word positions and term spans in a GR XML file.

    Use it after you edit the tokens, split a sentence, or type relations without positions. Nothing else in the file
    changes. Words that are ambiguous, or are no longer in their sentence, are left as they are and listed.

    \b
    Example:
      geniagr-db renumber corpus.xml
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
    second: Annotated[str, typer.Argument(metavar="CORPUS", help="The other annotator's corpus.")],
    into: Annotated[str, typer.Option(metavar="NAME", help="The name of the merged corpus.")],
    base: Annotated[str | None, typer.Option(metavar="CORPUS", help="The draft that both started from.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a corpus of that name.")] = False,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Merge two annotations, and list their conflicts.

    Relations that both corpora have go into a new corpus. With --base, so does a change that only one annotator made.
    Each conflict becomes a note with both analyses. `check` reports the note as an error until you delete it.

    \b
    Example:
      geniagr-db merge kim lee --base draft --into merged
    """
    with opened(db, write=True) as database:
        conflicts = database.merge(first, second, into=into, base=base, replace=replace)
    if conflicts or output_format != "table":
        print_rows(conflicts, output_format)
    advice = (
        " Export the corpus as GR XML, then correct each sentence and delete its conflict note." if conflicts else ""
    )
    tell(f"Merged {first} and {second} into {into}. Conflicts: {len(conflicts):,}.{advice}")
