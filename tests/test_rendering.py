"""Corpus text stays text in every output format."""

import csv
import io
import json
import shutil
import subprocess

import pytest

from geniagr_db import Result
from geniagr_db.rendering import render

WORDS = [
    "=1+1",
    "+",
    "-",
    "@x",
    "a|b",
    "<b>",
    "*T1*",
    "_",
    "50%",
    "$",
    "R&D",
    "#",
    "\\input{x}",
    "[1]",
    "~^",
    "TNF-α",
    "naïve",
    "--",
]
ROWS = Result(["word", "f_1"], [(word, -2.5) for word in WORDS])


def test_json_is_unchanged():
    assert json.loads(render(ROWS, "json")) == [{"word": word, "f_1": -2.5} for word in WORDS]
    assert json.loads(render(Result(["x"], [(float("nan"),)]), "json")) == [{"x": None}]


def test_csv_holds_no_formula_and_keeps_numbers():
    rows = list(csv.reader(io.StringIO(render(ROWS, "csv"))))
    assert [word for word, _ in rows[1:6]] == ["'=1+1", "'+", "'-", "'@x", "a|b"]
    assert {number for _, number in rows[1:]} == {"-2.5"}


def test_markdown_shows_each_word_as_typed():
    from markdown_it import MarkdownIt

    cells = [token for token in MarkdownIt().enable("table").parse(render(ROWS, "markdown")) if token.type == "inline"]
    assert [[(part.type, part.content) for part in cell.children] for cell in cells[2::2]] == [
        [("text", word)] for word in WORDS
    ]


def test_a_table_lines_up_and_cannot_drive_the_terminal():
    table = render(Result(["word", "p"], [("\x1b[2J", 0.0001), ("細胞", 12.345), (None, None)]), "table")
    assert table.split("\n") == ["word          p", "-------  ------", "\\x1b[2J  0.0001", "細胞      12.35", ""]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_compiles(write, tmp_path):
    table = render(Result(ROWS.columns, [*ROWS.rows, ("37 °C ± 2 µM ≥ 5′ → 細胞", 1)]), "latex")
    write("t.tex", f"\\documentclass{{article}}\\begin{{document}}\n{table}\n\\end{{document}}")
    done = subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, capture_output=True, input=b"")
    assert done.returncode == 0, done.stdout
    assert r"\textbackslash{}input\{x\} & $-$2.50" in table


def test_results_go_to_pandas_and_arrow():
    assert ROWS.to_pandas()["word"].tolist() == ROWS.to_arrow()["word"].to_pylist() == WORDS


def test_columns_of_one_name_are_all_kept(db):
    assert json.loads(render(db.query("select 1 as a, 2 as a"), "json")) == [{"a": 1, "a_1": 2}]


def test_a_notebook_shows_a_table_whose_text_stays_text():
    from lxml import html

    assert [cell.text for cell in html.fromstring(ROWS._repr_html_()).iter("td")][::2] == WORDS
    assert "first 100 of 1,000 rows" in Result(["n"], [(n,) for n in range(1000)])._repr_html_()
