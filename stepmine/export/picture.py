"""One frame as a picture that stands alone."""

from collections.abc import Iterator
from typing import NamedTuple

import resvg_py

from stepmine.drawing import geometry
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.geometry import MARGIN, SCREEN_HEIGHT, SCREEN_WIDTH, STAGE_WIDTH
from stepmine.drawing.text import FONT_FAMILY, FONT_FOLDER, SMALL, text_width
from stepmine.drawing.theme import LIGHT, Theme, Tone
from stepmine.player.assets import font_faces
from stepmine.player.frames import Frame

HEADLINE = "headline"  # the key of that piece
HEADLINE_MIDDLE = 68
FOOT_TOP = geometry.PANEL_TOP + geometry.PANEL_HEIGHT

# Office programs use no embedded font. Calibri's letters are nearly as wide as ours.
STAND_IN_FONT = "Calibri"


class Region(NamedTuple):
    """A part of the screen: the words on top, one of the frame's panels, or the foot."""

    x: float
    y: float
    panel: Panel
    backed: bool = False


def regions(frame: Frame, foot: Panel | None = None) -> Iterator[Region]:
    yield Region(0, 0, _head(frame))
    left = MARGIN
    for panel in frame.panels:
        yield Region(left, geometry.PANEL_TOP, panel, backed=True)
        left += panel.width + geometry.PANEL_GAP
    if foot:
        yield Region(0, FOOT_TOP, foot)


def to_svg(frame: Frame, theme: Theme = LIGHT, foot: Panel | None = None) -> str:
    """The picture as an SVG file that carries its font."""
    fallback = f"text{{font-family:'{FONT_FAMILY}',{STAND_IN_FONT},Carlito,Arial,sans-serif}}"
    return bare_svg(frame, theme, foot, font_faces() + fallback)


def to_png(frame: Frame, theme: Theme = LIGHT, zoom: int = 2, foot: Panel | None = None) -> bytes:
    return _rendered(bare_svg(frame, theme, foot), zoom)


def bare_svg(frame: Frame, theme: Theme, foot: Panel | None, more_style: str = "") -> str:
    """The picture for a renderer that is given the font."""
    drawn = "".join(
        f'<g transform="translate({x} {y})">'
        f"{panel_markup(panel, theme) if backed else _pieces(panel)}</g>"
        for x, y, panel, backed in regions(frame, foot)
    )
    page = f'<rect width="100%" height="100%" fill="{theme.page}"/>'
    return _document(SCREEN_WIDTH, SCREEN_HEIGHT, theme.stylesheet() + more_style, page + drawn)


def panel_svg(panel: Panel, theme: Theme = LIGHT) -> str:
    """One panel, for a renderer that is given the font."""
    markup = panel_markup(panel, theme)
    return _document(panel.width, geometry.PANEL_HEIGHT, theme.stylesheet(), markup)


def panel_png(panel: Panel, theme: Theme = LIGHT, zoom: int = 2) -> bytes:
    return _rendered(panel_svg(panel, theme), zoom)


def _rendered(svg: str, zoom: int) -> bytes:
    return resvg_py.svg_to_bytes(svg_string=svg, font_dirs=[str(FONT_FOLDER)], zoom=zoom)


def panel_markup(panel: Panel, theme: Theme) -> str:
    size = f'width="{panel.width}" height="{geometry.PANEL_HEIGHT}"'
    return f'<rect {size} rx="10" fill="{theme.panel}"/>{_pieces(panel)}'


def caption_size(frame: Frame) -> int:
    """A picture has no hover to show what was cut off, so long names make the caption smaller."""
    ems = max(text_width(frame.headline, 1, bold=True), text_width(frame.detail, 1), 1)
    return max(SMALL, min(geometry.CAPTION_SIZE, int(STAGE_WIDTH / ems)))


def _head(frame: Frame) -> Panel:
    canvas, size = Canvas("", SCREEN_WIDTH), caption_size(frame)
    right = SCREEN_WIDTH - MARGIN
    status = canvas.text(right, 27, frame.status, Tone.MUTED, size=SMALL, align="end", width=800)
    crumbs = " › ".join(frame.crumbs)
    canvas.text(MARGIN, 27, crumbs, Tone.MUTED, size=SMALL, width=status.x - 2 * MARGIN)
    canvas.text(MARGIN, HEADLINE_MIDDLE, frame.headline, bold=True, size=size, key=HEADLINE)
    canvas.text(MARGIN, 100, frame.detail, size=size)
    return canvas.panel()


def _pieces(panel: Panel) -> str:
    return "".join(
        f'<g transform="translate({piece.x:g} {piece.y:g})">{piece.markup}</g>'
        for piece in panel.pieces
    )


def _document(width: int, height: int, style: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}"><style>{style}</style>{body}</svg>'
    )
