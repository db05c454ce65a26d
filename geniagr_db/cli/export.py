"""`export`."""

import os
from pathlib import Path
from typing import Annotated, Literal, get_args

import typer

from geniagr_db.cli import options
from geniagr_db.cli.inputs import parameters_in, sql_in
from geniagr_db.cli.opening import opened
from geniagr_db.cli.printing import (
    parquet_size,
    tell,
)
from geniagr_db.errors import InputError
from geniagr_db.settings import WrittenFormat

app = typer.Typer()

ExportFormat = Literal["parquet", WrittenFormat]
_BY_SUFFIX: dict[str, ExportFormat] = {
    ".xml": "gr-xml",
    ".rasp": "wsj-gr",
    ".gr": "gr",
    ".parses": "gr",
    ".txt": "text",
    ".tok": "tokens",
    ".parquet": "parquet",
}


@app.command()
def export(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The folder or file to write.")],
    export_format: Annotated[
        ExportFormat | None,
        typer.Option(
            "--as", help="The format. By default it follows the suffix: .xml, .rasp, .gr, .txt or .tok; else parquet."
        ),
    ] = None,
    corpus: Annotated[str | None, typer.Option(metavar="NAME", help="Only this corpus.")] = None,
    run: Annotated[str | None, typer.Option(metavar="NAME", help="Only this run; in Parquet, with its corpus.")] = None,
    scheme: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="The scheme of the scores and match rows, if not labelled. Repeatable."),
    ] = None,
    query: Annotated[
        str | None, typer.Option(metavar="NAME_OR_SQL", help="Only the result of this saved query, SQL or .sql file.")
    ] = None,
    param: options.Param = None,
    where: options.Where = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace an earlier export at PATH.")] = False,
    db: options.Db = options.DEFAULT_DB,
) -> None:
    """Write Parquet, a GR file, or the text for a parser.

    A Parquet export is a folder. It has every table, the scores, the check findings and a data dictionary. With --query
    it has only that query's result, and a PATH that ends in .parquet is a single file.

    The formats text and tokens have one sentence to a line. text is the sentence as written. tokens has a space
    between tokens.

    \b
    Examples:
      geniagr-db export shared-data
      geniagr-db export revised.xml --corpus sample
      geniagr-db export sentences.txt --as tokens --corpus sample
    """
    export_format = export_format or _format_of(path)
    if export_format != "parquet" and (query is not None or scheme):
        raise InputError(f"--query and --scheme apply to Parquet, not to {export_format}. Leave them out.")
    if query is not None and (corpus or run or scheme or where):
        raise InputError(
            "A query chooses its own rows. In place of --corpus, --run, --scheme or --where, use --param or SQL."
        )
    if export_format == "parquet" and str(path) == "-":
        raise InputError("Parquet cannot go to standard output. Give a path, or choose another format with --as.")
    if param and query is None:
        raise InputError("--param gives values to a query. Add --query, or leave it out.")
    is_source = False
    if replace and export_format != "parquet" and os.access(db, os.W_OK):
        with opened(db) as database:  # Other exports leave the database free for other readers.
            is_source = database.was_loaded(path)
    with opened(db, write=is_source) as database:
        if export_format != "parquet":
            simplified = database.write(path, export_format, corpus=corpus, run=run, where=where, replace=replace)
            message = "\nWarning: ".join([f"Wrote {path} ({export_format}).", *simplified])
        elif query is not None:
            written = database.export_query(path, sql_in(query), parameters_in(param), replace=replace)
            message = f"Wrote {path}: {written[0]['rows']:,} rows."
        else:
            written = database.export(path, corpus=corpus, run=run, scheme=scheme, where=where, replace=replace)
            message = f"Wrote {path}: {parquet_size(written)}. DICTIONARY.md describes them."
    tell(message)


def _format_of(path: Path) -> ExportFormat:
    suffix = path.suffix.lower()
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if suffix[1:].isalpha() and not path.is_dir():
        raise InputError(
            f"`export` does not write {path.suffix} files. Choose a format with --as: "
            f"{', '.join(get_args(ExportFormat))}. "
            "For rows as text, use `geniagr-db query ... --format`."
        )
    return "parquet"
