"""One frame as a picture that stands alone."""

from html import escape

import resvg_py

from stepmine.drawing import geometry
from stepmine.drawing.canvas import Panel
from stepmine.drawing.text import FONT_FOLDER, SMALL, printable, shorten, text_width
from stepmine.drawing.theme import LIGHT, Theme, Tone
from stepmine.player.frames import Frame


def to_svg(frame: Frame, theme: Theme = LIGHT) -> str:
    width, height = geometry.SCREEN_WIDTH, geometry.SCREEN_HEIGHT
    status_width = text_width(frame.status, SMALL)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}"><style>{theme.stylesheet()}</style>'
        f'<rect width="{width}" height="{height}" fill="{theme.page}"/>',
        _line(" › ".join(frame.crumbs), 33, room=geometry.STAGE_WIDTH - status_width - 24),
        _line(frame.status, 33, x=width - geometry.MARGIN - status_width),
        _line(frame.headline, 76, geometry.CAPTION_SIZE, Tone.PLAIN, bold=True),
        _line(frame.detail, 108, geometry.CAPTION_SIZE, Tone.PLAIN),
        _line(frame.notice, 686),
    ]
    left = geometry.MARGIN
    for panel in frame.panels:
        place = f"translate({left} {geometry.PANEL_TOP})"
        parts.append(f'<g transform="{place}">{panel_markup(panel, theme)}</g>')
        left += panel.width + geometry.PANEL_GAP
    return "".join(parts) + "</svg>"


def panel_markup(panel: Panel, theme: Theme) -> str:
    size = f'width="{panel.width}" height="{geometry.PANEL_HEIGHT}"'
    return f'<rect {size} rx="10" fill="{theme.panel}"/>' + "".join(
        f'<g transform="translate({piece.x:g} {piece.y:g})">{piece.markup}</g>'
        for piece in panel.pieces
    )


def to_png(frame: Frame, theme: Theme = LIGHT, zoom: int = 2) -> bytes:
    svg = to_svg(frame, theme)
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, font_dirs=[str(FONT_FOLDER)], zoom=zoom))


def _line(
    text: str,
    baseline: int,
    size: int = SMALL,
    tone: Tone = Tone.MUTED,
    bold: bool = False,
    x: float = geometry.MARGIN,
    room: float = geometry.STAGE_WIDTH,
) -> str:
    shown = escape(shorten(printable(text), room, size, bold))
    style = f'class="ink-{tone}" font-size="{size}" font-weight="{700 if bold else 400}"'
    return f'<text x="{x:g}" y="{baseline}" {style}>{shown}</text>'
