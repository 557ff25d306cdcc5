"""The page round the player: data, errors, long jobs and downloads."""

import csv
import io
import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.inputs import HOMEWORK, WIDE_BASKET, baskets, picture
from tests.browser.driving import (
    box_on,
    caption_on,
    expect_step,
    open_lesson,
    paste,
    player_on,
    press,
    step_of,
    type_setting,
    upload,
    wait_until_fetched,
)


def expect_summary(page, text):
    expect(page.locator(".st-key-summary")).to_contain_text(text)


def go_to(page, title):
    page.get_by_test_id("stHeader").get_by_role("link", name=title).click()
    expect(page).to_have_title(f"{title} · Stepmine")
    expect(player_on(page)).to_contain_text(title)


def pick(page, title):
    page.get_by_role("combobox", name=re.compile(r"\bData$")).click()
    page.get_by_role("option", name=title).click()


def test_one_click_on_the_home_page_starts_a_tour(page, server):
    page.goto(server.url)
    card = page.locator(".st-key-card-fp_growth")
    expect(card.get_by_role("img")).to_be_visible()
    card.get_by_role("link", name="tour").click()
    expect(page).to_have_url(re.compile(r"/fp_growth\?tour=1&step=\d+"))
    expect(caption_on(page)).to_be_visible()


def test_on_a_phone_the_way_to_the_data_has_a_name(new_page, server):
    page = new_page(390, 844)
    open_lesson(page, server, "eclat")
    arrow = page.get_by_role("button", name="Expand sidebar")
    label = arrow.evaluate("button => getComputedStyle(button, '::after').content")
    assert label == '"Data and settings"'
    arrow.click()
    expect(box_on(page)).to_be_in_viewport()


def test_every_page_is_one_click_away_on_a_projector(new_page, server):
    page = new_page(1280, 720)
    open_lesson(page, server, "eclat")
    expect(page.get_by_test_id("stHeader").get_by_role("link", name="Compare")).to_be_visible()


def test_an_upload_and_its_threshold_stay_between_lessons(page, server):
    open_lesson(page, server, "eclat")
    upload(page, "private.csv", HOMEWORK.encode())
    expect_summary(page, "5 frequent itemsets")
    type_setting(page, "Minimum support", "25%")
    expect_summary(page, "7 frequent itemsets")
    for title in ("Apriori-T", "FP-growth"):
        go_to(page, title)
        expect_summary(page, "7 frequent itemsets")
        expect(box_on(page)).to_have_value(HOMEWORK)
    assert re.fullmatch(r"/fp_growth(\?step=\d+)?", page.url.removeprefix(server.url))


def test_trimming_an_upload_keeps_it_and_the_page_says_so(page, server):
    player = open_lesson(page, server, "eclat")
    upload(page, "shop.dat", baskets(3_000, 12, 5))
    expect(player).to_contain_text("3,000 baskets")
    wait_until_fetched(page)
    page.get_by_text("Preview, reading and trimming").click()
    type_setting(page, "First N records", "50")
    expect(player).to_contain_text("50 baskets")
    expect(page.get_by_test_id("message").first).to_contain_text("Only a part")


def test_the_tour_gives_the_users_data_back(page, server):
    player = open_lesson(page, server, "eclat")
    paste(page, HOMEWORK)
    expect_summary(page, "5 frequent itemsets")
    player.get_by_role("button", name=re.compile("tour", re.I)).click()
    expect(box_on(page)).to_have_value(re.compile("eggs"))
    expect(page).to_have_url(re.compile("tour=1"))
    player.get_by_role("button", name=re.compile("tour", re.I)).click()
    expect(box_on(page)).to_have_value(HOMEWORK)


def test_bad_input_gets_a_message_no_old_picture_and_loses_nothing(page, server):
    def expect_refusal(cause):
        expect(page.get_by_role("alert")).to_have_text([re.compile(cause)])
        expect(player_on(page)).to_have_count(0)
        expect(page.get_by_role("tabpanel")).to_have_text(re.compile("^This comes back.*kept.$"))

    open_lesson(page, server, "eclat")
    paste(page, WIDE_BASKET)
    expect(player_on(page)).to_contain_text("1 basket")
    type_setting(page, "Maximum length", "")
    expect_refusal("more than 1,000,000")
    type_setting(page, "Minimum support", "0")
    expect_refusal("above zero")
    upload(page, "empty.csv", b"")
    expect_refusal("empty")
    upload(page, "shop.csv", picture())
    expect_refusal("picture")
    pick(page, "typed text")
    expect(box_on(page)).to_have_value(WIDE_BASKET)
    expect(page.get_by_role("textbox", name="Minimum support")).to_have_value("0")
    assert "Traceback" not in server.output()


