"""How many patterns there are at each threshold.

Raising a threshold only filters the patterns, so one run gives the whole curve above it. To see
below, the threshold is lowered for as long as the runs stay quick and small.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from time import thread_time

import numpy as np

from mining.datasets import Dataset
from mining.errors import LimitError
from stepmine import lessons
from stepmine.compare.comparisons import ITEMSET_LESSONS, Side
from stepmine.compare.findings import findings
from stepmine.compare.thresholds import Threshold
from stepmine.lessons.settings import PATTERN_LIMIT, Values
from stepmine.worker_process import report

MOST_POINTS = 300

_SECONDS = 0.7  # after which no further run is started
_SHORTEST, _LONGEST = 3, 12  # for a threshold that takes a run for each point


@dataclass(frozen=True)
class Curve:
    """`patterns[i]` are found at `levels[i]`, and at any level between it and the one before."""

    levels: list[float]
    patterns: list[int]


def curve(threshold: Threshold, side: Side, data: Dataset, level: Fraction, most: int) -> Curve:
    """The curve through a `level` that is known to work. Lower runs stop at `most` patterns."""
    # The three find the same itemsets, and Eclat is the quickest.
    lesson = lessons.load("eclat") if side.lesson.name in ITEMSET_LESSONS else side.lesson
    deadline = thread_time() + _SECONDS

    def figures_at(level: Fraction, limit: Values) -> list[float]:
        report("Trying other thresholds")
        result = lesson.mine(data, {**side.values, **limit, threshold.setting: str(level)})
        return list(findings(result, threshold).figures.values())

    def others(levels: Iterable[Fraction]) -> dict[Fraction, list[float]]:
        tried = {}
        for other in levels:
            if thread_time() > deadline:
                break
            try:
                tried[other] = figures_at(other, {PATTERN_LIMIT.name: str(most)})
            except LimitError:
                break
        return tried

    runs = {level: figures_at(level, {})}
    if threshold.filters:
        runs |= others(threshold.looser(level) if len(runs[level]) < most else ())
        figures, ends = runs[min(runs)], [float(min(runs))]
        if figures and not threshold.is_share:
            ends.append(max(figures) + 1)  # where the curve comes down to nothing
        return _at_least(figures, ends)
    runs |= others(Fraction(n) for n in range(_SHORTEST, _LONGEST + 1) if n != level)
    return Curve([float(level) for level in sorted(runs)], [len(runs[n]) for n in sorted(runs)])


def _at_least(figures: list[float], ends: list[float]) -> Curve:
    """How many of the figures reach each level at which that number changes, and each end."""
    rising = np.sort(figures)
    levels = np.unique([*ends, *figures])
    if len(levels) > MOST_POINTS:
        levels = levels[np.linspace(0, len(levels) - 1, MOST_POINTS).round().astype(int)]
    return Curve(levels.tolist(), (len(rising) - np.searchsorted(rising, levels)).tolist())
