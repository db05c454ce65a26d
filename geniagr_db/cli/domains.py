"""`domains`."""

from typing import Annotated, Any

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    DATA_FORMATS,
    print_rows,
    print_signatures,
    trimmed,
)
from geniagr_db.rendering import Format
from geniagr_db.result import Result
from geniagr_db.settings import DomainView

app = typer.Typer()

_CONVERTED = "converted corpus"


@app.command()
def domains(
    runs: options.Runs = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Repeatable. Changes are from the first. The default is all, gold first."),
    ] = None,
    by: Annotated[DomainView | None, typer.Option(help="Give a row to each GR type.")] = None,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    exclude: options.Exclude = None,
    common: options.Common = False,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Tabulate parsers by corpora, with each parser's change in F.

    A parser is the runs that share a name. JSON and CSV have one row for each run on each corpus.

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
            exclude=ids_in(exclude),
            common=common,
        )
    if output_format in DATA_FORMATS:
        print_rows(scores, output_format)
        return
    print_rows(_side_by_side(scores, output_format), output_format)
    print_signatures(scores, output_format)


def _side_by_side(scores: Result, output_format: Format) -> Result:
    """One row for each parser, or each of its relations, and columns for each corpus."""
    from geniagr_db.scheme import SLOTS

    cells = {(row["run"], row.get("relation"), row["corpus"]): row for row in scores}
    is_converted = {row["corpus"]: _CONVERTED in (row["caveat"] or "") for row in scores}
    by_relation = "relation" in scores.columns
    # The F of a type that a corpus hardly has says little, so its count goes beside it.
    measures = [
        (corpus, measure)
        for place, corpus in enumerate(is_converted)
        for measure in (["gold"] if by_relation else []) + ["f1"] + (["change"] if place else [])
    ]
    titles = {"gold": "{} n", "f1": "{} F", "change": "{} change"}
    headers = [
        titles[measure].format(corpus) + (" (converted)" if measure == "f1" and is_converted[corpus] else "")
        for corpus, measure in measures
    ]
    rows = []
    for run in dict.fromkeys(scores.column("run")):
        for relation in SLOTS if by_relation else [None]:
            found = {on: cells[run, relation, on] for on in is_converted if (run, relation, on) in cells}
            if not found:
                continue
            indent = "  " * next(iter(found.values())).get("depth", 0) if output_format == "table" else ""
            labels = [run, f"{indent}{relation}"] if by_relation else [run]
            figures = [found[on][measure] if on in found else None for on, measure in measures]
            rows.append((*labels, *(figure and round(figure, 2) for figure in figures), _run_caveat(found)))
    return trimmed(Result(["run", *(["relation"] if by_relation else []), *headers, "caveat"], rows))


def _run_caveat(scores: dict[str, dict[str, Any]]) -> str:
    """What must be said of a parser's runs, naming the corpora only where the runs differ."""
    caveats = {on: (row["caveat"] or "").removesuffix(_CONVERTED).rstrip(", ") for on, row in scores.items()}
    if len(set(caveats.values())) == 1:
        return next(iter(caveats.values()))
    return "; ".join(f"{caveat} on {on}" for on, caveat in caveats.items() if caveat)
