"""Stepping, in the running app."""

import re

import pytest
from playwright.sync_api import expect

from stepmine import lessons
from stepmine.drawing.theme import DARK, LIGHT
from stepmine.lessons.run import Run
from stepmine.player.frames import chapters, frames
from tests.app.inputs import baskets
from tests.browser.driving import (
    caption_on,
    expect_step,
    first_example,
    open_lesson,
    paste,
    player_on,
    press,
    step_of,
    type_setting,
    upload,
    wait_until_fetched,
)

ECLAT = lessons.load("eclat")
RUN = Run.of_example(ECLAT, ECLAT.examples[0])
LAST = len(RUN.steps) - 1
HOSTILE = ["<img src=x onerror=alert(1)>", "![a](b)"]


def frame_at(run, step):
    return next(frames(run, [step]))


def test_a_deep_link_works_on_a_freshly_started_server(fresh_server, page):
    example = ECLAT.examples[2]
    run = Run.of_example(ECLAT, example)
    player = open_lesson(page, fresh_server, f"eclat?example={example.name}&step=12")
    expect_step(page, 12)
    expect(player).to_have_attribute("data-steps", str(len(run.steps)))
    expect(caption_on(page)).to_contain_text(frame_at(run, 12).headline)


@pytest.mark.parametrize("name", lessons.NAMES)
def test_twenty_fast_presses_move_twenty_steps(name, server, kept_page):
    lesson, page = lessons.load(name), kept_page()
    run = Run.of_example(lesson, lesson.examples[0])
    open_lesson(page, server, name)
    press(page, *["ArrowRight"] * 20)
    expect_step(page, 20)
    expect(caption_on(page)).to_contain_text(frame_at(run, 20).headline)
    press(page, *["PageUp"] * 7)
    expect_step(page, 13)
    expect(page).to_have_url(re.compile(rf"/{name}\?example={lesson.examples[0].name}&step=13$"))


def test_the_remote_works_after_a_widget_was_used(server, page):
    player = open_lesson(page, server, "eclat")
    type_setting(page, "Minimum support", "3")
    expect(player).to_contain_text("minimum count 3")
    press(page, "PageDown", "PageDown", "ArrowLeft", "Home")  # the box keeps the last two
    expect_step(page, 2)
    page.get_by_role("tab", name="Export").click()
    press(page, "PageDown")
    expect_step(page, 3)
    page.get_by_label("Edit it, or paste your own").click()
    press(page, "PageDown", "ArrowRight", "End")
    assert step_of(page) == 3


def test_another_view_of_the_same_steps_keeps_the_step(server, page):
    view = next(setting for setting in lessons.load("spade").settings if setting.display_only)
    player = open_lesson(page, server, "spade")
    press(page, *["PageDown"] * 40)
    expect_step(page, 40)
    before = player.locator(".panels").text_content()
    page.get_by_role("combobox", name=view.label).click()
    page.get_by_role("option").last.click()
    expect(player.locator(".panels")).not_to_have_text(before)
    assert step_of(page) == 40


def test_step_sizes_home_end_and_the_scrubber(server, page):
    player = open_lesson(page, server, "eclat")
    press(page, "s")
    expect(player.get_by_role("button", name="Phase")).to_have_attribute("aria-pressed", "true")
    for step in [step for step in range(1, LAST + 1) if RUN.size(step) == 0]:
        press(page, "ArrowRight")
        expect_step(page, step)
    press(page, "Home")
    expect_step(page, 0)
    player.get_by_role("button", name="Basket", exact=True).click()
    name, first = chapters(RUN)[2]
    player.get_by_title(name, exact=True).click(position={"x": 0.6, "y": 25})
    expect_step(page, first)
    player.get_by_role("slider").focus()
    press(page, "ArrowUp")
    expect(player.get_by_role("slider")).to_have_attribute("aria-valuenow", str(first + 2))
    press(page, "End")
    expect_step(page, LAST)


