"""Files are made on request, and are of what the page shows."""

from playwright.sync_api import expect

from stepmine import lessons
from stepmine.lessons.run import Run
from tests.browser.driving import expect_step, open_lesson, press, type_setting
from tests.export.reading import page_texts

ECLAT = lessons.load("eclat")
STEPS = len(Run.of_example(ECLAT, ECLAT.examples[0]).steps)


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path().read_bytes()


def test_slides_download_and_do_not_outlive_their_settings(page, server):
    open_lesson(page, server, "eclat")
    page.get_by_role("tab", name="Export").click()
    page.get_by_role("button", name="Make a PDF").click()
    slides = page_texts(download(page, "Download eclat-steps.pdf"))
    assert f"Step1of{STEPS}" in slides[0] and "Theresultis9frequentitemsets." in slides[-1]
    type_setting(page, "Minimum support", "3")
    expect(page.get_by_role("button", name="Download eclat-steps.pdf")).to_be_hidden()


def test_the_picture_is_of_the_step_showing(page, server):
    open_lesson(page, server, "eclat?step=14")
    press(page, "End")
    expect_step(page, STEPS - 1)
    page.get_by_role("tab", name="Export").click()
    page.get_by_role("radio", name="This step").click()
    page.get_by_role("button", name="Make an SVG").click()
    assert f"Step {STEPS} of {STEPS}".encode() in download(page, f"Download eclat-step-{STEPS}.svg")
