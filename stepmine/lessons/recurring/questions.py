"""Predictions: what does this value do, is this run reported, and is this schedule chance?"""

from mining.algorithms.luck import Candidate
from mining.algorithms.recurring import RunsFound
from mining.algorithms.runs import CLOSED, Closed, Hidden, Scan, Scanned, Visited
from mining.algorithms.schedules import Accepted, Ranking, Stopped, Weighed
from mining.algorithms.split import Solving
from mining.state import Event
from mining.words import counted
from stepmine.lessons.recurring.calendar_panels import LETTERS
from stepmine.lessons.recurring.lookup import covered
from stepmine.lessons.recurring.number_line import open_runs
from stepmine.lessons.recurring.wording import (
    EventMoment,
    EventRun,
    against_bar,
    day_name,
    due_name,
    luck_text,
    run_name,
)
from stepmine.practice.questions import Option, Question, coming, multiple_choice

_CLOSE = 2  # powers of ten between two lucks


def question(moment: EventMoment) -> Question | None:
    event, after = moment.event, coming(moment)
    if isinstance(event, Visited) and isinstance(after, Visited):
        return _next_value(moment, event, after)
    if isinstance(event, Visited | Closed) and isinstance(after, Hidden | Scanned):
        return _reported(moment, after)
    if isinstance(event, Solving) and event.parts > 1:
        return _coverage(moment, event)
    if isinstance(event, Ranking):
        return _least_luck(event, coming(moment, len(event.rivals) + 1))
    if isinstance(event, Weighed) and isinstance(after, Accepted):
        return _next_due(moment.run, after.schedules[-1])
    return None


def _next_value(moment: EventMoment, before: Visited, visit: Visited) -> Question | None:
    """Asked where a run gains its third value, and now and then besides, to give nothing away."""
    run, found = moment.run, visit.run
    now_and_then = (found[-1] + found.step) % 3 == 0
    if len(found) != 3 and not now_and_then:
        return None
    value = day_name(run, found[-1])
    opening = "It opens a new run"
    if len(found) > 1:
        truth = f"nexts holds {value}, for the run that starts at {day_name(run, found[0])}."
        right = Option(f"It extends {run_name(run, found[:-1])}", truth)
    else:
        truth = f"No run in nexts needs {value}."
        right = Option(opening, truth)
    rivals = [before.run, *open_runs(moment)[:1]]
    wrong = [
        Option(
            f"It extends {run_name(run, other)}",
            f"That run needs {due_name(run, other)}. {truth}",
        )
        for other in rivals
    ]
    prompt = f"The next value is {value}. What happens to it?"
    return multiple_choice(prompt, right, Option(opening, truth), *wrong)


def _reported(moment: EventMoment, verdict: Hidden | Scanned) -> Question | None:
    run, closed, scan = moment.run, list(moment.state[CLOSED]), moment.within(Scan)
    if not closed or not scan or (isinstance(verdict, Scanned) and verdict.hidden):
        return None
    found = verdict.run if isinstance(verdict, Hidden) else closed[-1]
    if isinstance(verdict, Hidden):
        truth = f"All its values are in {run_name(run, verdict.inside)}."
    else:
        truth = "No other run holds all its values."
    kept, nested = Option("Yes", truth), Option("No: it lies inside another", truth)
    overlap = Option("No: it shares a value", f"Runs may share some values. {truth}")
    right, wrong = (nested, kept) if isinstance(verdict, Hidden) else (kept, nested)
    return multiple_choice(
        f"Does {run_name(run, found)} count as a new run?", right, wrong, overlap
    )


def _coverage(moment: EventMoment, event: Solving) -> Question | None:
    result, total = moment.next(RunsFound), len(moment.run.result.query.values)
    if not result or not moment.run.result.proved:
        return None
    best, greedy = covered(result.runs), covered(event.greedy)
    truth = f"The best split covers {best:,}, with {counted(len(result.runs), 'run')}."
    return multiple_choice(
        f"Longest-first covers {greedy:,}. How many values can runs cover without sharing any?",
        Option(f"{best:,}", truth),
        Option(f"{greedy:,}", f"A long run may take a value that another needs. {truth}"),
        Option(f"{total:,}", f"Not every value can be placed. {truth}"),
        Option(f"{min(greedy + 1, total):,}", truth),
    )


def _least_luck(ranking: Ranking, verdict: Event | None) -> Question | None:
    if not isinstance(verdict, Accepted | Stopped):
        return None
    best = verdict.schedules[-1] if isinstance(verdict, Accepted) else verdict.best
    assert best
    close = [rival for rival in ranking.rivals if rival.luck.log10 - best.luck.log10 < _CLOSE]
    if isinstance(verdict, Accepted) and len(close) > 1:
        return None  # nobody could tell which without working out both
    truth = f"The least luck is {against_bar(best.luck)}."
    right = Option("None: it may be chance", truth)
    options = [right]
    for letter, rival in zip(LETTERS, ranking.rivals, strict=False):
        reply = (
            truth
            if rival.indices == best.indices
            else f"Its luck is {luck_text(rival.luck)}. {truth}"
        )
        options.append(Option(f"{letter}: {rival.stretch.in_words()}", reply))
        if isinstance(verdict, Accepted) and rival.indices == best.indices:
            right = options[-1]
    return multiple_choice("Which candidate will be taken as a schedule?", right, *options)


def _next_due(run: EventRun, schedule: Candidate) -> Question | None:
    stretch = schedule.stretch
    due, last = stretch.next_due, stretch.days[-1]
    truth = f"It is due {stretch.in_words()}."

    def option(day: int, reply: str = "") -> Option:
        return Option(day_name(run, day, year=True), f"{reply} {truth}".strip())

    wrong = [option(due + stretch.lateness[-1], "A late payment does not move the due date.")]
    if stretch.cycle.in_months:
        wrong.append(option(last + 30 * stretch.cycle.every, "Not every month has 30 days."))
    elif stretch.cycle.every == 28:
        wrong.append(option(last + 31, "Four weeks are less than a month."))
    wrong.append(option(2 * last - stretch.days[-2], "That only repeats the last gap."))
    prompt = f"When is “{stretch.in_words()}” next due, after the payment of {day_name(run, last)}?"
    return multiple_choice(prompt, option(due), *wrong)
