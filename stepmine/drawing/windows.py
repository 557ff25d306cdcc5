"""Chooses the part of a long list that is in view, and counts the rest."""

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Rect


def page(count: int, size: int, active: int | None = None) -> range:
    """The page of `size` things that holds the active one.

    >>> page(10, 4), page(10, 4, active=9)
    (range(0, 4), range(8, 10))
    """
    start = (active or 0) // size * size
    return range(start, min(start + size, count))


def window(count: int, room: int, active: int | None = None) -> range:
    """Which of `count` rows to show in `room` lines, leaving a line for each hidden end.

    The window turns a page at a time, so that rows keep their place from step to step.

    >>> window(4, 5), window(20, 5, active=3), window(20, 5, active=4), window(20, 5, active=19)
    (range(0, 4), range(0, 4), range(4, 7), range(16, 20))
    """
    if count <= room:
        return range(count)
    page = max(1, room - 2)
    if active is None or active <= page:
        return range(page + 1)
    start = active - (active - 1) % page
    return (
        range(count - page - 1, count) if start + page + 1 >= count else range(start, start + page)
    )


def rows_in_view(
    canvas: Canvas, area: Rect, count: int, pitch: float, active: int | None = None
) -> dict[int, Rect]:
    """The places of the rows in a window, with a count of the others written at each end."""
    shown = window(count, int(area.height // pitch), active)
    first = shown.start - (shown.start > 0)  # the count above takes the place of one row
    if shown.start:
        canvas.note(area.x, area.row(0, pitch).centre[1], f"+ {shown.start:,} above")
    if below := count - shown.stop:
        canvas.note(area.x, area.row(shown.stop - first, pitch).centre[1], f"+ {below:,} more")
    return {index: area.row(index - first, pitch) for index in shown}
