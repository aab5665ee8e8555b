"""Chromium, for the tools and benchmarks that drive the page."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one in DICEWRIGHT_CHROMIUM, or on PATH, or else Playwright's own."""
    path = os.environ.get("DICEWRIGHT_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
