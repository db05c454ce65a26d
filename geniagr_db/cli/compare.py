"""`compare` and `leaderboard`."""

from typing import Annotated

import typer

from geniagr_db.cli.options import (
    DEFAULT_DB,
    CommonOption,
    CorpusOption,
    DbOption,
    ExcludeOption,
    FormatOption,
    SchemeOption,
    SlotsOption,
    TermMatchOption,
    ids_in,
    opened,
    print_rows,
)
from geniagr_db.cli.tables import print_signatures, without
from geniagr_db.rendering import Format
from geniagr_db.result import Result
from geniagr_db.settings import RESAMPLES, SEED, Unit

app = typer.Typer()

RunsArgument = Annotated[list[str] | None, typer.Argument(metavar="[RUN]...", help="Loaded runs. The default is all.")]
SeedOption = Annotated[int, typer.Option(metavar="N", help="The same seed always gives the same result.")]
ResamplesOption = Annotated[int, typer.Option(metavar="N", help="How many times to resample.")]
UnitOption = Annotated[Unit, typer.Option(help="Resample sentences, or whole abstracts and articles.")]


@app.command()
def compare(
    runs: RunsArgument = None,
    corpus: CorpusOption = None,
    scheme: SchemeOption = "labelled",
    slots: SlotsOption = "all",
    term_match: TermMatchOption = "collapse",
    seed: SeedOption = SEED,
    resamples: ResamplesOption = RESAMPLES,
    unit: UnitOption = "sentence",
    exclude: ExcludeOption = None,
    common: CommonOption = False,
    output_format: FormatOption = "table",
    db: DbOption = DEFAULT_DB,
) -> None:
    """Test whether runs differ in F.

    Each pair gets its difference (the earlier run minus the later) with a 95% bootstrap interval, a p-value by
    approximate randomisation, that p-value with Holm's correction, and the sentences won, tied and lost.

    \b
    Examples:
      geniagr-db compare candc rasp
      geniagr-db compare enju candc rasp --unit document --seed 7 --format latex
    """
    with opened(db) as database:
        pairs = database.compare(
            runs,
            corpus=corpus,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            seed=seed,
            resamples=resamples,
            unit=unit,
            exclude=ids_in(exclude),
            common=common,
        )
    _print_comparison(pairs, output_format)


@app.command()
def leaderboard(
    runs: RunsArgument = None,
    corpus: CorpusOption = None,
    scheme: SchemeOption = "labelled",
    slots: SlotsOption = "all",
    term_match: TermMatchOption = "collapse",
    seed: SeedOption = SEED,
    resamples: ResamplesOption = RESAMPLES,
    unit: UnitOption = "sentence",
    exclude: ExcludeOption = None,
    common: CommonOption = False,
    output_format: FormatOption = "table",
    db: DbOption = DEFAULT_DB,
) -> None:
    """Rank runs by F, each with its 95% bootstrap interval.

    \b
    Example:
      geniagr-db leaderboard --corpus wsj --format latex
    """
    with opened(db) as database:
        scores = database.leaderboard(
            runs,
            corpus,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            seed=seed,
            resamples=resamples,
            unit=unit,
            exclude=ids_in(exclude),
            common=common,
        )
    if output_format in ("json", "csv"):
        print_rows(scores, output_format)
        return
    print_rows(without(scores, "scheme", "gold", "system", "matched", "signature"), output_format)
    print_signatures(scores, output_format)


def _print_comparison(pairs: Result, output_format: Format) -> None:
    """A screen or a page has no room for all the columns, so the runs and the pairs get a table each."""
    if output_format in ("json", "csv"):
        print_rows(pairs, output_format)
        return
    own = ["run", "f1", "f1_low", "f1_high", "caveat"]
    rows = ((pair["corpus"], *(pair[side + name] for name in own)) for pair in pairs for side in ("", "other_"))
    runs = Result(["corpus", *own], list(dict.fromkeys(rows)))
    print_rows(without(runs), output_format)
    print()
    shown = [side + name for side in ("", "other_") for name in own[1:]]
    tests = without(
        pairs, "scheme", "signature", *shown, *(["corpus"] if len(set(pairs.column("corpus"))) == 1 else [])
    )
    print_rows(Result([name.removeprefix("difference_") for name in tests.columns], tests.rows), output_format)
    print_signatures(pairs, output_format)
