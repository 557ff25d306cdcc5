"""Recurring events: which of these days come at regular intervals?

There are three answers, each more careful than the last. `runs.py` finds every evenly spaced
run, `split.py` chooses runs that do not overlap, and `schedules.py` allows for real calendars.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mining.algorithms.luck import Candidate, amounts_of, are_alike
from mining.algorithms.runs import find_runs, longest_first
from mining.algorithms.schedules import SCHEDULES, as_recurrence, find_schedules
from mining.algorithms.split import split
from mining.datasets import Events
from mining.limits import MAX_PATTERNS
from mining.results.recurrences import Recurrences, RecurringQuery
from mining.state import Event, Fact, Table
from mining.thresholds import Threshold
from mining.trace import Scope
from mining.words import agree, counted, listed

_YEAR = 365

RESULT = Table[None, Sequence[range]]("result")


@dataclass(frozen=True)
class Start(Event):
    pass


@dataclass(frozen=True)
class Sorted(Event):
    repeats: int


@dataclass(frozen=True)
class RunsFound(Event):
    runs: Sequence[range]

    def facts(self) -> Iterable[Fact]:
        yield RESULT.put(None, self.runs)


@dataclass(frozen=True)
class SchedulesFound(Event):
    schedules: Mapping[str, Sequence[Candidate]]

    def facts(self) -> Iterable[Fact]:
        yield SCHEDULES.replace(self.schedules)


def recurring(
    events: Events | Iterable[Any],
    *,
    mode: str = "auto",
    max_step: Threshold = 31,
    min_length: Threshold = 3,
    max_late: Threshold = 3,
    max_late_weekly: Threshold = 1,
    time_limit: Threshold = 5,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> Recurrences:
    """Find what recurs among day numbers or dates.

    `mode` is "runs", "split" or "calendar". Left alone, it is "calendar" for dates, "split" for up
    to 60 day numbers and "runs" for more. `time_limit` is the seconds that the split may take.

    >>> [run.values for run in recurring([9, 11, 15, 16, 20, 21, 22, 26, 29, 31])]
    [[9, 20, 31], [11, 16, 21, 26], [15, 22, 29]]
    """
    query = RecurringQuery.of(
        events, mode, max_step, min_length, max_late, max_late_weekly, time_limit, max_patterns
    )
    if trace:
        trace(Start())
    return _schedules(query, trace) if query.mode == "calendar" else _runs(query, trace)


def _runs(query: RecurringQuery, trace: Scope | None) -> Recurrences:
    repeats = len(query.days) - len(query.values)
    if trace:
        trace(Sorted(repeats))
    runs, hidden, scans = find_runs(query, trace)
    work = {"scans": scans, "look-ups": scans * len(query.values)}
    if query.mode == "split":  # a hidden run counts too: the run that hides it may not be chosen
        runs, proved = split(query, [*runs, *hidden], trace)
    else:
        runs, proved = longest_first(runs), True
    if trace:
        trace(RunsFound(runs))

    notices = []
    if repeats:
        merged = f"{counted(repeats, 'repeated value')} {agree(repeats, 'was', 'were')} merged"
        notices.append(f"{merged}: each keeps the position of its first appearance.")
    if len(set(query.events.payees)) > 1:
        notices.append("All payees were taken together. The mode “calendar” takes them apart.")
    if not proved:
        notices.append(
            f"This is the best split found in {query.time_limit:g} s, and it is not proved to be "
            "the best. A lower maximum step width leaves fewer runs to choose from."
        )
    return Recurrences(query, runs, work, notices, proved)


def _schedules(query: RecurringQuery, trace: Scope | None) -> Recurrences:
    by_payee, weighed = find_schedules(query, trace)
    if trace:
        trace(SchedulesFound(by_payee))
    found = [as_recurrence(query, name, each) for name, mine in by_payee.items() for each in mine]
    notices = []
    if len(query.events) > 0 and not query.events.dated:
        notices.append("Day numbers have no months, so only cycles of whole days were tried.")
    if broken := [name or "the dates" for name, mine in by_payee.items() if _is_broken(mine)]:
        notices.append(
            f"A missed payment ends a schedule, so one is listed in parts for {listed(broken)}."
        )
    if twice := [name for name, paid in query.payees.items() if _is_paid_a_year_apart(query, paid)]:
        notices.append(
            f"Perhaps yearly, but paid only twice, which is too few to tell: {listed(twice)}."
        )
    return Recurrences(query, found, {"candidates counted": weighed}, notices)


def _is_broken(schedules: Sequence[Candidate]) -> bool:
    """Do two of these follow one cycle, with only a single due date missed between them?"""
    stretches = [schedule.stretch for schedule in schedules]
    starts = {(stretch.cycle, stretch.slots[0]) for stretch in stretches}
    return any((s.cycle, s.slots[-1] + 2 * s.cycle.stride) in starts for s in stretches)


def _is_paid_a_year_apart(query: RecurringQuery, payments: Sequence[int]) -> bool:
    if len(payments) != 2 or not (query.events.dated and query.events.payees):
        return False
    gap = query.days[payments[1]] - query.days[payments[0]]
    return abs(gap - _YEAR) <= query.max_late + 1 and are_alike(amounts_of(query, payments))
