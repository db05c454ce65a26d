"""`show`."""

import os
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    tell,
)
from geniagr_db.errors import InputError
from geniagr_db.rendering import render
from geniagr_db.result import Result
from geniagr_db.settings import FIGURE_WIDTH, Settings

app = typer.Typer()


@app.command()
def show(
    corpus: Annotated[str, typer.Argument(metavar="CORPUS")],
    sentence_id: Annotated[str, typer.Argument(metavar="SENTENCE_ID")],
    run: Annotated[
        list[str] | None, typer.Option("--run", metavar="RUN", help="A run to show. Repeatable. The default is all.")
    ] = None,
    no_runs: Annotated[bool, typer.Option("--no-runs", help="Show only the corpus's own relations.")] = False,
    beside: Annotated[
        str | None, typer.Option(metavar="CORPUS", help="Show another corpus's annotation instead of the runs.")
    ] = None,
    svg: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write an arc diagram instead; - is standard output.")
    ] = None,
    width: Annotated[
        int, typer.Option(metavar="PIXELS", help="Break a wider diagram into lines; 0 keeps it on one.")
    ] = FIGURE_WIDTH,
    replace: options.Replace = False,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    ceiling: options.Ceiling = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Show one sentence's relations beside those of the runs.

    The sentence's terms and notes come first. A run's relation is marked = if it matches, ≠ if its type, head or a
    slot is wrong, − if it is missing, + if it is spurious, and · if it is not scored.

    \b
    Examples:
      geniagr-db show wsj 42 --run rasp --run candc
      geniagr-db show wsj 42 --run rasp --svg figure.svg
      geniagr-db show kim 42 --beside lee
    """
    if run and no_runs:
        raise InputError("--run and --no-runs contradict each other. Give only one.")
    if svg and output_format != "table":
        raise InputError("--svg writes a diagram and --format prints rows. Give only one.")
    if beside and (run or svg):
        raise InputError("--beside compares two corpora as rows. Leave out --run and --svg.")
    chosen = corpus, sentence_id, [] if no_runs else run or None
    settings = Settings(slots=slots, term_match=term_match, ceiling=ceiling)
    path = None if svg == Path("-") else svg
    with opened(db) as database:
        if beside:
            rows = database.show_beside(corpus, sentence_id, beside)
            if output_format == "table":
                rows = Result(["kind", "change", f"in {corpus}", f"in {beside}"], rows.rows)
            output = render(rows, output_format)
        elif svg:
            output = database.show_svg(*chosen, scheme=scheme, width=width, path=path, replace=replace, **settings)
        elif output_format == "table":
            is_terminal = sys.stdout.isatty()
            output = database.show_text(
                *chosen,
                scheme=scheme,
                width=shutil.get_terminal_size().columns if is_terminal else None,
                colour=is_terminal and not os.environ.get("NO_COLOR"),
                **settings,
            )
        else:
            output = render(database.show(*chosen, scheme=scheme, **settings), output_format)
    if path:
        tell(f"Wrote {path}.")
    else:
        print(output.rstrip("\n"))
