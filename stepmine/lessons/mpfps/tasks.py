"""Homework on periods, RA and the periodic patterns."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from mining.algorithms.mpfps import Checked, Measured
from mining.algorithms.periods import Periodicity
from mining.datasets import Itemset
from mining.results.periodic import PeriodicQuery
from stepmine.lessons.baskets.why import ancestry
from stepmine.lessons.mpfps.figures import Figure, read_figure
from stepmine.lessons.mpfps.lookup import deciding_step, everywhere, verdicts
from stepmine.lessons.mpfps.notation import read_by_sequence, read_patterns, read_periods
from stepmine.lessons.mpfps.wording import PeriodicRun, full_name
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.mistakes import fixed, result_with
from stepmine.practice.names import names
from stepmine.practice.notation import read_entries
from stepmine.practice.reasons import commonest

V = TypeVar("V")
Rule = Callable[[Periodicity], bool]  # is the itemset periodic here, as a student might decide?

_COUNT_GIVEN = "A count given for a share", "Divide by the number of sequences."
_SAMPLE = "The sample deviation used", "Divide by the number of periods, not by one less."


def _ends_mistake(query: PeriodicQuery) -> tuple[str, str]:
    if query.end_periods:
        advice = "The events up to the first occurrence, and those after the last, are periods too."
        return "The end periods forgotten", advice
    return (
        "The end periods counted",
        "With this setting, only those between occurrences count.",
    )


def _with_other_ends(run: PeriodicRun, itemset: Itemset) -> list[Periodicity]:
    query = run.result.query
    return everywhere(run, itemset, replace(query, end_periods=not query.end_periods))


def _sample_variance(found: Periodicity) -> Fraction:
    count = len(found.periods)
    return found.variance * count / max(count - 1, 1)


def _wrong_rules(query: PeriodicQuery) -> dict[tuple[str, str], Rule]:
    """Wrong ways to test one sequence. Each passes only where minSup and maxPr do."""
    most = query.max_std**2
    return {
        _SAMPLE: lambda found: found.periodic and _sample_variance(found) <= most,
        ("The deviation not tested", "Without maxStd, the share is boundRa, not RA."): (
            lambda found: found.often and found.short
        ),
        ("> used for ≥", "Exactly minSup occurrences are enough."): (
            lambda found: found.periodic and len(found.positions) > query.min_sup
        ),
        ("< used for ≤", "A period of exactly maxPr passes, and so does a deviation of maxStd."): (
            lambda found: (
                found.periodic and max(found.periods) < query.max_pr and found.variance < most
            )
        ),
    }


def _by_sequence(
    run: PeriodicRun,
    itemset: Itemset,
    prompt: str,
    figure: Callable[[Periodicity], V],
    slips: Mapping[tuple[str, str], Callable[[Periodicity], V]],
    read: Callable[[str], V],
    write: Callable[[V], str],
) -> Problem[int, V]:
    """A problem with one line for each sequence in which the itemset has periods."""
    query, rows = run.result.query, everywhere(run, itemset)

    def answer(figure: Callable[[Periodicity], V], rows: Iterable[Periodicity]) -> dict[int, V]:
        return {found.sequence: figure(found) for found in rows if found.periods}

    def step_of(sequence: int) -> int | None:
        end = verdicts(run).get(itemset, (0,))[0]
        for index in range(end - 1, 0, -1):
            if not isinstance(event := run.steps[index].event, Measured | Checked):
                break
            if isinstance(event, Measured) and event.found.sequence == sequence:
                return index
        return deciding_step(run, itemset)

    return Problem(
        f"{prompt} The first sequence is {query.label(0)}.",
        answer(figure, rows),
        lambda text: read_by_sequence(run, text, read, answer(figure, rows)),
        lambda sequence, value: f"{query.label(sequence)}: {'' if value is None else write(value)}",
        step_of,
        [
            fixed(*_ends_mistake(query), answer(figure, _with_other_ends(run, itemset))),
            *(fixed(*about, answer(slip, rows)) for about, slip in slips.items()),
        ],
        part_of=lambda sequence: sequence,
    )


def _periods(run: PeriodicRun, typed: str) -> Problem[int, tuple[int, ...]]:
    itemset, ends = names(run).itemset(typed), run.result.query.end_periods
    slips: dict[tuple[str, str], Callable[[Periodicity], tuple[int, ...]]] = {
        ("The first period one short", "It takes in the first occurrence: position 0 gives 1."): (
            lambda found: (found.periods[0] - 1, *found.periods[1:])
        ),
        ("The last period forgotten", "It counts the events after the last occurrence, even 0."): (
            lambda found: found.periods[:-1]
        ),
    }
    positions = "Positions given", "A period is the distance from one occurrence to the next."
    problem = _by_sequence(
        run,
        itemset,
        f"Write the periods of {full_name(run, itemset)}, from first to last, in each sequence "
        f"where it has any. The two end periods {'count' if ends else 'do not count'}.",
        lambda found: found.periods,
        {**(slips if ends else {}), positions: lambda found: found.positions},
        read_periods,
        lambda periods: ", ".join(map(str, periods)),
    )
    return replace(problem, value_members=lambda periods: list(map(str, periods)))


def _deviations(run: PeriodicRun, typed: str) -> Problem[int, Figure]:
    def figure(number: float) -> Figure:
        return Figure(f"{number:.2f}", Fraction(number))

    itemset = names(run).itemset(typed)
    problem = _by_sequence(
        run,
        itemset,
        f"Give the population standard deviation of the periods of {full_name(run, itemset)} "
        "in each sequence where it has any, to two decimals.",
        lambda found: figure(math.sqrt(found.variance)),
        {
            _SAMPLE: lambda found: figure(math.sqrt(_sample_variance(found))),
            ("The variance given", "The deviation is the square root of the variance."): (
                lambda found: figure(float(found.variance))
            ),
        },
        read_figure,
        lambda value: value.text,
    )
    return replace(problem, same=Figure.is_near)


def _share(run: PeriodicRun, sequences: int, among: int = 0) -> Figure:
    total = among or len(run.data)
    return Figure(f"{sequences}/{total}", Fraction(sequences, total))


def _one_share(name: str, counts: Rule) -> Callable[[PeriodicRun, str], Problem[str, Figure]]:
    def pose(run: PeriodicRun, typed: str) -> Problem[str, Figure]:
        query, itemset = run.result.query, names(run).itemset(typed)
        rows = everywhere(run, itemset)

        def answer(rule: Rule, rows: Iterable[Periodicity], among: int = 0) -> dict[str, Figure]:
            return {name: _share(run, sum(map(rule, rows)), among)}

        rules = _wrong_rules(query)
        if name == "boundRa":
            about = "The deviation tested", "boundRa leaves maxStd out. With it, the share is RA."
            rules = {about: lambda found: found.periodic}
        divided = "Divided by too few sequences", "Divide by all of them, even those that lack it."
        return Problem(
            f"What is the {name} of {full_name(run, itemset)}?",
            answer(counts, rows),
            lambda text: read_entries(text, lambda line: [(name, read_figure(line))]),
            lambda _, value: f"{name} = {value.text if value else ''}",
            lambda _: deciding_step(run, itemset),
            [
                fixed(*_ends_mistake(query), answer(counts, _with_other_ends(run, itemset))),
                *(fixed(*about, answer(rule, rows)) for about, rule in rules.items()),
                fixed(*divided, answer(counts, rows, among=len(rows))),
                fixed(*_COUNT_GIVEN, answer(counts, rows, among=1)),
            ],
            same=Figure.fits,
        )

    return pose


def _patterns(run: PeriodicRun, _: str) -> Problem[Itemset, Figure]:
    query, result = run.result.query, run.result
    expected = {each: _share(run, result.lists[each].periodic) for each in result.in_order}
    counts = {each: _share(run, result.lists[each].periodic, among=1) for each in expected}

    def other_ends(_: object) -> Entries[Itemset, Figure]:
        lists = result_with(run, end_periods=not query.end_periods).lists
        return {itemset: _share(run, each.periodic) for itemset, each in lists.items()}

    def judged_by(rule: Rule) -> Callable[[object], Entries[Itemset, Figure]]:
        def gives(_: object) -> Entries[Itemset, Figure]:
            # No deviation can be as large as maxPr, so this leaves maxStd out.
            passed = result_with(run, max_std=str(query.max_pr)).lists
            counts = {itemset: sum(map(rule, everywhere(run, itemset))) for itemset in passed}
            return {each: _share(run, n) for each, n in counts.items() if n >= query.needed}

        return gives

    def pruned_on_ra(_: object) -> Entries[Itemset, Figure]:
        return {each: ra for each, ra in expected.items() if expected.keys() >= {*ancestry(each)}}

    def above_min_ra(_: object) -> Entries[Itemset, Figure]:
        return {itemset: ra for itemset, ra in expected.items() if ra.value > query.min_ra}

    return Problem(
        "List every periodic pattern with its RA.",
        expected,
        lambda text: read_patterns(run, text),
        lambda itemset, ra: full_name(run, itemset) + (f": {ra.text}" if ra else ""),
        lambda itemset: deciding_step(run, itemset),
        [
            Mistake(*_ends_mistake(query), other_ends),
            *(Mistake(*about, judged_by(rule)) for about, rule in _wrong_rules(query).items()),
            fixed(*_COUNT_GIVEN, counts),
            Mistake("minRa itself refused", "An RA of exactly minRa is enough.", above_min_ra),
            Mistake(
                "Pruned on RA",
                "RA can rise as an itemset grows. Stop extending only when boundRa is too low.",
                pruned_on_ra,
            ),
        ],
        same=Figure.fits,
    )


def _sample(run: PeriodicRun) -> str:
    """The commonest item."""
    return full_name(run, commonest(run.data.events.supports, 1))


TASKS = (
    Task(
        "periods",
        "The periods of an itemset",
        "S0: 1, 2, 2\nS2: 3, 0",
        _periods,
        "Itemset",
        _sample,
    ),
    Task(
        "deviations",
        "The deviations of an itemset",
        "S0: 0.47\nS2: 1.5",
        _deviations,
        "Itemset",
        _sample,
    ),
    Task(
        "ra",
        "The RA of an itemset",
        "2/4",
        _one_share("RA", lambda found: found.periodic),
        "Itemset",
        _sample,
    ),
    Task(
        "bound",
        "The boundRa of an itemset",
        "75%",
        _one_share("boundRa", lambda found: found.bounded),
        "Itemset",
        _sample,
    ),
    Task("patterns", "All periodic patterns", "{a}: 0.5\n{a, c}: 1/4", _patterns),
)
