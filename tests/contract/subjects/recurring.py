"""The contract's view of recurring events, with a brute force for the calendar."""

import random
from calendar import monthrange
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from mining.algorithms.recurring import RESULT
from mining.algorithms.schedules import SCHEDULES
from mining.datasets import Events
from tests import oracle
from tests.contract.subjects.baskets import AWKWARD


def random_case(rng):
    mode = rng.choice(["runs", "split", "calendar"])
    if mode != "calendar":
        values = [rng.randint(-3, 24) for _ in range(rng.randint(1, 12))]
        return Events(values), {"mode": mode, "max_step": str(rng.randint(1, 12))}
    first, step = date(2024, 1, rng.randint(1, 31)), rng.choice([7, 10, 14, 28, 30.4, 30.4])
    offsets = {int(step * k) + rng.choice([0, 0, 0, 0, 1, 2]) for k in range(rng.randint(2, 8))}
    offsets |= {rng.randrange(220) for _ in range(rng.randint(0, 4))}
    dates = [first + timedelta(offset) for offset in rng.sample(sorted(offsets), len(offsets))]
    return Events(dates), {"mode": mode, "max_step": "12"}


def large_case():
    rng = random.Random(1)
    rows = []
    for number, payee in enumerate(
        [*AWKWARD, *(f"firm {a}{b}" for a in "abcdef" for b in "uvwxyz")]
    ):
        months = range(60 if number < 3 else 12)
        rows += [(date(2020 + m // 12, m % 12 + 1, number % 28 + 1), payee, 999) for m in months]
        for _ in range(500 if number == 0 else 5):
            rows.append(
                (date(2020, 1, 1) + timedelta(rng.randrange(1800)), payee, rng.randrange(10**7))
            )
    days, payees, cents = zip(*rows, strict=True)
    return Events(days, payees, [Decimal(amount) / 100 for amount in cents]), {}


def _schedules(first, last, max_step):
    """Every schedule as its due dates, with the days late allowed and the factor on its luck."""
    for every in (1, 3, 12):
        for day in range(1, 32):
            for phase in range(every):
                months = range((first.year - 2) * 12 + phase, (last.year + 3) * 12, every)
                pairs = ((month // 12, month % 12 + 1) for month in months)
                yield (
                    [date(y, m, min(day, monthrange(y, m)[1])).toordinal() for y, m in pairs],
                    3,
                    1,
                )
    for step in (7, 14, 28, *(step for step in range(1, max_step + 1) if step not in (7, 14, 28))):
        usual = step in (7, 14, 28)
        for phase in range(step):
            dues = range(first.toordinal() - 2 * step + phase, last.toordinal() + 2 * step, step)
            yield dues, int(usual), 1 if usual else max_step


def _payment(due, allowed, left):
    return min((day for day in left if due <= day <= due + allowed), default=None)


def calendar(dates, max_step):
    """Try every stretch of every schedule, with luck in exact fractions."""
    left, taken = {day.toordinal() for day in dates}, []
    schedules = list(_schedules(min(dates), max(dates), max_step))
    while len(left) >= 3:
        n, span, options = len(left), max(left) - min(left), []
        for order, (dues, allowed, factor) in enumerate(schedules):
            paid = [_payment(due, allowed, left) for due in dues]
            for start in (place for place, day in enumerate(paid) if day):
                for end in range(start + 3, paid.index(None, start) + 1):
                    late = [paid[k] - dues[k] for k in range(start, end)]
                    hit = min(1, Fraction((max(late) + 1) * max(1, n - len(late)), span))
                    luck = n * hit ** (len(late) - 1) * factor
                    options.append(
                        (luck, -len(late), sum(late), paid[start], order, start, paid[start:end])
                    )
        if not options:
            break
        luck, *_, order, start, days = min(options)
        if luck > (Fraction(1, 100) if 2 * len(days) > n else Fraction(5, 1000)):
            break
        taken.append((schedules[order], start, days))
        left -= set(days)
    for (dues, allowed, _), start, days in taken:
        if 10 * (allowed + 1) * len(left) <= days[-1] - days[0]:
            while stray := _payment(dues[start + len(days)], allowed, left):
                days.append(stray)
                left.remove(stray)
            while stray := _payment(dues[start - 1], allowed, left):
                days.insert(0, stray)
                left.remove(stray)
                start -= 1
    return {tuple(days) for *_, days in taken}


def brute_force(data, values):
    most = int(values["max_step"])
    if values["mode"] == "calendar":
        return calendar(data.values, most)
    if values["mode"] == "runs":
        return oracle.maximal_runs(data.values, most, drop_nested=True)
    return AnyOf(oracle.best_splits(data.values, most))


class AnyOf(list):
    """Equals each of several answers that are as good as one another."""

    def __eq__(self, other):
        return tuple(other) in self


def from_result(result):
    found = [tuple(result.query.days[index] for index in each.indices) for each in result]
    return set(found) if result.query.mode == "calendar" else found


def from_state(moment):
    if moment.run.result.query.mode == "calendar":
        return {each.stretch.days for mine in moment.state[SCHEDULES].values() for each in mine}
    return [tuple(run) for run in moment.state[RESULT][None]]


def patterns(data, values, rng):
    from stepmine.lessons.recurring import LESSON

    result = LESSON.mine(data, values)
    found, days = from_result(result), result.query.values
    assert found == brute_force(data, values)
    asked = [
        *found,
        *(run[1:] for run in found),
        *oracle.even_runs(days, 31),
        (days[0], days[-1] + 1),
    ]
    some = [*combinations(days, 3), *combinations(days, 1)]
    for pattern in [*asked, *rng.sample(some, min(len(some), 20))]:
        yield ", ".join(str(result.query.as_given(day)) for day in pattern), pattern in found


def loosened(values):
    return {**values, "max_step": "31"}
