"""An amount as a bar, against the minimum that it must reach."""

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone

_MOST_CELLS = 30
_OVERHANG = 6  # of the minimum's mark


def meter(
    canvas: Canvas, bar: Rect, amount: int, total: int, minimum: float, tone: Tone, label: str = ""
) -> None:
    """Fill `amount` of `total`, in cells if they are few. The label goes under the minimum."""
    unit = bar.width / max(total, 1)
    if 0 < total <= _MOST_CELLS:
        for cell in range(total):
            place = bar._replace(x=bar.x + cell * unit, width=unit).grown(-1)
            canvas.box(place, tone if cell < amount else Tone.PLAIN, radius=3)
    else:
        canvas.box(bar, radius=3)
        if amount:
            canvas.box(bar._replace(width=max(amount * unit, 3)), tone, radius=3)
    x = bar.x + minimum * unit
    canvas.line([(x, bar.y - _OVERHANG), (x, bar.bottom + _OVERHANG)], Tone.OTHER, weight=3)
    half = text_width(label, SMALL, bold=True) / 2
    middle = min(max(x, bar.x + half), bar.right - half)
    canvas.text(middle, bar.bottom + 18, label, Tone.OTHER, bold=True, size=SMALL, align="middle")
