"""`report`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli.options import (
    DEFAULT_DB,
    DbOption,
    ReplaceOption,
    SchemeOption,
    SlotsOption,
    TermMatchOption,
    opened,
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
    scheme: SchemeOption = "labelled",
    slots: SlotsOption = "all",
    term_match: TermMatchOption = "collapse",
    seed: Annotated[int, typer.Option(metavar="N", help="The seed for the intervals and tests.")] = SEED,
    resamples: Annotated[int, typer.Option(metavar="N", help="The number of resamples.")] = RESAMPLES,
    sentences: Annotated[
        int, typer.Option(metavar="N", help="The most sentences to draw. The figures always cover them all.")
    ] = SENTENCES_DRAWN,
    remark: Annotated[str | None, typer.Option(metavar="TEXT", help="A line to print under the heading.")] = None,
    replace: ReplaceOption = False,
    db: DbOption = DEFAULT_DB,
) -> None:
    """Write one HTML file, which works offline, of scores, errors, check findings and arc diagrams.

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
            seed=seed,
            resamples=resamples,
            sentences=sentences,
            remark=remark,
            replace=replace,
        )
    tell(f"Wrote {path}. Open it in a browser.")
