"""The periods of an itemset in a sequence, and the three tests that make it periodic there.

In a sequence of n events numbered from 1, let the itemset occur at g1 < … < gk. Its periods are
g1, g2 − g1, …, n − gk. The first and the last of these are the *end periods*.
"""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from mining.datasets import Integers
from mining.results.periodic import PeriodicQuery


@dataclass(frozen=True)
class Periodicity:
    """How one itemset fares in one sequence."""

    sequence: int
    positions: tuple[int, ...] = ()  # from 0
    periods: tuple[int, ...] = ()
    often: bool = False  # at least minSup occurrences
    short: bool = False  # no period above maxPr
    even: bool = False  # a standard deviation of at most maxStd
    bounded: bool = False  # it, or a larger itemset, may be periodic here

    @property
    def periodic(self) -> bool:
        return self.often and self.short and self.even

    @property
    def variance(self) -> Fraction:
        """Of the population: the mean of the squares less the square of the mean."""
        count = max(len(self.periods), 1)
        squares = sum(period * period for period in self.periods)
        return Fraction(squares, count) - Fraction(sum(self.periods), count) ** 2


def changes(values: Integers) -> Integers:
    """Where each stretch of equal values begins."""
    return np.flatnonzero(np.concatenate(([len(values) > 0], values[1:] != values[:-1])))


class Measures:
    """The tests for many itemsets in many sequences at once.

    Itemset `owners[i]` occurs in event `events[i]`, sorted by owner and then by event. Each array
    that results has a *row* for each owner in each sequence where it occurs.
    """

    def __init__(self, query: PeriodicQuery, events: Integers, owners: Integers | int = 0) -> None:
        self._query = query
        sequences, self._positions = query.sequence_of[events], query.position_of[events]
        self.firsts = firsts = changes(sequences + owners * len(query.sequences))
        self.sequences = sequences[firsts]
        self.counts = np.diff(firsts, append=len(events))

        # The period that ends at each occurrence, and the one after each row's last.
        self._before = before = np.diff(self._positions, prepend=0)
        if query.end_periods:
            before[firsts] = self._positions[firsts] + 1
            after = query.lengths[self.sequences] - 1 - self._positions[firsts + self.counts - 1]
            periods = self.counts + 1
        else:
            before[firsts], after, periods = 0, np.zeros_like(firsts), self.counts - 1
        self._after = after

        self.often = self.counts >= query.least_occurrences
        self.short = np.maximum(np.maximum.reduceat(before, firsts), after) <= query.max_pr
        # n² times the variance is n·Σp² − (Σp)², a whole number, so this test is exact.
        total = np.add.reduceat(before, firsts) + after
        squares = np.add.reduceat(before * before, firsts) + after * after
        spread = periods * squares.astype(query.most_spread.dtype, copy=False) - total * total
        self.even = spread <= query.most_spread[periods]
        self.periodic = self.often & self.short & self.even
        # A larger itemset occurs in only some of the same events. That can even its periods
        # out, but it cannot raise its count, and with the end periods it shortens no period.
        self.bounded = self.often & self.short if query.end_periods else self._has_streak()

    def _has_streak(self) -> NDArray[np.bool_]:
        """Are there minSup occurrences in a row with no gap above maxPr?

        Without the end periods, a larger itemset may lose a long gap by losing an outlier.
        """
        breaks = self._before > self._query.max_pr
        breaks[self.firsts] = True
        starts = np.flatnonzero(breaks)
        streaks = np.diff(starts, append=len(breaks))
        longest = np.maximum.reduceat(streaks, np.searchsorted(starts, self.firsts))
        return longest >= self._query.least_occurrences

    def of(self, sequence: int) -> Periodicity:
        """One row in full, where there is a single owner."""
        row = int(self.sequences.searchsorted(sequence))
        if row == len(self.sequences) or self.sequences[row] != sequence:
            return Periodicity(sequence)
        part = slice(self.firsts[row], self.firsts[row] + self.counts[row])
        periods = [*self._before[part].tolist(), int(self._after[row])]
        return Periodicity(
            sequence,
            tuple(self._positions[part].tolist()),
            tuple(periods if self._query.end_periods else periods[1:-1]),
            *(bool(test[row]) for test in (self.often, self.short, self.even, self.bounded)),
        )
