"""Every step of every example, as a browser really draws it on a projector."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from stepmine import lessons
from stepmine.export.offline import to_html
from stepmine.lessons.run import Run
from tests.browser.driving import caption_on, open_lesson, player_on, press, wait_until_fetched

FIND_FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8").rstrip(";\n")

every_lesson = pytest.mark.parametrize("name", lessons.NAMES)


@pytest.fixture
def projector(kept_page):
    return kept_page(1280, 720, reduced_motion="reduce")


def walk_through(page):
    expect(player_on(page)).to_have_attribute("aria-busy", "false")
    fonts = page.evaluate("""async () => (await Promise.all(
        ["400", "700"].map((weight) => document.fonts.load(`${weight} 20px "Stepmine Sans"`))
    )).flat().length""")
    assert fonts == 2
    return player_on(page).evaluate(FIND_FAULTS)


@every_lesson
def test_the_app_in_full_screen_has_nothing_overlapping_or_cut_off(name, server, projector):
    player = open_lesson(projector, server, name)
    wait_until_fetched(projector)
    press(projector, "f")
    expect(projector.locator("[data-testid=player]:fullscreen")).to_be_visible()
    steps = int(player.get_attribute("data-steps"))
    assert walk_through(projector) == {"presses": steps - 1, "faults": []}


@every_lesson
def test_nor_has_any_example_or_the_tour(name, projector, tmp_path):
    """The offline file is the same player in its full-screen layout, and loads far sooner."""
    lesson, faults = lessons.load(name), {}
    for example in lesson.examples:
        run, file = Run.of_example(lesson, example), tmp_path / f"{example.name}.html"
        file.write_text(to_html(run), encoding="utf-8")
        projector.goto(file.as_uri())
        walked = walk_through(projector)
        assert walked["presses"] == len(run.steps) - 1
        faults[example.name] = walked["faults"]
    press(projector, "t")
    faults["tour"] = walk_through(projector)["faults"]
    found = [f"{where}, {fault}" for where, own in faults.items() for fault in own[:8]]
    assert not found, "\n".join(found)


def test_the_check_sees_text_that_has_outgrown_its_place(server, projector):
    player = open_lesson(projector, server, "eclat")
    wait_until_fetched(projector)
    press(projector, "f")
    player.evaluate("player => player.style.letterSpacing = '1em'")
    faults = " ".join(walk_through(projector)["faults"])
    assert all(fault in faults for fault in ("overlaps", "is cut off", "leaves its panel"))


@every_lesson
def test_a_laptop_shows_caption_picture_and_controls_beside_the_sidebar(name, server, kept_page):
    page = kept_page(1366, 768)
    player = open_lesson(page, server, name)
    expect(page.get_by_test_id("stSidebar")).to_be_in_viewport()
    for part in (caption_on(page), player.locator(".stage"), player.locator(".controls")):
        expect(part).to_be_in_viewport(ratio=0.99)


@every_lesson
def test_a_phone_stacks_the_panels_at_a_readable_size(name, server, kept_page):
    phone = kept_page(390, 844, has_touch=True)
    player = open_lesson(phone, server, f"{name}?step=6")
    for part in (caption_on(phone), player.locator(".controls")):
        expect(part).to_be_in_viewport(ratio=0.99)
    main, *others = sorted(
        (panel.bounding_box() for panel in player.locator(".panel").all()), key=lambda b: b["y"]
    )
    assert all(box["y"] >= main["y"] + main["height"] for box in others)
    assert all(box["x"] >= 0 and box["x"] + box["width"] <= 390 for box in (main, *others))
    sizes = player.locator("svg text").evaluate_all(
        "texts => texts.map((text) => text.getAttribute('font-size') * text.getScreenCTM().a)"
    )
    assert min(sizes) >= 13
    player.get_by_role("button", name="Next").tap()
    expect(player).to_have_attribute("data-step", "7")
