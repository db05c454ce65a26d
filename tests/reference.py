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
    """A call of a table macro that binds."""
    given = {"corpus_name": "'c'", "run_name": "'r'", "scheme_name": "'labelled'"}
    given |= {"error_table": "'error'", "group_columns": "['kind']"}
    required = takewhile(lambda name: ":=" not in name, entry.parameters)
    return f"{entry.name}({', '.join(given.get(name, '1' if 'ordinal' in name else repr('r')) for name in required)})"


def schema(database):
    yield "## Tables"
    yield from (described(database, name, name, found.description) for name, found in tables().items())
    for group, entries in groupby(catalogue.public_entries(), lambda entry: entry.group):
        yield f"## Views and macros: {group}"
        for entry in entries:
            text = f"`{entry.name}({', '.join(entry.parameters)})`\n\n{entry.description}"
            if entry.kind == "view":
                yield described(database, entry.name, entry.name, entry.description)
            elif entry.kind == "macro":
                yield f"### {entry.name}\n\n{text}"
            else:
                yield described(database, entry.name, example_call(entry), text)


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
