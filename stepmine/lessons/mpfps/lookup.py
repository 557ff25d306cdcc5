"""Finds things in a run of MPFPS."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

import numpy as np

from mining.algorithms.mpfps import (
    Checked,
    Extended,
    Finish,
    Joining,
    Judged,
    Listing,
    Measured,
    Taken,
)
from mining.algorithms.periods import Measures, Periodicity
from mining.datasets import Integers, Itemset
from mining.results.periodic import PeriodicQuery
from mining.structures.basket_lists import BasketLists
from mining.structures.pfps_lists import PfpsList
from stepmine.lessons.baskets.why import ancestry
from stepmine.lessons.mpfps.wording import PeriodicMoment, PeriodicRun
from stepmine.lessons.run import per_run


@dataclass(frozen=True)
class Subject:
    """The itemset that a step is about."""

    itemset: Itemset
    rows: Measures
    sequences: Integers  # those that are looked at, in order
    tested: int  # how many of them have a verdict by now
    current: int | None = None  # the one that this step is about
    join: Joining | None = None
    matched: bool = True  # the join’s sequences may be shown

    def verdict(self, sequence: int) -> Periodicity | None:
        place = int(self.sequences.searchsorted(sequence))
        known = place < self.tested and self.sequences[place] == sequence
        return self.rows.of(sequence) if known else None

    def so_far(self) -> tuple[int, int]:
        """The sequences behind RA and boundRa, among those that have a verdict."""
        rows = self.rows
        seen = np.isin(rows.sequences, self.sequences[: self.tested])
        return int(rows.periodic[seen].sum()), int(rows.bounded[seen].sum())


def subject(moment: PeriodicMoment) -> Subject | None:
    run, event = moment.run, moment.event
    if isinstance(event, Taken | Extended):
        return _of_list(run, event.mine)
    if isinstance(event, Finish):
        lists = run.result.lists
        return _of_list(run, lists[run.result.in_order[-1]]) if lists else None
    opening = moment.within(Joining) or moment.within(Listing)
    if isinstance(event, Judged):
        listed, joined = run.by(Listing, "itemset"), run.by(Joining, "itemset")
        opening = listed[event.itemset][1] if len(event.itemset) == 1 else joined[event.itemset][1]
    if not opening:
        return None
    rows = Measures(run.result.query, opening.events)
    join = opening if isinstance(opening, Joining) else None
    sequences = join.sequences if join else rows.sequences
    current, tested = None, len(sequences) if isinstance(event, Judged) else 0
    if isinstance(event, Measured | Checked):
        current = event.found.sequence
        tested = int(sequences.searchsorted(current)) + isinstance(event, Checked)
    matched = not isinstance(event, Joining)
    return Subject(opening.itemset, rows, sequences, tested, current, join, matched)


def _of_list(run: PeriodicRun, mine: PfpsList) -> Subject:
    rows = Measures(run.result.query, mine.events())
    return Subject(mine.itemset, rows, rows.sequences, len(rows.sequences))


def positions_in(run: PeriodicRun, whole: PfpsList, sequence: int) -> list[int]:
    """The part of a list that is about one sequence."""
    events, starts = whole.events(), run.data.starts[sequence : sequence + 2]
    first, end = events.searchsorted(starts)
    positions: list[int] = (events[first:end] - starts[0]).tolist()
    return positions


def verdicts(run: PeriodicRun) -> Mapping[Itemset, tuple[int, Judged]]:
    return run.by(Judged, "itemset")


def deciding_step(run: PeriodicRun, itemset: Itemset) -> int | None:
    """Where the itemset is judged, or where the subset that rules it out is."""
    for subset in ancestry(itemset):
        index, verdict = verdicts(run).get(subset, (None, None))
        if verdict and (subset == itemset or not verdict.extended):
            return index
    return run.find(lambda event: isinstance(event, Taken) and event.mine.itemset == itemset[:1])


@per_run
def _item_events(run: PeriodicRun) -> BasketLists:
    return BasketLists(run.data.events)


def events_with(run: PeriodicRun, itemset: Itemset) -> Integers:
    """Every event that holds the itemset, whether or not the search came to it."""
    return reduce(np.intersect1d, (_item_events(run)[item] for item in itemset))


def everywhere(
    run: PeriodicRun, itemset: Itemset, query: PeriodicQuery | None = None
) -> list[Periodicity]:
    """How the itemset fares in each sequence where it occurs."""
    rows = Measures(query or run.result.query, events_with(run, itemset))
    return list(map(rows.of, rows.sequences.tolist()))
