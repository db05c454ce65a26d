"""What a database holds, and what this release offers."""

from typing import get_args

from geniagr_db import catalogue
from geniagr_db.catalogue import tables
from geniagr_db.errors import require_known
from geniagr_db.ingest.formats import loaders
from geniagr_db.result import Result
from geniagr_db.saved_queries import saved_queries
from geniagr_db.settings import Listable
from geniagr_db.store.session import Session


def listing(session: Session, what: Listable = "corpora") -> Result:
    """List the corpora, runs, groups, tables, views, checks, queries, schemes or formats."""
    match require_known("list", what, get_args(Listable)):
        case "corpora":
            return session.rows("from corpus_summary order by corpus")
        case "runs":
            return session.rows("from run_summary order by corpus, run")
        case "groups":
            return session.rows(
                "select corpus, group_name, list(run order by run) as runs from run_group group by all order by all"
            )
        case "schemes":
            return session.rows(
                "select scheme, description from scheme union all select scheme, description from native_scheme"
            )
        case "tables":
            return Result(["table", "description"], [(t.name, _summary(t.description)) for t in tables().values()])
        case "views":
            entries = catalogue.public_entries()
            rows = [(e.group, e.name, e.kind, e.version, e.fingerprint, _summary(e.description)) for e in entries]
            return Result(["purpose", "name", "kind", "version", "fingerprint", "description"], rows)
        case "formats":
            return Result(
                ["format", "description"],
                [(name, _summary(loader.__doc__ or "")) for name, loader in loaders().items()],
            )
        case "queries":
            return Result(["query", "description"], [(q.name, _summary(q.help)) for q in saved_queries().values()])
        case _:
            checks = [
                (name, _summary(catalogue.header_of(file.read_text("utf-8"))))
                for name, file in catalogue.check_files().items()
            ]
            return Result(["check", "description"], checks)


def _summary(description: str) -> str:
    """The first sentence."""
    return " ".join(description.split()).partition(". ")[0].removesuffix(".") + "."


def types_below(session: Session) -> dict[str, list[str]]:
    """Each GR type with those that it includes, in the order of the hierarchy."""
    sql = """select ancestor, list(gr_ancestor.type order by gr_ancestor.type)
        from gr_ancestor join gr_type on ancestor = gr_type.type group by ancestor, type_order order by type_order"""
    return dict(session.rows(sql).rows)
