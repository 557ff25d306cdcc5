"""Words in boxes, flowing from left to right. Those that do not fit are folded into a count."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, TEXT_SIZE, text_width
from stepmine.drawing.theme import Tone

CHIP_HEIGHT = 34
CHIP_GAP = 6
_WIDEST_CHIP = 560


@dataclass(frozen=True)
class Chip:
    text: str
    tone: Tone = Tone.PLAIN
    bold: bool = False
    dashed: bool = False
    struck: bool = False
    key: str = ""


def chip_height(size: int) -> float:
    return CHIP_HEIGHT * size / TEXT_SIZE


def lines_height(lines: int) -> float:
    """The room that some lines of chips need."""
    return lines * (CHIP_HEIGHT + CHIP_GAP) - CHIP_GAP


def chip_width(text: str, size: int = TEXT_SIZE) -> float:
    """Measured in bold, so that a chip keeps its size when it comes into focus."""
    return min(max(text_width(text, size, bold=True) + 0.9 * size, chip_height(size)), _WIDEST_CHIP)


def chips(
    canvas: Canvas,
    area: Rect,
    count: int,
    chip: Callable[[int], Chip],
    active: int | None = None,
    size: int = TEXT_SIZE,
    empty: str = "",
) -> dict[int, Rect]:
    """Draw `chip(i)` for as many as fit, the active one among them, and return their places."""
    if not count:
        canvas.text(area.x, area.y + chip_height(size) / 2, empty, Tone.MUTED, width=area.width)
    fold_width = text_width(f"+ {count:,}", SMALL) + 16
    first = 0
    places = _flow(area, range(count), chip, fold_width, size)
    if active is not None and active not in places:
        page = max(1, len(places) // 2)  # whole pages keep chips still from step to step
        for first in (active - active % page, active):
            places = _flow(area, range(first, count), chip, fold_width, size)
            if active in places:
                break
        if first > 1 and count - 1 in places:  # the last page is filled from the one before

            def reaches_the_end(start: int) -> bool:
                return count - 1 in _flow(area, range(start, count), chip, fold_width, size)

            first = bisect_left(range(first), True, lo=1, key=reaches_the_end)
            places = _flow(area, range(first, count), chip, fold_width, size)
    for index, place in places.items():
        look = chip(index)
        canvas.chip(
            place,
            look.text,
            look.tone,
            bold=look.bold,
            size=size,
            dashed=look.dashed,
            struck=look.struck,
            key=look.key,
        )
    if first:
        draw_fold(canvas, Rect(area.x, area.y, fold_width, chip_height(size)), first)
    if after := count - first - len(places):
        last = places[first + len(places) - 1]
        draw_fold(canvas, Rect(last.right + CHIP_GAP, last.y, fold_width, chip_height(size)), after)
    return places


def chip_list(
    canvas: Canvas, area: Rect, some: Sequence[Chip], active: int | None = None, empty: str = ""
) -> dict[int, Rect]:
    """`chips` for a list that is short enough to be made whole."""
    return chips(canvas, area, len(some), some.__getitem__, active, empty=empty)


def _flow(
    area: Rect, indices: range, chip: Callable[[int], Chip], fold_width: float, size: int
) -> dict[int, Rect]:
    """Place chips until the area is full, with room for a fold at each end that hides some."""
    places: dict[int, Rect] = {}
    fold, height = fold_width + CHIP_GAP, chip_height(size)
    x, y = area.x + fold * (indices.start > 0), area.y
    for index in indices:
        width = min(chip_width(chip(index).text, size), area.width)
        more_lines = y + 2 * height + CHIP_GAP <= area.bottom
        if x + width > area.right and more_lines and places:
            x, y = area.x, y + height + CHIP_GAP
        if x + width > area.right and places:
            break
        places[index] = Rect(x, y, min(width, area.right - x), height)
        x += width + CHIP_GAP
    if len(places) < len(indices):
        while len(places) > 1 and places[max(places)].right + fold > area.right:
            places.popitem()
        last = places[max(places)]
        places[max(places)] = last._replace(width=min(last.width, area.right - fold - last.x))
    return places


def draw_fold(canvas: Canvas, place: Rect, hidden: int) -> None:
    """A dashed pill that stands for what is hidden."""
    canvas.chip(place, f"+ {hidden:,}", Tone.MUTED, size=SMALL, dashed=True, pill=True)
