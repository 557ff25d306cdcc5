"""MPFPS: itemsets that come back at regular intervals in many sequences.

P. Fournier-Viger, Z. Li, J. C.-W. Lin, R. U. Kiran and H. Fujita, "Efficient algorithms to
identify periodic patterns in multiple sequences", Information Sciences 489, 2019.

RA is the share of the sequences in which an itemset is periodic. It can rise as the itemset
grows, so it decides only what is *reported*. What is *extended* is decided by boundRa, the same
share without the deviation test, which can only fall.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from mining.algorithms.periods import Measures, Periodicity
from mining.datasets import Integers, Itemset, Sequences
from mining.limits import MAX_PATTERNS
from mining.results.periodic import PeriodicPatterns, PeriodicQuery
from mining.state import Event, Fact, Table
from mining.structures.frontier import Frontier
from mining.structures.pfps_lists import Joiner, PfpsList, Scores
from mining.thresholds import Threshold
from mining.trace import Scope

_WAITING_TO_TELL = 12


class Waiting(NamedTuple):
    """The front of the queue or the top of the stack."""

    first: tuple[Itemset, ...] = ()
    size: int = 0


REPORTED = Table[Itemset, int]("reported")  # with the number of sequences behind each RA
FRONTIER = Table[None, Waiting]("frontier")


@dataclass(frozen=True)
class Start(Event):
    """Nothing has been read yet."""


@dataclass(frozen=True)
class ListingItems(Event):
    """One pass over the sequences makes every item's list, and each is then tested."""


@dataclass(frozen=True, eq=False)
class Listing(Event):
    itemset: Itemset
    events: Integers


@dataclass(frozen=True)
class Joining(Event):
    left: PfpsList
    right: PfpsList

    @property
    def itemset(self) -> Itemset:
        return *self.left.itemset, self.right.itemset[-1]

    @property
    def sequences(self) -> Integers:
        return np.intersect1d(self.left.sequences(), self.right.sequences(), assume_unique=True)

    @property
    def events(self) -> Integers:
        return np.intersect1d(self.left.events(), self.right.events(), assume_unique=True)


@dataclass(frozen=True)
class Matched(Event):
    """The first half of a join is done: this many sequences are in both lists."""

    sequences: int


@dataclass(frozen=True)
class Measured(Event):
    found: Periodicity


@dataclass(frozen=True)
class Checked(Event):
    found: Periodicity


@dataclass(frozen=True)
class Judged(Event):
    itemset: Itemset
    periodic: int  # the number of sequences behind RA
    bounded: int  # and behind boundRa
    reported: bool
    extended: bool

    def facts(self) -> Iterable[Fact]:
        if self.reported:
            yield REPORTED.put(self.itemset, self.periodic)


@dataclass(frozen=True)
class Searching(Event):
    """A level of the breadth-first search begins, or the whole depth-first search."""

    length: int  # of the itemsets that it joins first
    reported: Mapping[Itemset, int]
    waiting: Waiting
    joins: int  # that the waiting itemsets will make

    def facts(self) -> Iterable[Fact]:
        yield REPORTED.replace(self.reported)
        yield FRONTIER.put(None, self.waiting)


@dataclass(frozen=True)
class Taken(Event):
    mine: PfpsList
    siblings: Sequence[PfpsList]  # its whole class
    later: int  # how many of them come after it
    waiting: Waiting

    def facts(self) -> Iterable[Fact]:
        yield FRONTIER.put(None, self.waiting)


@dataclass(frozen=True)
class Extended(Event):
    mine: PfpsList
    kept: Sequence[PfpsList]
    reported: Mapping[Itemset, int]
    waiting: Waiting

    def facts(self) -> Iterable[Fact]:
        yield REPORTED.update(self.reported)
        yield FRONTIER.put(None, self.waiting)


@dataclass(frozen=True)
class Finish(Event):
    reported: Mapping[Itemset, int]

    def facts(self) -> Iterable[Fact]:
        yield REPORTED.replace(self.reported)
        yield FRONTIER.put(None, Waiting())


Node = tuple[list[PfpsList], int]  # a class, and the place in it of the list to extend


