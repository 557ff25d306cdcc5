"""Words about itemsets, periods and shares."""

import math
from collections.abc import Iterable
from fractions import Fraction

from mining.algorithms.periods import Periodicity
from mining.datasets import Sequences
from mining.results.periodic import PeriodicPatterns
from mining.words import braced, percent
from stepmine.lessons.run import Moment, Run
from stepmine.lessons.wording import against, clipped, short_set

PeriodicRun = Run[Sequences, PeriodicPatterns]
PeriodicMoment = Moment[Sequences, PeriodicPatterns]

TESTS = ("minSup", "maxPr", "maxStd")


def set_name(run: PeriodicRun, itemset: Iterable[int]) -> str:
    """An itemset for a caption."""
    return short_set(run.data.events.named(itemset))


def full_name(run: PeriodicRun, itemset: Iterable[int]) -> str:
    """An itemset in full, for a picture (which shortens it by itself) or an answer."""
    return braced(run.data.events.named(itemset))


def sequence_name(run: PeriodicRun, sequence: int) -> str:
    label = run.result.query.label(sequence)
    return f"sequence {clipped(label)}" if label.isdigit() else clipped(label)


def is_depth_first(run: PeriodicRun) -> bool:
    return run.values["search"] == "dfs"


def passes(found: Periodicity) -> tuple[bool, bool, bool]:
    """The three tests, in the order of `TESTS`."""
    return found.often, found.short, found.even


def failed_tests(found: Periodicity) -> list[str]:
    return [test for test, passed in zip(TESTS, passes(found), strict=True) if not passed]


def comparisons(run: PeriodicRun, found: Periodicity) -> tuple[str, str, str]:
    """Each test's figure beside its threshold."""
    query = run.result.query
    count = against(len(found.positions), query.least_occurrences)
    if not found.periods:
        return count, "no period", "no period"
    deviation, limit = math.sqrt(found.variance), f"{float(query.max_std):g}"
    # Rounding must not make a failure look like a tie.
    figures = (f"{round(deviation, places):.12g}" for places in range(2, 10))
    figure = next((text for text in figures if found.even or text != limit), limit)
    return (
        count,
        f"{max(found.periods):,} {'≤' if found.short else '>'} {query.max_pr:,}",
        f"{figure} {'≤' if found.even else '>'} {limit}",
    )


def first_failure(run: PeriodicRun, found: Periodicity) -> str:
    """A sentence on the first test that fails, or on all three if none does."""
    count, longest, deviation = comparisons(run, found)
    if not found.often:
        return f"It has too few occurrences: {count}."
    if not found.short:
        return f"Its longest period is too long: {longest}."
    if not found.even:
        return f"Its periods are too uneven: their deviation is {deviation}."
    return f"All three pass: occurrences {count}, longest period {longest}, deviation {deviation}."


def against_min_ra(run: PeriodicRun, sequences: int) -> str:
    """A share of the sequences beside minRa, as in "2/4 ≥ 25%"."""
    query, total = run.result.query, len(run.data)
    if not sequences and not query.min_ra:
        return f"0/{total:,}"
    sign = "≥" if Fraction(sequences, total) >= query.min_ra else "<"
    return f"{sequences:,}/{total:,} {sign} {percent(query.min_ra)}"
