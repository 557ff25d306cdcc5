"""PDF files, typeset in memory by Typst from a template beside this file."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from io import BytesIO
from itertools import groupby, islice
from pathlib import Path

import typst
from pypdf import PdfWriter

from stepmine.drawing.text import FONT_FAMILY, FONT_FOLDER, printable
from stepmine.drawing.theme import LIGHT, Theme
from stepmine.export.picture import bare_svg
from stepmine.export.slides import Slide

_BATCH = 25  # slides typeset at once; Typst needs about 1 MB for each


def typeset(template: str, content: Mapping[str, object]) -> bytes:
    """Fill a template. The content reaches it as JSON, so none of it is ever read as markup."""
    source = Path(__file__).with_name(template).read_bytes()
    inputs = {"font": FONT_FAMILY, "content": json.dumps(content, ensure_ascii=False)}
    return typst.compile(source, font_paths=_fonts(), sys_inputs=inputs)


def to_pdf(slides: Iterable[Slide], title: str, theme: Theme = LIGHT) -> bytes:
    """A page for each slide, with a bookmark for each chapter."""
    pages, parts = _pages(slides, theme), []
    while batch := list(islice(pages, _BATCH)):
        parts.append(typeset("slides.typ", {"title": title, "slides": batch}))
    if len(parts) == 1:
        return parts[0]  # merging would drop the tags that screen readers use
    writer, merged = PdfWriter(), BytesIO()
    for part in parts:
        writer.append(BytesIO(part))
    writer.add_metadata({"/Title": title})
    writer.write(merged)
    return merged.getvalue()


def _pages(slides: Iterable[Slide], theme: Theme) -> Iterator[dict[str, str]]:
    for chapter, its_slides in groupby(slides, lambda slide: slide.chapter):
        for place, slide in enumerate(its_slides):
            yield {
                "svg": bare_svg(slide.frame, theme, slide.foot),
                "alt": printable(f"{slide.frame.headline} {slide.frame.detail}"),
                "bookmark": "" if place else chapter,
            }


@cache
def _fonts() -> typst.Fonts:
    """Ours, and the system's for the characters that ours lacks."""
    return typst.Fonts(font_paths=[FONT_FOLDER])
