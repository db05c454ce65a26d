"""`score`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli.options import (
    DEFAULT_DB,
    CommonOption,
    CorpusOption,
    DbOption,
    ExcludeOption,
    FormatOption,
    InputFormatOption,
    SlotsOption,
    TermMatchOption,
    TokensOption,
    ids_in,
    opened,
    tell,
)
from geniagr_db.cli.tables import print_scores
from geniagr_db.errors import InputError

app = typer.Typer()


@app.command()
def score(
    runs: Annotated[
        list[str] | None, typer.Argument(metavar="[RUN]...", help="Loaded runs. The default is all.")
    ] = None,
    gold: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score against this file, with no database.")
    ] = None,
    system: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="A parser's output. Repeatable.")] = None,
    tokens: TokensOption = None,
    input_format: InputFormatOption = None,
    corpus: CorpusOption = None,
    scheme: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="See `list schemes`. Repeatable. The default is labelled."),
    ] = None,
    slots: SlotsOption = "all",
    term_match: TermMatchOption = "collapse",
    by: Annotated[
        str | None,
        typer.Option(
            metavar="WHAT", help="Break down by relation, sentence, length, distance, document or term-class."
        ),
    ] = None,
    exclude: ExcludeOption = None,
    common: CommonOption = False,
    output_format: FormatOption = "table",
    db: DbOption = DEFAULT_DB,
) -> None:
    """Score loaded runs, or files directly.

    \b
    Examples:
      geniagr-db score rasp candc --scheme greval --by relation
      geniagr-db score --gold gold.xml --system parser.conllu
    """
    if (gold or system or tokens or input_format) and not (gold and system and not runs and not corpus):
        raise InputError("To score files, give both --gold and --system, and no run or corpus name.")
    with opened(None if gold else db) as database:
        warnings = database.load_files(gold, system or [], tokens=tokens, input_format=input_format) if gold else []
        scores = database.score(
            runs,
            corpus=corpus,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            by=by,
            exclude=ids_in(exclude),
            common=common,
        )
    for warning in warnings:
        tell(f"Warning: {warning}")
    if by in ("length", "distance") and set(scores.column(by)) == {"unknown"}:
        tell(f"Warning: the corpus has no tokens, so no {by} is known. Load it with --tokens.")
    print_scores(scores, output_format)
