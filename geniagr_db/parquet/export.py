"""Writes a database, or a query's result, as Parquet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from geniagr_db import __version__, catalogue
from geniagr_db.catalogue import column_comment, tables
from geniagr_db.parquet import dictionary, spark
from geniagr_db.parquet.files import write_parquet
from geniagr_db.parquet.manifest import PRODUCER, File, Manifest, sha256
from geniagr_db.parquet.tables import columns_of, user_tables
from geniagr_db.quoting import literal, quoted
from geniagr_db.result import Result
from geniagr_db.store.schema import FORMAT_VERSION
from geniagr_db.store.session import Session

RESULT = "exported_rows"
_DESCRIPTIONS = {
    "match": "The rows that the scores add up. One row is a matched pair, or a relation without a partner, "
    "for one run and scheme.",
    "score": "The scores, in percent, with their signatures. One row is one run under one scheme.",
    "finding": "What the checks find in the corpora and no note has answered. One row is one finding.",
}


@dataclass(frozen=True)
class Selection:
    """What is exported."""

    corpora: list[str]
    runs: list[tuple[str, str]]
    is_everything: bool


class Export:
    """An export in the making, in a folder that SQL may write to."""

    def __init__(self, session: Session, folder: Path, selection: Selection) -> None:
        self._session, self._folder, self._selection = session, folder, selection
        self.manifest = Manifest(self._provenance(), [])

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
        for table in tables().values():
            # Where the files lay says nothing of the data, and an export may be published.
            conditions = "false" if table.name == "source_file" else self._conditions(table.columns)
            file = File(f"{table.name}.parquet", "table", table.name, description=table.description)
            source = f"(from {table.name} where {conditions})"
            self._add(file, source, {name: column_comment(table.name, name) for name in table.columns})

    def _conditions(self, columns: Mapping[str, str]) -> str:
        if self._selection.is_everything or "corpus" not in columns:
            return "true"
        corpora = f"corpus in [{', '.join(map(literal, self._selection.corpora))}]"
        runs = ", ".join(literal(run) for _, run in self._selection.runs)
        return f"{corpora} and (run is null or run in [{runs}])" if "run" in columns else corpora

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

    def add_scores(self, schemes: list[str]) -> None:
        for name, macro in (("match", "run_match"), ("score", "run_score")):
            self._session.define(macro)
            with self._session.reading():
                self._session.execute(f"create temp table {RESULT} as from {macro}('', '', 'labelled') limit 0")
                for corpus, run in self._selection.runs:
                    for scheme in schemes:
                        self._session.execute(
                            f"insert into {RESULT} from {macro}(?, ?, ?) order by all", [corpus, run, scheme]
                        )
                self._add_result(name, macro)

    def add_findings(self, findings: list[Result]) -> None:
        self._session.define("finding")
        with self._session.reading():
            self._session.connection.execute(f"create temp table {RESULT} as from finding limit 0")
            names = [column.name for column in columns_of(self._session, RESULT)]
            self._session.append(RESULT, (row for found in findings for row in found.select(*names).rows))
            self._add_result("finding", "finding")

    def _add_result(self, name: str, view: str) -> None:
        entry = catalogue.entries()[view]
        comments = {column.name: column_comment(view, column.name) for column in columns_of(self._session, RESULT)}
        file = File(f"{name}.parquet", "result", name, description=_DESCRIPTIONS[name])
        self._add(file, RESULT, comments, view=view, view_version=entry.version, view_fingerprint=entry.fingerprint)

    def add_query(self, sql: str, parameters: Any, path: str) -> None:
        """Add a query's result, which the caller has put in the table `RESULT`."""
        file = File(path, "result", "query", description=catalogue.header_of(sql) or None)
        versions = {entry.name: entry.version for entry in catalogue.in_order(catalogue.words_in(sql))}
        self.manifest.provenance |= {"sql": sql, "parameters": parameters, "view_versions": versions}
        self._add(file, RESULT, {})

    def _add(self, file: File, source: str, comments: Mapping[str, str | None], **about: Any) -> None:
        file.columns = columns_of(self._session, source)
        for column in file.columns:
            column.comment = comments.get(column.name)
        about = self.manifest.provenance | {"name": file.name, "description": file.description} | about
        file.rows = write_parquet(self._session, source, file.columns, self._folder / file.path, about)
        file.sha256 = sha256(self._folder / file.path)
        self.manifest.files.append(file)

    def add_spark_sql(self) -> None:
        for path, text in spark.files().items():
            self._add_text(f"spark/{path}", text)

    def finish(self) -> None:
        self._add_text(dictionary.NAME, dictionary.markdown(self.manifest))
        self.manifest.write(self._folder)

    def _add_text(self, path: str, text: str) -> None:
        target = self._folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8")
        self.manifest.files.append(File(path, "text", sha256=sha256(target)))
