"""How frames reach the player."""

import re

from playwright.sync_api import expect

from tests.app.inputs import HOMEWORK, baskets
from tests.browser.driving import (
    caption_on,
    expect_step,
    open_lesson,
    paste,
    press,
    upload,
    wait_until_fetched,
)
from tests.browser.reruns import wait_until_idle
from tests.browser.servers import Server

FRAMES = re.compile("/player/frames")


def expect_connection(page):
    expect(page.locator("[data-test-connection-state=CONNECTED]")).to_be_attached()


def open_large_run(page, server):
    """One that is too large to be fetched whole, at its finest step size."""
    player = open_lesson(page, server, "eclat")
    upload(page, "shop.dat", baskets(3_000, 12, 5))
    expect(player).to_contain_text("3,000 baskets")
    player.locator(".sizes button").last.click()
    wait_until_fetched(page)
    return player


def test_no_press_or_click_is_lost_while_a_fetch_is_out(server, page):
    player, held = open_large_run(page, server), []
    page.route(FRAMES, lambda route: held.append(route))
    press(page, *["PageDown"] * 90, *["PageUp"] * 10)
    expect(player).to_have_attribute("aria-busy", "true")
    page.get_by_role("tab", name="Practice").click()
    expect(page.get_by_role("button", name="Explain")).to_be_visible()
    [request] = held
    page.route(FRAMES, lambda route: route.continue_())
    request.continue_()
    expect_step(page, 80)


def test_a_small_run_ends_up_in_the_browser_and_stepping_asks_nothing_more(server, page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda message: sent.append(1)))
    page.on("request", lambda request: FRAMES.search(request.url) and sent.append(1))
    last = int(open_lesson(page, server, "eclat").get_attribute("data-steps")) - 1
    wait_until_fetched(page)
    before = len(sent)
    press(page, *["ArrowRight"] * last)
    expect(page).to_have_url(re.compile(f"step={last}$"))
    assert len(sent) == before > 0


def test_a_failed_fetch_is_explained_and_the_next_press_tries_again(server, page):
    page.route(FRAMES, lambda route: route.abort())
    open_lesson(page, server, "eclat")
    press(page, "PageDown")
    expect(caption_on(page)).to_contain_text("did not come from the server")
    page.unroute(FRAMES)
    press(page, "PageDown")
    expect_step(page, 2)
    expect(caption_on(page)).not_to_contain_text("did not come")


def test_stepping_goes_on_after_the_connection_was_lost(server, page):
    """As when a laptop sleeps."""
    page.add_init_script("""
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (message) { send.call((window.line = this), message); };
    """)
    open_large_run(page, server)
    with page.expect_websocket():
        page.evaluate("line.close()")
    expect_connection(page)
    press(page, *["PageDown"] * 90)
    expect_step(page, 90)


def test_a_page_left_open_goes_on_after_a_restart(fresh_server, page):
    page.route(FRAMES, lambda route: route.abort())
    open_lesson(page, fresh_server, "eclat")
    wait_until_idle(page)
    fresh_server.restart()
    expect_connection(page)
    page.unroute(FRAMES)
    press(page, "PageDown")
    expect(page.locator("[data-testid=player][data-settled]")).to_be_visible()
    press(page, "End")
    expect(caption_on(page)).to_contain_text("The result is")


def test_frames_need_the_ticket_and_are_not_kept_by_the_browser(server, page):
    open_lesson(page, server, "eclat")
    wait_until_fetched(page)
    with page.expect_response(FRAMES) as fetched:
        paste(page, HOMEWORK)
    address, ticket = fetched.value.url, fetched.value.request.headers["stepmine-ticket"]
    assert fetched.value.headers["cache-control"] == "no-store" and ticket not in address

    def status(url, ticket):
        return page.request.get(url, headers={"Stepmine-Ticket": ticket}).status

    assert [status(address, given) for given in (ticket, ticket[1:], "")] == [200, 404, 404]
    assert status(f"{server.url}/player/frames?steps=x", ticket) == 400


def test_frames_and_fonts_come_under_a_base_path(page):
    command = ["streamlit", "run", "app.py", "--server.headless=true", "--server.baseUrlPath=a/b"]
    with Server([*command, "--server.port"]) as server:
        with page.expect_response(f"{server.url}/a/b/player/font-700.woff2") as font:
            open_lesson(page, server, "a/b/eclat")
        assert font.value.headers["content-type"] == "font/woff2"
        press(page, "End")
        expect(caption_on(page)).to_contain_text("The result is")
