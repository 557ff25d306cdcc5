"""The cycles that payments follow, and the unbroken stretches of payments on each.

Due dates are numbered as *slots*, so that those of one schedule are evenly spaced. For a cycle of
days, the slot is the day number. For a cycle of months it is `35 × month + place`, where the place
is a day of the month or a weekday such as the third Wednesday. Then the scan that finds runs
finds schedules too.
"""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from mining.algorithms.runs import scan, steps_to_scan
from mining.results.recurrences import RecurringQuery

DAYS, MONTHS, WEEKDAYS = "days", "months", "weekdays"  # what a cycle counts in

MONTHLY_NAMES = {1: "monthly", 2: "two-monthly", 3: "quarterly", 6: "half-yearly", 12: "yearly"}
WEEKDAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEK_NAMES = ("first", "second", "third", "fourth", "last")

_USUAL_MONTHS = (1, 3, 12)
_USUAL_DAYS = (7, 14, 28)
_LAST_WEEK = WEEK_NAMES.index("last")
_SLOTS_A_MONTH = len(WEEK_NAMES) * len(WEEKDAY_NAMES)
_SHORTEST_MONTH = 28
_DAYS_A_MONTH = 365.25 / 12
_LAST_DAY = date.max.toordinal()


class Cycle(NamedTuple):
    every: int
    unit: str = DAYS

    @property
    def in_months(self) -> bool:
        return self.unit != DAYS

    @property
    def step(self) -> int | str:
        return MONTHLY_NAMES[self.every] if self.in_months else self.every

    @property
    def stride(self) -> int:
        """From one slot of a schedule to the next."""
        return self.every * _SLOTS_A_MONTH if self.in_months else self.every

    @property
    def days(self) -> float:
        """From one due date to the next, on average."""
        return self.every * _DAYS_A_MONTH if self.in_months else self.every

    @property
    def usual(self) -> bool:
        """Is it one of the few cycles that billing uses?"""
        return self.in_months or self.every in _USUAL_DAYS

    def allowed(self, query: RecurringQuery) -> int:
        """How many days late a payment of a stretch may be."""
        return query.max_late if self.in_months else query.max_late_weekly * self.usual

    def leeway(self, query: RecurringQuery) -> int:
        """How many days early or late a payment of a loose fit may be."""
        if self.days < _SHORTEST_MONTH:
            return self.allowed(query)
        return min(query.max_late, self.reach)

    @property
    def reach(self) -> int:
        """The most days from a due date at which a payment can still be said to be for it."""
        return (min(int(self.days), _SHORTEST_MONTH) - 1) // 2

    def due(self, slot: int) -> int:
        """The day number of a slot. The 31st of a short month is its last day."""
        return _due_in_month(slot, self.unit) if self.in_months else slot

    def slots_on(self, day: int) -> Sequence[int]:
        """The slots that are due on a day."""
        return _slots_in_month(day, self.unit) if self.in_months else (day,)

    def in_words(self, slot: int) -> str:
        """The schedule that holds a slot."""
        if not self.in_months:
            return f"every {self.every:,} days" if self.every > 1 else "every day"
        place = slot % _SLOTS_A_MONTH
        if self.unit == WEEKDAYS:
            return f"{self.step} on the {WEEK_NAMES[place // 7]} {WEEKDAY_NAMES[place % 7]}"
        return f"{self.step} on the {ordinal(place)}"


class Stretch(NamedTuple):
    """Payments on the due dates of one schedule. Only a loose fit has early or missed ones."""

    cycle: Cycle
    slots: Sequence[int]
    days: tuple[int, ...]
    lateness: tuple[int, ...]  # below zero for an early payment

    @classmethod
    def of(cls, cycle: Cycle, slots: Sequence[int], days: tuple[int, ...]) -> Stretch:
        return cls(cycle, slots, days, tuple(map(int.__sub__, days, map(cycle.due, slots))))

    @property
    def next_due(self) -> int:
        return self.due_after(-1)

    @property
    def missed(self) -> int:
        """How many due dates between the first and the last went unpaid."""
        return (self.slots[-1] - self.slots[0]) // self.cycle.stride + 1 - len(self.slots)

    def due_after(self, place: int) -> int:
        """The due date that follows one of the payments."""
        return self.cycle.due(self.slots[place] + self.cycle.stride)

    def in_words(self) -> str:
        return self.cycle.in_words(self.slots[0])


