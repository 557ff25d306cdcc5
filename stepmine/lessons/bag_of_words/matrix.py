"""Vectors as rows of cells, under the terms of the vocabulary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect, widened
from stepmine.drawing.text import SMALL, TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone
from stepmine.lessons.bag_of_words.wording import (
    BagRun,
)

_NARROWEST, _WIDEST = 48, 150
_HEADING_LINE = 25
_MOST_COLUMNS = 16


@dataclass(frozen=True)
class Line:
    """A row of the picture: a vector, or a figure for each term if it is not `boxed`."""

    label: str
    cell: Callable[[int], tuple[str, Tone]]  # by column
    active: bool = False
    boxed: bool = True


def draw_matrix(
    canvas: Canvas,
    area: Rect,
    run: BagRun,
    lines: Sequence[Line],
    preferred: Sequence[int],
    active: int | None = None,
) -> Rect | None:
    """Draw every column if there is room, and otherwise a page of those `preferred`.

    Returns the place of the active column.
    """
    terms = run.result.vocabulary
    indent = min(max(text_width(line.label, bold=True) for line in lines), 110) + 12
    room = area.width - indent
    columns, widths, levels = _layout(terms, room, preferred, active)
    if len(columns) < len(terms):
        canvas.corner(f"{len(columns):,} of the {len(terms):,} terms")
    top = area.y + levels * _HEADING_LINE + 12
    pitch = min((area.bottom - top) / len(lines), 112)
    height = min(pitch - 6, 88)
    texts = {line.cell(column)[0] for line in lines if line.boxed for column in columns}
    size = _type_size(max(texts, key=len, default=""), min(widths, default=0) - 6, height)
    lit = None
    lefts = list(accumulate(widths, initial=area.x + indent))
    for place, column in enumerate(columns):
        x, width, now = lefts[place], widths[place], column == active
        y = area.y + 4 + _HEADING_LINE * (place % levels)
        if now:
            lit = Rect(x, y - 4, width, top + pitch * (len(lines) - 1) + height + 8 - y)
            below = top - 4 if levels > 1 else lit.y  # a staggered heading is wider than its column
            canvas.box(lit._replace(y=below, height=lit.bottom - below), Tone.FOCUS, key="column")
        if levels > 1 and not place % levels:
            canvas.line([(x + width / 2, y + 26), (x + width / 2, top - 2)], Tone.MUTED)
        tone, span = Tone.FOCUS if now else Tone.PLAIN, levels * width - 6
        canvas.text(
            x + width / 2, y + 12, terms[column], tone, bold=now, align="middle", width=span
        )
        for row, line in enumerate(lines):
            cell = Rect(x + 3, top + row * pitch, width - 6, height)
            text, tone = line.cell(column)
            if line.boxed:
                bold = tone is Tone.CURRENT and size > SMALL
                canvas.chip(cell, text, tone, bold=bold, size=size, dashed=not text)
            else:
                canvas.text(*cell.centre, text, tone, bold=now, align="middle", width=width - 4)
    for row, line in enumerate(lines):
        tone, y = Tone.FOCUS if line.active else Tone.MUTED, top + row * pitch + height / 2
        canvas.text(area.x, y, line.label, tone, bold=line.boxed, width=indent - 8)
    return lit


def _type_size(text: str, width: float, height: float) -> int:
    sizes = (28, TEXT_SIZE) if height >= 56 else (TEXT_SIZE,)
    return next((s for s in sizes if text_width(text, s, bold=True) <= width - 8), SMALL)


def _layout(
    terms: Sequence[str], room: float, preferred: Sequence[int], active: int | None
) -> tuple[list[int], list[float], int]:
    """The columns to show, their widths, and how many lines their headings alternate over."""

    def needed(column: int) -> float:
        return min(max(text_width(terms[column], bold=True) + 10, _NARROWEST + 8), _WIDEST)

    def stretched(columns: list[int]) -> tuple[list[int], list[float], int]:
        return columns, widened(list(map(needed, columns)), room), 1

    if len(terms) <= _MOST_COLUMNS:
        every = list(range(len(terms)))
        if sum(map(needed, every)) <= room:
            return stretched(every)
        pitch = (room - 20) / len(terms)
        if pitch >= max(_NARROWEST, max(map(needed, every)) / 2):
            return every, [pitch] * len(terms), 2
    page: list[int] = []
    used = 0.0
    for column in preferred:
        if used + needed(column) > room:
            if active is None or active in page:
                break
            page, used = [], 0.0
        page.append(column)
        used += needed(column)
    return stretched(sorted(page))
