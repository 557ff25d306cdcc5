"""Words for days, runs and schedules."""

import math
from collections.abc import Sequence
from datetime import date

from mining.algorithms.luck import Candidate, Luck
from mining.datasets import Events
from mining.results.recurrences import Recurrences
from mining.words import counted
from stepmine.lessons.run import Moment, Run
from stepmine.lessons.wording import clipped

EventRun = Run[Events, Recurrences]
EventMoment = Moment[Events, Recurrences]

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def month_name(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def day_name(run: EventRun, day: int, year: bool = False) -> str:
    """A day number, or a date such as 2 Jan."""
    given = run.result.query.as_given(day)
    if not isinstance(given, date):
        return str(given)
    return f"{given.day} {month_name(given) if year else _MONTHS[given.month - 1]}"


def day_phrase(run: EventRun, day: int, year: bool = False) -> str:
    """A day as it reads after "on"."""
    return day_name(run, day, year) if run.data.dated else f"day {day}"


def run_name(run: EventRun, days: Sequence[int]) -> str:
    """Days in brackets, for a caption. A long list keeps its ends."""
    if len(days) > (3 if run.data.dated else 6):
        names = [day_name(run, days[0]), day_name(run, days[1]), "…", day_name(run, days[-1])]
    else:
        names = [day_name(run, day) for day in days]
    return f"[{', '.join(names)}]"


def due_name(run: EventRun, found: range) -> str:
    """The value that a run needs next."""
    return day_name(run, found[-1] + found.step)


def full_name(run: EventRun, days: Sequence[int]) -> str:
    """Days in full, as an answer would list them."""
    return f"[{', '.join(str(run.result.query.as_given(day)) for day in days)}]"


def payee_name(name: str) -> str:
    return clipped(name) or "this payee"


def timing(late: int) -> str:
    """
    >>> timing(0), timing(2), timing(-1)
    ('on time', '2 days late', '1 day early')
    """
    return f"{counted(abs(late), 'day')} {'late' if late > 0 else 'early'}" if late else "on time"


def punctuality(candidate: Candidate) -> str:
    lateness = candidate.stretch.lateness
    worst = max(lateness, key=abs)
    when = f"up to {timing(worst)}" if worst else "on time"
    if min(lateness) < 0 < max(lateness):
        when = f"up to {counted(abs(worst), 'day')} off"
    return f"{counted(len(lateness), 'payment')}, {when}"


def so_many_of(part: int, total: int, noun: str) -> str:
    """
    >>> so_many_of(8, 10, "value"), so_many_of(10, 10, "value")
    ('8 of the 10 values', 'all 10 values')
    """
    return f"{'all' if part == total > 2 else f'{part:,} of the'} {counted(total, noun)}"


def luck_text(luck: Luck) -> str:
    """Luck to two figures.

    >>> luck_text(Luck(3, 3, 1, 59, 1, 1)), luck_text(Luck(24, 12, 1, 347, 1, 1))
    ('0.00086', '2.0 × 10⁻¹⁵')
    """
    if luck.log10 >= -4:
        figure = float(f"{10**luck.log10:.2g}")
        return f"{figure:.1f}" if 1 <= figure < 10 else f"{figure:,g}"
    power = math.floor(luck.log10)
    figure = min(10 ** (luck.log10 - power), 9.9)
    return f"{figure:.1f} × 10{str(power).translate(_RAISED)}"


def luck_sum(luck: Luck) -> str:
    """The arithmetic behind a luck.

    >>> luck_sum(Luck(24, 12, 1, 347, 1, 1))
    '24 × (1 × 12 / 347)¹¹'
    """
    others = max(1, luck.payments - luck.length)
    hit = f"({luck.window} × {others:,} / {luck.span:,})"
    power = f"{'1' if luck.window * others >= luck.span else hit}"
    power += str(luck.length - 1).translate(_RAISED)
    tries = {"cycles": luck.steps, "amounts": luck.amounts, "payees": luck.payees}
    factors = (f"{count:,} {what}" for what, count in tries.items() if count > 1)
    return " × ".join([f"{luck.payments:,}", power, *factors])


def against_bar(luck: Luck) -> str:
    return f"{luck_text(luck)}, {'within' if luck.convincing else 'over'} the limit of {luck.bar:g}"
