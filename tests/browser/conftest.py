"""A real browser on a real server. A test fails if its page asks anything of another host."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.reruns import watch_reruns
from tests.browser.servers import Server, find_chromium, launch

PATIENCE = 45_000  # milliseconds: shared machines can be very slow
ELSEWHERE = re.compile(r"^(?!(file|data|blob):|(http|ws)://127\.0\.0\.1:\d+/)")


class Tab:
    """One user's page, and all that it did which it should not."""

    def __init__(self, browser, width=1366, height=768, **options):
        self.strays, self.faults = [], []
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(PATIENCE)
        context.route(ELSEWHERE, lambda route: (self._asked(route.request), route.abort()))
        page = self.page = context.new_page()
        watch_reruns(page)
        page.on("websocket", self._asked)
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))

    def _asked(self, request):
        if ELSEWHERE.match(request.url):
            self.strays.append(request.url)

    def check(self):
        assert self.strays == [], "the page asked something of another host"
        assert self.faults == [], "the page raised an error or an alert"

    def close(self):
        self.page.context.close()


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        message = "The browser tests need Chromium on PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = launch(playwright, "--disable-gpu", "--disable-software-rasterizer")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture
def fresh_server(browser):
    """A server that no page has visited. It can `restart()`."""
    with Server() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page as another user would: `new_page(390, 844, color_scheme="dark")`."""
    tabs = []

    def open_page(*size, **options):
        tabs.append(Tab(browser, *size, **options))
        return tabs[-1].page

    yield open_page
    for tab in tabs:
        tab.close()
    for tab in tabs:
        tab.check()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def _kept_tabs():
    tabs = {}
    yield tabs
    for tab in tabs.values():
        tab.close()


@pytest.fixture
def kept_page(browser, _kept_tabs, request):
    """Like `new_page`, but the cases of one test share the page, as one user going through them.

    Loading Streamlit takes four times as long as moving to another lesson.
    """

    def open_page(*size, **options):
        if request.function not in _kept_tabs:
            _kept_tabs[request.function] = Tab(browser, *size, **options)
        return _kept_tabs[request.function].page

    yield open_page
    _kept_tabs[request.function].check()
