"""Why some days are a run, or why not. The reasons for schedules are in `calendar_why.py`."""

from mining.algorithms.runs import Closed, Hidden, Scan, Scanning
from mining.algorithms.split import Chosen, Solving
from mining.state import Event
from mining.words import counted, listed
from stepmine.lessons.recurring.calendar_why import about_a_schedule
from stepmine.lessons.recurring.days import Days, read_days
from stepmine.lessons.recurring.lookup import DATA_STEP, gaps_of, payees
from stepmine.lessons.recurring.wording import (
    EventRun,
    day_name,
    full_name,
    run_name,
)
from stepmine.practice.why import Inquiry, Reason


def sample(run: EventRun) -> str:
    query = run.result.query
    if query.mode == "calendar" and run.data.payees:
        return max(payees(run), key=lambda name: len(payees(run)[name]))
    closed = next((event.run for _, event in run.events(Closed)), None)
    return full_name(run, closed[:6] if closed else query.values[:3])


def inquire(run: EventRun, typed: str) -> Inquiry:
    if run.result.query.mode == "calendar":
        return about_a_schedule(run, typed)
    days = read_days(run, typed)
    step = days[1] - days[0] if len(days) > 1 else 0

    def wanted(event: Event) -> bool:
        if isinstance(event, Closed | Hidden):
            return days[0] in event.run
        if isinstance(event, Chosen):
            return any(day in event.run for day in days)
        return (
            event.step == step if isinstance(event, Scan) else isinstance(event, Scanning | Solving)
        )

    return Inquiry(full_name(run, days), wanted, lambda run: _run_reason(run, days))


def _run_reason(run: EventRun, days: Days) -> Reason:
    query, name, gaps = run.result.query, run_name(run, days), gaps_of(days)
    if absent := [day_name(run, day, year=True) for day in days if day not in query.positions]:
        return Reason(False, f"The data does not hold {listed(absent, last='or')}.", DATA_STEP)
    if len(days) == 1:
        return _day_reason(run, days[0])
    if len(days) < query.min_length:
        text = f"{name} has {counted(len(days), 'value')}, and a run takes {query.min_length}."
        return Reason(False, text, 0)
    if len(set(gaps)) > 1:
        return Reason(False, f"{name} is not evenly spaced: its gaps are {listed(gaps, 8)}.", 0)
    if gaps[0] > query.max_step:
        text = (
            f"{name} has a width of {gaps[0]:,}, and the maximum step width is {query.max_step:,}."
        )
        return Reason(False, text, next(run.events(Scanning))[0])
    if query.mode == "split":
        return _split_reason(run, days)
    index, whole = next(
        (index, event.run)
        for index, event in run.events(Closed)
        if event.run.step == gaps[0] and days[0] in event.run
    )
    if len(whole) > len(days):
        text = f"{name} can grow. The scan of width {whole.step:,} takes it on to"
        return Reason(False, f"{text} {run_name(run, whole)}.", index)
    for hidden_at, event in run.events(Hidden):
        if event.run == whole:
            text = f"{name} is a run, but it lies wholly inside {run_name(run, event.inside)}"
            return Reason(False, f"{text}, so it is hidden.", hidden_at)
    text = f"{name} is a run of width {whole.step:,}. It cannot grow at either end"
    return Reason(True, f"{text}, and no other run holds all of it.", index)


def _day_reason(run: EventRun, day: int) -> Reason:
    runs = [run_name(run, r) for r in run.result.found if isinstance(r, range) and day in r]
    fate = f"is in {listed(runs, 2)}" if runs else "is left over: no run in the result holds it"
    return Reason(
        False, f"One value alone is no run. {day_name(run, day)} {fate}.", len(run.steps) - 1
    )


def _split_reason(run: EventRun, days: Days) -> Reason:
    name = run_name(run, days)
    best = "the best split" if run.result.proved else "the best split that was found in time"
    for index, event in run.events(Chosen):
        if tuple(event.run) == days:
            return Reason(True, f"{name} is a run of width {event.run.step:,} in {best}.", index)
        if all(day in event.run for day in days):
            text = f"{name} is only part of {run_name(run, event.run)}, a run in {best}."
            return Reason(False, text, index)
        if shared := [day_name(run, day) for day in days if day in event.run]:
            text = f"{name} is evenly spaced, but {best} needs {listed(shared)} for"
            return Reason(False, f"{text} {run_name(run, event.run)}.", index)
    text = f"{name} is evenly spaced, but time ran out before the solver placed it."
    return Reason(False, text, len(run.steps) - 1)
