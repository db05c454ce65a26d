"""Writes one table as a Parquet file that keeps its types and says where it came from."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from geniagr_db.parquet.manifest import Column
from geniagr_db.quoting import literal, quoted
from geniagr_db.store.session import Session


def write_parquet(session: Session, table: str, columns: list[Column], path: Path, about: Mapping[str, Any]) -> int:
    """Write a table or a query in brackets, with `about` as the file's metadata. Returns the number of rows."""
    selected = ", ".join(f"{quoted(column.name)}::{column.stored_as} as {quoted(column.name)}" for column in columns)
    metadata = ", ".join(
        f"{key}: {literal(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))}"
        for key, value in about.items()
        if value is not None
    )
    path.parent.mkdir(exist_ok=True)
    written = session.connection.execute(
        f"""copy (select {selected} from {table}) to {literal(str(path))}
        (format parquet, compression zstd, kv_metadata {{{metadata}}})"""
    )
    return int(written.fetchall()[0][0])
