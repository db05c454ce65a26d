"""The command line. Each module of this package that has an `app` adds its commands."""

import gc
import os
import signal
import sys
import warnings
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from geniagr_db import __version__
from geniagr_db.cli.printing import tell
from geniagr_db.errors import InputError

# Getting started, comparing parsers, revising a corpus, and looking after the data.
_HELP_ORDER = (
    *("demo", "load", "list"),
    *("score", "compare", "leaderboard", "group", "domains", "errors", "show", "report"),
    *("check", "renumber", "diff", "merge", "search", "query"),
    *("export", "drop"),
)
_MODULES = sorted(file.stem for file in Path(__file__).parent.glob("[!_]*.py"))


class _Commands(TyperGroup):
    def list_commands(self, ctx: object) -> list[str]:
        """In the order of use. A command that is not listed above comes last."""
        self._add(_MODULES)
        return list(dict.fromkeys([*_HELP_ORDER, *self.commands]))

    def get_command(self, ctx: object, cmd_name: str) -> Any:
        """Only the command's own module is imported, if it has one of the same name."""
        self._add([cmd_name] if cmd_name in _MODULES else [])
        if cmd_name not in self.commands:
            self._add(_MODULES)
        return self.commands.get(cmd_name)

    def _add(self, modules: list[str]) -> None:
        for name in modules:
            if commands := getattr(import_module(f"{__name__}.{name}"), "app", None):
                commands.rich_markup_mode = None
                self.commands = {**typer.main.get_group(commands).commands, **self.commands}


# Plain help starts several times as fast as rich help.
app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"geniagr-db {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    db: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The database, for whichever command follows.")
    ] = None,
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Score parsers against Grammatical Relation (GR) corpora, and revise the corpora, in DuckDB.

    A GR links a head to a dependent, as in (dobj binds DNA). A corpus is a set of annotated sentences. A run is one
    parser's output on a corpus. Start with `geniagr-db demo`.
    """
    if db:
        os.environ["GENIAGR_DB"] = str(db)


def main() -> None:
    gc.set_threshold(200_000)  # Imports and loads make many objects, and few cycles.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    if hasattr(signal, "SIGPIPE"):  # Ends quietly under `| head`, without the status that `check` uses.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Like Ctrl-C, these then undo the change and remove unfinished files.
    for name in {"SIGTERM", "SIGHUP", "SIGBREAK"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[name]) == signal.SIG_DFL:
            signal.signal(signal.Signals[name], signal.default_int_handler)
    warnings.showwarning = lambda message, *_, **__: tell(f"Warning: {message}")
    try:
        app(prog_name="geniagr-db")
    except (InputError, OSError, MemoryError) as error:
        tell(f"Error: {str(error) or 'there is not enough memory.'}")
        sys.exit(2)
    finally:
        gc.freeze()  # Spares the interpreter a last collection, which is a tenth of a short command's time.
