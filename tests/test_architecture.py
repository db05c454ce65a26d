"""Data goes one way: file, loader, records, tables, views, rows, rendering. So do imports."""

import ast
import re
from pathlib import Path

from geniagr_db.ingest.formats import loaders

ROOT = Path(__file__).parent.parent

# A part may import from its own layer and those before it.
LAYERS = [
    {"errors", "limits", "folders", "settings", "records", "scheme", "progress", "quoting", "catalogue"},
    {"files", "notation", "alignment"},
    {"loaders", "search"},
    {"result", "rendering", "latex"},
    {"store"},
    {"ingest"},
    {"writers", "parquet", "saved_queries", "visual"},
    {"api"},
    {"database"},
    {"sample"},
    {"cli"},
]
LAYER = {part: number for number, parts in enumerate(LAYERS) for part in parts}


def imports():
    """Each source file's part, with each module that it imports."""
    for file in [*ROOT.glob("geniagr_db/**/*.py"), *ROOT.glob("loaders/**/*.py")]:
        part = file.relative_to(ROOT).as_posix().removeprefix("geniagr_db/").split("/")[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_text("utf-8"))) if not part.startswith("__") else ():
            if isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((part, f"{node.module}.{name.name}".split(".")) for name in node.names)
            elif isinstance(node, ast.Import):
                yield from ((part, name.name.split(".")) for name in node.names)


def test_imports_go_one_way():
    ours = {(part, module[1]) for part, module in imports() if module[0] == "geniagr_db" and module[1] != "__version__"}
    assert {(part, other) for part, other in ours if LAYER[other] > LAYER[part]} == set()


def test_only_the_store_and_its_users_know_duckdb():
    knowing = {part for part, module in imports() if module[0] == "duckdb"} - {"catalogue"}
    assert all(LAYER["store"] <= LAYER[part] <= LAYER["database"] for part in knowing), knowing


def test_the_command_line_uses_the_public_api():
    assert not [module for part, module in imports() if part == "cli" and module[1:2] in (["store"], ["api"])]
    assert not [file for file in ROOT.glob("geniagr_db/cli/*.py") if "database._" in file.read_text("utf-8")]


def test_scoring_names_no_format():
    sql = "".join(file.read_text("utf-8") for file in ROOT.glob("sql/scoring/*.sql"))
    assert not set(re.findall(r"'([\w-]+)'", sql)) & loaders().keys()


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, as in Debian 12, matches these wrongly. An atomic group does the same job."""
    sources = [*ROOT.glob("geniagr_db/**/*.py"), *ROOT.glob("loaders/**/*.py")]
    assert [file.name for file in sources if re.search(r"(?<!\\)\)[*+?]\+", file.read_text("utf-8"))] == []
