"""PDF files, typeset in memory by Typst from a template beside this file."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import typst

from stepmine.drawing.text import FONT_FAMILY, FONT_FOLDER, printable
from stepmine.drawing.theme import LIGHT, Theme
from stepmine.export.picture import bare_svg
from stepmine.export.slides import Slide


def typeset(template: str, content: Mapping[str, object]) -> bytes:
    """Fill a template. The content reaches it as JSON, so none of it is ever read as markup."""
    source = Path(__file__).with_name(template).read_bytes()
    inputs = {"font": FONT_FAMILY, "content": json.dumps(content, ensure_ascii=False)}
    return typst.compile(source, font_paths=_fonts(), sys_inputs=inputs)


def to_pdf(slides: Iterable[Slide], title: str, theme: Theme = LIGHT) -> bytes:
    """A page for each slide, with a bookmark for each chapter."""
    pages = [
        {
            "svg": bare_svg(slide.frame, theme, slide.foot),
            "alt": printable(f"{slide.frame.headline} {slide.frame.detail}"),
            "chapter": slide.chapter,
        }
        for slide in slides
    ]
    return typeset("slides.typ", {"title": title, "slides": pages})


@cache
def _fonts() -> typst.Fonts:
    """Ours, and the system's for the characters that ours lacks."""
    return typst.Fonts(font_paths=[FONT_FOLDER])
