"""Homework on runs, the split and schedules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby, pairwise

from mining.algorithms.cycles import Stretch
from mining.algorithms.luck import Candidate
from mining.algorithms.runs import Closed, Hidden, Scan, Scanning, longest_first, scan
from mining.algorithms.schedules import Accepted
from mining.algorithms.split import Chosen, Grabbing, Solving, all_parts
from mining.errors import InputError, SettingError
from mining.thresholds import whole
from mining.words import listed
from stepmine.lessons.recurring.days import Days
from stepmine.lessons.recurring.described import Described
from stepmine.lessons.recurring.lookup import found_schedules
from stepmine.lessons.recurring.notation import read_dues, read_runs, read_schedules
from stepmine.lessons.recurring.wording import EventRun, full_name
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.mistakes import fixed, result_with

Runs = Entries[Days, int]

_FORM = "[9, 20, 31] width 11\n15, 22, 29"


def _need_mode(run: EventRun, *modes: str) -> None:
    if run.result.query.mode not in modes:
        raise SettingError(f"This task needs the mode {listed(modes, last='or')}.")


def _entries(runs: Iterable[range]) -> Runs:
    return {tuple(found): found.step for found in runs}


def _mined(run: EventRun, **changed: str) -> Runs:
    result = result_with(run, **changed)
    days, calendar = result.query.days, result.query.mode == "calendar"
    return {
        tuple(days[index] for index in found.indices): None if calendar else int(found.step)
        for found in result
    }


def _scanned(run: EventRun, steps: Iterable[int], min_length: int = 0) -> list[range]:
    query = run.result.query
    return [r for step in steps for r in scan(query.values, step, min_length or query.min_length)]


def _problem(
    run: EventRun,
    prompt: str,
    expected: Runs,
    step_of: Callable[[Days], int | None],
    mistakes: Sequence[Mistake[Days, int]],
) -> Problem[Days, int]:
    return Problem(
        prompt,
        expected,
        lambda text: read_runs(run, text),
        lambda days, step: full_name(run, days) + f" width {step}" * (step is not None),
        step_of,
        mistakes,
        key_members=lambda days: _names(run, days),
    )


def _names(run: EventRun, days: Days) -> list[str]:
    return [str(run.result.query.as_given(day)) for day in days]


def _scan_step(run: EventRun, days: Days) -> int | None:
    """Where the scan hides or closes the run with this start and step, or else where it begins."""
    step = days[1] - days[0] if len(days) > 1 else 0
    verdicts: list[tuple[int, Hidden | Closed]] = [*run.events(Hidden), *run.events(Closed)]
    for index, event in verdicts:
        if event.run.step == step and days[0] in event.run:
            return index
    begun = run.find(lambda event: isinstance(event, Scan) and event.step == step)
    return next(run.events(Scanning))[0] if begun is None else begun


def _scan_mistakes(run: EventRun, steps: Sequence[int], right: Runs) -> list[Mistake[Days, int]]:
    query = run.result.query

    def neighbours(_: Runs) -> Runs:
        found: dict[Days, int] = {}
        for step, group in groupby(pairwise(query.values), key=lambda pair: pair[1] - pair[0]):
            pairs = list(group)
            if step in steps and len(pairs) + 1 >= query.min_length:
                found[pairs[0][0], *(pair[1] for pair in pairs)] = step
        return found

    def with_parts(_: Runs) -> Runs:
        runs = (range(days[0], days[-1] + 1, days[1] - days[0]) for days in right)
        return _entries(all_parts(runs, query.min_length))

    return [
        Mistake(
            "Only neighbouring values compared",
            "A run may pass over other values: look for each value plus the width, wherever it is.",
            neighbours,
        ),
        Mistake(
            "Parts of a run listed",
            "List a run only once it cannot grow at either end.",
            with_parts,
        ),
        Mistake(
            "A run stopped too soon",
            f"{query.min_length} values are the least, not the most: follow a run to its end.",
            lambda _: {days[: query.min_length]: step for days, step in right.items()},
        ),
    ]


def _one_scan(run: EventRun, typed: str) -> Problem[Days, int]:
    _need_mode(run, "runs", "split")
    step = whole(typed, "step width")
    expected = _entries(_scanned(run, [step]))
    pairs = Mistake[Days, int](
        "Two values taken for a run",
        f"Any two values are evenly spaced. A run takes {run.result.query.min_length}.",
        lambda _: _entries(_scanned(run, [step], min_length=2)),
    )
    prompt = f"Scan with a width of {step:,}, and list every run that the scan keeps."
    mistakes = [pairs, *_scan_mistakes(run, [step], expected)]
    return _problem(run, prompt, expected, lambda days: _scan_step(run, days), mistakes)


def _sample_step(run: EventRun) -> str:
    found = [each for each in run.result.found if isinstance(each, range)]
    return str(max(found, key=len).step if found else 1)


def _all_runs(run: EventRun, _: str) -> Problem[Days, int]:
    _need_mode(run, "runs", "split")
    most, steps = run.result.query.max_step, run.first(Scanning).steps
    expected = _mined(run, mode="runs", max_patterns=str(run.result.query.max_patterns))
    mistakes = [
        Mistake[Days, int](
            "A run inside another kept",
            "A run whose values all belong to one finer run says nothing new, so hide it.",
            lambda _: _entries(_scanned(run, steps)),
        ),
        Mistake[Days, int](
            "< used for ≤",
            f"A width of exactly {most:,} is allowed.",
            lambda _: {days: step for days, step in expected.items() if step != most},
        ),
        *_scan_mistakes(run, steps, expected),
    ]
    prompt = (
        f"List every run with a width of at most {most:,} that cannot grow at either end "
        "and does not lie inside another."
    )
    return _problem(run, prompt, expected, lambda days: _scan_step(run, days), mistakes)


def _best_split(run: EventRun, _: str) -> Problem[Days, int]:
    _need_mode(run, "split")
    solving_at, solving = next(run.events(Solving))
    runs = run.first(Grabbing).runs
    expected = _entries(longest_first(r for r in run.result.found if isinstance(r, range)))
    parts = _entries(all_parts(runs, run.result.query.min_length))

    def nearest(given: Runs) -> Runs:
        """The student's own split, if it is a split and as good as the run's."""
        values = [day for days in given for day in days]
        legal = given.keys() <= parts.keys() and len(set(values)) == len(values)
        good = (len(values), -len(given)) >= (sum(map(len, expected)), -len(expected))
        return {days: parts[days] for days in given} if legal and good else expected

    def step_of(days: Days) -> int:
        touching = (i for i, event in run.events(Chosen) if any(d in event.run for d in days))
        return next(touching, solving_at)

    def overlapping(given: Runs) -> Runs:
        share_a_value = len(set().union(*given)) < sum(map(len, given))
        return _mined(run, mode="runs") if share_a_value else expected

    mistakes = [
        fixed(
            "The longest run taken first",
            "A long run can take a value that another run needs. Try giving up one of its ends.",
            _entries(solving.greedy),
        ),
        Mistake[Days, int](
            "Runs that overlap",
            "In a split, each value belongs to one run at most.",
            overlapping,
        ),
    ]
    prompt = (
        "Choose runs, or unbroken parts of runs, that share no value. "
        "Cover as many values as you can, with as few runs as you can."
    )
    return replace(_problem(run, prompt, expected, step_of, mistakes), nearest=nearest)


def _found(run: EventRun) -> list[Candidate]:
    _need_mode(run, "calendar")
    return [schedule for _, schedule in found_schedules(run)]


def _accepted_at(run: EventRun, test: Callable[[Candidate], bool]) -> int:
    steps = (index for index, event in run.events(Accepted) if test(event.schedules[-1]))
    return next(steps, len(run.steps) - 1)


def _schedules(run: EventRun, _: str) -> Problem[Days | Described, None]:
    def step_of(given: Days | Described) -> int:
        if isinstance(given, Described):
            return len(run.steps) - 1
        return _accepted_at(run, lambda each: not set(given).isdisjoint(each.stretch.days))

    def show(given: Days | Described, _: None) -> str:
        return str(given) if isinstance(given, Described) else full_name(run, given)

    return Problem(
        "Give each schedule on a line of its own, in words or as the dates of its payments.",
        {schedule.stretch.days: None for schedule in _found(run)},
        lambda text: read_schedules(run, text),
        show,
        step_of,
        [
            Mistake(
                "Only equal gaps allowed",
                "Months differ in length: compare the day of the month, not the gap.",
                lambda _: dict.fromkeys(_mined(run, mode="runs")),
            ),
            Mistake(
                "Late payments left out",
                "A payment a little after its due date still belongs to the schedule.",
                lambda _: dict.fromkeys(_mined(run, max_late="0", max_late_weekly="0")),
            ),
        ],
        key_members=lambda given: [] if isinstance(given, Described) else _names(run, given),
    )


def _due_dates(run: EventRun, _: str) -> Problem[int | Described, None]:
    found = [schedule.stretch for schedule in _found(run)]
    if run.data.dated and any(stretch.next_due > date.max.toordinal() for stretch in found):
        raise InputError("A schedule is next due after the year 9999, where dates end.")

    def thirty_days_on(stretch: Stretch) -> int:
        last_due, cycle = stretch.days[-1] - stretch.lateness[-1], stretch.cycle
        return last_due + cycle.every * (30 if cycle.in_months else 1)

    return Problem(
        "Give the date on which each schedule is next due.",
        dict.fromkeys(stretch.next_due for stretch in found),
        lambda text: read_dues(run, text),
        lambda day, _: str(day if isinstance(day, Described) else run.result.query.as_given(day)),
        lambda day: _accepted_at(run, lambda each: each.stretch.next_due == day),
        [
            fixed(
                "Lateness carried forward",
                "Count from the last due date, not from the day on which it was paid.",
                dict.fromkeys(stretch.next_due + stretch.lateness[-1] for stretch in found),
            ),
            fixed(
                "A month taken as 30 days",
                "A monthly payment keeps its day of the month, whatever the gap.",
                dict.fromkeys(map(thirty_days_on, found)),
            ),
        ],
    )


TASKS = (
    Task("runs", "All runs", _FORM, _all_runs),
    Task("scan", "The runs of one width", _FORM, _one_scan, "Width", _sample_step),
    Task("split", "The best split", _FORM, _best_split),
    Task(
        "schedules",
        "All schedules",
        "monthly on the 2nd\n2025-01-15, 2025-02-15, 2025-03-17",
        _schedules,
    ),
    Task("due", "The next due dates", "2026-01-02\n15 Jan 2026", _due_dates),
)
