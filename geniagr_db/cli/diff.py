"""`diff`."""

from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    print_rows,
    tell,
)
from geniagr_db.errors import InputError
from geniagr_db.result import Result

app = typer.Typer()


@app.command()
def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A corpus.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Its revision, or another annotation of its text.")],
    summary: Annotated[bool, typer.Option("--summary", help="Count the changes of each kind.")] = False,
    agreement: Annotated[bool, typer.Option("--agreement", help="Print only the agreement figures.")] = False,
    where: options.Where = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """List what changed from one corpus to another.

    A change is a relation, term or note that was added, removed or relabelled. Sentences are paired by their text,
    so their ids may differ. The agreement of the two corpora is printed after the changes.

    \b
    Examples:
      geniagr-db diff draft revised --summary
      geniagr-db diff kim lee --agreement --where "status = 'done'"
    """
    if summary and agreement:
        raise InputError("Give --summary or --agreement, not both.")
    with opened(db) as database:
        agreed = database.agreement(old, new, where=where)
        rows = agreed if agreement else database.diff(old, new, summary=summary, where=where)
    if output_format != "table":
        print_rows(rows, output_format)
    elif rows:
        print_rows(
            rows if summary or agreement else rows.select("sentence_id", "kind", "change", "old", "new"), "table"
        )
    if not (agreement and agreed):
        (print if output_format == "table" else tell)(_in_words(agreed))


def _in_words(agreed: Result) -> str:
    by_kind = {row["kind"]: row for row in agreed}
    if not (sentences := by_kind.pop("sentence", None)):
        return "The corpora have no sentence in common."
    figures = [
        f" Agreement on {kind}s: {row['agreement']:.2f}% (95% interval {row['agreement_low']:.2f} to "
        f"{row['agreement_high']:.2f}; unlabelled {row['unlabelled_agreement']:.2f}%"
        + (")." if row["kappa"] is None else f"; kappa of labels {row['kappa']:.2f}).")
        for kind, row in by_kind.items()
    ]
    differing = sentences["in_old"] - sentences["agreed"]
    return f"Shared sentences: {sentences['in_old']:,}, of which {differing:,} annotated differently.{''.join(figures)}"
