"""`compare` and `leaderboard`."""

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import DATA_FORMATS, print_rows, print_signatures, trimmed
from geniagr_db.rendering import Format
from geniagr_db.result import Result
from geniagr_db.settings import RESAMPLES, SEED

app = typer.Typer()


@app.command()
def compare(
    runs: options.Runs = None,
    corpus: options.Corpus = None,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    seed: options.Seed = SEED,
    resamples: options.Resamples = RESAMPLES,
    unit: options.Unit = "sentence",
    exclude: options.Exclude = None,
    common: options.Common = False,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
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
    runs: options.Runs = None,
    corpus: options.Corpus = None,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    seed: options.Seed = SEED,
    resamples: options.Resamples = RESAMPLES,
    unit: options.Unit = "sentence",
    exclude: options.Exclude = None,
    common: options.Common = False,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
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
    if output_format in DATA_FORMATS:
        print_rows(scores, output_format)
        return
    print_rows(trimmed(scores, "scheme", "gold", "system", "matched", "signature"), output_format)
    print_signatures(scores, output_format)


def _print_comparison(pairs: Result, output_format: Format) -> None:
    """A screen or a page has no room for all the columns, so the runs and the pairs get a table each."""
    if output_format in DATA_FORMATS:
        print_rows(pairs, output_format)
        return
    own = ["run", "f1", "f1_low", "f1_high", "caveat"]
    rows = ((pair["corpus"], *(pair[side + name] for name in own)) for pair in pairs for side in ("", "other_"))
    runs = Result(["corpus", *own], list(dict.fromkeys(rows)))
    print_rows(trimmed(runs), output_format)
    print()
    shown = [side + name for side in ("", "other_") for name in own[1:]]
    tests = trimmed(
        pairs, "scheme", "signature", *shown, *(["corpus"] if len(set(pairs.column("corpus"))) == 1 else [])
    )
    print_rows(Result([name.removeprefix("difference_") for name in tests.columns], tests.rows), output_format)
    print_signatures(pairs, output_format)
