"""What a user does on a lesson's page, for the browser tests to share."""

import re

from playwright.sync_api import expect

from stepmine import lessons
from tests.browser.reruns import wait_until_idle


def first_example(name):
    """The address that opens a lesson on its first example, whatever data the user has."""
    return f"{name}?example={lessons.load(name).examples[0].name}"


def player_on(page):
    return page.get_by_test_id("player")


def caption_on(page):
    return page.get_by_test_id("caption")


def open_address(page, server, address):
    """Load the app. If it is loaded, move within it, as the browser's Forward button does."""
    url = f"{server.url}/{address}"
    if not page.url.startswith(server.url):
        page.goto(url)
        return
    wait_until_idle(page)
    page.evaluate(
        "url => { history.pushState({}, '', url); dispatchEvent(new PopStateEvent('popstate')); }",
        url,
    )


def open_lesson(page, server, address):
    """Go to an address such as "eclat?step=3", and wait for the player's first frame."""
    open_address(page, server, address)
    title = lessons.load(re.search(r"\w+(?=$|[?#])", address)[0]).title
    expect(player_on(page).locator(".crumbs")).to_contain_text(title)
    expect(caption_on(page)).to_be_visible()
    return player_on(page)


def expect_step(page, step):
    expect(player_on(page)).to_have_attribute("data-step", str(step))


def step_of(page):
    return int(player_on(page).get_attribute("data-step"))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def wait_until_fetched(page):
    """Until the player has all the frames that it wants, and the page is at rest."""
    wait_until_idle(page)
    expect(page.locator("[data-testid=player][data-settled]")).to_be_visible()


def box_on(page):
    """The data's text box, once there is only one: a new box shows before the old one goes."""
    boxes = page.get_by_label("Edit it, or paste your own")
    return page.get_by_test_id("stSidebar").filter(has_not=boxes.nth(1)).locator(boxes)


def paste(page, text):
    box = box_on(page)
    box.fill(text)
    box.blur()


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_test_id("stSidebar").locator("input[type=file]").set_input_files(file)


def type_setting(page, label, text):
    box = page.get_by_role("textbox", name=label, exact=True)
    box.fill(text)
    box.press("Enter")
