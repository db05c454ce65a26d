"""`domains`."""

from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import print_note, print_signatures, print_unarranged, print_with_facts
from geniagr_db.cli.tables import interval, is_significant, relation_order, side_by_side
from geniagr_db.rendering import Figure, Format, Nested
from geniagr_db.result import Result, Row, grouped
from geniagr_db.settings import RESAMPLES, SEED, SIGNIFICANCE, DomainView

app = typer.Typer()

_CONVERTED = "converted corpus"
_NO_CHANGE = "No change is given between gold and a converted corpus, which favours runs made by the same conversion."
_UNSCORED = "Relations inside a term or token are not scored. A corpus with more of them tends to get a lower F."


@app.command()
def domains(
    runs: options.Runs = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Repeatable. The first corpus is the baseline. The default is all, gold first."
        ),
    ] = None,
    by: Annotated[DomainView | None, typer.Option(help="Give a row to each GR type.")] = None,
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
    """Show how each parser's F changes between corpora.

    Load a parser's output under the same run name on each corpus. Each change has a 95% interval and a p-value.
    No change is given between a gold corpus and a converted one. JSON and CSV have one row for each run on each corpus.

    \b
    Examples:
      geniagr-db domains --corpus wsj --corpus genia
      geniagr-db domains rasp --corpus wsj --corpus genia --by relation --format latex
    """
    with opened(db) as database:
        scores = database.domains(
            runs,
            corpora=corpus,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            by=by,
            seed=seed,
            resamples=resamples,
            unit=unit,
            exclude=ids_in(exclude),
            common=common,
            where=where,
            ceiling=ceiling,
        )
    if not print_unarranged(scores, output_format, columns):
        _print_corpora_across(scores, output_format)


def _print_corpora_across(scores: Result, output_format: Format) -> None:
    """One row for each parser, or each of its relations, and columns for each corpus."""
    corpora = {corpus: rows for (corpus,), rows in grouped(scores, "corpus").items()}
    converted = [corpus for corpus, rows in corpora.items() if _CONVERTED in (rows[0]["caveat"] or "")]

    def cells(row: Row) -> Row:
        corpus = row["corpus"]
        # The F of a type that a corpus hardly has says little, so its count goes beside it.
        found = {f"{corpus} n": row["gold"]} if "relation" in row else {}
        found[f"{corpus} F{' (converted)' * (corpus in converted)}"] = row["f1"] and Figure(row["f1"], row.get("f1_sd"))
        if any(other["unscored"] for other in corpora[corpus]):
            found[f"{corpus} unscored"] = row["unscored"]
        if any(other["change"] is not None for other in corpora[corpus]):
            is_marked = is_significant(row.get("p_value"))
            found[f"{corpus} change"] = row["change"] and Figure(row["change"], is_marked=is_marked)
            if "p_value" in row:
                found |= {f"{corpus} interval": interval(row, "change"), f"{corpus} p": row["p_value"]}
        return found

    rows = side_by_side(scores, ["run", "relation"] if "relation" in scores.columns else ["run"], cells)
    headings = dict.fromkeys(name for row in scores for name in cells(row))
    runs, depths = grouped(scores, "run"), {row.get("relation"): row.get("depth") for row in scores}
    order = relation_order(row.get("relation", "") for row in scores)
    rows.sort(key=lambda row: (list(runs).index((row["run"],)), order[row.get("relation", "")]))
    table = [
        {"run": row["run"]}
        | ({"relation": Nested(row["relation"], depths[row["relation"]] or 0)} if "relation" in row else {})
        | {name: row.get(name) for name in headings}
        | {"caveat": _run_caveat(runs[row["run"],])}
        for row in rows
    ]
    print_with_facts(table, output_format, [])
    if any(is_significant(row.get("p_value")) for row in scores):
        print_note(f"† p < {SIGNIFICANCE}", output_format)
    if 0 < len(converted) < len(corpora):
        print_note(_NO_CHANGE, output_format)
    if any(scores.column("unscored")):
        print_note(_UNSCORED, output_format)
    print_signatures(scores, output_format)


def _run_caveat(scores: list[Row]) -> str:
    """What must be said of a parser's runs, naming the corpora only where the runs differ."""
    caveats = {
        row["corpus"]: ", ".join(part for part in (row["caveat"] or "").split(", ") if part != _CONVERTED)
        for row in scores
    }
    if len(set(caveats.values())) == 1:
        return next(iter(caveats.values()))
    return "; ".join(f"{caveat} on {on}" for on, caveat in caveats.items() if caveat)
