"""Gives a payee's leftover payments to the schedules that they belong to.

One late payment widens the window for all, so the least luck often leaves it out. One that is
later than allowed even cuts its schedule in two, and so can a new price.
"""

from collections.abc import Iterator

from mining.algorithms.cycles import Stretch
from mining.algorithms.luck import Candidate, amounts_of, are_alike
from mining.results.recurrences import RecurringQuery

_DAYS_FOR_A_STRAY = 10  # at most one day in this many may be a leftover's window


def adoptions(
    query: RecurringQuery, schedules: list[Candidate], left: list[int]
) -> Iterator[tuple[Candidate, tuple[int, ...]]]:
    """Grow the schedules in place, yielding each grown one with the payments that it gained."""
    for place, schedule in enumerate(schedules):
        window, days = schedule.stretch.cycle.allowed(query) + 1, schedule.stretch.days
        few_left = _DAYS_FOR_A_STRAY * window * len(left) <= days[-1] - days[0]
        strays = left if few_left else []
        for forwards in (True, False):
            while True:
                if grown := _with_a_stray(query, schedules[place], strays, forwards):
                    gained: tuple[int, ...] = (grown.indices[-1 if forwards else 0],)
                    left.remove(gained[0])
                elif joined := _with_its_rest(query, schedules, place, forwards):
                    grown, rest = joined
                    gained = rest.indices
                    schedules.remove(rest)
                else:
                    break
                schedules[place] = grown
                yield grown, gained


def _with_a_stray(
    query: RecurringQuery, schedule: Candidate, strays: list[int], forwards: bool
) -> Candidate | None:
    """The schedule with a payment added for the due date just past one end."""
    cycle, amounts = schedule.stretch.cycle, query.events.amounts
    allowed = cycle.allowed(query)
    in_time, overdue = range(allowed + 1), range(-cycle.reach, cycle.reach + 1)
    usual = amounts[schedule.indices[-1 if forwards else 0]] if amounts else None
    for index in strays:
        # The usual amount is evidence of its own, so such a payment may be further off.
        is_usual = usual is not None and amounts[index] == usual
        lateness = overdue if allowed and is_usual else in_time
        if grown := _extended(query, schedule, (index,), forwards, lateness):
            return grown
    return None


def _with_its_rest(
    query: RecurringQuery, schedules: list[Candidate], place: int, forwards: bool
) -> tuple[Candidate, Candidate] | None:
    """The schedule joined to a weaker one of like amounts that carries it on, and that one."""
    schedule = schedules[place]
    leeway = schedule.stretch.cycle.leeway(query)
    for rest in schedules[place + 1 :] if query.events.amounts else ():
        whole = _extended(query, schedule, rest.indices, forwards, range(-leeway, leeway + 1))
        if whole and are_alike(amounts_of(query, (schedule.indices[-1], rest.indices[-1]))):
            return whole, rest
    return None


def _extended(
    query: RecurringQuery,
    schedule: Candidate,
    payments: tuple[int, ...],
    forwards: bool,
    lateness: range,
) -> Candidate | None:
    """The schedule with these payments at one end, if each is in time for its due date."""
    cycle, slots = schedule.stretch.cycle, schedule.stretch.slots
    first = slots[-1] + cycle.stride if forwards else slots[0] - cycle.stride * len(payments)
    added = {index: first + cycle.stride * place for place, index in enumerate(payments)}
    if any(query.days[index] - cycle.due(slot) not in lateness for index, slot in added.items()):
        return None
    indices = schedule.indices + payments if forwards else payments + schedule.indices
    days = tuple(query.days[index] for index in indices)
    stretch = Stretch.of(cycle, sorted([*slots, *added.values()]), days)
    return schedule._replace(stretch=stretch, indices=indices)
