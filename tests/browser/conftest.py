"""Pages in a real browser. These tests need the extra `browser`, and a Chromium on the path.

Without either they are skipped, unless PBN_BROWSER is `required`: then they fail.
"""

import os
import shutil
from functools import cache
from itertools import count

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def missing(reason):
    if os.environ.get("PBN_BROWSER") == "required":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


# While Playwright is open it runs an event loop, which would stop the replayer's tests from starting theirs.
@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing('Playwright is not installed: pip install ".[browser]"')
    chromium = next(filter(None, map(shutil.which, NAMES)), None)
    if chromium is None:
        missing("Chromium is not on the path")
    with sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=chromium, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def context_with(browser):
    """Gives the context with some options. Tests share it, because Chromium opens a tab far sooner than a window."""

    @cache
    def context(**options):
        made = browser.new_context(offline=True, **options)
        made.set_default_timeout(300_000)
        made.new_page()  # the window would close with its last tab
        return made

    return context


@pytest.fixture
def open_page(context_with, tmp_path):
    """Opens HTML, or the path of a file, in a window of some width. Other keywords are Playwright's, for the context.

    The window is offline. The test fails if the page asks for anything but a local file, or its script raises an error.
    """
    windows, faults, numbers = [], [], count(1)

    def note_request(request):
        if not request.url.startswith(("file:", "data:")):
            faults.append(f"asked for {request.url}")

    def open_(page, width=1280, height=800, address="", **options):
        if isinstance(page, str):
            html, page = page, tmp_path / f"page-{next(numbers)}.html"
            page.write_text(html, encoding="utf-8")
        window = context_with(**options).new_page()
        windows.append(window)
        window.set_viewport_size({"width": width, "height": height})
        window.on("request", note_request)
        window.on("pageerror", faults.append)
        window.goto(page.resolve().as_uri() + address)
        return window

    yield open_
    for window in windows:
        window.close()
    assert faults == []
