"""The system's Chromium, headless and with its own network traffic turned off."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PATH = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def new_tab():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PATH, args=QUIET).new_page()
