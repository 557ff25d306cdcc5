"""What each step of the search for calendar schedules says."""

from mining.algorithms.cycles import MONTHS
from mining.algorithms.luck import Candidate
from mining.algorithms.recurring import Start
from mining.algorithms.schedules import (
    Accepted,
    Adopted,
    Followed,
    Grouped,
    Payee,
    PayeeDone,
    Ranking,
    Searching,
    Stopped,
    Weighed,
    has_stopped,
)
from mining.words import agree, counted, listed
from stepmine.lessons.lesson import Caption
from stepmine.lessons.recurring.lookup import payees
from stepmine.lessons.recurring.wording import (
    EventMoment,
    EventRun,
    against_bar,
    day_phrase,
    luck_sum,
    luck_text,
    payee_name,
    punctuality,
    so_many_of,
    timing,
)
from stepmine.lessons.wording import clipped, fitting


def calendar_caption(moment: EventMoment) -> Caption:
    run = moment.run
    match event := moment.event:
        case Start():
            return Caption(
                "Which of these payments follow a schedule, and when is the next one due?",
                "Equal gaps are not enough: months differ in length, and payments come late.",
                "payee",
            )
        case Grouped(count):
            return _grouped(run, count)
        case Searching(count):
            return _searching(run, count)
        case Payee(name):
            cycle = "weeks, months or equal gaps" if run.data.dated else "equal gaps"
            whose = f" of {payee_name(name)}" * bool(run.data.payees)
            return Caption(
                f"Search the {counted(len(payees(run)[name]), 'payment')}{whose}.",
                f"Any {run.result.query.min_length} or more that keep to a cycle of {cycle} "
                "are a candidate.",
                "payee",
            )
        case Followed():
            return _followed(run, event)
        case Ranking(rivals):
            these = "this candidate" if len(rivals) == 1 else f"these {len(rivals)} candidates"
            return Caption(
                f"Could chance alone have made {these}?",
                "That is likely if a candidate is short or unpunctual, or has many other "
                "payments round it.",
                "luck",
            )
        case Weighed(candidate):
            return _weighed(candidate)
        case Accepted(_, schedules):
            return _accepted(run, schedules[-1])
        case Stopped():
            return _stopped(run, event)
        case Adopted():
            return _adopted(run, event)
        case PayeeDone():
            return _payee_done(run, event)
    return _result(run)


def _grouped(run: EventRun, count: int) -> Caption:
    if not run.data.payees:
        headline = "The data names no payees, so all the payments are searched together."
        return Caption(headline, "Nothing but the dates tells one schedule from another.", "payee")
    return Caption(
        f"Group the {counted(len(run.data), 'payment')} under their {counted(count, 'payee')}.",
        "Letter case, references, month names and words such as “direct debit” are ignored.",
        "payee",
    )


def _searching(run: EventRun, count: int) -> Caption:
    headline = f"A schedule takes at least {run.result.query.min_length} payments"
    if run.data.payees:
        headline += f", and {counted(count, 'payee')} {agree(count, 'has', 'have')} that many"
    detail = "Some will look regular by chance. Their luck says how often chance would do as well."
    return Caption(f"{headline}.", detail, "payee")


def _followed(run: EventRun, event: Followed) -> Caption:
    stretch, place = event.candidate.stretch, event.place
    paid, late = day_phrase(run, stretch.days[place]), stretch.lateness[place]
    due = day_phrase(run, stretch.days[place] - late)
    if place == 0:
        return Caption(
            f"Follow the longest candidate, “{stretch.in_words()}”.",
            f"Its first payment is due on {due}, and is {timing(late)}.",
            "stretch",
        )
    came = f"comes on {paid}, {timing(late)}" if late else "is on time"
    return Caption(f"The payment due on {due} {came}.", _remark(run, event), "stretch")