def mpfps(
    sequences: Sequences | Iterable[Any],
    min_sup: Threshold = 2,
    max_pr: Threshold = 4,
    max_std: Threshold = 2,
    min_ra: Threshold = "25%",
    search: str = "bfs",
    end_periods: bool = True,
    *,
    max_length: int | None = None,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> PeriodicPatterns:
    """Find the itemsets that are periodic in a share `min_ra` of the sequences.

    An itemset is periodic in a sequence if it occurs there `min_sup` times or more, no period is
    above `max_pr`, and the periods' standard deviation is at most `max_std`.

    >>> found = mpfps([[["tea"], ["jam"], ["tea"], ["rye"]], [["tea"], ["rye"]]], min_ra="50%")
    >>> found[frozenset({"tea"})].occurrences
    {0: [0, 2]}
    """
    query = PeriodicQuery.of(
        sequences, min_sup, max_pr, max_std, min_ra, end_periods, max_length, max_patterns
    )
    frontier, joiner = Frontier[Node](search), Joiner(query)
    found: dict[Itemset, PfpsList] = {}

    def keep(lists: list[PfpsList]) -> None:
        """All of these have a high enough boundRa. Report those whose RA is high enough too."""
        found.update((new.itemset, new) for new in lists if new.periodic >= query.needed)
        if len(lists[0].itemset) < query.max_length:
            frontier.add([(lists, place) for place in range(len(lists))])

    if trace:
        trace(Start())
    phase = trace and trace(ListingItems())
    items, item_scores, events = joiner.list_items()
    if phase:
        _tell_items(phase, query, item_scores, events)
    if items:
        keep(items)

    joins = level = most_waiting = 0
    while frontier:
        most_waiting = max(most_waiting, len(frontier))
        siblings, place = next(iter(frontier))
        mine, later = siblings[place], len(siblings) - place - 1
        # A stack goes up and down the levels, so its whole search is one phase.
        if trace and (not level if frontier.depth_first else len(mine.itemset) > level):
            level = len(mine.itemset)
            phase = _begin_search(trace, query, level, found.values(), frontier)
        frontier.take()
        step = phase and phase(Taken(mine, siblings, later, _front(frontier)))
        kept, scores = joiner.join_with_later(mine)
        joins += later
        if step and later:
            _tell_joins(step, query, mine, siblings[place + 1 :], scores)
        if kept:
            keep(kept)
        if phase and later:
            phase(Extended(mine, kept, _reported(query, kept), _front(frontier)))

    if trace:
        trace(Finish(_reported(query, found.values())))
    candidates = len(query.sequences.items) + joins
    work = {"candidates counted": candidates, "joins": joins, "most waiting": most_waiting}
    return PeriodicPatterns(query, found, work, int(item_scores.periodic.max(initial=0)))


def _begin_search(
    trace: Scope,
    query: PeriodicQuery,
    length: int,
    found: Iterable[PfpsList],
    frontier: Frontier[Node],
) -> Scope | None:
    joins = sum(len(siblings) - place - 1 for siblings, place in frontier)
    phase = trace(Searching(length, _reported(query, found), _front(frontier), joins))
    if phase:  # a join that is worth making has about `needed` sequences to test
        phase.expect_layers(len(frontier), 2 * joins, joins + 2 * joins * query.needed)
    return phase


def _tell_items(scope: Scope, query: PeriodicQuery, scores: Scores, events: Integers) -> None:
    scope.expect_layers(2 * len(scores.keys), 2 * scores.rows)
    starts = [0, *np.cumsum(query.sequences.events.supports).tolist()]
    facts = zip(pairwise(starts), scores.periodic.tolist(), scores.bounded.tolist(), strict=True)
    for item, ((start, end), periodic, bounded) in enumerate(scope.follow(facts)):
        listing = Listing((item,), events[start:end])
        _tell_sequences(scope(listing), query, listing)
        scope(_judged(query, (item,), periodic, bounded))


def _tell_joins(
    scope: Scope, query: PeriodicQuery, mine: PfpsList, later: list[PfpsList], scores: Scores
) -> None:
    scope.expect(2 * len(later))
    of_partner = scores.of_parent(mine.place) if scope else {}
    for theirs in scope.follow(later):
        join = Joining(mine, theirs)
        _tell_sequences(scope(join), query, join)
        scope(_judged(query, join.itemset, *of_partner.get(theirs.place, (0, 0))))


def _tell_sequences(scope: Scope | None, query: PeriodicQuery, about: Listing | Joining) -> None:
    """Tell one itemset's tests sequence by sequence, if there is room in the trace."""
    if scope:
        scope.expect(1)
    if not scope:
        return
    rows = Measures(query, about.events)
    sequences = about.sequences if isinstance(about, Joining) else rows.sequences
    if isinstance(about, Joining):
        scope(Matched(len(sequences)))
    for found in map(rows.of, scope.follow(sequences.tolist())):
        scope(Measured(found))
        scope(Checked(found))


def _judged(query: PeriodicQuery, itemset: Itemset, periodic: int, bounded: int) -> Judged:
    return Judged(itemset, periodic, bounded, periodic >= query.needed, bounded >= query.needed)


def _reported(query: PeriodicQuery, lists: Iterable[PfpsList]) -> dict[Itemset, int]:
    return {each.itemset: each.periodic for each in lists if each.periodic >= query.needed}


def _front(frontier: Frontier[Node]) -> Waiting:
    first = islice(frontier, _WAITING_TO_TELL)
    return Waiting(tuple([siblings[place].itemset for siblings, place in first]), len(frontier))
