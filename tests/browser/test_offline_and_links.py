"""Taking a lesson elsewhere: the offline file, and links."""

import re

import pytest
from playwright.sync_api import expect

from stepmine import lessons
from stepmine.export.offline import to_html
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from tests.browser.driving import (
    caption_on,
    expect_step,
    open_lesson,
    paste,
    player_on,
    press,
    type_setting,
    upload,
)

ECLAT = lessons.load("eclat")
BASKETS = "thé;lait\nthé;pain\nlait;pain;thé\npain;lait\nthé;lait;miel\n"


def open_file(page, folder, html):
    file = folder / "lesson.html"
    file.write_text(html, encoding="utf-8")
    page.goto(file.as_uri())
    expect(player_on(page)).to_have_attribute("aria-busy", "false")
    return file


@pytest.mark.parametrize("name", lessons.NAMES)
def test_the_offline_file_steps_predicts_and_tours_with_no_request(name, page, tmp_path):
    lesson, requests = lessons.load(name), []
    run = Run.of_example(lesson, lesson.examples[0])
    asking = next(frame for frame in frames(run) if frame.question)
    page.on("request", lambda request: requests.append(request.url))
    file = open_file(page, tmp_path, to_html(run))
    assert file.stat().st_size < 1_000_000
    expect(player_on(page)).to_have_attribute("data-steps", str(len(run.steps)))
    press(page, *["PageDown"] * asking.index)
    expect(caption_on(page)).to_contain_text(asking.headline)
    press(page, "p")
    expect(caption_on(page)).to_contain_text(asking.question.prompt)
    press(page, "t")
    expect(caption_on(page)).to_contain_text(lesson.tour.stops[0].headline)
    press(page, "t")
    expect_step(page, asking.index)
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]


def test_an_offline_file_holds_only_the_steps_chosen_or_opens_on_the_tour(page, tmp_path):
    run = Run.of_example(ECLAT, ECLAT.examples[0])
    open_file(page, tmp_path, to_html(run, [4, 9, 30]))
    for step in (4, 9, 30, 30):
        expect_step(page, step)
        press(page, "ArrowRight")
    open_file(page, tmp_path, to_html(run, tour=True))
    expect(caption_on(page)).to_contain_text(ECLAT.tour.stops[0].headline)


def test_names_that_would_end_an_element_stay_text_offline(page, tmp_path):
    names = ["</script>", "<!--", "</style>", "<img src=x onerror=alert(1)>"]
    run = Run.of(ECLAT, ECLAT.read((",".join(f'"{name}"' for name in names) + "\n") * 2), {})
    open_file(page, tmp_path, to_html(run))
    press(page, "ArrowRight", "ArrowRight")
    for name in names:
        expect(player_on(page)).to_contain_text(name)


def make_link(page):
    page.get_by_role("tab", name="Export").click()
    page.get_by_role("radio", name="Link").click()
    page.get_by_role("button", name="Make a link").click()
    return page.get_by_test_id("stCode").filter(has_text="#link=").inner_text().strip()


def screen_of(page):
    player = player_on(page)
    pictures = player.locator(".panel svg").evaluate_all("all => all.map((svg) => svg.innerHTML)")
    size = player.locator(".sizes [aria-pressed=true]").inner_text()
    return caption_on(page).inner_text(), player.get_attribute("data-steps"), size, pictures


@pytest.mark.parametrize(
    "give",
    [
        pytest.param(lambda page: paste(page, BASKETS), id="pasted"),
        pytest.param(
            lambda page: upload(page, "café.csv", BASKETS.encode("utf-16")), id="uploaded"
        ),
    ],
)
def test_a_link_opens_the_same_screen_for_another_user_after_a_restart(
    give, fresh_server, new_page
):
    lecturer, student, requests = new_page(), new_page(), []
    player = open_lesson(lecturer, fresh_server, "eclat")
    give(lecturer)
    expect(player).to_contain_text("thé")
    type_setting(lecturer, "Minimum support", "3")
    expect(player).to_contain_text("minimum count 3")
    player.get_by_role("button", name="Itemset").click()
    press(lecturer, *["PageDown"] * 9)
    step = re.match(r"\d+", player.locator(".counter").inner_text())[0]
    expect_step(lecturer, int(step) - 1)
    seen, link = screen_of(lecturer), make_link(lecturer)
    assert "#" not in lecturer.url
    lecturer.close()

    fresh_server.restart()
    student.on("request", lambda request: requests.append(request.url.partition("#")[0]))
    student.goto(link)
    expect(player_on(student)).to_contain_text("thé")
    assert screen_of(student) == seen
    expect(student.get_by_role("textbox", name="Minimum support")).to_have_value("3")
    assert link.partition("#")[0] == f"{fresh_server.url}/eclat"
    assert not any("link=" in url for url in requests)


@pytest.mark.parametrize(
    ("fragment", "message"),
    [("1.eNo1j0FqwzAQRf", "cut off"), ("7.abc.z", "newer"), ("1." + "A" * 9_000, "too big")],
    ids=["cut", "future", "long"],
)
def test_a_bad_link_gets_a_message_and_a_working_lesson(fragment, message, server, page):
    open_lesson(page, server, f"eclat#link={fragment}")
    expect(page.get_by_text(message)).to_be_visible()
    press(page, "PageDown")
    expect_step(page, 1)
