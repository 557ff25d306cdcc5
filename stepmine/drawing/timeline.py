"""Things along a line of time: marks, arcs, brackets and labels that never collide."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Point
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone

_LABEL_GAP = 4
_WIDEST_LABEL = 200
_BRACKET_DEPTH = 9


class Axis(NamedTuple):
    """Puts the whole numbers from `low` to `high` between `left` and `right`."""

    left: float
    right: float
    low: int
    high: int

    def x(self, value: int) -> float:
        """A value beyond either end is put at that end."""
        inside = min(max(value, self.low), self.high)
        return self.left + (inside - self.low) / max(self.high - self.low, 1) * self.width

    @property
    def width(self) -> float:
        return self.right - self.left

    def holds(self, value: int) -> bool:
        return self.low <= value <= self.high

    def spaced(self, values: Sequence[int], pixels: int) -> list[int]:
        """Those of the rising `values` that are in view and at least `pixels` apart.

        >>> Axis(0, 100, 0, 1000).spaced(range(10**9), 25)
        [0, 250, 500, 750, 1000]
        """
        gap = max(1, -(-(self.high - self.low) * pixels // int(self.width)))
        place, end = bisect_left(values, self.low), bisect_right(values, self.high)
        shown = []
        while place < end:
            shown.append(values[place])
            place = bisect_left(values, values[place] + gap, place, end)
        return shown


class Label(NamedTuple):
    x: float
    text: str
    tone: Tone = Tone.MUTED
    bold: bool = False


def labels(canvas: Canvas, y: float, wanted: Iterable[Label], left: float = 6) -> None:
    """Write labels along one line, leaving out any that would touch an earlier one."""
    taken: list[tuple[float, float]] = []
    for label in wanted:
        half = min(text_width(label.text, SMALL, label.bold), _WIDEST_LABEL) / 2
        x = min(max(label.x, left + half), canvas.width - 6 - half)
        if all(abs(x - other) >= half + reach + _LABEL_GAP for other, reach in taken):
            taken.append((x, half))
            canvas.text(
                x,
                y,
                label.text,
                label.tone,
                size=SMALL,
                bold=label.bold,
                align="middle",
                width=_WIDEST_LABEL,
            )


def marks(
    canvas: Canvas,
    axis: Axis,
    y: float,
    values: Sequence[int],
    tone: Tone,
    radius: float = 6,
    hollow: bool = False,
) -> None:
    """A dot for each of the rising `values`. Crowded dots shrink, and then merge."""
    shown = axis.spaced(values, 4)
    radius = max(2.5, min(radius, axis.width / (2.6 * len(shown) + 1)))
    for value in shown:
        canvas.dot((axis.x(value), y), radius, tone, hollow=hollow)


def lane(
    canvas: Canvas, axis: Axis, y: float, values: Sequence[int], tone: Tone, dashed: bool = False
) -> None:
    """Rising values as beads on a string."""
    if values[0] <= axis.high and values[-1] >= axis.low:
        canvas.line([(axis.x(values[0]), y), (axis.x(values[-1]), y)], tone, dashed=dashed)
        marks(canvas, axis, y, values, tone, hollow=dashed)


def arc(
    canvas: Canvas, start: Point, end: Point, tone: Tone, rise: float, dashed: bool = False
) -> None:
    """A curve between two points, bowed by `rise` upwards, or sideways if it runs down."""
    (x0, y0), (x1, y1) = start, end
    across, up = (0, 2 * rise) if abs(x1 - x0) >= abs(y1 - y0) else (2 * rise, 0)
    bend = (x0 + x1) / 2 + across, (y0 + y1) / 2 - up
    canvas.line([start, bend, end], tone, curved=True, dashed=dashed)


def hops(
    canvas: Canvas, axis: Axis, y: float, values: Sequence[int], tone: Tone, dashed: bool = False
) -> None:
    """An arc from each of the rising `values` to the next, as far as they are in view."""
    first = max(bisect_left(values, axis.low) - 1, 0)
    in_view = values[first : bisect_right(values, axis.high) + 1]
    if len(in_view) * 5 > axis.width:  # too fine to see
        return
    for start, end in pairwise(map(axis.x, in_view)):
        if end - start > 2:
            arc(canvas, (start, y), (end, y), tone, min(16 + (end - start) / 2.4, 140), dashed)


def bracket(
    canvas: Canvas, left: float, right: float, y: float, tone: Tone, dashed: bool = False
) -> None:
    """A square bracket that hangs from y, under the stretch that it measures."""
    inset = min(2, (right - left) / 4)
    left, right, foot = left + inset, right - inset, y + _BRACKET_DEPTH
    canvas.line([(left, y), (left, foot), (right, foot), (right, y)], tone, dashed=dashed, weight=2)
