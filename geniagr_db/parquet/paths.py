"""Keeps the folders of this machine out of an export, which is made for other people."""

import re
from collections import defaultdict
from pathlib import PureWindowsPath

from geniagr_db.catalogue import tables
from geniagr_db.ingest.sources import bare_name
from geniagr_db.parquet.manifest import Column
from geniagr_db.parquet.tables import user_tables
from geniagr_db.quoting import literal, quoted
from geniagr_db.store.session import Session


class Paths:
    """The loaded files' paths. Each becomes its bare name, numbered if another of its corpus or run has the same."""

    def __init__(self, session: Session) -> None:
        owned = [
            f"select {'corpus' if 'corpus' in table.columns else 'null'}, '{name}', "
            f"{'run' if 'run' in table.columns else 'null'}, file from {name} where file is not null"
            for name, table in tables().items()
            if "file" in table.columns
        ]
        namesakes = defaultdict(list)
        paths = [*map(str, session.allowed), *session.values("select unnest([path, relative_path]) from source_file")]
        for *owner, path in session.rows(f"{' union '.join(owned)} order by all").rows:
            namesakes[*owner, bare_name(path)].append(path)
            paths.append(path)
        # A copy of one of our tables may name files that have since been replaced.
        for schema, name, _ in user_tables(session):
            table = quoted("store", schema, name)
            if session.values(f"from (describe {table}) where column_name = 'file' and column_type = 'VARCHAR'"):
                paths += filter(_is_outer, session.values(f"select distinct file from {table} where file is not null"))
        self._numbered = {
            path: f"{bare_name(path)} ({number})"
            for same in namesakes.values()
            if same[1:]
            for number, path in enumerate(same, 1)
        }
        folders = sorted(
            {path.removesuffix(bare_name(path)) for path in paths if path} - {""}, key=lambda f: (-len(f), f)
        )
        self._any = f"^({'|'.join(map(re.escape, folders))})"
        # In other text, a plain relative folder such as data/ may be a word of the corpus, and gives nothing away.
        outer = [name for name in folders if name.strip("./\\") and _is_outer(name)]
        outer += [name.replace("\\", "\\\\") for name in outer if "\\" in name]  # As JSON writes them.
        self._outer = rf"""(^|[\s'"(\[=,:])(?:{"|".join(map(re.escape, outer))})""" if outer else None

    def in_text(self, text: str) -> str:
        return re.sub(self._outer, r"\1", text) if self._outer else text

    def in_column(self, column: Column, *, is_ours: bool) -> str:
        """SQL for a column's values without the folders. The text of our own tables and views stays as it is."""
        value = quoted(column.name)
        if column.name == "file" and column.type == "VARCHAR":
            numbered = ", ".join(f"{literal(path)}: {literal(name)}" for path, name in self._numbered.items())
            return f"coalesce(map {{{numbered}}}[{value}], regexp_replace({value}, {literal(self._any)}, ''))"
        if not self._outer or not re.search("VARCHAR|JSON", column.type) or (is_ours and column.name != "message"):
            return value
        text = f"{value}::varchar, {literal(self._outer)}"
        return f"if(regexp_matches({text}), regexp_replace({text}, '\\1', 'g')::{column.type}, {value})"


def _is_outer(path: str) -> bool:
    return bool(PureWindowsPath(path).anchor) or ".." in path
