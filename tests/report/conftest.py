import shutil

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def open_page(browser):
    """Opens a report, paused. It may ask for nothing else, and log no error."""
    page = browser.new_page(offline=True, reduced_motion="reduce")
    opened, requested, complaints = [], [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda message: complaints.append(message.text))

    def opener(path):
        opened.append(path.as_uri())
        page.goto(opened[-1])
        page.wait_for_selector("body[data-ready]")
        return page

    yield opener
    page.close()
    assert complaints == []
    assert requested == opened
