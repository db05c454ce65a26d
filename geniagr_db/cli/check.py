"""`check`."""

from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    print_rows,
    tell,
)
from geniagr_db.rendering import counted
from geniagr_db.result import Result

app = typer.Typer()


@app.command()
def check(
    corpus: Annotated[str | None, typer.Argument(metavar="[CORPUS]", help="The default is every corpus.")] = None,
    run: Annotated[str | None, typer.Option(metavar="NAME", help="Check this run instead of its corpus.")] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="CHECK", help="Use only this check; see `list checks`. Repeatable.")
    ] = None,
    skip: Annotated[list[str] | None, typer.Option(metavar="CHECK", help="Leave out this check. Repeatable.")] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Count the findings of each check.")] = False,
    where: options.Where = None,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Find errors and inconsistencies in a corpus or a run.

    Errors are listed first, then warnings. Last come words that are annotated differently elsewhere in the corpus.
    The exit status is 1 if there is an error. To silence a check in one sentence, write [reviewed: CHECK] in a note
    on that sentence.

    \b
    Examples:
      geniagr-db check genia --summary
      geniagr-db check genia --only passive-mismatch,two-subjects
      geniagr-db check genia --run enju --skip unattached-word
    """
    with opened(db) as database:
        found = database.check(corpus, run=run, only=_names(only), skip=_names(skip), summary=summary, where=where)
    if output_format != "table":
        print_rows(found, output_format)
    elif found:
        print_rows(_for_screen(found), output_format)
    errors, warnings = (
        sum(row.get("findings", 1) for row in found if row["severity"] == severity) for severity in ("error", "warning")
    )
    tell(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    raise typer.Exit(1 if errors else 0)


def _names(lists: list[str] | None) -> list[str]:
    return [name.strip() for names in lists or () for name in names.split(",")]


def _for_screen(found: Result) -> Result:
    """Without the columns that say nothing new, and with file:line as editors and terminals know it."""
    corpus = ["corpus"] if len(set(found.column("corpus"))) > 1 else []
    if "message" not in found.columns:
        return found.select(*corpus, "check", "severity", "findings", "sentences")
    places = (":".join(str(part) for part in (row["file"], row["line"]) if part) for row in found)
    placed = Result([*found.columns, "place"], [(*row, place) for row, place in zip(found.rows, places, strict=True)])
    return placed.select(*corpus, "place", "sentence_id", "severity", "check", "message")
