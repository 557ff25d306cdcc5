"""The split: disjoint runs that cover the most values, and among those the fewest runs.

This is set packing. Taking the longest run first can miss the best answer, so it is solved as an
integer program with one yes-or-no variable for each run and each part of one.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from mining.algorithms.runs import longest_first
from mining.errors import LimitError
from mining.results.recurrences import RecurringQuery
from mining.state import Event, Fact, Table
from mining.trace import Scope

_MOST_ENTRIES = 300_000  # in the program's matrix; with more, the solver overruns its time limit

GREEDY = Table[range, None]("greedy")
CHOSEN = Table[range, None]("chosen")


@dataclass(frozen=True)
class Grabbing(Event):
    """Longest-first begins. It is the answer to beat."""

    runs: Sequence[range]  # every run of the scans, hidden or not, longest first


@dataclass(frozen=True)
class Grabbed(Event):
    run: range

    def facts(self) -> Iterable[Fact]:
        yield GREEDY.put(self.run, None)


@dataclass(frozen=True)
class Solving(Event):
    parts: int
    greedy: Sequence[range]

    def facts(self) -> Iterable[Fact]:
        yield GREEDY.replace(dict.fromkeys(self.greedy))


@dataclass(frozen=True)
class Chosen(Event):
    run: range

    def facts(self) -> Iterable[Fact]:
        yield CHOSEN.put(self.run, None)


def split(
    query: RecurringQuery, runs: Sequence[range], trace: Scope | None
) -> tuple[list[range], bool]:
    """The best split that was found in the time allowed, and whether it is proved the best."""
    parts = all_parts(runs, query.min_length)
    greedy = grab_longest(parts)
    if phase := trace and trace(Grabbing(longest_first(runs))):
        phase.each(map(Grabbed, greedy))
    phase = trace and trace(Solving(len(parts), greedy))
    solved, proved = _solve(parts, query.time_limit)
    best = sorted(max(greedy, solved, key=score), key=lambda run: run.start)
    if phase:
        phase.each(map(Chosen, best))
    return best, proved


def score(runs: Sequence[range]) -> tuple[int, int]:
    """Higher is better: first the values covered, then the fewest runs."""
    return sum(map(len, runs)), -len(runs)


def all_parts(runs: Iterable[range], min_length: int) -> list[range]:
    """The runs and their unbroken parts, longest first."""
    parts, entries = [], 0
    for run in runs:
        for length in range(min_length, len(run) + 1):
            entries += length * (len(run) - length + 1)
            if entries > _MOST_ENTRIES:
                raise LimitError(
                    "These values have too many overlapping runs to split. "
                    "Choose the mode “runs”, or a lower maximum step width."
                )
            parts += [run[start : start + length] for start in range(len(run) - length + 1)]
    return longest_first(parts)


def grab_longest(parts: Iterable[range]) -> list[range]:
    """Take the longest run whose values are all still free, again and again."""
    taken: list[range] = []
    used: set[int] = set()
    for part in parts:
        if used.isdisjoint(part):
            taken.append(part)
            used.update(part)
    return taken


def _solve(parts: Sequence[range], seconds: float) -> tuple[list[range], bool]:
    if len(parts) < 2:
        return list(parts), True
    from scipy.optimize import Bounds, LinearConstraint, milp  # slow to load
    from scipy.sparse import csc_array

    rows: dict[int, int] = {}
    entries = [rows.setdefault(value, len(rows)) for part in parts for value in part]
    uses = csc_array(([1.0] * len(entries), entries, [0, *accumulate(map(len, parts))]))
    worth = len(rows) // 3 + 1  # of a value: more than all the runs together can cost
    solution = milp(
        c=[1 - worth * len(part) for part in parts],
        constraints=LinearConstraint(uses, ub=1),  # no value is in two chosen runs
        integrality=np.ones(len(parts), dtype=int),
        bounds=Bounds(0, 1),
        options={"time_limit": seconds, "mip_rel_gap": 0},
    )
    if solution.x is None:
        return [], False
    chosen = [part for part, yes in zip(parts, solution.x, strict=True) if yes > 0.5]
    return chosen, solution.status == 0
