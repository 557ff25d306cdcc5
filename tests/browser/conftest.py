"""A real browser on a real server. A test fails if its page asks anything of another host."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.reruns import watch_reruns
from tests.browser.servers import Server, find_chromium, launch

PATIENCE = 45_000  # milliseconds: shared machines can be very slow
ELSEWHERE = re.compile(r"^(?!(file|data|blob):|(http|ws)://127\.0\.0\.1:\d+/)")


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        message = "The browser tests need Chromium on PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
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
    contexts, strays, faults = [], [], []

    def refuse(route):
        strays.append(route.request.url)
        route.abort()

    def open_page(width=1366, height=768, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.route(ELSEWHERE, refuse)
        page = context.new_page()
        watch_reruns(page)
        page.on("websocket", lambda ws: ELSEWHERE.match(ws.url) and strays.append(ws.url))
        page.on("pageerror", lambda error: faults.append(f"{error}\n{error.stack}"))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert strays == [], "the page asked something of another host"
    assert faults == [], "the page raised an error or an alert"


@pytest.fixture
def page(new_page):
    return new_page()