def _remark(run: EventRun, event: Followed) -> str:
    """What is worth noticing about a payment after the first."""
    stretch, place = event.candidate.stretch, event.place
    cycle, late = stretch.cycle, stretch.lateness[place]
    gap = counted(stretch.days[place] - stretch.days[place - 1], "day")
    if place == len(stretch.days) - 1:
        return f"The candidate ends here, with {len(stretch.days):,} payments."
    if (unpaid := stretch.due_after(place - 1)) < stretch.days[place] - late:
        return f"Nothing came for {day_phrase(run, unpaid)}, but most due dates are kept."
    if late:
        following = day_phrase(run, stretch.due_after(place))
        return f"The next is still due on {following}: count from the due date, not the payment."
    if cycle.unit != MONTHS:
        return f"The gap is {gap}."
    if stretch.slots[place] != cycle.slots_on(stretch.days[place])[0]:
        return "This month is too short for the usual date, so its last day stands in."
    return f"The gap is {gap}, but it is the day of the month that counts."


def _weighed(candidate: Candidate) -> Caption:
    headline = f"The luck of “{candidate.stretch.in_words()}” is {luck_text(candidate.luck)}"
    if candidate.amount is not None:
        headline += f", among the payments of {candidate.amount}"
    working = f"{punctuality(candidate)}: {luck_sum(candidate.luck)}."
    why_payees = " Any shop could give this." * (candidate.luck.payees > 1)
    return Caption(f"{headline}.", fitting(working + why_payees, working), "luck")


def _accepted(run: EventRun, best: Candidate) -> Caption:
    due = day_phrase(run, best.stretch.next_due, year=True)
    return Caption(
        f"Keep “{best.stretch.in_words()}” as a schedule. It is next due on {due}.",
        f"It has the least luck: {against_bar(best.luck)}. "
        f"Its {len(best.indices):,} payments are set aside.",
        "accept",
    )


def _adopted(run: EventRun, event: Adopted) -> Caption:
    query, stretch = run.result.query, event.grown.stretch
    first = day_phrase(run, query.days[event.gained[0]])
    if len(event.gained) > 1:
        return Caption(
            f"The {len(event.gained):,} payments from {first} also fit “{stretch.in_words()}”.",
            "One schedule carries on where the other ends, with like amounts, so they are joined.",
            "adopt",
        )
    late = stretch.lateness[event.grown.indices.index(event.gained[0])]
    detail = "So few payments are left over that one is unlikely to fit by chance."
    if not 0 <= late <= stretch.cycle.allowed(query):
        detail = f"It is {timing(late)}, but of the usual amount, and few payments are left over."
    headline = f"The payment on {first} also fits “{stretch.in_words()}”, so it is added."
    return Caption(headline, detail, "adopt")


def _stopped(run: EventRun, event: Stopped) -> Caption:
    left = f"{counted(event.left, 'payment')} {agree(event.left, 'is', 'are')} left"
    if event.best:
        return Caption(
            "Chance could explain even the best candidate, so the search stops.",
            f"The least luck is {against_bar(event.best.luck)}, so {left} over.",
            "stop",
        )
    least = run.result.query.min_length
    why = f"It takes {least} to make" if event.left < least else f"No {least} of them fit"
    return Caption(f"{left}, and the search stops.", f"{why} a schedule.", "stop")


def _payee_done(run: EventRun, event: PayeeDone) -> Caption:
    name = clipped(event.name) or ("This payee" if run.data.payees else "The data")
    found, total = event.schedules, len(payees(run)[event.name])
    if not found:
        detail = f"Its {total:,} payments are no more regular than chance would make them."
        return Caption(f"{name} has no schedule.", detail, "payee")
    cycles = listed((schedule.stretch.in_words() for schedule in found), 2)
    taken = sum(len(schedule.indices) for schedule in found)
    detail = f"That accounts for {so_many_of(taken, total, 'payment')}."
    if len(found) == 1 and has_stopped(run.result.query, found[0]):
        detail += f" None came for {day_phrase(run, found[0].stretch.next_due)}, so it has stopped."
    return Caption(f"{name} has {counted(len(found), 'schedule')}: {cycles}.", detail, "payee")


def _result(run: EventRun) -> Caption:
    result = run.result
    if not result:
        return Caption(*result.cause_and_remedy(), "finish")
    left = counted(len(result.leftover), "payment") if result.leftover else "no payment"
    detail = "A ring marks each next due date."
    if stopped := sum(schedule.stopped for schedule in result):
        have = agree(stopped, "has", "have")
        detail += f" {counted(stopped, 'schedule')} {have} stopped: that date went unpaid."
    return Caption(f"The result is {result.summary()}, with {left} left over.", detail, "finish")
