"""Parquet."""

from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from geniagr_db.api.checking import check
from geniagr_db.api.querying import explaining_sql_errors, prepare
from geniagr_db.api.selection import (
    ARGUMENTS,
    checked,
    chosen_corpus,
    chosen_runs,
    corpus_names,
    none_meets,
    sentences_where,
)
from geniagr_db.errors import InputError
from geniagr_db.files.source import PathLike
from geniagr_db.result import Result
from geniagr_db.settings import Names, listed
from geniagr_db.store.session import Parameters, Session

if TYPE_CHECKING:
    from geniagr_db.parquet.export import Selection
    from geniagr_db.parquet.manifest import File

_DESCRIPTIONS = {
    "match": "The rows that the scores add up. One row is a matched pair, or a relation without a partner, "
    "for one run and scheme.",
    "score": "The scores, in percent, with their signatures. One row is one run under one scheme.",
    "finding": "What the checks find in the corpora and no note has answered. One row is one finding.",
}


def export(
    session: Session,
    path: PathLike,
    *,
    corpus: str | None = None,
    run: str | None = None,
    scheme: Names = "labelled",
    where: str | None = None,
    replace: bool = False,
) -> Result:
    """Write a folder of Parquet: the tables, pattern views, match rows, scores and findings. One row is one file.

    Naming a corpus or run leaves out the others, and `where`, a SQL condition on `sentence`, the other sentences.
    Your own tables are then left out too, since they may hold that text.
    With `replace`, an earlier export gives way; other files never do.
    """
    from geniagr_db.parquet.export import RESULT, Export
    from geniagr_db.parquet.target import staged

    if not session.converts:
        raise InputError("The files were not converted to GR, which an export needs. Load them without `scheme`.")
    selection = _selection(session, corpus, run, where)
    runs = selection.runs
    scorings = [
        checked(session, runs, name, {"where": where}) for name in dict.fromkeys(listed(scheme) or ["labelled"])
    ]
    session.progress.begin("Exporting")
    with staged(session, Path(path), is_folder=True, replace=replace) as folder, session.reading():
        export = Export(session, folder, selection)
        export.add_tables()
        export.add_views()
        for name, macro in (("match", "run_match"), ("score", "run_score")):
            session.execute(f"create or replace temp table {RESULT} as from {macro}('', '', 'labelled') limit 0")
            for values in (scoring.of(*one) for one in runs for scoring in scorings):
                session.execute(f"insert into {RESULT} from {macro}({ARGUMENTS}) order by all", values)
            export.add_result(name, macro, _DESCRIPTIONS[name])
        session.execute(f"create or replace temp table {RESULT} as from findings_in('') limit 0")
        for name in selection.corpora:
            session.append(RESULT, check(session, name).rows)
        export.add_result("finding", "finding", _DESCRIPTIONS["finding"])
        if selection.is_everything:
            export.add_user_tables()
        export.finish(with_spark=True)
    return _summary(export.manifest.files)


def export_query(
    session: Session, path: PathLike, name_or_sql: str, parameters: Parameters = None, *, replace: bool = False
) -> Result:
    """Write the result of a saved query or a SELECT as Parquet. One row is one file.

    A path that ends in `.parquet` becomes that one file; any other, a folder with a manifest.
    """
    from geniagr_db.parquet.export import RESULT, Export
    from geniagr_db.parquet.target import staged

    target = Path(path)
    is_folder = target.suffix.lower() != ".parquet"
    session.progress.begin("Exporting")
    with explaining_sql_errors(), staged(session, target, is_folder=is_folder, replace=replace) as draft:
        *earlier, last = prepare(session, name_or_sql, parameters)
        # A PIVOT is several statements in one.
        if last.statement.type not in (duckdb.StatementType.SELECT, duckdb.StatementType.MULTI):
            raise InputError("Only the rows of a SELECT can be exported. End the SQL with one.")
        export = Export(session, draft if is_folder else draft.parent, _selection(session, None, None, None))
        with session.reading():
            for statement in earlier:
                statement.run(session)
            last.run(session, opening=f"create temp table {RESULT} as\n")
            export.add_query(last.statement.query, last.values, "query.parquet" if is_folder else draft.name)
        if is_folder:
            export.finish()
        else:
            export.manifest.files[0].path = target.name
    return _summary(export.manifest.files)


def load_parquet(session: Session, folder: PathLike, *, replace: bool = False) -> Result:
    """Load an export's tables, once their hashes are verified. One row is one file.

    Corpora, runs and tables of other names stay. Those of the same name give way only with `replace`.
    """
    from geniagr_db.parquet.restore import restore

    session.progress.begin("Loading")
    return _summary(restore(session, Path(folder), replace))


def _selection(session: Session, corpus: str | None, run: str | None, where: str | None) -> "Selection":
    from geniagr_db.parquet.export import Selection

    corpora = corpus_names(session) if corpus is None else [chosen_corpus(session, corpus)]
    runs = session.rows("select corpus, run from run order by all").rows
    if run is not None:
        runs = chosen_runs(session, run, corpus)
        corpora = list(dict(runs))
    sentences = None
    if where is not None:
        sentences = [(name, found) for name in corpora for found in sentences_where(session, name, where)]
        if not sentences:
            raise none_meets(where, corpora)
        corpora = list(dict(sentences))
    runs = [(on, name) for on, name in runs if on in corpora]
    return Selection(corpora, runs, (corpus, run, where) == (None, None, None), sentences)


def _summary(files: "list[File]") -> Result:
    return Result(["file", "kind", "rows"], [(file.path, file.kind, file.rows) for file in files if file.columns])
