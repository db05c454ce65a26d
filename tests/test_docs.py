"""The docs' examples run, their links lead somewhere, and the generated pages are current.

A block fenced as `sh` or `python` runs after `geniagr-db demo`. One fenced as `bash` needs the real corpora.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import reference as generator

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def blocks(page, language):
    return "".join(re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8")))


def pages_with(language):
    # The cookbook has a test of its own, which checks the answers too.
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language) and page.stem != "cookbook"]


def run(command, folder, **environment):
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT | environment, capture_output=True, text=True, input="")
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.mark.parametrize("page", pages_with("sh"))
def test_commands(page, demo, tmp_path):
    assert run(["bash", "-ec", blocks(page, "sh")], tmp_path, GENIAGR_DB="geniagr-demo/demo.duckdb")


@pytest.mark.parametrize("page", pages_with("bash"))
def test_commands_on_real_data(page, data, tmp_path):
    for path in data.glob("*/*"):
        (tmp_path / path.name).symlink_to(path)
    assert "unaligned" not in run(["bash", "-ec", blocks(page, "bash")], tmp_path)


def test_the_api_example(demo):
    assert "large labelled" in run([sys.executable, "-c", blocks(ROOT / "docs/api.md", "python")], demo.parent)


def test_links():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings], (
                    page.name,
                    anchor,
                )


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [
        page.name for page in ROOT.glob("docs/**/*.md") if f"({page.relative_to(ROOT).as_posix()})" not in readme
    ] == []


def test_the_reference_is_current():
    stale = [name for name, text in generator.pages().items() if (generator.FOLDER / name).read_text("utf-8") != text]
    assert stale == [], "Run `make generate`."
