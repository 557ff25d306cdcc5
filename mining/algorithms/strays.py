"""Gives a payee's leftover payments to the schedules that they belong to.

One late payment widens the window for all, so the least luck often leaves it out. One that is
later than allowed even cuts its schedule in two.
"""

from collections.abc import Iterator

from mining.algorithms.cycles import Stretch
from mining.algorithms.luck import Candidate
from mining.results.recurrences import RecurringQuery

_DAYS_FOR_A_STRAY = 10  # at most one day in this many may be a leftover's window
_MOST_OVERDUE = 14  # days, and under half a cycle, for a payment of the usual amount


def adoptions(
    query: RecurringQuery, schedules: list[Candidate], left: list[int]
) -> Iterator[tuple[Candidate, int]]:
    """Grow the schedules in place, yielding each grown one with the payment that it gained."""
    place = 0
    while left and place < len(schedules):
        schedule = schedules[place]
        window, days = schedule.stretch.cycle.allowed(query) + 1, schedule.stretch.days
        few_left = _DAYS_FOR_A_STRAY * window * len(left) <= days[-1] - days[0]
        for forwards in (True, False) if few_left else ():
            while stray := _stray(query, schedules[place], left, forwards):
                index, grown = stray
                left.remove(index)
                schedules[place] = _with_its_rest(query, grown, schedules, place, forwards)
                yield schedules[place], index
        place += 1


def _stray(
    query: RecurringQuery, schedule: Candidate, left: list[int], forwards: bool
) -> tuple[int, Candidate] | None:
    """A payment for the due date just past one end, and the schedule with it added."""
    amounts = query.events.amounts
    usual = amounts[schedule.indices[-1 if forwards else 0]] if amounts else None
    for index in left:
        is_usual = usual is not None and amounts[index] == usual
        if grown := _extended(query, schedule, (index,), forwards, overdue=is_usual):
            return index, grown
    return None


def _with_its_rest(
    query: RecurringQuery, grown: Candidate, schedules: list[Candidate], place: int, forwards: bool
) -> Candidate:
    """Take in a weaker schedule that carries on where this one now ends."""
    for other in schedules[place + 1 :]:
        if whole := _extended(query, grown, other.indices, forwards):
            schedules.remove(other)
            return whole
    return grown


def _extended(
    query: RecurringQuery,
    schedule: Candidate,
    payments: tuple[int, ...],
    forwards: bool,
    overdue: bool = False,
) -> Candidate | None:
    """The schedule with these payments at one end, if each is in time for its due date."""
    cycle, slots = schedule.stretch.cycle, schedule.stretch.slots
    allowed = cycle.allowed(query)
    if overdue and allowed:
        half_a_cycle = (cycle.due(slots[1]) - cycle.due(slots[0]) - 1) // 2
        allowed = max(allowed, min(_MOST_OVERDUE, half_a_cycle))
    reach = slots.step * len(payments)
    first = slots[-1] + slots.step if forwards else slots[0] - reach
    dues = map(cycle.due, range(first, first + reach, slots.step))
    if not all(0 <= query.days[i] - due <= allowed for i, due in zip(payments, dues, strict=True)):
        return None
    indices = schedule.indices + payments if forwards else payments + schedule.indices
    first = min(first, slots[0])
    slots = range(first, first + slots.step * len(indices), slots.step)
    days = tuple(query.days[index] for index in indices)
    lateness = tuple(day - cycle.due(slot) for day, slot in zip(days, slots, strict=True))
    return schedule._replace(stretch=Stretch(cycle, slots, days, lateness), indices=indices)
