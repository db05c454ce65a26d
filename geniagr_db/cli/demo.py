"""`demo`."""

import shlex
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    print_scores,
    tell,
)

app = typer.Typer()


@app.command()
def demo(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="Where to put the files.")] = Path("geniagr-demo"),
    replace: Annotated[
        bool, typer.Option("--replace", help="Restore the demo's files, corpus, runs and report, losing changes.")
    ] = False,
    output_format: options.Format = "table",
    db: Annotated[
        Path | None,
        typer.Option(envvar="GENIAGR_DB", metavar="FILE", help="The database. The default is FOLDER/demo.duckdb."),
    ] = None,
) -> None:
    """Try the tool on a small sample corpus.

    This scores two spaCy models, and leaves a database and a report to explore. The sample is 40 invented sentences
    and is model-labelled, so its scores only show how the tool works.
    """
    from geniagr_db import sample

    db = db or folder / "demo.duckdb"
    report = folder / "report.html"
    keeps_report = report.exists() and not replace
    sample.copy_sample(folder, replace=replace)
    with opened(db, write=True) as database:
        sample.load_sample(database, folder, replace=replace)
        scores = database.score(list(sample.RUN_FILES), corpus=sample.CORPUS)
        if not keeps_report:
            database.report(
                report, corpus=sample.CORPUS, runs=list(sample.RUN_FILES), remark=sample.REMARK, replace=replace
            )
    print_scores(scores, output_format)
    tell(
        f"\n{textwrap.fill(sample.REMARK, 100)}\n"
        "The runs are spaCy's real output, converted to GR, so their scores include conversion loss.\n\n"
        f"Database: {db}\n"
        f"Report:   {report} ({'already there, and left as it is' if keeps_report else 'open it in a browser'})\n"
        "\nTry next:"
    )
    for command in _suggestions(folder, db):
        tell(f"  geniagr-db {shlex.join(command)}")


def _suggestions(folder: Path, db: Path) -> list[list[str]]:
    on_database = [
        ["score", "spacy-trf", "--by", "relation"],
        ["compare", "spacy-sm", "spacy-trf"],
        ["errors", "spacy-sm"],
        ["show", "sample", "demo1.5", "--run", "spacy-trf"],
        ["check", "sample"],
        ["query", "select sentence_id, category, text from note"],
        ["list", "queries"],
    ]
    on_files = ["score", "--gold", str(folder / "sample.xml"), "--system", str(folder / "spacy-sm.conllu")]
    return [*([*command, "--db", str(db)] for command in on_database), on_files]
