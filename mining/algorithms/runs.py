"""Evenly spaced runs, by one left-to-right scan for each step width.

Ntropy, "Quickly finding recurring events in massive sequences". A run is a Python `range`.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter

from mining.errors import LimitError
from mining.limits import too_many
from mining.results.recurrences import RecurringQuery
from mining.state import Event, Fact, Table
from mining.trace import Scope

_MOST_VISITS = 20_000_000  # of a value by a scan, unless the step is no more than a month
_MONTH = 31
_OPEN_TO_TELL = 40

SHOWN = Table[int, Sequence[range]]("shown")  # the runs of each finished scan
CLOSED = Table[range, range | None]("closed")  # those of this scan, with the run that hides each


@dataclass(frozen=True)
class Scanning(Event):
    steps: Sequence[int]  # the widths at which three values are evenly spaced


@dataclass(frozen=True)
class Scan(Event):
    step: int
    skipped: range  # the empty widths just before it

    def facts(self) -> Iterable[Fact]:
        yield CLOSED.replace({})


@dataclass(frozen=True)
class Visited(Event):
    run: range  # ends at the value, which has just opened or extended it
    dropped: Sequence[range]  # overdue, and too short to keep
    nexts: Sequence[tuple[int, int]]  # the latest entries of the dictionary, newest first
    open_runs: int


@dataclass(frozen=True)
class Closed(Event):
    run: range
    value: int | None  # the one that is past the run's next, or None at the end of the data
    nexts: Sequence[tuple[int, int]]
    open_runs: int

    def facts(self) -> Iterable[Fact]:
        yield CLOSED.put(self.run, None)


@dataclass(frozen=True)
class Hidden(Event):
    run: range
    inside: range

    def facts(self) -> Iterable[Fact]:
        yield CLOSED.put(self.run, self.inside)


@dataclass(frozen=True)
class Scanned(Event):
    step: int
    shown: Sequence[range]
    hidden: Sequence[range]

    def facts(self) -> Iterable[Fact]:
        yield SHOWN.put(self.step, self.shown)
        yield CLOSED.replace({})


def scan(
    values: Iterable[int], step: int, min_length: int, scope: Scope | None = None
) -> list[range]:
    """The runs of one step that cannot grow at either end. `values` must rise.

    >>> [list(run) for run in scan([9, 11, 15, 16, 20, 21, 22, 26], step=5, min_length=3)]
    [[11, 16, 21, 26]]
    """
    # Each entry is made later, and so is due later, than the last: the overdue are at the front.
    nexts: OrderedDict[int, int] = OrderedDict()  # the value that an open run needs → its start
    seqs: dict[int, list[int]] = {}  # an open run's start → the run so far
    finished: list[range] = []
    dropped: list[range] = []
    telling = scope if scope else None  # a plain test for None is the cheapest there is

    def close_first(value: int | None) -> None:
        due, start = nexts.popitem(last=False)
        if len(seqs.pop(start)) >= min_length:
            finished.append(range(start, due, step))
            if telling is not None:
                telling(Closed(finished[-1], value, _latest(nexts), len(nexts)))
        elif telling is not None:
            dropped.append(range(start, due, step))

    for value in values:
        while nexts and next(iter(nexts)) < value:
            close_first(value)
        start = nexts.pop(value, value)
        seqs.setdefault(start, []).append(value)
        nexts[value + step] = start
        if telling is not None:
            run = range(start, value + step, step)
            telling(Visited(run, tuple(dropped), _latest(nexts), len(nexts)))
            dropped.clear()
            telling = telling if telling else None
    while nexts:
        close_first(None)
    return finished


def steps_to_scan(values: Sequence[int], max_step: int) -> list[int]:
    """The widths at which some three values are evenly spaced. Any other scan finds nothing.

    >>> steps_to_scan([9, 11, 15, 16, 20, 21, 22], 31)
    [1, 5, 6]
    """
    present, steps, pairs = set(values), set[int](), 0
    for place, middle in enumerate(values):
        reach = min(max_step, middle - values[0])
        after = values[place + 1 : bisect_right(values, middle + reach, place)]
        steps.update(last - middle for last in after if 2 * middle - last in present)
        pairs += len(after)
        if max(pairs, len(steps) * len(values)) > max(_MOST_VISITS, _MONTH * len(values)):
            raise LimitError(
                f"Widths of up to {max_step:,} over {len(values):,} values take too long to scan. "
                f"Try a maximum step width of {max(_MOST_VISITS // len(values), _MONTH)} or less."
            )
        if len(steps) == max_step:
            break
    return sorted(steps)


def find_runs(query: RecurringQuery, trace: Scope | None) -> tuple[list[range], list[range], int]:
    """The runs to report, those that lie wholly inside another, and how many scans it took."""
    # Fresh copies lie in memory in the order of the scans, which spares the processor's cache.
    values = [value + 0 for value in query.values]
    steps = steps_to_scan(values, query.max_step)
    phase = trace and trace(Scanning(steps))
    if phase:
        phase.expect_layers(2 * len(steps), len(steps) * len(values))
    shown: list[range] = []
    hidden: list[range] = []
    finer = _FinerRuns(len(values))
    for previous, step in zip([0, *steps], steps, strict=False):
        scope = phase and phase(Scan(step, range(previous + 1, step)))
        runs = scan(values, step, query.min_length, scope)
        hosts = finer.hosts(runs, step)
        if scope:
            scope.each(Hidden(run, host) for run, host in hosts.items())
        new = [run for run in runs if run not in hosts]
        finer.add(new)
        shown += new
        hidden += hosts
        if len(shown) > query.max_patterns:
            smaller = f"a maximum step width of {previous} or " * (previous > 0)
            remedy = f"Try {smaller}a minimum length of {query.min_length + 2}."
            raise too_many("runs", query.max_patterns, remedy)
        if phase:
            phase(Scanned(step, new, list(hosts)))
    return shown, hidden, len(steps)


def longest_first(runs: Iterable[range]) -> list[range]:
    """Runs by falling length, then by step, then by start."""
    ordered = sorted(runs, key=attrgetter("start"))
    ordered.sort(key=attrgetter("step"))  # stable sorts on plain numbers beat one on tuples
    ordered.sort(key=len, reverse=True)
    return ordered


class _FinerRuns:
    """The runs so far. One can hold a later run only if its step divides that run's step."""

    def __init__(self, values: int) -> None:
        self._values = values
        self._by_step: defaultdict[int, dict[int, list[range]]] = defaultdict(dict)

    def add(self, runs: Iterable[range]) -> None:
        for run in runs:  # runs of one step and remainder never overlap, so these lists rise
            self._by_step[run.step].setdefault(run.start % run.step, []).append(run)

    def hosts(self, runs: Sequence[range], step: int) -> dict[range, range]:
        """Those of `runs` that lie inside an earlier run, each with that run."""
        found: dict[range, range] = {}
        start_of = attrgetter("start")
        for times in range(2, min(step, self._values) + 1):
            if step % times or not (by_remainder := self._by_step.get(step // times)):
                continue
            for run in runs:
                others = by_remainder.get(run.start % (step // times), ())
                place = bisect_right(others, run.start, key=start_of)
                if place and run[-1] in others[place - 1]:
                    found[run] = others[place - 1]
        return found


def _latest(nexts: OrderedDict[int, int]) -> tuple[tuple[int, int], ...]:
    return tuple(islice(reversed(nexts.items()), _OPEN_TO_TELL))
