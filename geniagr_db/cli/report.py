"""`report`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    tell,
)
from geniagr_db.settings import RESAMPLES, SEED, SENTENCES_DRAWN

app = typer.Typer()


@app.command()
def report(
    path: Annotated[Path, typer.Argument(metavar="FILE.html")],
    run: Annotated[
        list[str] | None, typer.Option("--run", metavar="RUN", help="A run to include. Repeatable. The default is all.")
    ] = None,
    corpus: Annotated[
        str | None, typer.Option("--corpus", metavar="NAME", help="The default is every corpus that has the runs.")
    ] = None,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    ceiling: options.Ceiling = None,
    seed: options.Seed = SEED,
    resamples: options.Resamples = RESAMPLES,
    sentences: Annotated[
        int, typer.Option(metavar="N", help="The most sentences to draw. The figures always cover them all.")
    ] = SENTENCES_DRAWN,
    remark: Annotated[str | None, typer.Option(metavar="TEXT", help="A line to print under the heading.")] = None,
    replace: options.Replace = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Write an HTML report on the runs.

    It is one file, which works offline, of scores, errors, check findings and arc diagrams.

    \b
    Examples:
      geniagr-db report report.html
      geniagr-db report report.html --corpus wsj --run rasp --run candc --scheme greval --replace
    """
    with opened(db) as database:
        database.report(
            path,
            corpus=corpus,
            runs=run,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            ceiling=ceiling,
            seed=seed,
            resamples=resamples,
            sentences=sentences,
            remark=remark,
            replace=replace,
        )
    tell(f"Wrote {path}. Open it in a browser.")
