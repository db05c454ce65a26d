"""Compiles the files of `sql/checks/` to the two macros that `findings_in` calls."""

from graphlib import TopologicalSorter

from geniagr_db.folders import SQL

MACROS = ("sentence_checks", "variation_checks")


def macro(name: str) -> str:
    """A macro that runs one kind of check on some sentences. The `checked_*` steps are its CTEs, so they run once."""
    steps = {file.stem: file.read_text("utf-8") for file in sorted(SQL.glob("checks/helpers/checked_*.sql"))}
    steps["checked_sentence"] = "from query_table(sentence_table)"
    needs = {step: [other for other in steps if f" {other}" in sql] for step, sql in steps.items()}
    ctes = ", ".join(f"{step} as (\n{steps[step]}\n)" for step in TopologicalSorter(needs).static_order())
    checks = "\nunion all by name\n".join(
        f"""select '{file.stem.replace("_", "-")}' as "check", * from (\n{file.read_text("utf-8")}\n)"""
        for file in sorted(SQL.glob("checks/*.sql"))
        if file.stem.endswith("_variation") == (name == "variation_checks")
    )
    return (
        "-- What one kind of check finds in some sentences. One row is one finding.\n"
        f"create macro {name}(sentence_table) as table\nwith {ctes}\n{checks}"
    )
