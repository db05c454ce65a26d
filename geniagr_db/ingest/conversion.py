"""Runs the SQL that converts stored parses to GR."""

from string import digits

from geniagr_db import catalogue
from geniagr_db.ingest.memory import run_step_as_written
from geniagr_db.store.session import Session

# A batch of about this many words bounds the memory, repays planning its query, and fills two row groups,
# which DuckDB scans in parallel.
BATCH_WORDS = 240_000

_BATCH = "($corpus, $run, $first, $last)"


def conversion_version() -> int:
    return catalogue.result_versions()["conversion"]


def convert(session: Session, corpus: str, run: str | None) -> None:
    """Make `incoming_relation` of the parses of a run, or of the corpus itself.

    This is `converted_relation` in batches, without the first steps of label sets that are absent.
    """
    owner = {"corpus": corpus, "run": run}
    for batch in session.run_step("convert_begin", **owner, words=BATCH_WORDS):
        bounds = {"first": batch["first_ordinal"], "last": batch["last_ordinal"]}
        steps = sorted({_first_step(label_set) + _BATCH for label_set in batch["label_sets"]})
        arcs = " union all by name from ".join(["from first_step", *steps])
        session.execute(f"create or replace temp table staged_arc as {arcs}", owner | bounds)
        session.execute(f"create or replace temp table staged_word as from source_words{_BATCH}", owner | bounds)
        session.run_step("convert_unknown_labels", **owner, **bounds)
        run_step_as_written(session, "convert_batch", is_run=run is not None, **bounds)


def _first_step(label_set: str) -> str:
    """The macro named after a label set, whatever its version. A set that has none has basic labels already."""
    name = f"{label_set.rstrip(digits)}_arc"
    return name if name in catalogue.entries() else "stanford_arc"
