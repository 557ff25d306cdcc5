"""A student asks why, has an answer marked, and works an exercise."""

import pytest
from playwright.sync_api import expect

from stepmine import lessons
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import pose
from tests.browser.driving import (
    caption_on,
    first_example,
    open_lesson,
    player_on,
    press,
    type_setting,
    wait_until_fetched,
)


def open_practice(page, server, address, part):
    open_lesson(page, server, address)
    page.get_by_role("tab", name="Practice").click()
    page.get_by_role("radio", name=part).click()


def answer(page, text):
    wait_until_fetched(page)
    page.get_by_role("textbox", name="Your answer").fill(text)
    page.get_by_role("button", name="Mark it").click()


def message(page, text):
    return page.get_by_test_id("message").filter(has_text=text)


def test_why_not_explains_and_jumps_to_the_deciding_step(page, server):
    open_practice(page, server, "eclat", "Why (not)?")
    type_setting(page, "Why is this in the result, or why not?", "Milk, eggs, cheese")
    expect(message(page, "Its subset {cheese, milk} is in 0 baskets")).to_be_visible()
    page.get_by_role("button", name="Show the deciding step").click()
    expect(caption_on(page)).to_contain_text("{cheese, milk} is in no basket")
    expect(caption_on(page)).to_be_in_viewport()
    expect(player_on(page)).to_be_focused()
    press(page, "Tab")
    expect(page.get_by_role("button", name="Back", exact=True)).to_be_focused()


def test_a_tab_opens_in_view_and_the_remote_brings_the_player_back(new_page, server):
    page = new_page(1280, 720)
    open_lesson(page, server, "eclat")
    page.get_by_role("tab", name="Practice").click()
    expect(page.get_by_role("button", name="Explain")).to_be_in_viewport(ratio=1)
    press(page, "PageDown")
    expect(player_on(page)).to_be_in_viewport(ratio=0.99)


def test_a_wrong_answer_is_explained_and_an_unreadable_one_stays(page, server):
    open_practice(page, server, "eclat", "Check my answer")
    wait_until_fetched(page)
    page.get_by_role("combobox", name="Task").focus()
    page.keyboard.type("All freq")
    page.get_by_role("option", name="All frequent itemsets").click()
    expect(page.get_by_text("List every frequent itemset")).to_be_visible()

    answer(page, "eggs: 5\n![a](b): 4")
    expect(message(page, "Line 2 (“![a](b): 4”)")).to_contain_text("{a, b}: 3")
    expect(page.get_by_role("textbox", name="Your answer")).to_have_value("eggs: 5\n![a](b): 4")

    answer(page, "eggs: 5\nbread: 4\nbread eggs: 4")
    expect(message(page, "> used for ≥")).to_be_visible()
    page.get_by_role("button", name="where your answer first differs").click()
    expect(caption_on(page)).to_contain_text("{cheese} is in 2 baskets")

    type_setting(page, "Minimum support", "3")
    expect(message(page, "> used for ≥")).to_be_hidden()
    page.get_by_role("button", name="Mark it").click()
    expect(message(page, "Right.")).to_be_visible()


@pytest.mark.parametrize(
    ("part", "label"), [("Check my answer", "Your answer"), ("Why (not)?", "Why is this")]
)
def test_half_an_answer_outlives_another_tab_and_a_bad_setting(page, server, part, label):
    open_practice(page, server, "eclat", part)
    box = page.get_by_role("textbox", name=label)
    box.fill("eggs: T1, T2")
    page.get_by_role("tab", name="Results").click()
    expect(page.get_by_role("button", name="CSV")).to_be_visible()
    page.get_by_role("tab", name="Practice").click()
    expect(box).to_have_value("eggs: T1, T2")

    box.fill("eggs: T1, T2, T3")
    type_setting(page, "Minimum support", "0")
    expect(page.get_by_role("tabpanel", name="Practice")).to_contain_text("is kept")
    type_setting(page, "Minimum support", "3")
    expect(box).to_have_value("eggs: T1, T2, T3")


@pytest.mark.parametrize("name", lessons.NAMES)
def test_an_exercise_can_be_loaded_answered_and_asked_about(kept_page, server, name):
    lesson, page = lessons.load(name), kept_page()
    made = exercise(lesson, 1)
    problem = pose(made.run(lesson), made.tasks[-1])
    open_practice(page, server, first_example(name), "Exercises")
    page.get_by_role("button", name="Load the exercise").click()
    expect(page.get_by_role("button", name="Answer task 1")).to_be_visible()
    wait_until_fetched(page)
    expect(page.get_by_role("button", name="Answer task 1")).to_be_in_viewport()
    page.get_by_role("button", name=f"Answer task {len(made.tasks)}").click()
    answer(page, problem.written(problem.expected))
    expect(message(page, "Right.")).to_be_visible()
    page.get_by_role("radio", name="Why (not)?").click()
    page.get_by_role("button", name="Explain").click()
    expect(page.get_by_role("button", name="Show the deciding step")).to_be_visible()
