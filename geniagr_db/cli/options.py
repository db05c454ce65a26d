"""The options that commands share, and how commands open the database and print."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from geniagr_db.progress import Progress
from geniagr_db.rendering import Format, printable, render
from geniagr_db.result import Result
from geniagr_db.settings import Slots, TermMatch

if TYPE_CHECKING:
    from geniagr_db.database import Database

DEFAULT_DB = Path("geniagr.duckdb")

DbOption = Annotated[Path, typer.Option("--db", envvar="GENIAGR_DB", metavar="FILE", help="The database.")]
FormatOption = Annotated[Format, typer.Option("--format", "-f", case_sensitive=False, help="How to print the rows.")]
CorpusOption = Annotated[str | None, typer.Option("--corpus", metavar="NAME", help="The corpus, if there are several.")]
SchemeOption = Annotated[str, typer.Option("--scheme", metavar="NAME", help="The scoring scheme; see `list schemes`.")]
SlotsOption = Annotated[Slots, typer.Option("--slots", help="Which slots must agree.")]
TermMatchOption = Annotated[
    TermMatch,
    typer.Option("--term-match", help="Whether any word of a term stands for it, or only its last."),
]
ExcludeOption = Annotated[
    Path | None,
    typer.Option("--exclude", metavar="FILE", help="Leave out the documents or sentences whose ids it lists."),
]
CommonOption = Annotated[bool, typer.Option("--common", help="Use only the sentences that every run parsed.")]
TokensOption = Annotated[
    Path | None, typer.Option("--tokens", metavar="FILE", help="The sentences' tokens, as in a .grtext file.")
]
InputFormatOption = Annotated[
    str | None,
    typer.Option("--input-format", metavar="NAME", help="The format, if not recognised; see `list formats`."),
]
ReplaceOption = Annotated[bool, typer.Option("--replace", help="Replace what already has this name.")]


@contextmanager
def opened(db: Path | None, *, write: bool = False, allow: Iterable[Path] = ()) -> Iterator["Database"]:
    """The database, with a progress bar for slow work. Print after the block, once the bar has gone.

    A file made for a command that then fails is removed.
    """
    from geniagr_db.database import Database

    is_new = db is not None and not db.exists()
    with (
        Progress() as progress,
        Database(db, read_only=not write, allow=allow, progress=progress) as database,
    ):
        try:
            yield database
        except BaseException:
            # Another command may have made the file first, so it goes only if it is empty.
            if db and is_new and not database.listing("corpora"):
                db.unlink()
            raise
    if write and db and (log := Path(f"{db}.wal")).exists():
        tell(f"Warning: the change is safe in {log}, but could not be merged into {db}. Free some disk, and keep both.")


def ids_in(file: Path | None) -> list[str]:
    """The ids that a file lists, between white space or commas."""
    if file is None:
        return []
    from geniagr_db.reading.source import open_source

    with open_source(file) as source:
        return [name for _, line in source.lines() for name in line.partition("#")[0].replace(",", " ").split()]


def print_rows(result: Result, output_format: Format) -> None:
    print(render(result, output_format))


def tell(message: str) -> None:
    """A message for the user, on standard error so that it never mixes with results."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)
