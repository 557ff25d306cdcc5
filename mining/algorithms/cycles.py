"""The cycles that payments follow, and the unbroken stretches of payments on each.

Due dates are numbered as *slots*, so that those of one schedule are evenly spaced: by the day
number for a cycle of days, and by `32 × month + day of the month` for a cycle of months. Then the
scan that finds runs finds schedules too.
"""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from mining.algorithms.runs import scan, steps_to_scan
from mining.results.recurrences import RecurringQuery

_MONTHS = {1: "monthly", 3: "quarterly", 12: "yearly"}
_WEEKS = (7, 14, 28)
_SLOTS_A_MONTH = 32
_LAST_DAY = date.max.toordinal()


class Cycle(NamedTuple):
    every: int
    in_months: bool = False

    @property
    def step(self) -> int | str:
        return _MONTHS[self.every] if self.in_months else self.every

    @property
    def usual(self) -> bool:
        """Is it one of the few cycles that billing uses?"""
        return self.in_months or self.every in _WEEKS

    def allowed(self, query: RecurringQuery) -> int:
        """How many days late a payment may be."""
        return query.max_late if self.in_months else query.max_late_weekly * self.usual

    def due(self, slot: int) -> int:
        """The day number of a slot. The 31st of a short month is its last day."""
        return _due_in_month(slot) if self.in_months else slot


class Stretch(NamedTuple):
    """Payments on consecutive due dates of one schedule."""

    cycle: Cycle
    slots: range
    days: tuple[int, ...]
    lateness: tuple[int, ...]

    @property
    def next_due(self) -> int:
        return self.cycle.due(self.slots[-1] + self.slots.step)

    def in_words(self) -> str:
        if not self.cycle.in_months:
            return f"every {self.cycle.every:,} days" if self.cycle.every > 1 else "every day"
        day = self.slots.start % _SLOTS_A_MONTH
        ending = "th" if 3 < day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
        return f"{self.cycle.step} on the {day}{ending}"


Timetable = tuple[Cycle, Mapping[int, int]]  # a cycle, and how late each of its slots was paid


def timetables(query: RecurringQuery, days: Sequence[int]) -> list[Timetable]:
    """The cycles that are worth scanning for these rising days."""
    found: list[Timetable] = []
    if query.events.dated:
        monthly = _lateness(days, query.max_late, in_months=True)
        found += [(Cycle(every, in_months=True), monthly) for every in _MONTHS]
    weekly = _lateness(days, query.max_late_weekly, in_months=False)
    found += [(Cycle(every), weekly) for every in _WEEKS]
    exactly = dict.fromkeys(days, 0)
    other_steps = (step for step in steps_to_scan(days, query.max_step) if step not in _WEEKS)
    return found + [(Cycle(step), exactly) for step in other_steps]


def stretches(tables: Iterable[Timetable], min_length: int) -> Iterator[Stretch]:
    """Every candidate for a schedule."""
    for cycle, lateness in tables:
        yield from _unbroken(cycle, list(lateness), lateness, min_length)


def _unbroken(
    cycle: Cycle, slots: Sequence[int], lateness: Mapping[int, int], min_length: int
) -> Iterator[Stretch]:
    """The longest stretches, and within each the shorter ones that are more punctual."""
    stride = cycle.every * _SLOTS_A_MONTH if cycle.in_months else cycle.every
    if len(slots) < min_length or slots[-1] - slots[0] < stride * (min_length - 1):
        return
    for run in scan(slots, stride, min_length):
        late = tuple(map(lateness.__getitem__, run))
        days = tuple(map(int.__add__, map(cycle.due, run), late))
        yield Stretch(cycle, run, days, late)
        if (worst := max(late)) > min(late):
            punctual = [slot for slot in run if lateness[slot] < worst]
            yield from _unbroken(cycle, punctual, lateness, min_length)


def _lateness(days: Iterable[int], allowed: int, in_months: bool) -> dict[int, int]:
    """Each slot that some payment could be for, in order, and how late its first payment is."""
    found: dict[int, int] = {}
    for day in days:
        for late in range(allowed, -1, -1):
            for slot in _slots_in_month(day - late) if in_months else (day - late,):
                found.setdefault(slot, late)
    return found


@lru_cache(maxsize=20_000)
def _slots_in_month(day: int) -> range:
    if day < 1:
        return range(0)
    due = date.fromordinal(day)
    month = (due.year * 12 + due.month - 1) * _SLOTS_A_MONTH
    last = 31 if due.day == monthrange(due.year, due.month)[1] else due.day
    return range(month + due.day, month + last + 1)


@lru_cache(maxsize=20_000)
def _due_in_month(slot: int) -> int:
    months, day = divmod(slot, _SLOTS_A_MONTH)
    year, month = months // 12, months % 12 + 1
    if not date.min.year <= year <= date.max.year:
        return _LAST_DAY + _SLOTS_A_MONTH if year > 0 else -_SLOTS_A_MONTH
    return date(year, month, min(day, monthrange(year, month)[1])).toordinal()