def test_an_ambiguity_shows_both_readings_and_asks(page, server):
    open_lesson(page, server, "eclat")
    page.get_by_role("tab", name="Export").click()  # which scrolls the page
    paste(page, "T1 ACD\nT2 BCE\nT3 ABCE\nT4 BE")
    answers = page.get_by_role("button", name="Read it this way")
    expect(answers).to_have_count(2)
    expect(player_on(page)).to_have_count(0)
    expect(page.get_by_text("is each letter an item?")).to_be_in_viewport()
    page.get_by_role("tab", name="Results").click()
    answers.first.click()
    expect_summary(page, "9 frequent itemsets")


def start_long_job(page, server):
    open_lesson(page, server, "fp_growth")
    upload(page, "dense.dat", baskets(20_000, 80, 40))
    expect(player_on(page)).to_contain_text("20,000 baskets")
    wait_until_fetched(page)
    type_setting(page, "Minimum support", "7%")
    job = page.locator("[class*=st-key-job]")
    expect(job).to_contain_text(re.compile(r"Running FP-growth.* s of at most 30 s"))
    return job


def test_a_long_job_hides_the_old_picture_and_can_be_stopped(page, server):
    job = start_long_job(page, server)
    expect(player_on(page)).to_be_hidden()
    job.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("alert")).to_contain_text("Stopped")
    page.get_by_role("button", name="Try again").click()
    expect(job).to_contain_text("Running FP-growth")
    type_setting(page, "Minimum support", "40%")
    expect_summary(page, "80 frequent itemsets")


@pytest.mark.skipif(sys.platform == "win32", reason="counts processes with ps")
def test_closing_the_tab_ends_its_job(page, server):
    def workers():
        parents = subprocess.check_output(["ps", "-A", "-o", "ppid="]).split()
        return parents.count(b"%d" % server.pid)

    start_long_job(page, server)
    before, give_up = workers(), time.monotonic() + 15  # well within the job's deadline
    page.close()
    while workers() >= before:
        assert time.monotonic() < give_up
        time.sleep(0.1)


def test_stepping_into_a_step_stays_there_and_shows_more(page, server):
    player = open_lesson(page, server, "eclat")
    upload(page, "shop.dat", baskets(3_000, 12, 5))
    expect(player).to_contain_text("3,000 baskets")
    into = player.get_by_role("button", name="Step into")
    player.get_by_text("Itemset", exact=True).last.click()
    press(page, "End")
    for _ in range(10):
        wait_until_fetched(page)
        if into.is_visible():
            break
        before = step_of(page)
        press(page, "PageUp")
        expect(player).not_to_have_attribute("data-step", str(before))
    here, steps = step_of(page), player.get_attribute("data-steps")
    into.click()
    expect(player).not_to_have_attribute("data-steps", steps)
    expect_step(page, here)
    press(page, "PageDown")
    expect_step(page, here + 1)


def test_a_large_result_is_not_sent_to_the_browser(page, server):
    received = []
    page.on("websocket", lambda line: line.on("framereceived", lambda f: received.append(len(f))))
    open_lesson(page, server, "eclat")
    paste(page, " ".join(WIDE_BASKET.split()[:16]) + "\ni0 i1")
    expect(player_on(page)).to_contain_text("2 baskets")
    type_setting(page, "Minimum support", "1")
    expect_summary(page, "65,535 frequent itemsets")
    expect(page.get_by_role("main").locator("[aria-rowcount='65536']")).to_be_attached()
    assert max(received) < 65_535 * 8  # less than one column of numbers would take


@pytest.mark.parametrize("padding", ["", " " * 5_000], ids=["in place", "in a worker"])
def test_downloads_hold_the_result_and_keep_text_as_text(page, server, padding):
    def download(label):
        with page.expect_download() as started:
            page.get_by_role("button", name=label).click()
        return Path(started.value.path()).read_text(encoding="utf-8-sig")

    open_lesson(page, server, "eclat")
    paste(page, "café, =1+1\ncafé, =1+1\ncafé, tea" + padding)
    expect_summary(page, "3 frequent itemsets")
    wait_until_fetched(page)
    rows = list(csv.reader(io.StringIO(download("CSV"))))
    assert {row[0]: row[2] for row in rows[1:]} == {
        "{café}": "3",
        "{=1+1}": "2",
        "{=1+1, café}": "2",
    }
    assert {"items": ["café"], "support": 3} in json.loads(download("JSON"))
    assert "café #SUP: 3" in download("SPMF").splitlines()
