"""Predictions and guided tours."""

import re

import pytest
from playwright.sync_api import expect

from stepmine import lessons
from stepmine.lessons.run import Run
from stepmine.player.frames import frames, tour_frames, tour_run
from tests.browser.driving import caption_on, expect_step, open_lesson, paste, press

every_lesson = pytest.mark.parametrize("name", lessons.NAMES)


def asking_frames(name):
    lesson = lessons.load(name)
    return [frame for frame in frames(Run.of_example(lesson, lesson.examples[0])) if frame.question]


def place_of(frame, right):
    return next(n for n, option in enumerate(frame.question.options) if option.right == right)


@every_lesson
def test_predict_asks_replies_and_keeps_a_tally(name, server, kept_page):
    page = kept_page()
    first, second, *_ = asking_frames(name)
    player, caption = open_lesson(page, server, f"{name}?step={first.index}"), caption_on(page)
    press(page, "k", "p")
    expect(caption).to_contain_text(first.question.prompt)
    expect(caption).not_to_contain_text(first.detail)
    expect(player.locator("[aria-current=step], [data-tone]")).to_have_count(0)
    wrong = place_of(first, right=False)
    press(page, "abcd"[wrong], "abcd"[place_of(first, right=True)])  # no second try
    expect(caption).to_contain_text(f"No. {first.question.options[wrong].reply}")
    expect(player).to_contain_text("0 of 1 right")

    press(page, *["PageDown"] * (second.index - first.index))
    expect_step(page, second.index)
    right = place_of(second, right=True)
    caption.get_by_role("button").nth(right).click()
    expect(caption).to_contain_text(f"Right. {second.question.options[right].reply}")
    expect(player).to_contain_text("1 of 2 right")


def test_the_remote_alone_meets_every_question_at_the_coarsest_step_size(server, page):
    player, caption = open_lesson(page, server, "eclat"), caption_on(page)
    press(page, "s", "p")
    met, last = [], str(int(player.get_attribute("data-steps")) - 1)
    for _ in range(60):
        press(page, "PageDown")
        expect(player).to_have_attribute("aria-busy", "false")
        if caption.get_attribute("data-asking") == "answered":
            met.append(
                (int(player.get_attribute("data-step")), caption.locator("p").first.text_content())
            )
    expect_step(page, last)
    assert met == [
        (frame.index, f"Answer: {frame.question.options[place_of(frame, right=True)].reply}")
        for frame in asking_frames("eclat")
    ]


@every_lesson
def test_the_remote_drives_the_tour_with_its_predictions(name, server, kept_page):
    page, stops = kept_page(), list(tour_frames(tour_run(lessons.load(name))))
    player, caption = open_lesson(page, server, name), caption_on(page)
    player.get_by_role("button", name="Tour").click()
    for number, stop in enumerate(stops, 1):
        expect(player).to_contain_text(f"Stop {number} / {len(stops)}")
        expect(caption).to_contain_text(stop.headline)
        expect_step(page, stop.index)
        if stop.question:
            press(page, "PageDown")
            expect(caption).to_contain_text(stop.question.prompt)
            press(page, "PageDown")
            expect(caption).to_contain_text(stop.question.options[place_of(stop, True)].reply)
        press(page, "PageDown")
    expect(page).to_have_url(re.compile(rf"tour=1&step={stops[-1].index}$"))


def test_the_tour_keeps_full_screen_and_the_users_data(server, page):
    player = open_lesson(page, server, "eclat")
    paste(page, "quince, fig\nquince, fig\nfig")
    expect(player).to_contain_text("quince")
    press(page, "f", "t")
    expect(player).to_contain_text("Stop 1 /")
    expect(page.locator("[data-testid=player]:fullscreen")).to_be_visible()
    press(page, "t")
    expect(player).to_contain_text("quince")
