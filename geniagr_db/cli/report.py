"""`report`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import tell
from geniagr_db.settings import RESAMPLES, SEED, SENTENCES_DRAWN

app = typer.Typer()


@app.command()
def report(
    path: Annotated[Path, typer.Argument(metavar="FILE.html")],
    run: Annotated[
        list[str] | None, typer.Option("--run", metavar="RUN", help="A run or group. Repeatable. The default is all.")
    ] = None,
    corpus: Annotated[
        str | None, typer.Option("--corpus", metavar="NAME", help="The default is every corpus that has the runs.")
    ] = None,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    exclude: options.Exclude = None,
    common: options.Common = False,
    where: options.Where = None,
    ceiling: options.Ceiling = None,
    seed: options.Seed = SEED,
    resamples: options.Resamples = RESAMPLES,
    unit: options.Unit = "sentence",
    sentences: Annotated[
        int, typer.Option(metavar="N", help="The most sentences to draw. The figures always cover them all.")
    ] = SENTENCES_DRAWN,
    remark: Annotated[str | None, typer.Option(metavar="TEXT", help="A line to print under the heading.")] = None,
    replace: options.Replace = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Write an HTML report on the runs.

    It is one file that works offline. It has the scores, errors, check findings and an arc diagram of each sentence.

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
            exclude=ids_in(exclude),
            common=common,
            where=where,
            ceiling=ceiling,
            seed=seed,
            resamples=resamples,
            unit=unit,
            sentences=sentences,
            remark=remark,
            replace=replace,
        )
    tell(f"Wrote {path}. Open it in a browser.")
