"""The question of which events recur, and its answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from mining import thresholds
from mining.coerce import as_events
from mining.datasets import Events
from mining.errors import InputError, SettingError
from mining.payees import by_payee
from mining.results import Cell, Result, no_cycle_search
from mining.thresholds import Threshold
from mining.words import counted

if TYPE_CHECKING:
    import pandas as pd

MODES = ("runs", "split", "calendar")
MOST_VALUES_TO_SPLIT = 60  # by default: above it, the best split takes too long to prove

_MOST_DIGITS = 30
_LATEST_MONTHLY, _LATEST_WEEKLY = 14, 3  # any later, and a payment is early for the next date
_VALUES_IN_A_CELL = 40
_BLOCK = 10_000  # runs written out at a time


def default_mode(events: Events) -> str:
    if events.dated:
        return "calendar"
    return "split" if len(set(events.values)) <= MOST_VALUES_TO_SPLIT else "runs"


@dataclass(frozen=True, eq=False)
class RecurringQuery:
    """Which of these events come at regular intervals? A date is worked on as its day number."""

    events: Events
    mode: str
    max_step: int
    min_length: int
    max_late: int
    max_late_weekly: int
    time_limit: float
    max_patterns: int

    @classmethod
    def of(
        cls,
        events: Events | Iterable[Any],
        mode: str,
        max_step: Threshold,
        min_length: Threshold,
        max_late: Threshold,
        max_late_weekly: Threshold,
        time_limit: Threshold,
        max_patterns: int,
    ) -> RecurringQuery:
        """Check the user's arguments."""
        data = as_events(events)
        if mode not in (*MODES, "auto"):
            raise SettingError("The mode must be runs, split, calendar or auto.")
        query = cls(
            data,
            default_mode(data) if mode == "auto" else mode,
            thresholds.whole(max_step, "maximum step width"),
            thresholds.whole(min_length, "minimum length", least=3),
            thresholds.whole(max_late, "lateness", least=0),
            thresholds.whole(max_late_weekly, "weekly lateness", least=0),
            float(thresholds.exact(time_limit, "time limit")),
            thresholds.whole(max_patterns, "pattern limit"),
        )
        if query.max_late > _LATEST_MONTHLY or query.max_late_weekly > _LATEST_WEEKLY:
            raise SettingError(
                f"A payment may be at most {_LATEST_MONTHLY} days late on a monthly schedule, "
                f"and {_LATEST_WEEKLY} on a weekly one. Lower the lateness."
            )
        if query.time_limit <= 0:
            raise SettingError("The time limit must be a number of seconds above zero.")
        if max(map(abs, query.days), default=0) >= 10**_MOST_DIGITS:
            raise InputError(f"A day number may have at most {_MOST_DIGITS} digits.")
        return query

    @cached_property
    def days(self) -> list[int]:
        """Each event's day number, in the order given."""
        return [day.toordinal() if isinstance(day, date) else day for day in self.events.values]

    @cached_property
    def positions(self) -> dict[int, int]:
        """Where each day number first stands in the input, in rising order of day."""
        days = self.days
        rising = sorted(range(len(days)), key=days.__getitem__)
        firsts: dict[int, int] = {}
        for position in rising:  # in this order, the look-ups of a run stay close in memory
            firsts.setdefault(days[position], position)
        return firsts

    @cached_property
    def values(self) -> list[int]:
        """The day numbers in rising order, without repeats."""
        return list(self.positions)

    @cached_property
    def payees(self) -> dict[str, list[int]]:
        """The positions of each payee's payments, earliest first. Bare dates have one, unnamed."""
        groups = by_payee(self.events.payees) or {"": list(range(len(self.days)))}
        return {name: sorted(paid, key=self.days.__getitem__) for name, paid in groups.items()}

    @cached_property
    def is_statement(self) -> bool:
        """Do the dates come with payees or amounts, which say what belongs together?"""
        return self.events.dated and bool(self.events.payees or self.events.amounts)

    def as_given(self, day: int) -> int | date:
        """A day number, or its date if the input is dates."""
        return date.fromordinal(min(day, date.max.toordinal())) if self.events.dated else day


class Recurrence(NamedTuple):
    """A run or a schedule. The fields after `step` are for schedules only."""

    values: list[int | date]
    indices: list[int]  # positions in the input as given, from 0
    step: int | str  # days, or a word such as "monthly"
    schedule: str = ""  # in words
    next_due: int | date | None = None
    stopped: bool = False  # the data goes on past the next due date, with no payment for it
    days_late: Sequence[int] = ()  # below zero for an early payment
    luck: float | None = None
    payee: str = ""
    amount: Decimal | None = None  # of the latest payment


