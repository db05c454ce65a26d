"""The options that commands share."""

from pathlib import Path
from typing import Annotated

import typer

from geniagr_db import rendering, settings

DEFAULT_DB = Path("geniagr.duckdb")

Db = Annotated[Path, typer.Option("--db", envvar="GENIAGR_DB", metavar="FILE", help="The database.")]
Format = Annotated[
    rendering.Format, typer.Option("--format", "-f", case_sensitive=False, help="How to print the rows.")
]
Corpus = Annotated[
    str | None, typer.Option("--corpus", metavar="NAME", help="Which corpus to use, if several are loaded.")
]
Scheme = Annotated[str, typer.Option("--scheme", metavar="NAME", help="The scoring scheme; see `list schemes`.")]
Slots = Annotated[
    settings.Slots,
    typer.Option("--slots", help="Compare all slots, or only head and dependent. head-dep-ncsubj also compares voice."),
]
TermMatch = Annotated[
    settings.TermMatch,
    typer.Option(
        "--term-match", help="collapse: any word of a multiword term matches it. head: only its last word does."
    ),
]
Exclude = Annotated[
    Path | None,
    typer.Option("--exclude", metavar="FILE", help="Leave out the documents or sentences whose ids are in FILE."),
]
Common = Annotated[bool, typer.Option("--common", help="Use only the sentences that every run parsed.")]
Where = Annotated[
    str | None,
    typer.Option(
        "--where", metavar="SQL", help="Use only the sentences that meet this condition, such as \"status = 'done'\"."
    ),
]
Ceiling = Annotated[
    list[str] | None,
    typer.Option(
        "--ceiling",
        metavar="RUN",
        help="A run of perfect parses, such as gold trees. Its errors are not counted. Repeatable.",
    ),
]
Tokens = Annotated[
    Path | None,
    typer.Option("--tokens", metavar="FILE", help="Tokens for a file without text, one sentence to a line."),
]
Lenient = Annotated[
    bool,
    typer.Option("--lenient", help="For language models: ignore chatter, and count malformed output as errors."),
]
InputFormat = Annotated[
    str | None,
    typer.Option("--input-format", metavar="NAME", help="The format, if not recognised; see `list formats`."),
]
Replace = Annotated[bool, typer.Option("--replace", help="Replace what already has this name.")]
Param = Annotated[
    list[str] | None,
    typer.Option(
        "--param",
        "-p",
        metavar="KEY=VALUE",
        help="A value for $KEY. KEY=@FILE gives a file's text; start with @@ for a plain @. Repeatable.",
    ),
]
Runs = Annotated[list[str] | None, typer.Argument(metavar="[RUN]...", help="Loaded runs. The default is all.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The random seed for resampling.")]
Resamples = Annotated[int, typer.Option(metavar="N", help="The number of resamples for intervals and tests.")]
Unit = Annotated[settings.Unit, typer.Option(help="Resample sentences, or whole abstracts and articles.")]
Columns = Annotated[
    str | None, typer.Option("--columns", metavar="NAME,...", help="Print only these columns, named as in the CSV.")
]
Schemes = Annotated[
    list[str] | None,
    typer.Option("--scheme", metavar="NAME", help="See `list schemes`. Repeatable. The default is labelled."),
]
