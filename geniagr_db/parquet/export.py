"""Writes a database, or a query's result, as Parquet."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from geniagr_db import __version__, catalogue
from geniagr_db.catalogue import column_comment, tables
from geniagr_db.parquet import dictionary, spark
from geniagr_db.parquet.manifest import PRODUCER, File, Manifest, sha256
from geniagr_db.parquet.paths import Paths
from geniagr_db.parquet.tables import columns_of, user_tables
from geniagr_db.quoting import literal, quoted
from geniagr_db.store.schema import FORMAT_VERSION
from geniagr_db.store.session import Session

RESULT = "exported_rows"
_TOKENS = "head_first_token, head_token, dependent_first_token, dependent_token"
_RESOLVED = {"relation": ("resolved_gold", "corpus"), "system_output": ("resolved_output", "corpus, run")}


class Selection(NamedTuple):
    """What is exported."""

    corpora: list[str]
    runs: list[tuple[str, str]]
    is_everything: bool
    sentences: list[tuple[str, str]] | None = None


class Export:
    """An export in the making, in a folder that SQL may write to. The caller's transaction discards its tables."""

    def __init__(self, session: Session, folder: Path, selection: Selection) -> None:
        self._session, self._folder, self._selection = session, folder, selection
        self._paths = Paths(session)
        self.manifest = Manifest(self._provenance(), [])
        if selection.sentences is not None:
            session.execute("create temp table exported_sentence (corpus varchar, sentence_id varchar)")
            session.append("exported_sentence", selection.sentences)
            session.run_step("exported_ordinals")

    def _provenance(self) -> dict[str, Any]:
        """No path, host, user or time: an export may be published, and equal data gives equal files."""
        corpora = self._session.rows("select corpus, format, conversion_version from corpus order by corpus")
        runs = self._session.rows("select corpus, run, format, conversion_version, is_raw from run order by all")
        return {
            "producer": PRODUCER,
            "producer_version": __version__,
            "format_version": FORMAT_VERSION,
            "scoring_version": catalogue.result_versions()["scoring"],
            "duckdb_version": duckdb.__version__,
            "is_subset": self._selection.sentences is not None,
            "corpora": [
                row | {"converted": row["conversion_version"] is not None, "hash": self._hash(row["corpus"])}
                for row in corpora
                if row["corpus"] in self._selection.corpora
            ],
            "runs": [row for row in runs if (row["corpus"], row["run"]) in self._selection.runs],
        }

    def _hash(self, corpus: str) -> str:
        return str(self._session.values("select hash from gold_hash(?, 'labelled')", [corpus])[0])

    def add_tables(self) -> None:
        for name, table in tables().items():
            # Where the files lay says nothing of the data.
            rows, owner = f"from {name}{' limit 0' * (name == 'source_file')}", name
            if name in _RESOLVED:
                owner, key = _RESOLVED[name]
                rows = f"""select {name}.*, {_TOKENS} from {name} left join {owner} using ({key}, relation_id)
                    order by {name}.rowid"""
            self._add_ours(File(f"{name}.parquet", "table", name, description=table.description), rows, name, owner)

    def add_views(self) -> None:
        """The pattern views, and the GR types."""
        for entry in catalogue.public_entries():
            if entry.kind == "view" and (entry.group == "patterns" or entry.name in ("gr_type", "gr_ancestor")):
                self.add_result(entry.name, entry.name, entry.description, f"from {entry.name} order by all")

    def add_result(self, name: str, view: str, description: str, rows: str = f"from {RESULT}") -> None:
        entry = catalogue.entries()[view]
        about = {"view": view, "view_version": entry.version, "view_fingerprint": entry.fingerprint}
        self._add_ours(File(f"{name}.parquet", "result", name, description=description), rows, view, **about)

    def _add_ours(self, file: File, rows: str, *owners: str, **about: Any) -> None:
        names = self._session.values(f"describe {rows}")
        comments = {name: next(filter(None, (column_comment(o, name) for o in owners)), None) for name in names}
        self._add(file, f"(from ({rows}) where {' and '.join(self._conditions(names))})", comments, **about)

    def _conditions(self, columns: list[str]) -> Iterable[str]:
        yield "true"
        if self._selection.is_everything or "corpus" not in columns:
            return
        yield f"corpus in [{', '.join(map(literal, self._selection.corpora))}]"
        if "run" in columns:
            yield f"(run is null or run in [{', '.join(literal(run) for _, run in self._selection.runs)}])"
        if self._selection.sentences is None:
            return
        if "sentence_id" in columns:
            of_whole_files = "sentence_id is null or " * ("markup_id" in columns)
            yield f"({of_whole_files}(corpus, sentence_id) in (from exported_sentence))"
        elif ordinal := next((name for name in columns if name.endswith("ordinal")), None):
            run = "coalesce(run, '')" if "run" in columns else "''"
            yield f"{ordinal} is not null and (corpus, {run}, {ordinal}) in (from exported_ordinal)"

    def add_user_tables(self) -> None:
        for schema, name, comment in user_tables(self._session):
            comments = self._session.connection.execute(
                """select column_name, comment from duckdb_columns()
                where database_name = 'store' and schema_name = ? and table_name = ?""",
                [schema, name],
            ).fetchall()
            file = File(self._user_path(name), "user table", name, schema, description=comment)
            self._add(file, quoted("store", schema, name), dict(comments))

    def _user_path(self, name: str) -> str:
        """A table's name may be anything, but Spark skips a file whose name starts with `_`."""
        stem = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")[:80] or "table"
        is_taken = any(file.path == f"user/{stem}.parquet" for file in self.manifest.files)
        return f"user/{stem}-{len(self.manifest.files)}.parquet" if is_taken else f"user/{stem}.parquet"

    def add_query(self, sql: str, parameters: Any, path: str) -> None:
        """Add a query's result, which the caller has put in the table `RESULT`."""
        file = File(path, "result", "query", description=catalogue.header_of(self._paths.in_text(sql)) or None)
        versions = {entry.name: entry.version for entry in catalogue.in_order(catalogue.words_in(sql))}
        self.manifest.provenance |= {
            "sql": self._paths.in_text(sql),
            "parameters": json.loads(self._paths.in_text(json.dumps(parameters, default=str))),
            "view_versions": versions,
        }
        self._add(file, RESULT, {})

    def _add(self, file: File, source: str, comments: Mapping[str, str | None], **about: Any) -> None:
        file.columns = columns_of(self._session, source)
        for column in file.columns:
            column.comment = comments.get(column.name)
        about = self.manifest.provenance | {"name": file.name, "description": file.description} | about
        metadata = ", ".join(
            f"{key}: {literal(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))}"
            for key, value in about.items()
            if value is not None
        )
        is_ours = file.kind != "user table" and file.name != "query"
        selected = ", ".join(
            f"{self._paths.in_column(column, is_ours=is_ours)}::{column.stored_as} as {quoted(column.name)}"
            for column in file.columns
        )
        (target := self._folder / file.path).parent.mkdir(exist_ok=True)
        [(file.rows,)] = self._session.connection.execute(
            f"""copy (select {selected} from {source}) to {literal(str(target))}
            (format parquet, compression zstd, kv_metadata {{{metadata}}})"""
        ).fetchall()
        file.sha256 = sha256(target)
        self.manifest.files.append(file)

    def finish(self, *, with_spark: bool = False) -> None:
        for path, text in spark.files().items() if with_spark else ():
            self._add_text(f"spark/{path}", text)
        self._add_text(dictionary.NAME, dictionary.markdown(self.manifest))
        self.manifest.write(self._folder)

    def _add_text(self, path: str, text: str) -> None:
        target = self._folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8")
        self.manifest.files.append(File(path, "text", sha256=sha256(target)))
