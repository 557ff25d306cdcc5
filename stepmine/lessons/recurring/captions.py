"""What each step says. The calendar's own steps are in `calendar_captions.py`."""

from bisect import bisect_right
from collections.abc import Sequence

from mining.algorithms import schedules
from mining.algorithms.recurring import RunsFound, SchedulesFound, Sorted, Start
from mining.algorithms.runs import Closed, Hidden, Scan, Scanned, Scanning, Visited
from mining.algorithms.split import CHOSEN, GREEDY, Chosen, Grabbed, Grabbing, Solving, score
from mining.state import Event
from mining.words import agree, counted, listed
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.recurring.calendar_captions import calendar_caption
from stepmine.lessons.recurring.lookup import covered, leftover_days
from stepmine.lessons.recurring.wording import (
    EventMoment,
    EventRun,
    day_name,
    due_name,
    run_name,
    so_many_of,
)
from stepmine.lessons.wording import clipped, fitting

PSEUDOCODE = (
    Line("runs: sort the values, merging repeats", "sort"),
    Line("  for each width that three values fit:", "scan"),
    Line("    for each value, from left to right:"),
    Line("      close the runs that are overdue", "close"),
    Line("      if it is in nexts: extend that run", "extend"),
    Line("      otherwise: open a new run", "open"),
    Line("    hide runs that lie inside another", "hide"),
    Line("split: try taking the longest run first", "grab"),
    Line("  solve: most values, then fewest runs", "solve"),
    Line(""),
    Line("calendar: for each payee, repeat:", "payee"),
    Line("  list the candidates on every cycle", "stretch"),
    Line("  work out the luck of each", "luck"),
    Line("  stop unless the least luck is tiny", "stop"),
    Line("  keep that one; remove its payments", "accept"),
    Line("  at the end, add leftovers that fit", "adopt"),
    Line(""),
    Line("return what was kept", "finish"),
)


def status(run: EventRun) -> str:
    query = run.result.query
    if query.mode == "calendar" and run.data.dated:
        return f"{run.data.summary()} · calendar · up to {counted(query.max_late, 'day')} late"
    return f"{run.data.summary()} · {query.mode} · widths up to {query.max_step:,}"


def crumbs(run: EventRun, event: Event) -> Sequence[str]:
    match event:
        case Sorted():
            return ["Sort"]
        case Scanning():
            return ["Scan"]
        case Grabbing():
            return ["Longest first"]
        case Solving():
            return ["Best split"]
        case schedules.Grouped():
            return ["Payees"]
        case schedules.Searching():
            return ["Schedules"]
        case RunsFound() | SchedulesFound():
            return ["Result"]
        case Scan(step) | Scanned(step):
            return [f"Step width {step:,}"]
        case Visited(found):
            return [day_name(run, found[-1])]
        case schedules.Payee(name) | schedules.PayeeDone(name) if name:
            return [clipped(name)]
    return []


def caption(moment: EventMoment) -> Caption:
    run = moment.run
    if run.result.query.mode == "calendar":
        return calendar_caption(moment)
    match event := moment.event:
        case Start():
            return Caption(
                f"Which of these {'dates' if run.data.dated else 'days'} are evenly spaced?",
                f"A run is {run.result.query.min_length} or more values with equal gaps. "
                "That gap is its step width.",
                "sort",
            )
        case Sorted(repeats):
            merged = f", and merge {counted(repeats, 'repeat')}" * (repeats > 0)
            in_order = run.result.query.days == run.result.query.values
            return Caption(
                "The scans need the values in rising order, and these already are."
                if in_order
                else f"Put the values in rising order{merged}.",
                "Each keeps its position in the input, so that a run can point back to its rows.",
                "sort",
            )
        case Scanning(steps):
            return _scanning(run, steps)
        case Scan():
            return _scan(event)
        case Visited():
            return _visited(run, event)
        case Closed():
            return _closed(run, event)
        case Hidden(inner, outer):
            return Caption(
                f"{run_name(run, inner)} lies wholly inside {run_name(run, outer)}.",
                f"It only skips values of a run of width {outer.step:,}, so it is hidden.",
                "hide",
            )
        case Scanned():
            return _scanned(run, event)
        case RunsFound():
            return _result(run)
    return _split(moment)


def _scanning(run: EventRun, steps: Sequence[int]) -> Caption:
    most = run.result.query.max_step
    if not steps:
        headline = f"No three values are evenly spaced at any width up to {most:,}."
        return Caption(headline, "So there is nothing to scan.", "scan")
    empty, widths = most - len(steps), listed((f"{step:,}" for step in steps), 9)
    return Caption(
        f"Scan the values once {agree(len(steps), 'with a width of', 'for each width:')} {widths}.",
        f"No three values fit the {counted(empty, 'other width')} up to {most:,}, so "
        f"{agree(empty, 'its scan is', 'their scans are')} skipped."
        if empty
        else f"Every width up to {most:,} fits some three values.",
        "scan",
    )


