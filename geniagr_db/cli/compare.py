"""`compare` and `leaderboard`."""

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    DATA_FORMATS,
    column_names,
    print_caveats,
    print_note,
    print_signatures,
    print_unarranged,
    print_with_facts,
)
from geniagr_db.cli.tables import heading, interval, is_significant, scheme_heading, side_by_side, with_figures
from geniagr_db.rendering import Figure, Format
from geniagr_db.result import Result, Row, grouped
from geniagr_db.settings import RESAMPLES, SEED, SIGNIFICANCE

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
    where: options.Where = None,
    ceiling: options.Ceiling = None,
    columns: options.Columns = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Test whether runs, or groups of runs, differ in F.

    For each pair, this gives the first run's F minus the second's, with a 95% bootstrap interval. The p-value is by
    approximate randomisation, and p_holm corrects it for the number of pairs. Wins, ties and losses count sentences.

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
            where=where,
            ceiling=ceiling,
        )
    if not print_unarranged(pairs, output_format, columns):
        _print_comparison(pairs, output_format)


@app.command()
def leaderboard(
    runs: options.Runs = None,
    corpus: options.Corpus = None,
    scheme: options.Schemes = None,
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    seed: options.Seed = SEED,
    resamples: options.Resamples = RESAMPLES,
    unit: options.Unit = "sentence",
    exclude: options.Exclude = None,
    common: options.Common = False,
    where: options.Where = None,
    ceiling: options.Ceiling = None,
    columns: options.Columns = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Rank runs, or groups of runs, by F.

    Each F has a 95% bootstrap interval. A dagger marks an F that is significantly below the best. Each --scheme gets
    its own columns. For GR scores and LAS in one table, load each parser under the same name on the GR gold and on a
    treebank.

    \b
    Example:
      geniagr-db leaderboard --scheme labelled --scheme las --format latex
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
            where=where,
            ceiling=ceiling,
        )
    is_wide = output_format not in DATA_FORMATS and len({*scores.column("scheme")}) > 1
    if is_wide or not print_unarranged(scores, output_format, columns):
        _print_leaderboard(scores, output_format, column_names(columns, scores))


def _print_leaderboard(scores: Result, output_format: Format, columns: list[str]) -> None:
    schemes, boards = {*scores.column("scheme")}, grouped(scores, "scheme", "corpus")
    measures = [name for name in columns if name not in ("corpus", "run", "scheme")] or ["f1", "interval"]

    def cells(row: Row) -> Row:
        if len(schemes) > 1:
            scheme, values = scheme_heading(row["scheme"]), row | {"interval": interval(row, "f1")}
            names = {"f1": scheme if scheme.isupper() else f"{scheme} F", "interval": f"{scheme} interval"}
            return {names.get(name, f"{scheme} {heading(name)}"): values[name] for name in measures}
        kept = {name: row[name] for name in ("scheme", "precision", "recall", "f1")}
        return kept | {"interval": interval(row, "f1"), "coverage": row["coverage"], "caveat": row["caveat"]}

    # With GR gold for one scheme and a treebank for another, a parser still gets one row.
    is_across = len(boards) == len(schemes) and len({*scores.column("corpus")}) > 1
    rows = side_by_side(with_figures(scores), ["run"] if is_across else ["corpus", "run"], cells)
    print_with_facts(rows, output_format, ["corpus", "scheme", "caveat"])
    if is_across:
        print_note("; ".join(f"{scheme_heading(scheme)} on {corpus}" for scheme, corpus in boards), output_format)
    if "caveat" not in rows[0]:
        print_caveats(scores, output_format)
    if any(map(is_significant, scores.column("p_holm"))):
        print_note(f"† below the best, with p < {SIGNIFICANCE} after Holm's correction", output_format)
    _print_spread_and_signatures(scores, output_format)


def _print_comparison(pairs: Result, output_format: Format) -> None:
    """A screen or a page has no room for all the columns, so the runs and the pairs get a table each."""
    runs = {
        (pair["corpus"], pair[f"{side}run"]): {
            "corpus": pair["corpus"],
            "run": pair[f"{side}run"],
            "f1": pair[f"{side}f1"] and Figure(pair[f"{side}f1"], pair[f"{side}f1_sd"]),
            "interval": interval(pair, f"{side}f1"),
            "caveat": pair[f"{side}caveat"],
        }
        for pair in pairs
        for side in ("", "other_")
    }
    print_with_facts(list(runs.values()), output_format, ["corpus", "caveat"])
    print()
    tests = [
        {name: pair[name] for name in ("corpus", "run", "other_run")}
        | {
            "difference": pair["difference"] and Figure(pair["difference"], is_marked=is_significant(pair["p_holm"])),
            "interval": interval(pair, "difference"),
        }
        | {name: pair[name] for name in ("p_value", "p_holm", "wins", "ties", "losses")}
        for pair in pairs
    ]
    print_with_facts(tests, output_format, ["corpus"])
    if any(map(is_significant, pairs.column("p_holm"))):
        print_note(f"† p < {SIGNIFICANCE} after Holm's correction", output_format)
    _print_spread_and_signatures(pairs, output_format)


def _print_spread_and_signatures(result: Result, output_format: Format) -> None:
    if any(row["runs"] + row.get("other_runs", 1) > 2 for row in result):
        print_note("± the standard deviation over a group's runs", output_format)
    print_signatures(result, output_format)
