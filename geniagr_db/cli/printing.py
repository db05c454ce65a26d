"""How commands print rows, scores and messages."""

import sys

from geniagr_db.cli.tables import as_result, heading, relation_order, scheme_heading, side_by_side, with_figures
from geniagr_db.errors import require_known
from geniagr_db.rendering import Format, display, printable, render
from geniagr_db.result import Result, Row, grouped

DATA_FORMATS = ("json", "csv")
"""Programs read these, so their rows are never laid out for the eye."""


def print_rows(result: Result, output_format: Format) -> None:
    print(render(result, output_format))


def print_table(result: Result, output_format: Format) -> None:
    """Print rows that people read. On a page the headings are words; on a screen, the names that --columns takes."""
    is_page = output_format in ("latex", "markdown")
    print_rows(Result(list(map(heading, result.columns)), result.rows) if is_page else result, output_format)


def column_names(option: str | None, result: Result) -> list[str]:
    """The columns that --columns names, if it is given."""
    names = (option or "").replace(",", " ").split()
    return [require_known("column", name, result.columns) for name in dict.fromkeys(names)]


def print_unarranged(result: Result, output_format: Format, columns: str | None) -> bool:
    """Print the rows as they are, if a program will read them or the user chose the columns. Returns whether it did."""
    names = column_names(columns, result)
    if output_format in DATA_FORMATS:
        print_rows(result.select(*names) if names else result, output_format)
    elif names:
        rows = as_result(with_figures(result)) if result and {"gold", "f1"} <= {*result.columns} else result
        print_table(rows.select(*names), output_format)
        print_signatures(result, output_format)
    return output_format in DATA_FORMATS or bool(names)


def print_with_facts(rows: list[Row], output_format: Format, repeatable: list[str]) -> None:
    """Print a table, and beneath it once each of the `repeatable` columns that is the same in every row."""
    table = as_result(rows)
    shared = {
        name: rows[0].get(name) for name in repeatable if name in table.columns and len({*table.column(name)}) == 1
    }
    print_table(trimmed(table, *shared), output_format)
    if facts := [f"{name}: {display(value)}" for name, value in shared.items() if value is not None]:
        print_note("; ".join(facts), output_format)


def tell(message: str) -> None:
    """A message for the user, on standard error so that it never mixes with results."""
    print("\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def trimmed(result: Result, *names: str) -> Result:
    """The rows less these columns, and less the warnings that are empty and the counts that only repeat `matched`."""
    warnings = ("caveat", "unscored", "foreign_words", "malformed")
    idle = [name for name in warnings if name in result.columns and not any(result.column(name))]
    if "matched_gold" in result.columns:
        own = ["matched_gold", "matched_system"]
        idle += own if all(row[name] == row["matched"] for row in result for name in own) else ["matched"]
    return result.without(*names, *idle)


def print_note(note: str, output_format: Format) -> None:
    """A line beneath a table. In Markdown it is indented as code, so that it stays text."""
    print({"latex": "% ", "markdown": "\n    "}.get(output_format, "") + printable(note))


def print_signatures(result: Result, output_format: Format) -> None:
    """Each signature of some rows, saying whose it is if they differ."""
    owners: dict[tuple[str, str], dict[str, None]] = {}
    for row in result:
        name = f"{row['run']} with {row['other_run']}" if "other_run" in row else row["run"]
        owners.setdefault((row["signature"], row["corpus"]), {})[name] = None
    for (signature, corpus), names in owners.items():
        whose = f" ({corpus}: {', '.join(names)})" if len(owners) > 1 else ""
        print_note(f"signature: {signature}{whose}", output_format)


def print_scores(scores: Result, output_format: Format, columns: str | None = None) -> None:
    """Print score rows. On a screen or a page, what every row repeats goes beneath them instead."""
    if output_format not in DATA_FORMATS and "relation" in scores.columns and len({*scores.column("run")}) > 1:
        _print_runs_across(scores, output_format, column_names(columns, scores))
    elif print_unarranged(scores, output_format, columns):
        return
    else:
        is_breakdown = "macro_f1" not in scores.columns
        hidden = {"depth", "sentence", "signature"}
        if output_format != "table" and not is_breakdown:  # A page is narrower than a screen.
            hidden |= {"gold", "system", "matched", "macro_precision", "macro_recall"}
        # Short headings let the micro and macro averages fit a terminal together.
        short = {"macro_precision": "macro_p", "macro_recall": "macro_r", "macro_f1": "macro_f"}
        rows = [
            {
                short.get(name, name) if output_format == "table" else name: row[name]
                for name in row
                if name not in hidden
            }
            for row in with_figures(scores)
        ]
        headings = {row["scheme"]: scheme_heading(row["scheme"]) for row in rows}
        is_mixed = len({name.startswith("GR ") for name in headings.values()}) > 1
        for row in rows if is_mixed else ():
            row["scheme"] = headings[row["scheme"]]
        print_with_facts(rows, output_format, ["corpus", "scheme", "caveat", *(["run", "coverage"] * is_breakdown)])
        if is_mixed:
            print_note(
                "GR rows score the relations after conversion. The others score the parses as written.", output_format
            )
    print_signatures(scores, output_format)


def _print_runs_across(scores: Result, output_format: Format, columns: list[str]) -> None:
    """A table for each corpus and scheme, with the relations down and the runs across."""
    measures = [name for name in columns if name not in ("run", "relation", "gold")] or ["f1"]
    for rows in grouped(with_figures(scores), "corpus", "scheme").values():
        order = relation_order(row["relation"].name for row in rows)
        across = side_by_side(
            rows,
            ["corpus", "scheme", "relation", "gold"],
            lambda row: {f"{row['run']} {heading(name)}": row[name] for name in measures},
        )
        across = sorted(as_result(across), key=lambda row: order[row["relation"].name])
        print_with_facts(across, output_format, ["corpus", "scheme"])
    print_caveats(scores, output_format)


def print_caveats(scores: Result, output_format: Format) -> None:
    """Each caveat once, with the runs that it applies to."""
    for (caveat,), rows in grouped(scores, "caveat").items():
        if caveat:
            print_note(f"{', '.join(dict.fromkeys(row['run'] for row in rows))}: {caveat}", output_format)


def parquet_size(files: Result) -> str:
    return f"{sum(files.column('rows')):,} rows in {len(files)} Parquet files"
