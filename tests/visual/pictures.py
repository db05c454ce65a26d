"""Makes the docs' pictures from a fresh demo. Run it with `make pictures`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.visual import chromium

DOCS = Path(__file__).parents[2] / "docs"
# Only the leaderboard and one sentence.
CROP = """section:not(:first-of-type, .browser), section:first-of-type > :is(h3, .differences), [name=save], footer
    { display: none } .browser { min-height: 0 }"""


def main():
    with tempfile.TemporaryDirectory() as name, chromium.new_tab() as tab:
        folder = Path(name)
        figure = ["show", "sample", "demo3.1", "--no-runs", "--svg", DOCS / "gr.svg", "--replace"]
        for arguments in (["demo", folder], figure):
            program = Path(sys.executable).with_name("geniagr-db")
            subprocess.run([program, *arguments, "--db", folder / "demo.duckdb"], check=True, capture_output=True)
        tab.set_viewport_size({"width": 1280, "height": 600})
        tab.goto(f"{(folder / 'report.html').as_uri()}#sentence=demo2.4")
        tab.wait_for_selector(".card")
        tab.add_style_tag(content=CROP)
        tab.screenshot(path=DOCS / "report.png", full_page=True)


if __name__ == "__main__":
    main()
