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
