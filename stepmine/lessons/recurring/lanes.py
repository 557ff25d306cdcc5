"""Lanes: one run, schedule or payee to a row, all on the same axis of time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Axis, lane, marks
from stepmine.drawing.windows import rows_in_view

_LEAST_PITCH, _MOST_PITCH = 34, 52


class Lane(NamedTuple):
    label: str
    days: Sequence[int] = ()  # a lane without days is a heading
    tone: Tone = Tone.PLAIN
    joined: bool = True
    hidden: bool = False
    next_due: int | None = None
    key: str = ""


def roomy_pitch(height: float, count: int) -> float:
    return max(_LEAST_PITCH, min(_MOST_PITCH, height // max(count, 1)))


def draw_lanes(
    canvas: Canvas,
    area: Rect,
    axis: Axis,
    count: int,
    lane_at: Callable[[int], Lane],
    active: int | None = None,
    roomy: bool = False,
) -> None:
    """Draw the lanes in view. If `roomy`, a few spread out, which suits a list that is final."""
    pitch = roomy_pitch(area.height, count) if roomy else _LEAST_PITCH
    for place, row in rows_in_view(canvas, area, count, pitch, active).items():
        _draw(
            canvas,
            Rect(row.x, row.centre[1] - 15, row.width, 30),
            axis,
            lane_at(place),
            place == active,
        )


def _draw(canvas: Canvas, row: Rect, axis: Axis, look: Lane, active: bool) -> None:
    y = row.centre[1]
    if not look.days:
        canvas.text(row.x, y, look.label, look.tone, bold=True)
        return
    with canvas.group(look.key, (row.x, y)):
        if active:
            canvas.box(row.grown(8), look.tone)
        ink = look.tone if active or look.hidden else Tone.PLAIN
        room = axis.left - row.x - 10
        canvas.text(row.x, y, look.label, ink, size=SMALL, width=room, struck=look.hidden)
        if look.joined:
            lane(canvas, axis, y, look.days, look.tone, dashed=look.hidden)
        else:
            marks(canvas, axis, y, look.days, look.tone, radius=5)
        if look.next_due is not None and axis.holds(look.next_due):
            due = axis.x(look.next_due)
            canvas.line([(axis.x(look.days[-1]), y), (due - 6, y)], look.tone, dashed=True)
            canvas.dot((due, y), 6, look.tone, hollow=True)
        if look.days[-1] < axis.low or look.days[0] > axis.high:
            where = "← earlier" if look.days[-1] < axis.low else "later →"
            canvas.note(axis.left + axis.width / 2, y, where)
