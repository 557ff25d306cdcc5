"""Why a payee, or some of its payments, have a schedule, or why not."""

from mining.algorithms import schedules
from mining.algorithms.cycles import stretches, timetables
from mining.algorithms.schedules import Accepted, Payee, PayeeDone, Ranking, Stopped
from mining.errors import InputError
from mining.state import Event
from mining.words import counted, listed
from stepmine.lessons.recurring.days import Days, read_days
from stepmine.lessons.recurring.described import Described, named_payee, read_described
from stepmine.lessons.recurring.lookup import DATA_STEP, found_schedules, gaps_of, payees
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


def about_a_schedule(run: EventRun, typed: str) -> Inquiry:
    """The question names a payee, describes a schedule, or gives the dates of some payments."""
    days: Days = ()
    if (payee := named_payee(run, typed)) is None:
        if described := read_described(run, typed):
            if not (fits := described[0].among(run)):
                return _about_no_schedule(described[0])
            days = fits[0].stretch.days
        elif run.data.payees and not any(map(str.isdigit, typed)):
            first = next(iter(payees(run)))
            raise InputError(f"Name one payee of the data, such as {first}, or some dates.")
        else:
            days = read_days(run, typed)
        payee = (described[0].payee if described else "") or _likeliest_payee(run, days)

    def wanted(event: Event) -> bool:
        if isinstance(event, Payee | PayeeDone):
            return event.name == payee
        return isinstance(event, schedules.Searching | Ranking | Accepted | Stopped)

    def explain(run: EventRun) -> Reason:
        return _schedule_reason(run, payee, days) if days else _payee_reason(run, payee)

    return Inquiry(full_name(run, days) if days else payee, wanted, explain)


def _about_no_schedule(asked: Described) -> Inquiry:
    def explain(run: EventRun) -> Reason:
        found = (each for name, each in found_schedules(run) if asked.payee in ("", name))
        others = listed(dict.fromkeys(f"“{each.stretch.in_words()}”" for each in found), 3)
        text = f"No schedule{f' of {asked.payee}' * bool(asked.payee)} is “{asked.in_full}”."
        return Reason(
            False, text + f" The search found {others}." * bool(others), len(run.steps) - 1
        )

    return Inquiry(str(asked), lambda event: False, explain)


def _likeliest_payee(run: EventRun, days: Days) -> str:
    """The one with just this schedule, or else the one that was paid on most of the days."""
    for payee, schedule in found_schedules(run):
        if schedule.stretch.days == days:
            return payee
    groups, all_days = payees(run), run.result.query.days
    return max(groups, key=lambda name: len({all_days[i] for i in groups[name]} & {*days}))


def _search_of(run: EventRun, payee: str) -> tuple[int, PayeeDone, list[tuple[int, Event]]] | None:
    """Where a payee's search ends, that last event, and the steps on the way."""
    if payee not in run.by(PayeeDone, "name"):
        return None
    (start, _), (end, done) = run.by(Payee, "name")[payee], run.by(PayeeDone, "name")[payee]
    return end, done, [(index, run.steps[index].event) for index in range(start, end)]


def _payee_reason(run: EventRun, payee: str) -> Reason:
    search = _search_of(run, payee)
    if not search:
        paid = counted(len(payees(run)[payee]), "payment")
        text = (
            f"{payee or 'The data'} has {paid}, and a schedule takes {run.result.query.min_length}."
        )
        return Reason(False, text, DATA_STEP)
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
        return Reason(False, text, DATA_STEP)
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
        return Reason(False, f"{text} {listed(gaps_of(days), 8)} days.", end)
    opening = f"{name} fits “{min(fits, key=lambda each: sum(each.lateness)).in_words()}”"
    if holder:
        lost = listed(day_name(run, day) for day in days if day in holder.stretch.days)
        return Reason(False, f"{opening}, but {lost} went to “{holder.stretch.in_words()}”.", step)
    return _stopped_reason(f"{opening}, but was not taken.", steps)
