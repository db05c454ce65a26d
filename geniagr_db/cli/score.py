"""`score`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    print_scores,
    tell,
)
from geniagr_db.errors import InputError

app = typer.Typer()


@app.command()
def score(
    runs: options.Runs = None,
    gold: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score against this file, with no database.")
    ] = None,
    system: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="A parser's output. Repeatable.")] = None,
    tokens: options.Tokens = None,
    input_format: options.InputFormat = None,
    lenient: options.Lenient = False,
    corpus: options.Corpus = None,
    scheme: options.Schemes = None,
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    by: Annotated[
        str | None,
        typer.Option(
            metavar="WHAT", help="Break down by relation, sentence, length, distance, document or term-class."
        ),
    ] = None,
    exclude: options.Exclude = None,
    common: options.Common = False,
    where: options.Where = None,
    ceiling: options.Ceiling = None,
    columns: options.Columns = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Score loaded runs, or files directly.

    This prints precision, recall and F against the corpus. The signature under the table identifies the gold data and
    the settings. With --gold, --ceiling takes a file instead of a run's name.

    \b
    Examples:
      geniagr-db score rasp candc --scheme greval --by relation
      geniagr-db score --gold gold.xml --system parser.conllu
      geniagr-db score --gold gold.xml --system parser.trees --ceiling treebank.trees
    """
    if (gold or system or tokens or input_format) and not (gold and system and not runs and not corpus):
        raise InputError("To score files, give both --gold and --system, and no run or corpus name.")
    if lenient and not gold:
        raise InputError("--lenient applies when files are read. Give it to `load run`, or with --gold and --system.")
    with opened(None if gold else db) as database:
        warnings = (
            database.load_files(
                gold, system or [], tokens=tokens, input_format=input_format, lenient=lenient, scheme=scheme
            )
            if gold
            else []
        )
        if gold and ceiling:
            runs = database.query("select run from run order by run").column("run")
            files, ceiling = ceiling, [f"ceiling {number}" for number, _ in enumerate(ceiling, 1)]
            for name, file in zip(ceiling, files, strict=True):
                database.load_run(name, Path(file))
        scores = database.score(
            runs,
            corpus=corpus,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            by=by,
            exclude=ids_in(exclude),
            common=common,
            where=where,
            ceiling=ceiling,
        )
    for warning in warnings:
        tell(f"Warning: {warning}")
    if by in ("length", "distance") and set(scores.column(by)) == {"unknown"}:
        tell(f"Warning: the corpus has no tokens, so no {by} is known. Load it with --tokens.")
    print_scores(scores, output_format, columns)
    if output_format == "table" and not ceiling and any("converted run" in (row["caveat"] or "") for row in scores):
        tell("Conversion to GR costs even a perfect parse some points: see docs/conversion.md#ceilings and --ceiling.")
