"""Runs the SQL that converts stored parses to GR."""

from geniagr_db import catalogue
from geniagr_db.store.session import Session

# A batch of about this many words bounds the memory, repays planning its query, and fills two row groups,
# which DuckDB scans in parallel.
BATCH_WORDS = 240_000

# A label set's first step is the macro `<label set>_arc`, unless it shares another's.
_SHARED_STEPS = {"clearnlp": "stanford", "ud1": "ud", "ud2": "ud"}
_BATCH = "($corpus, $run, $first, $last)"


def conversion_version() -> int:
    return catalogue.result_versions()["conversion"]


def convert(session: Session, corpus: str, run: str | None) -> None:
    """Make `incoming_relation` of the parses of a run, or of the corpus itself.

    This is `converted_relation` in batches, without the first steps of label sets that are absent.
    """
    owner = {"corpus": corpus, "run": run}
    session.run_step("convert_forget_problems", **owner)
    for batch in session.run_step("convert_begin", **owner, words=BATCH_WORDS):
        bounds = {"first": batch["first_ordinal"], "last": batch["last_ordinal"]}
        steps = sorted({f"{_SHARED_STEPS.get(name, name)}_arc" for name in batch["label_sets"]})
        arcs = " union all by name ".join(f"from {catalogue.entries()[step].name}{_BATCH}" for step in steps)
        session.execute(f"create or replace temp table staged_arc as {arcs}", owner | bounds)
        session.execute(f"create or replace temp table staged_word as from source_words{_BATCH}", owner | bounds)
        session.run_step("convert_unknown_labels", **owner, **bounds)
        session.run_step("convert_batch", is_corpus=run is None, **bounds)
