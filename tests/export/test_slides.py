"""Slides and pictures hold what the screen holds, as text."""

from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from pptx import Presentation
from pypdf import PdfReader

from mining.datasets import Baskets
from mining.errors import LimitError, SettingError
from stepmine import lessons
from stepmine.drawing.text import FONT_FOLDER
from stepmine.drawing.theme import DARK
from stepmine.export import files
from stepmine.export.files import Selection, export
from stepmine.export.picture import to_svg
from stepmine.lessons.run import Run
from stepmine.player.frames import chapters, frames, tour_frames
from tests.contract.cases import every_lesson, example_runs, subject
from tests.contract.layout import labels
from tests.export.reading import MARKUP, awkward_run, page_texts, shapes_in, squeezed

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def invoices():
    return example_runs("eclat")["five_invoices"]


def words_of(frame):
    drawn = [text for panel in frame.panels for text, _, _ in labels(panel)]
    return [frame.headline, frame.detail, frame.status, *drawn]


def svg_texts(svg):
    texts = ElementTree.fromstring(svg).iter(f"{SVG}text")
    return [text[0].tail if len(text) else text.text for text in texts]


def slides_of(content):
    return list(Presentation(BytesIO(content)).slides)


def texts_on(slide):
    return [shape.text for shape in shapes_in(slide.shapes) if shape.text]


def tour_with_answers(name):
    """Each slide's frame, and whether the slide answers the question of the one before."""
    for frame in tour_frames(example_runs(name)[lessons.load(name).tour.example]):
        yield frame, False
        if frame.question:
            reply = next(option.reply for option in frame.question.options if option.right)
            yield replace(frame, headline=frame.question.prompt, detail=reply), True


@every_lesson
def test_the_tour_as_pdf_asks_on_one_page_and_answers_on_the_next(name):
    found = page_texts(export(awkward_run(name), ".pdf", Selection(tour=True)))
    for page, (frame, answers) in zip(found, tour_with_answers(name), strict=True):
        assert [word for word in words_of(frame) if squeezed(word) not in page] == []
        if frame.question:
            options = frame.question.options
            ticked = "✓" * answers + next(option.text for option in options if option.right)
            assert squeezed(frame.question.prompt) in page and squeezed(ticked) in page
            for letter, option in zip("ABCD", options, strict=False):
                assert answers or squeezed(f"{letter} {option.text}") in page


@every_lesson
def test_the_tour_as_powerpoint_has_titles_notes_and_alternative_text(name):
    slides = slides_of(export(awkward_run(name), ".pptx", Selection(tour=True)))
    for slide, (frame, _) in zip(slides, tour_with_answers(name), strict=True):
        assert slide.shapes.title.text == frame.headline
        assert set(words_of(frame)) - {""} <= set(texts_on(slide))
        notes = slide.notes_slide.notes_text_frame.text
        assert notes.startswith(f"{frame.headline}\n{frame.detail}")
        assert all(o.reply in notes for o in (frame.question.options if frame.question else ()))
        described = slide.element.xpath("//p:grpSp/p:nvGrpSpPr/p:cNvPr/@descr")
        assert len(described) == len(frame.panels) + 1
        ids = slide.element.xpath("//p:cNvPr/@id")
        assert len(set(ids)) == len(ids)
        for shape in shapes_in(slide.shapes):
            assert 0 <= shape.left <= shape.left + shape.width <= 12_192_000
            assert 0 <= shape.top <= shape.top + shape.height <= 6_858_000


@every_lesson
def test_names_that_are_markup_come_out_as_text(name):
    run = awkward_run(name)
    coarse = Selection(size=0)
    shown = list(frames(run, coarse.steps(run)))
    assert any(item in word for frame in shown for word in words_of(frame) for item in MARKUP)
    pdf, deck = page_texts(export(run, ".pdf", coarse)), slides_of(export(run, ".pptx", coarse))
    for frame, page, slide in zip(shown, pdf, deck, strict=True):
        words = set(words_of(frame)) - {""}
        assert [word for word in words if squeezed(word) not in page] == []
        assert words <= set(texts_on(slide))
        assert words <= set(svg_texts(to_svg(frame)))


def test_accents_brackets_and_ticks_reach_the_pdf():
    run = awkward_run("eclat")
    (page,) = page_texts(export(run, ".pdf", Selection(first=len(run.steps))))
    assert [item for item in MARKUP if squeezed(item) not in page] == []


def test_control_characters_break_no_file():
    run = Run.of(lessons.load("eclat"), Baskets.of([["a\0b", "c\x0b\uffff"]] * 2), {})
    for ending in (".pdf", ".pptx", ".svg", ".png"):
        assert export(run, ending, Selection(size=1))


def test_a_long_pdf_keeps_its_order_and_bookmarks_and_reports_progress(invoices):
    told = []
    pdf = export(invoices, ".pdf", progress=lambda *counts: told.append(counts))
    assert told == [(done, 68) for done in range(1, 69)]
    assert all(f"Step{n}of68" in page for n, page in enumerate(page_texts(pdf), 1))
    reader = PdfReader(BytesIO(pdf))
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marks == chapters(invoices)


def test_a_range_and_a_step_size_choose_the_slides(invoices):
    slides = slides_of(export(invoices, ".PPTX", Selection(size=1, first=14, last=22)))
    counters = [text for slide in slides for text in texts_on(slide) if text.startswith("Step ")]
    assert counters == [f"Step {number} of 68" for number in (14, 15, 21, 22)]


def test_too_many_slides_are_refused_with_a_step_size_that_fits():
    run = Run.of(lessons.load("eclat"), *subject("eclat").large_case())
    offer = f"step size “Itemset”, which gives {len(run.steps_at(1))},"
    with pytest.raises(LimitError, match=offer):
        export(run, ".pdf")


def test_a_range_is_offered_where_no_step_size_fits(invoices, monkeypatch):
    monkeypatch.setitem(files.MOST_STEPS, ".pdf", 2)
    with pytest.raises(LimitError, match="steps 1 to 2"):
        export(invoices, ".pdf")


@pytest.mark.parametrize(
    ("ending", "selection", "message"),
    [
        (".doc", Selection(), "must end in"),
        (".pdf", Selection(first=69), "from 1 to 68"),
        (".png", Selection(first=9, last=3), "from 1 to 68"),
        (".svg", Selection(tour=True, first=69), "no stop"),
    ],
)
def test_a_senseless_request_gets_a_message(invoices, ending, selection, message):
    with pytest.raises(SettingError, match=message):
        export(invoices, ending, selection)


def test_a_step_as_svg_carries_its_font_and_its_place(invoices):
    svg = export(invoices, ".svg", Selection(first=15)).decode()
    assert b64encode((FONT_FOLDER / "StepmineSans-Regular.woff2").read_bytes()).decode() in svg
    assert {"To count {bread, cheese}, intersect two lists.", "Step 15 of 68"} <= {*svg_texts(svg)}


def test_a_step_as_png_is_twice_the_screen_in_the_theme_asked_for(invoices):
    picture = Image.open(BytesIO(export(invoices, ".png", theme=DARK))).convert("RGB")
    assert picture.size == (2560, 1440)
    assert "#{:02x}{:02x}{:02x}".format(*picture.getpixel((1, 1))) == DARK.page
    assert picture.crop((48, 110, 800, 160)).getextrema()[0][1] > 200  # the headline is drawn


def test_a_long_caption_is_made_smaller_before_it_is_cut(invoices):
    frame = replace(next(frames(invoices)), headline="twelve letters " * 10)
    assert frame.headline in svg_texts(to_svg(frame))