def _scan(event: Scan) -> Caption:
    first, last = event.skipped.start, event.step - 1
    skipped = f"width {first:,}" if first == last else f"widths {first:,} to {last:,}"
    return Caption(
        f"Scan for runs of width {event.step:,}, starting with two empty dictionaries.",
        f"No three values fit {skipped}, so the scans skip ahead."
        if event.skipped
        else "nexts says which value each open run needs, and seqs holds the run so far.",
        "scan",
    )


def _visited(run: EventRun, event: Visited) -> Caption:
    found = event.run
    value, name, due = day_name(run, found[-1]), run_name(run, found), due_name(run, found)
    if len(found) > 1:
        headline = f"{run_name(run, found[:-1])} needed {value}, so it grows to {name}."
        headline = fitting(headline, f"{value} extends {run_name(run, found[:-1])}.")
        detail = f"Its entry in nexts moves on from {value} to {due}."
    else:
        headline = f"No open run needs {value}, so it opens a run of its own."
        detail = f"With a width of {found.step:,}, {name} needs {due} next."
    if event.dropped:
        missed = listed((due_name(run, short) for short in event.dropped), 2)
        short = listed((run_name(run, short) for short in event.dropped), 2)
        are = agree(len(event.dropped), "is", "are")
        detail = fitting(
            f"It needs {due} next. Meanwhile {missed} never came, so {short} {are} dropped.",
            f"It needs {due} next. {counted(len(event.dropped), 'overdue run')} {are} dropped.",
        )
    return Caption(headline, detail, "extend" if len(found) > 1 else "open")


def _closed(run: EventRun, event: Closed) -> Caption:
    name, due = run_name(run, event.run), due_name(run, event.run)
    detail = f"It closes with {len(event.run):,} values, which is enough to keep."
    if event.value is None:
        detail += f" Open runs of fewer than {run.result.query.min_length} will be dropped."
        return Caption(f"{name} needs {due}, but there are no more values.", detail, "close")
    reached = day_name(run, event.value)
    return Caption(f"{name} needs {due}, but the scan has reached {reached}.", detail, "close")


def _scanned(run: EventRun, event: Scanned) -> Caption:
    if len(event.shown) == 1:
        found = f"one run, {run_name(run, event.shown[0])}"
    else:
        found = counted(len(event.shown), "run") if event.shown else "no new run"
    looked = counted(len(run.result.query.values), "look-up")
    detail = f"The scan took {looked}: one for each value."
    if hidden := len(event.hidden):
        lies = agree(hidden, "lies inside another, and is", "lie inside others, and are")
        detail = f"The scan closed {counted(hidden, 'run')} that {lies} hidden."
    return Caption(f"A width of {event.step:,} gives {found}.", detail, "hide")


def _split(moment: EventMoment) -> Caption:
    run, values = moment.run, moment.run.result.query.values
    match event := moment.event:
        case Grabbing(runs):
            return Caption(
                "A value should belong to one run only, so choose runs that share none.",
                "The obvious way is to take the longest run, cross out its values, and repeat."
                if runs
                else "The scans found no run to choose.",
                "grab",
            )
        case Grabbed(part):
            total = covered(list(moment.state[GREEDY]))
            return Caption(
                f"Take {run_name(run, part)}, the longest run whose values are all free.",
                f"The runs taken so far cover {so_many_of(total, len(values), 'value')}.",
                "grab",
            )
        case Solving(_, greedy):
            return Caption(
                f"Longest-first covers {so_many_of(covered(greedy), len(values), 'value')}. "
                "Can another choice do better?",
                "A solver searches the ways of choosing runs, or parts of runs, with no overlap.",
                "solve",
            )
    assert isinstance(event, Chosen)
    part, total = event.run, covered(list(moment.state[CHOSEN]))
    ends = (part[0] - part.step, part[-1] + part.step)
    spare = [day for day in ends if values[bisect_right(values, day) - 1] == day]
    gives_up = f"It leaves out {listed(day_name(run, day) for day in spare)}. " * bool(spare)
    return Caption(
        f"The solver chooses {run_name(run, part)}, of width {part.step:,}.",
        f"{gives_up}The runs chosen so far cover {so_many_of(total, len(values), 'value')}.",
        "solve",
    )


def _result(run: EventRun) -> Caption:
    result, left = run.result, len(leftover_days(run))
    if not result:
        return Caption(*result.cause_and_remedy(), "finish")
    leftover = f"{counted(left, 'value')} left over" if left else "no value left over"
    headline = f"The result is {result.summary()}, with {leftover}."
    if result.query.mode == "runs":
        hint = "Months differ in length: the mode “calendar” allows for that."
        overlap = "Runs may share values. The mode “split” chooses some that do not."
        if len(result) == 1:
            overlap = "It cannot grow at either end, and any other run lies inside it."
        return Caption(headline, hint if run.data.dated else overlap, "finish")
    if not result.proved:
        return Caption(headline, "Time ran out, so this is not proved to be the best.", "finish")
    greedy = run.first(Solving).greedy
    if score(greedy) == (len(result.query.values) - left, -len(result)):
        return Caption(headline, "No split is better. Here longest-first does as well.", "finish")
    worse = f"covers {counted(covered(greedy), 'value')} with {counted(len(greedy), 'run')}"
    return Caption(headline, f"No split is better. Longest-first {worse}.", "finish")
