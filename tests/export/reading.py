"""Data with awkward names, and readers of the exported files."""

from datetime import date
from io import BytesIO

from pptx.enum.shapes import MSO_SHAPE_TYPE
from pypdf import PdfReader

from mining.datasets import Baskets, Documents, Events, Sequences
from stepmine import lessons
from stepmine.lessons.run import Run

MARKUP = ["<b>&amp;", '#pi*x*"', "$y$_@a\\", "]]></a:t>", "⟨é✓⟩"]


def awkward_run(name):
    """A small run on items, payees or words that are HTML, XML and Typst markup."""
    lesson, (a, b, c, d, e) = lessons.load(name), MARKUP
    data = {
        "baskets": lambda: Baskets.of([[a, b, e], [a, b, c], [a, c, d], [a, b, d, e]]),
        "sequences": lambda: Sequences.of([[[a], [a, b], [a], [c]], [[a, d], [a], [a], [e]]]),
        "events": lambda: Events(
            [date(2025, month, 2 + day) for month in range(1, 7) for day in range(5)], MARKUP * 6
        ),
        "documents": lambda: Documents([f"café {a} {b}", f"{c} {d} café", f"{e} two"]),
    }[lesson.kind]()
    return Run.of(lesson, data, lesson.suggest(data))


def squeezed(text):
    """Text without its spaces, which a PDF holds only as distances."""
    return "".join(text.replace("\u200b", "").split())


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def page_texts(pdf):
    return [squeezed(page.extract_text()) for page in pages(pdf)]


def shapes_in(shapes):
    for shape in shapes:
        yield from shapes_in(shape.shapes) if shape.shape_type == MSO_SHAPE_TYPE.GROUP else [shape]
