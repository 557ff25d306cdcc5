"""Fits one cycle to nearly all of some payments, allowing for what banks and holidays do.

A stretch is strict because it must stand out in a crowd. Once a payee or an amount has picked the
payments out there is no crowd, so a few may be early or missed, and rarer cycles can be tried.
"""

from bisect import bisect_left, bisect_right
from calendar import FRIDAY, MONDAY
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import pairwise

from mining.algorithms.cycles import DAYS, MONTHS, WEEKDAYS, Cycle, Stretch
from mining.results.recurrences import RecurringQuery

_NEARLY_MONTHLY = (Cycle(30), Cycle(1, WEEKDAYS))
_CYCLES = (
    *(Cycle(every, MONTHS) for every in (1, 2, 3, 6, 12)),
    *(Cycle(every, DAYS) for every in (7, 14, 28, 35, 42, 56, 84)),
    *_NEARLY_MONTHLY,
)
_LEAST_SHARE = 0.8  # of the payments that must fit, and of the due dates that must be paid


def loose_fit(query: RecurringQuery, days: Sequence[int]) -> Stretch | None:
    """The schedule that best fits these rising days, if one fits nearly all of them."""
    if len(days) < query.min_length:
        return None
    gaps = sorted(later - earlier for earlier, later in pairwise(days))
    cycles = (cycle for cycle in _CYCLES if _suits(cycle, gaps))
    least = max(query.min_length, _LEAST_SHARE * len(days))
    fits = (fit for fit in _fits(query, cycles, days) if len(fit.days) >= least and _is_kept(fit))
    if not (best := max(fits, key=_merit, default=None)):
        return None
    # With the schedule settled, it is safe to take in a payment that a long holiday held up.
    cycle = best.cycle
    return _follow(cycle, best.slots[0], days, min(2 * cycle.leeway(query), cycle.reach))


def centred(query: RecurringQuery, stretch: Stretch) -> Stretch:
    """The same payments with the due date that suits them best.

    Pay for the 28th that moves back from weekends is first found as late pay for the 26th.
    """
    if not stretch.cycle.usual or not any(stretch.lateness):
        return stretch
    fits = (fit for fit in _fits(query, [stretch.cycle], stretch.days) if fit.days == stretch.days)
    return max([stretch, *fits], key=_merit)


def _suits(cycle: Cycle, gaps: Sequence[int]) -> bool:
    """Are half of the rising gaps about as long as the cycle? This spares most searches."""
    near = bisect_right(gaps, 1.2 * cycle.days) - bisect_left(gaps, 0.8 * cycle.days)
    return 2 * near >= len(gaps)


def _fits(query: RecurringQuery, cycles: Iterable[Cycle], days: Sequence[int]) -> Iterator[Stretch]:
    """Try each due date near the payment that keeps closest to the cycle."""
    for cycle in cycles:
        leeway = cycle.leeway(query)
        pivot, _ = min(pairwise(days), key=lambda pair: abs(pair[1] - pair[0] - cycle.days))
        for due in range(pivot - leeway, pivot + leeway + 1):
            for slot in cycle.slots_on(due):
                yield _follow(cycle, slot, days, leeway)


def _follow(cycle: Cycle, slot: int, days: Sequence[int], leeway: int) -> Stretch:
    """Give each due date of the slot's schedule the nearest payment, if one is near enough."""
    paid: dict[int, int] = {}
    start = cycle.due(slot)
    for day in days:
        nearest = slot + cycle.stride * round((day - start) / cycle.days)
        due = cycle.due(nearest)
        if abs(day - due) <= leeway and abs(day - due) <= abs(paid.get(nearest, day) - due):
            paid[nearest] = day
    return Stretch.of(cycle, tuple(paid), tuple(paid.values()))


def _is_kept(fit: Stretch) -> bool:
    """Are most due dates paid? Only punctual payments tell a nearly monthly cycle from a month."""
    paid = len(fit.days)
    if fit.cycle in _NEARLY_MONTHLY and _punctual(fit) < _LEAST_SHARE * paid:
        return False
    return paid >= _LEAST_SHARE * (paid + fit.missed)


def _merit(fit: Stretch) -> tuple[int, bool, int]:
    """The most payments, a punctual one counting twice, then a usual cycle, then the nearest."""
    return len(fit.days) + _punctual(fit), fit.cycle.usual, -sum(map(abs, fit.lateness))


def _punctual(fit: Stretch) -> int:
    """How many payments came on their due date, or missed it only for a weekend."""
    punctual = fit.lateness.count(0)
    if fit.cycle.unit == MONTHS or (fit.cycle.unit == DAYS and fit.cycle.every % 7):
        punctual += sum(map(_moved_off_a_weekend, fit.days, fit.lateness))  # its weekday varies
    return punctual


def _moved_off_a_weekend(day: int, late: int) -> bool:
    """Was it due on a Saturday or Sunday, and paid on the Friday before or the Monday after?"""
    weekday = date.fromordinal(day).weekday()
    return (weekday == MONDAY and late in (1, 2)) or (weekday == FRIDAY and late in (-1, -2))
