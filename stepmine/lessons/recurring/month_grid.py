"""A calendar with a row for each month, on which a monthly schedule is a straight line down."""

import math
from bisect import bisect_left
from calendar import monthrange
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from mining.algorithms.cycles import Stretch
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Point
from stepmine.drawing.theme import Tone
from stepmine.drawing.timeline import Label, arc, labels
from stepmine.lessons.recurring.wording import EventRun, month_name

_LEFT, _TOP = 116, 78
_FOUR_WEEKS = 28  # the length of a row when the days are only numbers
_MOST_ROWS = 38
_ROWS_A_PAGE = 12
_MOST_PITCH = 54
_MOST_DAYS = 400
_LABEL_HEIGHT = 22


class MonthGrid:
    """The rows that hold one payee's days and go on `until` a due date, or a page round `focus`."""

    def __init__(
        self, canvas: Canvas, run: EventRun, days: Sequence[int], until: int, focus: int
    ) -> None:
        self._canvas, self._dated = canvas, run.data.dated
        first, last = self._cell(days[0])[0], max(self._cell(days[-1])[0] + 1, self._cell(until)[0])
        if last - first >= _MOST_ROWS or len(days) > _MOST_DAYS:
            first += (self._cell(focus)[0] - first) // _ROWS_A_PAGE * _ROWS_A_PAGE
            last = first + _ROWS_A_PAGE + 1
        self._rows = range(
            first, min(last + 1, date.max.year * 12 + 12) if self._dated else last + 1
        )
        self._pitch = min((canvas.area.bottom - _TOP) / len(self._rows), _MOST_PITCH)
        self._column = (canvas.area.right - _LEFT) / (31 if self._dated else _FOUR_WEEKS)
        self._radius = min(8.0, self._pitch / 2 - 1)
        self._draw_rows()
        if hidden := len(days) - len(self._in_view(days)):
            canvas.corner(f"+ {hidden:,} outside these rows")

    def dots(self, days: Sequence[int], tone: Tone) -> None:
        for day in dict.fromkeys(self._in_view(days)):
            self._canvas.dot(self._point(day), self._radius, tone)

    def stretch(self, stretch: Stretch, tone: Tone, paid: int | None = None) -> None:
        """Payments joined one to the next. With `paid`, that many, and then the next due date.

        One that slipped into the next row is joined by its due date, to keep the line unbroken.
        """
        days, knots = stretch.days[:paid], []
        for day, late in zip(days, stretch.lateness, strict=False):
            slipped = self._cell(day)[0] != self._cell(day - late)[0]
            knots.append(day - late * slipped)
            if slipped and len(self._in_view(sorted([day, day - late]))) == 2:
                self._tie(day - late, day, tone)
        for start, end in pairwise(self._in_view(knots)):
            self._link(start, end, tone, dashed=False)
        self.dots(days, tone)
        if paid:
            due = stretch.due_after(paid - 1)
            self.ring(due, tone)
            if len(self._in_view([knots[-1], due])) == 2:
                self._link(knots[-1], due, tone, dashed=True)

    def ring(self, day: int, tone: Tone) -> None:
        if self._in_view([day]):
            self._canvas.dot(self._point(day), self._radius + 3, tone, hollow=True)

    def _tie(self, due: int, paid: int, tone: Tone) -> None:
        """A thin line from a due date to its payment, which runs between the two rows."""
        (x, y), (to_x, to_y) = self._point(due), self._point(paid)
        between = (y + to_y) / 2
        path = [(x, y), (x, between), (to_x, between), (to_x, to_y)]
        self._canvas.line(path, tone, weight=1, dashed=True)

    def _link(self, start: int, end: int, tone: Tone, dashed: bool) -> None:
        a, b = self._point(start), self._point(end)
        # A link along a row, or past other rows, bows to clear the payments between.
        next_row = self._cell(end)[0] - self._cell(start)[0] == 1
        arc(self._canvas, a, b, tone, 0 if next_row else 9, dashed)

    def _cell(self, day: int) -> tuple[int, int]:
        if not self._dated:
            return divmod(day, _FOUR_WEEKS)
        given = date.fromordinal(min(max(day, 1), date.max.toordinal()))
        return given.year * 12 + given.month - 1, given.day - 1

    def _in_view(self, days: Sequence[int]) -> Sequence[int]:
        start, stop = (
            bisect_left(days, row, key=lambda day: self._cell(day)[0])
            for row in (self._rows.start, self._rows.stop)
        )
        return days[start:stop]

    def _point(self, day: int) -> Point:
        row, column = self._cell(day)
        return self._x(column), _TOP + self._pitch * (row - self._rows.start + 0.5)

    def _x(self, column: int) -> float:
        return _LEFT + self._column * (column + 0.5)

    def _draw_rows(self) -> None:
        canvas = self._canvas
        columns = (0, 4, 9, 14, 19, 24, 30) if self._dated else (0, 7, 14, 21)
        names = (str(column + 1) if self._dated else f"+{column}" for column in columns)
        labels(canvas, _TOP - 14, map(Label, map(self._x, columns), names))
        foot = _TOP + self._pitch * len(self._rows)
        for x in map(self._x, columns):
            canvas.line([(x, _TOP), (x, foot)], Tone.MUTED, weight=0.6)
        every = math.ceil(_LABEL_HEIGHT / self._pitch)  # label only as many rows as have room
        for place, row in enumerate(self._rows):
            y = _TOP + self._pitch * (place + 0.5)
            name, length = f"day {row * _FOUR_WEEKS}", _FOUR_WEEKS
            if self._dated:
                month = date(row // 12, row % 12 + 1, 1)
                name, length = month_name(month), monthrange(month.year, month.month)[1]
            canvas.line([(self._x(0), y), (self._x(length - 1), y)], Tone.MUTED)
            if place % every == 0:
                canvas.note(canvas.area.x, y, name, width=_LEFT - 20)
