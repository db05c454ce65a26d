"""An export's manifest: what each file is, with its hash."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from geniagr_db.errors import InputError

NAME = "manifest.json"
PRODUCER = "geniagr-db"


@dataclass
class Column:
    name: str
    type: str
    """The type in DuckDB. The file has another where Parquet has no exact match."""
    stored_as: str
    comment: str | None


@dataclass
class File:
    path: str
    kind: Literal["table", "user table", "result", "text"]
    name: str | None = None
    schema: str | None = None
    rows: int | None = None
    sha256: str = ""
    description: str | None = None
    columns: list[Column] = field(default_factory=list)


@dataclass
class Manifest:
    provenance: dict[str, Any]
    files: list[File]

    def write(self, folder: Path) -> None:
        (folder / NAME).write_text(json.dumps(asdict(self), ensure_ascii=False, indent=1, default=str) + "\n", "utf-8")


def read(folder: Path) -> Manifest:
    """The manifest of an export. Anything else is refused."""
    try:
        content = json.loads((folder / NAME).read_text("utf-8"))
        files = [
            File(**file | {"columns": [Column(**column) for column in file["columns"]]}) for file in content["files"]
        ]
        if content["provenance"]["producer"] != PRODUCER:
            raise ValueError("another program wrote it")
        if any(Path(file.path).is_absolute() or ".." in Path(file.path).parts for file in files):
            raise ValueError("it names a file outside the folder")
    except OSError as error:
        raise InputError(
            f"{folder / NAME}: cannot be read ({error.strerror}). Name a folder that `geniagr-db export` wrote."
        ) from error
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{folder / NAME}: this is not the manifest of an export, or it is damaged ({error}). Export again."
        ) from error
    return Manifest(content["provenance"], files)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
