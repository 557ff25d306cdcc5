"""What each step of the search for calendar schedules says."""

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
)
from stepmine.lessons.wording import clipped


def calendar_caption(moment: EventMoment) -> Caption:
    run = moment.run
    match event := moment.event:
        case Start():
            return Caption(
                "Which of these payments follow a schedule, and when is the next one due?",
                "Equal gaps are not enough: months differ in length, and payments come late.",
                "payee",
            )
        case Grouped():
            return _grouped(run, len(event.payees))
        case Searching(searched):
            least, have = run.result.query.min_length, agree(searched, "has", "have")
            payees_with_enough = f", and {counted(searched, 'payee')} {have} that many"
            return Caption(
                "Some payments look regular by chance, so each candidate is ranked by its luck.",
                f"A schedule takes {least} payments{payees_with_enough * bool(run.data.payees)}.",
                "payee",
            )
        case Payee(name):
            cycles = "monthly, quarterly, yearly, " * run.data.dated
            whose = f" of {payee_name(name)}" * bool(run.data.payees)
            return Caption(
                f"Search the {counted(len(payees(run)[name]), 'payment')}{whose}.",
                f"A candidate is an unbroken stretch: {cycles}weekly, or with other equal gaps.",
                "payee",
            )
        case Followed():
            return _followed(run, event)
        case Ranking(_, total):
            return Caption(
                f"There {agree(total, 'is', 'are')} {counted(total, 'candidate')}. "
                f"Could chance alone have made {agree(total, 'it', 'them')}?",
                "That is easy with many payments to pick from, a short stretch, or late payments.",
                "luck",
            )
        case Weighed(candidate):
            among = f" Only payments of {candidate.amount} count." * (candidate.amount is not None)
            among += " The amounts vary widely." * (candidate.luck.payees > 1)
            return Caption(
                f"The luck of “{candidate.stretch.in_words()}” is {luck_text(candidate.luck)}.",
                f"{punctuality(candidate)}: {luck_sum(candidate.luck)}.{among}",
                "luck",
            )
        case Accepted(_, schedules):
            best = schedules[-1]
            return Caption(
                f"The least luck is {against_bar(best.luck)}, so “{best.stretch.in_words()}” "
                "is a schedule.",
                f"Its {len(best.indices):,} payments are set aside. The next is due on "
                f"{day_phrase(run, best.stretch.next_due, year=True)}.",
                "accept",
            )
        case Stopped():
            return _stopped(run, event)
        case Adopted(_, _, grown, index):
            late = grown.stretch.lateness[grown.indices.index(index)]
            return Caption(
                f"The payment on {day_phrase(run, run.result.query.days[index])} also fits "
                f"“{grown.stretch.in_words()}”, so it is added.",
                f"It is {late} days late, but of the usual amount, and few payments are left over."
                if late > grown.stretch.cycle.allowed(run.result.query)
                else "So few payments are left over that one is unlikely to fit by chance.",
                "adopt",
            )
        case PayeeDone():
            return _payee_done(run, event)
    if not run.result:
        return Caption(*run.result.cause_and_remedy(), "finish")
    stopped = sum(schedule.stopped for schedule in run.result)
    return Caption(
        f"The result is {run.result.summary()}, with "
        f"{counted(len(run.result.leftover), 'payment')} left over.",
        "A hollow mark shows when each is next due."
        + f" {stopped:,} {agree(stopped, 'has', 'have')} stopped: that date went unpaid."
        * (stopped > 0),
        "finish",
    )


def _grouped(run: EventRun, count: int) -> Caption:
    if not run.data.payees:
        headline = "The data names no payees, so all the payments are searched together."
        return Caption(headline, "On paper, nothing tells one series from another.", "payee")
    return Caption(
        f"The statement has {counted(len(set(run.data.payees)), 'description')}, "
        f"which come to {counted(count, 'payee')}.",
        "Letter case, reference numbers and month names are ignored.",
        "payee",
    )


def _followed(run: EventRun, event: Followed) -> Caption:
    stretch, place = event.candidate.stretch, event.place
    paid, late = day_phrase(run, stretch.days[place]), stretch.lateness[place]
    due = day_phrase(run, stretch.days[place] - late)
    when = f"{counted(late, 'day')} late" if late else "on time"
    if place == 0:
        return Caption(
            f"Follow the longest candidate, “{stretch.in_words()}”.",
            f"Its first payment is due on {due}, and is {when}.",
            "stretch",
        )
    gap = counted(stretch.days[place] - stretch.days[place - 1], "day")
    if place == len(stretch.days) - 1:
        detail = f"The stretch ends here, with {len(stretch.days):,} payments."
    elif late:
        detail = "The next due date stays where it was: lateness never adds up."
    elif stretch.cycle.in_months:
        detail = f"The gap is {gap}, but it is the day of the month that counts."
    else:
        detail = f"The gap is {gap}."
    came = f"comes on {paid}, {when}" if late else "is on time"
    return Caption(f"The payment due on {due} {came}.", detail, "stretch")


def _stopped(run: EventRun, event: Stopped) -> Caption:
    left = f"{counted(event.left, 'payment')} {agree(event.left, 'is', 'are')} left"
    if event.best:
        return Caption(
            f"The least luck is {against_bar(event.best.luck)}, so the search stops.",
            f"Chance could explain even the best candidate. {left} over.",
            "stop",
        )
    least = run.result.query.min_length
    why = f"It takes {least} to make" if event.left < least else f"No {least} of them fit"
    return Caption(f"{left}, and the search stops.", f"{why} a schedule.", "stop")


def _payee_done(run: EventRun, event: PayeeDone) -> Caption:
    name, found = (
        clipped(event.name) or ("This payee" if run.data.payees else "The data"),
        event.schedules,
    )
    total = len(payees(run)[event.name])
    if not found:
        detail = f"Its {total:,} payments are no more regular than chance would make them."
        return Caption(f"{name} has no schedule.", detail, "payee")
    cycles = listed((schedule.stretch.in_words() for schedule in found), 2)
    taken = sum(len(schedule.indices) for schedule in found)
    return Caption(
        f"{name} has {counted(len(found), 'schedule')}: {cycles}.",
        f"That accounts for {taken:,} of its {total:,} payments.",
        "payee",
    )
