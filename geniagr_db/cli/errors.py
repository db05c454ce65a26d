"""`errors`."""

import textwrap
from itertools import groupby
from typing import Annotated, cast

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import ids_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    print_note,
    print_table,
    print_unarranged,
    tell,
    trimmed,
)
from geniagr_db.rendering import Format, printable, render
from geniagr_db.result import Result
from geniagr_db.settings import NO_TYPE, Change, ErrorKind, ErrorView

app = typer.Typer()

_WIDTH = 120
_COMMONEST = 20


@app.command()
def errors(
    run: Annotated[str, typer.Argument(metavar="RUN", help="A loaded run.")],
    by: Annotated[
        ErrorView | None,
        typer.Option(help="How to group the errors. The default is kind. With a filter, each error is listed."),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="RUN", help="Count only the errors that one of the two runs makes.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Filter: wrong-type, wrong-head, wrong-slot, missing or spurious."),
    ] = None,
    relation: Annotated[
        str | None,
        typer.Option(metavar="TYPE", help="Filter: the gold type, or the run's if the relation is spurious."),
    ] = None,
    gold_type: Annotated[str | None, typer.Option(metavar="TYPE", help="Filter: gold's type, or none.")] = None,
    system_type: Annotated[str | None, typer.Option(metavar="TYPE", help="Filter: the run's type, or none.")] = None,
    head: Annotated[
        str | None,
        typer.Option(metavar="WORD", help="Filter: the gold head, or the run's if the relation is spurious."),
    ] = None,
    dependent: Annotated[str | None, typer.Option(metavar="WORD", help="Filter: the dependent.")] = None,
    sentence: Annotated[str | None, typer.Option(metavar="ID", help="Filter: one sentence.")] = None,
    change: Annotated[
        Change | None,
        typer.Option(help="Filter: fixed is an error of the --against run only, broken of this run only."),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="N",
            help=f"The most rows to print; 0 for all. A table by pattern, dependent or sentence stops at {_COMMONEST}.",
        ),
    ] = None,
    corpus: options.Corpus = None,
    scheme: options.Scheme = "labelled",
    slots: options.Slots = "all",
    term_match: options.TermMatch = "collapse",
    exclude: options.Exclude = None,
    common: options.Common = False,
    where: options.Where = None,
    ceiling: options.Ceiling = None,
    columns: options.Columns = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Classify, count and list a run's errors.

    An error is a wrong type, a wrong head, a wrong slot, a missing relation or a spurious one. `--by confusion` gives
    the confusion matrix, and `--by pattern` or `--by dependent` the commonest errors. To see the sentences behind
    a count, give its row's values as filters.

    \b
    Examples:
      geniagr-db errors rasp --by confusion
      geniagr-db errors rasp --gold-type iobj --system-type ncmod
      geniagr-db errors candc --against rasp --by relation
    """
    is_filtered = any((kind, relation, gold_type, system_type, head, dependent, sentence, change))
    by = by or ("error" if is_filtered else "kind")
    with opened(db) as database:
        found = database.errors(
            run,
            corpus=corpus,
            scheme=scheme,
            slots=slots,
            term_match=term_match,
            by=by,
            against=against,
            kind=cast(ErrorKind | None, kind and kind.replace("-", " ").replace("_", " ")),
            relation=relation,
            gold_type=gold_type,
            system_type=system_type,
            head=head,
            dependent=dependent,
            sentence=sentence,
            change=change,
            exclude=ids_in(exclude),
            common=common,
            where=where,
            ceiling=ceiling,
        )
    if limit is None and output_format == "table" and by in ("pattern", "dependent", "sentence"):
        limit = _COMMONEST
    _print_errors(Result(found.columns, found.rows[: limit or None]), by, output_format, columns)
    if limit and len(found) > limit:
        tell(f"These are the first {limit:,} of {len(found):,} rows. Use --limit 0 for all.")


def _print_errors(found: Result, by: ErrorView, output_format: Format, columns: str | None) -> None:
    if print_unarranged(found, output_format, columns):
        return
    if not found:
        tell(
            "The two runs do not differ in such errors."
            if "other_run" in found.columns
            else "There are no such errors."
        )
        return
    if by == "confusion":
        _print_matrix(found, output_format)
    elif by == "error":
        _print_listing(found, output_format)
    else:
        print_table(trimmed(found, "corpus", "run", "other_run", "scheme", "signature"), output_format)
    print_note(f"signature: {found[0]['signature']}", output_format)


def _print_matrix(cells: Result, output_format: Format) -> None:
    """Gold's types down and the run's across. A screen gets as many columns at a time as fit."""
    from geniagr_db.scheme import SLOTS

    measure = "net" if "net" in cells.columns else "errors"
    counts = {(cell["gold_type"], cell["system_type"]): cell[measure] for cell in cells}
    order = [*SLOTS, *sorted({name for pair in counts for name in pair} - {*SLOTS, NO_TYPE}), NO_TYPE]
    down, across = ([name for name in order if name in used] for used in zip(*counts, strict=True))
    corner = "gold \\ run"

    def block(names: list[str]) -> str:
        rows = [(gold, *(counts.get((gold, name)) for name in names)) for gold in down]
        return render(Result([corner, *names], rows), output_format)

    blocks: list[list[str]] = [[]]
    for name in across:
        if output_format == "table" and max(map(len, block([*blocks[-1], name]).split("\n"))) > _WIDTH:
            blocks.append([])
        blocks[-1].append(name)
    print("\n\n".join(map(block, blocks)))
    what = "errors fixed minus errors broken" if measure == "net" else "errors"
    print_note(f"Cells count {what}. On the diagonal the type is right, and the head or a slot wrong.", output_format)


def _print_listing(found: Result, output_format: Format) -> None:
    """On a screen, each sentence stands once, above its errors."""
    columns = [name for name in ("change", "kind", "gold_gr", "system_gr") if name in found.columns]
    if output_format != "table":
        print_table(found.select("sentence_id", *columns), output_format)
        return
    for (sentence_id, text), rows in groupby(found, lambda row: (row["sentence_id"], row["text"])):
        heading = printable(f"{sentence_id}: {text}" if text else f"{sentence_id}:")
        print(textwrap.fill(heading, _WIDTH, subsequent_indent="  ", break_on_hyphens=False))
        for row in rows:
            label = f"{row['change']:8}{row['kind']:12}" if "change" in row else f"{row['kind']:12}"
            sides = [
                f"{name} {row[side]}" for name, side in (("gold", "gold_gr"), (row["run"], "system_gr")) if row[side]
            ]
            print(printable(f"    {label}{'  ->  '.join(sides)}"))
        print()
