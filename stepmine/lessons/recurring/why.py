"""Why some days are a run or a schedule, or why not."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from mining.algorithms import schedules
from mining.algorithms.cycles import stretches, timetables
from mining.algorithms.runs import Closed, Hidden, Scan, Scanning
from mining.algorithms.schedules import Accepted, Payee, PayeeDone, Ranking, Stopped
from mining.algorithms.split import Chosen, Solving
from mining.errors import InputError
from mining.payees import payee_key
from mining.state import Event
from mining.words import counted, listed
from stepmine.lessons.recurring.lookup import payees
from stepmine.lessons.recurring.notation import Days, read_days
from stepmine.lessons.recurring.wording import (
    EventRun,
    against_bar,
    day_name,
    day_phrase,
    full_name,
    payee_name,
    run_name,
)
from stepmine.practice.why import Inquiry, Reason

_DATA_STEP = 1  # where the values are sorted, or grouped by payee


def sample(run: EventRun) -> str:
    query = run.result.query
    if query.mode == "calendar" and run.data.payees:
        return max(payees(run), key=lambda name: len(payees(run)[name]))
    closed = next((event.run for _, event in run.events(Closed)), None)
    return full_name(run, closed[:6] if closed else query.values[:3])


def inquire(run: EventRun, typed: str) -> Inquiry:
    if run.result.query.mode == "calendar":
        return _about_a_schedule(run, typed)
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


def _gaps(days: Sequence[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise(days)]


def _run_reason(run: EventRun, days: Days) -> Reason:
    query, name, gaps = run.result.query, run_name(run, days), _gaps(days)
    if absent := [day_name(run, day, year=True) for day in days if day not in query.positions]:
        return Reason(False, f"The data does not hold {listed(absent, last='or')}.", _DATA_STEP)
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


def _about_a_schedule(run: EventRun, typed: str) -> Inquiry:
    """The question names a payee, or the dates of some payments."""
    groups, all_days = payees(run), run.result.query.days
    payee = _named_payee(groups, typed)
    if payee is None and run.data.payees and not any(map(str.isdigit, typed)):
        raise InputError(f"Name one payee of the data, such as {sample(run)}, or some dates.")
    days = read_days(run, typed) if payee is None else ()
    if payee is None:
        exact = (s.payee for s in run.result if tuple(all_days[i] for i in s.indices) == days)
        payee = next(exact, None)
    if payee is None:
        payee = max(groups, key=lambda name: len({all_days[i] for i in groups[name]} & {*days}))

    def wanted(event: Event) -> bool:
        if isinstance(event, Payee | PayeeDone):
            return event.name == payee
        return isinstance(event, schedules.Searching | Ranking | Accepted | Stopped)

    def explain(run: EventRun) -> Reason:
        return _schedule_reason(run, payee, days) if days else _payee_reason(run, payee)

    return Inquiry(full_name(run, days) if days else payee, wanted, explain)


def _named_payee(names: Iterable[str], typed: str) -> str | None:
    """The payee with this name, or else the only one whose name begins with it."""
    key = payee_key(typed)
    keys = {payee_key(name): name for name in names if name}
    begun = [name for other, name in keys.items() if key.isalpha() and other.startswith(key)]
    return keys.get(key, begun[0] if len(begun) == 1 else None)


def _search_of(run: EventRun, payee: str) -> tuple[int, PayeeDone, list[tuple[int, Event]]] | None:
    """Where a payee's search ends, that last event, and the steps on the way."""
    for end, done in run.events(PayeeDone):
        if done.name == payee:
            start = next(index for index, event in run.events(Payee) if event.name == payee)
            return end, done, [(index, run.steps[index].event) for index in range(start, end)]
    return None


def _payee_reason(run: EventRun, payee: str) -> Reason:
    search = _search_of(run, payee)
    if not search:
        paid = counted(len(payees(run)[payee]), "payment")
        text = (
            f"{payee or 'The data'} has {paid}, and a schedule takes {run.result.query.min_length}."
        )
        return Reason(False, text, _DATA_STEP)
    end, done, steps = search
    if found := [
        f"{each.stretch.in_words()} ({len(each.indices):,} payments)" for each in done.schedules
    ]:
        return Reason(True, f"{payee} has {counted(len(found), 'schedule')}: {listed(found)}.", end)
    return _stopped_reason(f"{payee} has no schedule.", steps)


def _stopped_reason(opening: str, steps: list[tuple[int, Event]]) -> Reason:
    index, stop = next((index, event) for index, event in steps if isinstance(event, Stopped))
    if not stop.best:
        return Reason(False, f"{opening} No stretch of its payments fits any cycle.", index)
    best = f"The best candidate left, “{stop.best.stretch.in_words()}”,"
    luck = against_bar(stop.best.luck)
    text = f"{opening} {best} could be chance: its luck (how often chance does as well) is {luck}."
    return Reason(False, text, index)


def _schedule_reason(run: EventRun, payee: str, days: Days) -> Reason:
    query, name, search = run.result.query, run_name(run, days), _search_of(run, payee)
    paid = {query.days[index] for index in payees(run)[payee]}
    if absent := [day_phrase(run, day, year=True) for day in days if day not in paid]:
        whose = f" to {payee_name(payee)}" * bool(payee)
        text = f"There is no payment{whose} on {listed(absent, last='or')}."
        return Reason(False, text, _DATA_STEP)
    if not search:
        return _payee_reason(run, payee)
    end, done, steps = search
    accepted = {e.schedules[-1].indices[0]: index for index, e in steps if isinstance(e, Accepted)}
    # The likeliest holder first: one that is exactly these days, then one that shares the most.
    holders = sorted(
        (each for each in done.schedules if not set(days).isdisjoint(each.stretch.days)),
        key=lambda each: (each.stretch.days != days, -len({*days} & {*each.stretch.days})),
    )
    holder = holders[0] if holders else None
    step = next((accepted[i] for i in holder.indices if i in accepted), end) if holder else end
    if holder and holder.stretch.days == days:
        luck = f"its luck (how often chance does as well) is {against_bar(holder.luck)}"
        return Reason(True, f"{name} is a schedule, {holder.stretch.in_words()}: {luck}.", step)
    if holder and set(days) < set(holder.stretch.days):
        whole = f"{len(holder.indices):,} payments, {holder.stretch.in_words()}"
        return Reason(False, f"{name} is only part of a schedule of {whole}.", step)
    if len(days) < query.min_length:
        text = f"A schedule takes {query.min_length} payments, and none holds {name}."
        return Reason(False, text, end)
    fits = [each for each in stretches(timetables(query, days), len(days)) if each.days == days]
    if not fits:
        text = f"{name} is not an unbroken stretch on any schedule: its gaps are"
        return Reason(False, f"{text} {listed(_gaps(days), 8)} days.", end)
    opening = f"{name} fits “{min(fits, key=lambda each: sum(each.lateness)).in_words()}”"
    if holder:
        lost = listed(day_name(run, day) for day in days if day in holder.stretch.days)
        return Reason(False, f"{opening}, but {lost} went to “{holder.stretch.in_words()}”.", step)
    return _stopped_reason(f"{opening}, but was not taken.", steps)
