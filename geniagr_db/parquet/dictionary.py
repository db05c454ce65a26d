"""An export's data dictionary."""

from geniagr_db.catalogue import listed
from geniagr_db.parquet.manifest import NAME as MANIFEST
from geniagr_db.parquet.manifest import File, Manifest
from geniagr_db.rendering import render
from geniagr_db.result import Result

NAME = "DICTIONARY.md"


def markdown(manifest: Manifest) -> str:
    """The corpora, the files, and each file's columns. All names and comments are in tables, which escape them."""
    provenance = manifest.provenance
    files = [file for file in manifest.files if file.columns]
    corpora = [
        (corpus["corpus"], corpus["format"], "converted, not gold" if corpus["converted"] else "as written")
        for corpus in provenance["corpora"]
    ]
    contents = [(file.path, file.rows, _prose(file.description)) for file in files]
    parts = [
        "# Data dictionary",
        f"Written by {provenance['producer']} {provenance['producer_version']}. `{MANIFEST}` has each file's row count "
        "and SHA-256. Tables join on `corpus` and `sentence_id`, and on `run` where they have it.",
        render(Result(["corpus", "format", "relations"], list(corpora)), "markdown"),
        render(Result(["file", "rows", "what it holds"], list(contents)), "markdown"),
        *([_types()] if any(file.name == "gr_type" for file in files) else []),
        *map(_section, files),
    ]
    return "\n\n".join(parts) + "\n"


def _types() -> str:
    types = [
        (row["type"], " ".join(row["slots"]), ", ".join(row["parents"]), row["meaning"]) for row in listed("gr_type")
    ]
    return (
        "## The types of relation\n\nA grammatical relation (GR) links a head word to a dependent. "
        "A type includes those below it.\n\n"
        + render(Result(["type", "slots", "below", "meaning"], [*types]), "markdown")
    )


def _section(file: File) -> str:
    columns = [(column.name, column.stored_as, _prose(column.comment)) for column in file.columns]
    return f"## {file.path}\n\n" + render(Result(["column", "type", "meaning"], list(columns)), "markdown")


def _prose(comment: str | None) -> str:
    return " ".join((comment or "").replace("`", "").split())