def test_play_starts_only_when_asked_and_stops_at_the_end(server, page):
    player = open_lesson(page, server, f"eclat?step={LAST - 4}")
    expect(player.get_by_role("button", name="Play", exact=True)).to_be_visible()
    press(page, "+", "+", "+", " ")
    expect_step(page, LAST)
    expect(player.get_by_role("button", name="8×")).to_be_visible()
    expect(player.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_the_drawer_marks_the_line_and_help_defines_the_terms(server, page):
    player = open_lesson(page, server, "eclat?step=15")
    width = player.locator(".panel.main").bounding_box()["width"]
    press(page, "k")
    line = ECLAT.captions.PSEUDOCODE[frame_at(RUN, 15).line]
    expect(player.locator("[aria-current=step]")).to_have_text(line.text.strip())
    assert player.locator(".panel:visible").bounding_box()["width"] == width
    press(page, "?")
    expect(player.get_by_text(ECLAT.terms["basket list"])).to_be_visible()
    press(page, "Escape")
    expect(player.get_by_text(ECLAT.terms["basket list"])).to_be_hidden()


@pytest.mark.parametrize(("scheme", "theme"), [("light", LIGHT), ("dark", DARK)])
def test_the_pictures_follow_the_theme(scheme, theme, server, new_page):
    player = open_lesson(new_page(color_scheme=scheme), server, "eclat")
    colour = "rgb({}, {}, {})".format(*bytes.fromhex(theme.panel[1:]))
    expect(player.locator(".panel.main")).to_have_css("background-color", colour)


def test_pieces_keep_their_elements_and_glide_unless_motion_is_reduced(server, page):
    player = open_lesson(page, server, "eclat?step=15")
    piece = player.locator(".panel svg > g").first
    before = piece.element_handle()
    press(page, "ArrowRight")
    expect_step(page, 16)
    assert before.evaluate("piece => piece.isConnected")
    expect(piece).to_have_css("transition-duration", "0.25s")
    page.emulate_media(reduced_motion="reduce")
    expect(piece).to_have_css("transition-duration", "0s")


def test_large_data_starts_coarse_and_can_be_stepped_into(server, page):
    player = open_lesson(page, server, "eclat")
    upload(page, "shop.dat", baskets(3_000, 12, 5))
    expect(player).to_contain_text("3,000 baskets")
    expect(player.locator(".sizes button").last).to_have_attribute("aria-pressed", "false")
    expect(page).to_have_url(f"{server.url}/eclat?step=0")
    player.get_by_role("button", name="Itemset").click()
    press(page, "f")
    step_into = player.get_by_role("button", name="Step into")
    for _ in range(100):
        press(page, "PageDown")
        expect(player).to_have_attribute("aria-busy", "false")
        if step_into.is_visible():
            break
    expect(player).to_contain_text("left out")
    steps, step = player.get_attribute("data-steps"), step_of(page)
    press(page, "i")
    expect(player).not_to_have_attribute("data-steps", steps)
    press(page, "PageDown")
    expect_step(page, step + 1)
    expect(page.locator("[data-testid=player]:fullscreen")).to_be_visible()


@pytest.mark.parametrize("name", lessons.NAMES)
def test_markup_in_a_name_shows_as_text(name, server, kept_page):
    page = kept_page()
    image, markdown = HOSTILE
    rows = {
        "baskets": [f'"{image}","{markdown}",tea'] * 3,
        "sequences": ["sequence,time,item"]
        + [f"{s},{t},{item}" for s in "123" for t, item in enumerate(HOSTILE * 3, 1)],
        "events": ["date,payee,amount"]
        + [f"2024-{m:02}-13,{payee},-5.00" for m in range(1, 7) for payee in HOSTILE],
        "documents": [f"{image} one", f"{markdown} two"],
    }[lessons.load(name).kind]
    player = open_lesson(page, server, first_example(name))
    wait_until_fetched(page)
    paste(page, "\n".join(rows))
    expect(page).to_have_url(f"{server.url}/{name}?step=0")
    wait_until_fetched(page)
    shown = player_on(page).evaluate("""(player) => {
        let text = "";
        for (let step = 0; step < player.dataset.steps; step++) {
            text += player.textContent + (player.querySelector("img, a") ? "AN ELEMENT" : "");
            const key = new KeyboardEvent("keydown", { key: "PageDown", composed: true });
            player.dispatchEvent(key);
        }
        return text;
    }""")
    expect(player).not_to_have_attribute("data-step", "0")
    assert [text for text in (*HOSTILE, "AN ELEMENT") if text in shown] == HOSTILE
    expect(page.locator("img[src=x], img[src=b]")).to_have_count(0)