class Recurrences(Result, Sequence[Recurrence]):
    """The runs or schedules that were found."""

    def __init__(
        self,
        query: RecurringQuery,
        found: Sequence[range] | Sequence[Recurrence],
        work: Mapping[str, int],
        notices: Sequence[str] = (),
        proved: bool = True,
    ) -> None:
        self.query = query
        self.found = found  # a run is a `range` of day numbers until it is asked for
        self.work = work
        self.notices = notices
        self.proved = proved  # false if the split ran out of time

    def __len__(self) -> int:
        return len(self.found)

    def __iter__(self) -> Iterator[Recurrence]:
        for first in range(0, len(self), _BLOCK):
            with no_cycle_search():
                block = self[first : first + _BLOCK]
            yield from block

    @overload
    def __getitem__(self, place: int) -> Recurrence: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[Recurrence]: ...
    def __getitem__(self, place: int | slice) -> Recurrence | Sequence[Recurrence]:
        if isinstance(place, slice):
            return list(map(self._in_full, self.found[place]))
        return self._in_full(self.found[place])

    def _in_full(self, run: range | Recurrence) -> Recurrence:
        if isinstance(run, Recurrence):
            return run
        indices = list(map(self.query.positions.__getitem__, run))
        values = map(date.fromordinal, run) if self.query.events.dated else run
        return Recurrence(list(values), indices, run.step)

    @cached_property
    def leftover(self) -> list[int]:
        """The positions of the events that are in no run or schedule, earliest first."""
        query = self.query
        if query.mode == "calendar":
            taken = {index for schedule in self for index in schedule.indices}
            return sorted(set(range(len(query.days))) - taken, key=lambda i: (query.days[i], i))
        covered: set[object] = set().union(*self.found)
        return [query.positions[day] for day in query.values if day not in covered]

    def summary(self) -> str:
        return counted(len(self), "schedule" if self.query.mode == "calendar" else "run")

    def why_empty(self) -> str:
        return " ".join(self.cause_and_remedy())

    def cause_and_remedy(self) -> tuple[str, str]:
        """The two sentences of `why_empty`."""
        query, least = self.query, self.query.min_length
        if len(query.values) < least:
            there = counted(len(query.values), "different day")
            return f"It takes {least} days to recur, and the data has {there}.", "Add more."
        if query.mode == "calendar":
            return (
                "No payments follow a schedule more closely than chance would explain.",
                "Try more months of data or more lateness; the mode “runs” lists equal gaps.",
            )
        cause = f"No {least} values are evenly spaced with a width of at most {query.max_step:,}."
        if query.events.dated:
            return cause, "Months differ in length, so try the mode “calendar”."
        widest = (query.values[-1] - query.values[0]) // (least - 1)
        if widest > query.max_step:
            return (
                cause,
                f"Raise the maximum step width: {widest:,} tries every width that could fit.",
            )
        return cause, "No larger width fits either: try a lower minimum length, or more values."

    def columns(self) -> Sequence[str]:
        if self.query.mode != "calendar":
            return "run", "step width", "length", "positions"
        payee = ("payee",) * bool(self.query.events.payees)
        amount = ("amount",) * bool(self.query.events.amounts)
        return "schedule", *payee, *amount, "next due", "payments", "first", "last", "luck"

    def rows(self) -> Iterator[Sequence[Cell]]:
        events = self.query.events
        for each in self:
            if each.luck is None:
                yield _joined(each.values), each.step, len(each.values), _joined(each.indices)
                continue
            payee = [each.payee] * bool(events.payees)
            amount: list[Cell] = ["" if each.amount is None else float(each.amount)]
            ends = str(each.values[0]), str(each.values[-1])
            due = f"{each.next_due}{' (not paid)' * each.stopped}"
            about = *payee, *amount * bool(events.amounts)
            yield each.schedule, *about, due, len(each.values), *ends, each.luck

    @no_cycle_search()
    def to_json(self) -> object:
        fields = self._fields()
        return [dict(zip(fields, map(_plain, each), strict=False)) for each in self]

    def to_pandas(self) -> pd.DataFrame:
        import pandas as pd

        fields = self._fields()
        return pd.DataFrame([each[: len(fields)] for each in self], columns=list(fields))

    def _fields(self) -> Sequence[str]:
        return Recurrence._fields if self.query.mode == "calendar" else Recurrence._fields[:3]


def _joined(values: Sequence[object]) -> str:
    if len(values) > _VALUES_IN_A_CELL:
        values = [*values[:3], "…", values[-1]]
    return ", ".join(map(str, values))


def _plain(value: object) -> object:
    """A field as JSON can hold it."""
    if isinstance(value, list):
        return list(map(str, value)) if value and isinstance(value[0], date) else value
    return str(value) if isinstance(value, date | Decimal) else value