def ordinal(day: int) -> str:
    """
    >>> ordinal(2), ordinal(12), ordinal(31)
    ('2nd', '12th', '31st')
    """
    ending = "th" if 3 < day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{day}{ending}"


Timetable = tuple[Cycle, Mapping[int, int]]  # a cycle, and how late each of its slots was paid


def timetables(query: RecurringQuery, days: Sequence[int]) -> list[Timetable]:
    """The cycles that are worth scanning for these rising days."""
    found: list[Timetable] = []
    if query.events.dated:
        monthly = _lateness(days, query.max_late, MONTHS)
        found += [(Cycle(every, MONTHS), monthly) for every in _USUAL_MONTHS]
    weekly = _lateness(days, query.max_late_weekly, DAYS)
    found += [(Cycle(every), weekly) for every in _USUAL_DAYS]
    exactly = dict.fromkeys(days, 0)
    other_steps = (step for step in steps_to_scan(days, query.max_step) if step not in _USUAL_DAYS)
    return found + [(Cycle(step), exactly) for step in other_steps]


def stretches(tables: Iterable[Timetable], min_length: int) -> Iterator[Stretch]:
    """Every candidate for a schedule."""
    for cycle, lateness in tables:
        yield from _unbroken(cycle, list(lateness), lateness, min_length)


def _unbroken(
    cycle: Cycle, slots: Sequence[int], lateness: Mapping[int, int], min_length: int
) -> Iterator[Stretch]:
    """The longest stretches, and within each the shorter ones that are more punctual."""
    stride = cycle.stride
    if len(slots) < min_length or slots[-1] - slots[0] < stride * (min_length - 1):
        return
    for run in scan(slots, stride, min_length):
        late = tuple(map(lateness.__getitem__, run))
        days = tuple(map(int.__add__, map(cycle.due, run), late))
        yield Stretch(cycle, run, days, late)
        if (worst := max(late)) > min(late):
            punctual = [slot for slot in run if lateness[slot] < worst]
            yield from _unbroken(cycle, punctual, lateness, min_length)


def _lateness(days: Iterable[int], allowed: int, unit: str) -> dict[int, int]:
    """Each slot that some payment could be for, in order, and how late its first payment is."""
    found: dict[int, int] = {}
    for day in days:
        for late in range(allowed, -1, -1):
            for slot in _slots_in_month(day - late, unit) if unit == MONTHS else (day - late,):
                found.setdefault(slot, late)
    return found


@lru_cache(maxsize=20_000)
def _slots_in_month(day: int, unit: str) -> Sequence[int]:
    if not 1 <= day <= _LAST_DAY:
        return ()
    due = date.fromordinal(day)
    month = (due.year * 12 + due.month - 1) * _SLOTS_A_MONTH
    if unit == MONTHS:
        is_last = due.day == monthrange(due.year, due.month)[1]
        return range(month + due.day, month + (31 if is_last else due.day) + 1)
    slots = range(month + due.weekday(), month + _SLOTS_A_MONTH, 7)
    return [slot for slot in slots if _due_in_month(slot, unit) == day]


@lru_cache(maxsize=20_000)
def _due_in_month(slot: int, unit: str) -> int:
    months, place = divmod(slot, _SLOTS_A_MONTH)
    year, month = months // 12, months % 12 + 1
    if not date.min.year <= year <= date.max.year:
        return _LAST_DAY + _SLOTS_A_MONTH if year > 0 else -_SLOTS_A_MONTH
    first_weekday, length = monthrange(year, month)
    if unit == MONTHS:
        return date(year, month, min(place, length)).toordinal()
    week, weekday = divmod(place, 7)
    days = range(1 + (weekday - first_weekday) % 7, length + 1, 7)
    return date(year, month, days[-1 if week == _LAST_WEEK else week]).toordinal()
