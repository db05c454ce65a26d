"""`search`."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db.cli import options
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import DATA_FORMATS, print_rows, tell
from geniagr_db.errors import InputError
from geniagr_db.result import Result
from geniagr_db.settings import SearchOptions

app = typer.Typer()


@app.command()
def search(
    pattern: Annotated[str, typer.Argument(metavar="PATTERN", help="Relations with variables, in single quotes.")],
    corpus: Annotated[str | None, typer.Option(metavar="NAME", help="The default is every corpus.")] = None,
    run: Annotated[str | None, typer.Option(metavar="NAME", help="Search this run instead of its corpus.")] = None,
    where: options.Where = None,
    count: Annotated[
        list[str] | None,
        typer.Option(
            metavar="?VARIABLE", help="Count matches by a variable, or by ?v.lemma, .tag or .sem. Repeatable."
        ),
    ] = None,
    through_coordination: Annotated[
        bool,
        typer.Option(
            "--through-coordination", help="Match the relations that conjuncts share, as if each had its own."
        ),
    ] = False,
    sql: Annotated[bool, typer.Option("--sql", help="Print the SQL instead of running it.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the matches in an HTML file instead.")] = None,
    replace: options.Replace = False,
    output_format: options.Format = "table",
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Find a pattern of relations in a corpus or a run.

    Write relations as the corpus does. A ?variable is the same word throughout, and _ matches anything. A type
    includes the types below it. Conditions on form, lemma, tag and sem go in square brackets. In a value, * is any
    text and | separates choices. `not` rules out a relation, and ?a < ?b puts words in order.

    \b
    Examples:
      geniagr-db search '(ncsubj ?v ?a[sem=protein*]) (obj ?v ?b) not (passive ?v)'
      geniagr-db search '(iobj ?head ?p) (dobj ?p _)' --count '?p'
      geniagr-db search '(ncsubj bind*|bound ?a)' --run enju --through-coordination
    """
    chosen: SearchOptions = {
        "corpus": corpus,
        "run": run,
        "where": where,
        "count": count,
        "through_coordination": through_coordination,
    }
    if html and (sql or output_format != "table"):
        raise InputError("--html writes a page, and --sql and --format print text. Give only one.")
    with opened(db) as database:
        if sql:
            print(database.search_sql(pattern, **chosen))
            return
        found = (
            database.search_html(pattern, html, replace=replace, **chosen)
            if html
            else database.search(pattern, **chosen)
        )
    if html:
        tell(f"Wrote {html}. Open it in a browser.")
    elif output_format in DATA_FORMATS:
        print_rows(found, output_format)
    elif found:
        print_rows(_for_reading(found), output_format)
    matches = sum(row.get("count", 1) for row in found)
    doubts = f", of which {uncertain:,} uncertain" if (uncertain := _uncertain(found)) else ""
    tell(f"{matches:,} match{'es' * (matches != 1)}{doubts}.")


def _uncertain(found: Result) -> int:
    return sum(found.column("uncertain")) if "uncertain" in found.columns else found.column("certain").count(False)


def _for_reading(found: Result) -> Result:
    """Without the columns that say nothing new."""
    shared = [name for name in ("corpus", "run") if name in found.columns and len({*found.column(name)}) == 1]
    return found.without("relation_ids", *shared, *(() if _uncertain(found) else ("certain", "uncertain")))
