"""Every page: accessible, and safe under a seeded random walk over its controls."""

import random
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from stepmine import faults, lessons
from tests.browser.driving import (
    open_address,
    open_lesson,
    paste,
    player_on,
    press,
    wait_until_fetched,
)
from tests.browser.reruns import wait_until_idle

PAGES = [*lessons.NAMES, "compare"]
MOVES = 14

# Each has a number of records that no example has, so a picture shows which data it is of.
OWN_DATA = {
    "baskets": lambda number: f"T{number}: tea, {'jam' if number % 2 else 'bun'}",
    "sequences": lambda number: "<a(bc)a>" if number % 2 else "<(ab)ca>",
    "events": lambda number: str(7 * number),
    "documents": lambda number: f"The tea is {'hot' if number % 2 else 'cold'} again",
}
SIZES = (41, 43, 47)
TYPED = ["", "0", "1", "2", "3", "50%", "0.5", "-1", "1e99", "tea", "{a, b}", "<b>x</b> ![a](b)"]
KEYS = ["PageDown", "PageDown", "PageUp", "End", "Home"]

# Faults in Streamlit's own markup, which no app can change.
STREAMLITS = {("aria-allowed-attr", "stSidebar")}


def serious_findings(page):
    wait_until_idle(page)
    options = {
        "resultTypes": ["violations"],
        "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    }
    return [
        (rule["id"], node["html"][:200])
        for rule in Axe().run(page, options=options).response["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
        and not any(rule["id"] == name and mark in node["html"] for name, mark in STREAMLITS)
    ]


def visit(page, server, name):
    if name in lessons.NAMES:
        open_lesson(page, server, name)
        wait_until_fetched(page)
    else:
        open_address(page, server, name)
        expect(page.get_by_role("heading").first).to_be_attached()
        wait_until_idle(page)


@pytest.mark.parametrize("name", ["", *PAGES])
def test_no_serious_accessibility_finding(kept_page, server, name):
    page = kept_page()
    visit(page, server, name)
    assert serious_findings(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_nor_on_any_tab_in_either_theme(new_page, server, scheme):
    page = new_page(color_scheme=scheme)
    visit(page, server, "")
    assert serious_findings(page) == []
    visit(page, server, "fp_growth")
    for tab in ("Results", "Practice", "Export"):
        page.get_by_role("tab", name=tab).click()
        assert serious_findings(page) == []


def move(page, dice, kind):
    """Do one thing that a user could, and say what it was."""

    def any_of(selector):
        found = page.locator(selector).filter(visible=True)
        return found.nth(dice.randrange(found.count())) if found.count() else None

    action = dice.choice(["paste", "choose", "choose", "type", "type", "click", "click", "key"])
    if action == "paste":
        paste(page, "\n".join(map(OWN_DATA[kind], range(1, dice.choice(SIZES) + 1))))
    elif action == "choose" and (box := any_of("[role=combobox]:not(:disabled)")):
        box.scroll_into_view_if_needed()
        wait_until_idle(page)  # a scroll that is still under way would close the list
        box.click()
        expect(page.get_by_role("option").first).to_be_visible()
        any_of("[role=option]").click()
        press(page, "Escape")
    elif action == "type" and (box := any_of("[data-testid=stTextInput] input")):
        box.fill(dice.choice(TYPED))
        box.press("Enter")
    elif action == "click" and (
        control := any_of(
            "[role=tab], [data-testid=stCheckbox] label, [data-testid=stExpander] summary, "
            ":is([data-testid=stButton], [data-testid=stButtonGroup]) button:enabled"
        )
    ):
        action += " " + control.inner_text()
        control.click()
    else:
        press(page, dice.choice(KEYS))
    return action


@pytest.mark.parametrize("name", PAGES)
def test_a_random_walk_meets_no_fault_and_no_picture_of_other_data(page, server, name):
    dice, moves, logged = random.Random(name), [], len(server.output())
    kind = lessons.load(name).kind if name in lessons.NAMES else "baskets"
    visit(page, server, name)
    for _ in range(MOVES):
        moves.append(move(page, dice, kind))
        wait_until_idle(page)
        assert page.get_by_test_id("stException").count() == 0, moves
        assert page.get_by_text(faults.APOLOGY).count() == 0, (moves, server.output())
        if player_on(page).count():
            # The sidebar's reading and the corner of the picture both count the records.
            read = re.match(r"[\d,]+", page.locator(".st-key-reading").inner_text())
            expect(player_on(page)).to_contain_text(re.compile(rf"(?<!\d){read[0]} [a-z]"))
        elif name != "compare":
            explained = page.get_by_role("alert").or_(page.get_by_text("Read it this way"))
            assert explained.count(), moves
    assert "Traceback" not in server.output()[logged:]
