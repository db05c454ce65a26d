"""Generates docs/reference/ from the help text and the SQL's comments: `python -m tests.reference`."""

import inspect
import re
from itertools import groupby, takewhile
from pathlib import Path

import typer
from typer.core import TyperGroup

from geniagr_db import Database, catalogue
from geniagr_db.catalogue import column_comment, tables
from geniagr_db.cli import app
from geniagr_db.folders import QUERIES, SQL
from geniagr_db.settings import Settings

FOLDER = Path(__file__).parent.parent / "docs/reference"


def page(title, source, sections):
    return "\n\n".join([f"# {title}", f"Generated from {source} by `make generate`.", *sections]) + "\n"


def table(columns, rows):
    lines = [columns, ["---"] * len(columns), *rows]
    return "\n".join("| " + " | ".join(str(cell or "").replace("|", r"\|") for cell in line) + " |" for line in lines)


def commands(command, name, parent=None):
    context = command.make_context(name, [], parent, resilient_parsing=True, terminal_width=100)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```"
    for child in command.list_commands(context) if isinstance(command, TyperGroup) else ():
        yield from commands(command.get_command(context, child), child, context)


def described(database, name, call, description):
    columns = database.query(f"describe from {call}")
    rows = [
        (f"`{row['column_name']}`", row["column_type"], column_comment(name, row["column_name"])) for row in columns
    ]
    return f"### {name}\n\n{description}\n\n{table(['Column', 'Type', 'Meaning'], rows)}"


def example_call(entry):
    """What follows `from` to bind a view or table macro. None if it takes a table, or is a function."""
    required = list(takewhile(lambda name: ":=" not in name, entry.parameters))
    if entry.kind == "macro" or not all(name.endswith(("_name", "_corpus", "_ordinal")) for name in required):
        return None
    values = ["1" if name.endswith("_ordinal") else "'labelled'" for name in required]
    return entry.name if entry.kind == "view" else f"{entry.name}({', '.join(values)})"


def schema(database):
    yield "## Tables"
    yield from (described(database, name, name, found.description) for name, found in tables().items())
    for group, entries in groupby(catalogue.public_entries(), lambda entry: entry.group):
        yield f"## Views and macros: {group}"
        for entry in (entry for entry in entries if not entry.name.startswith("check_")):  # They have their own page.
            head = "" if entry.kind == "view" else f"`{entry.name}({', '.join(entry.parameters)})`\n\n"
            if call := example_call(entry):
                yield described(database, entry.name, call, head + entry.description)
            else:
                yield f"### {entry.name}\n\n{head}{entry.description}"


def headers(folder):
    for name, file in catalogue.by_dashed_name(folder).items():
        header = catalogue.header_of(file.read_text("utf-8"))
        yield f"## {name}\n\n" + re.sub(r"(?m)^\$(\w+[^:\n]*):", r"- `\1`:", header)


def methods():
    yield f"## Settings\n\n{inspect.getdoc(Settings)}"
    for name, method in inspect.getmembers(Database, inspect.isfunction):
        if not name.startswith("_"):
            signature = inspect.signature(method)
            bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
            yield f"## {name}\n\n`{name}{inspect.Signature(bare[1:])}`\n\n{inspect.getdoc(method)}"


def pages():
    with Database() as database:
        return {
            "commands.md": page("Commands", "the help text", commands(typer.main.get_command(app), "geniagr-db")),
            "api.md": page("Methods of `Database`", "their docstrings", methods()),
            "schema.md": page("Schema", "the comments in `sql/`", schema(database)),
            "checks.md": page("Checks", "the headers in `sql/checks/`", headers(SQL / catalogue.CHECKS)),
            "queries.md": page("Saved queries", "the headers in `queries/`", headers(QUERIES)),
        }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, text in pages().items():
        (FOLDER / file_name).write_text(text, "utf-8")
