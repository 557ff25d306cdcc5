"""Finds things in a run of the recurring-events lesson."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from mining.algorithms.luck import Candidate
from mining.algorithms.recurring import SchedulesFound
from mining.algorithms.schedules import Payee, PayeeDone, Ranking
from stepmine.lessons.recurring.wording import EventMoment, EventRun
from stepmine.lessons.run import per_run

DATA_STEP = 1  # where the values are sorted, or grouped by payee


def payees(run: EventRun) -> Mapping[str, Sequence[int]]:
    """The positions of each payee's payments, earliest first."""
    return run.result.query.payees


def current_payee(moment: EventMoment) -> str | None:
    event = moment.event if isinstance(moment.event, PayeeDone) else moment.within(Payee)
    return event.name if event else None


def current_ranking(moment: EventMoment) -> tuple[int, Ranking] | None:
    """The latest ranking of this payee's candidates, and its step."""
    steps = moment.run.steps
    for index in range(moment.index, steps[moment.index].parent or 0, -1):
        if isinstance(event := steps[index].event, Ranking):
            return index, event
    return None


@per_run
def leftover_days(run: EventRun) -> list[int]:
    return [run.result.query.days[index] for index in run.result.leftover]


@per_run
def found_schedules(run: EventRun) -> list[tuple[str, Candidate]]:
    """Each schedule of the result, with its payee."""
    by_payee = run.first(SchedulesFound).schedules
    return [(payee, schedule) for payee, mine in by_payee.items() for schedule in mine]


def gaps_of(days: Sequence[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise(days)]


def covered(runs: Sequence[range]) -> int:
    """How many values some disjoint runs hold."""
    return sum(map(len, runs))
