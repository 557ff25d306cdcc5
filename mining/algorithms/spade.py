"""SPADE: find sequential patterns by joining id-lists, class by class.

An id-list has a row (sequence, event) for each place where a pattern ends. A class is the
patterns that share a prefix P and differ in their last item, which either joins P's last
element (Px) or starts a new one (P→x). Two members of a class join like this:

    Px  with Py    gives Pxy      rows in both lists (x < y)
    P→x with P→y   gives P→xy     rows in both lists (x < y)
    Px  with P→y   gives Px→y     rows of P→y after a row of Px
    P→x with P→y   gives P→x→y    rows of P→y after a row of P→x (y may be x)

M. J. Zaki, "SPADE: an efficient algorithm for mining frequent sequences",
Machine Learning 42, 2001.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np

from mining.datasets import Sequences
from mining.limits import MAX_PATTERNS
from mining.results.patterns import Pattern, PatternQuery, Patterns, extended
from mining.state import Event, Fact, Table
from mining.structures.classes import Member, PrefixClass
from mining.structures.frontier import Frontier
from mining.structures.id_lists import IdList, Vertical
from mining.structures.pattern_limit import PatternLimit
from mining.thresholds import Threshold
from mining.trace import Scope

FOUND = Table[Pattern, int]("found")  # the frequent patterns so far, with their support counts

LAST_LEVEL = 9  # longer patterns share this level's phase, which keeps the phases few
_MOST_WAITING_BYTES = 64 * 2**20
_WAITING_SHOWN = 16


@dataclass(frozen=True)
class Start(Event):
    """Nothing has been read yet. This phase makes and judges the items' id-lists."""


@dataclass(frozen=True)
class Listing(Event):
    """One pass over the sequences makes every item's id-list."""


@dataclass(frozen=True)
class EventListed(Event):
    event: int  # its place in `Sequences.events`


@dataclass(frozen=True)
class JudgingItems(Event):
    """The id-lists are complete."""


@dataclass(frozen=True)
class Judged(Event):
    pattern: Pattern
    count: int
    frequent: bool

    def facts(self) -> Iterable[Fact]:
        if self.frequent:
            yield FOUND.put(self.pattern, self.count)


@dataclass(frozen=True)
class Searching(Event):
    """A level of a breadth-first search begins, or a depth-first search does."""

    length: int | None  # of the patterns that this level makes; None if depth first
    found: int  # how many patterns are frequent so far
    waiting: int


@dataclass(frozen=True)
class Extending(Event):
    """A pattern is taken from the frontier, and joined with the members of its class."""

    pattern: Pattern
    members: Mapping[Pattern, int]  # its class, itself included
    grown: Mapping[Pattern, int]  # the new class that this gives
    next_up: Sequence[Pattern]  # the first few of the patterns that wait
    waiting: int


@dataclass(frozen=True)
class Joining(Event):
    left: Pattern
    right: Pattern
    together: bool  # an equality join; otherwise a temporal one
    left_list: IdList
    right_list: IdList

    @property
    def pattern(self) -> Pattern:
        return extended(self.left, self.right[-1][-1], self.together)

    @property
    def id_list(self) -> IdList:
        return self.left_list.joined(self.right_list, self.together)


@dataclass(frozen=True)
class SequenceJoined(Event):
    """One sequence's share of a join, as event ids."""

    sequence: int
    left: Sequence[int]
    right: Sequence[int]
    kept: Sequence[int]


@dataclass(frozen=True)
class Finish(Event):
    found: Mapping[Pattern, int]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.replace(self.found)


_Node = tuple[Pattern, Member, PrefixClass]


def spade(
    sequences: Sequences | Iterable[Any],
    min_support: Threshold,
    *,
    search: str = "bfs",
    max_length: int | None = None,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> Patterns:
    """Find the patterns that occur in at least `min_support` sequences.

    >>> found = spade([[["a"], ["b", "c"]], [["a", "b"], ["c"]]], min_support=2)
    >>> found[frozenset("a"), frozenset("c")]
    2
    """
    query = PatternQuery.of(sequences, min_support, max_length, max_patterns)
    state = _Search(query, Frontier(search))
    state.keep((), state.frequent_items(trace and trace(Start())))
    phase, level = None, None
    while state.frontier:
        if trace and level != (level := state.level()):
            phase = state.begin_phase(trace)
        pattern, member, siblings = state.take()
        grown = state.extend(pattern, member, siblings)
        if phase:
            state.report(phase, pattern, member, siblings, grown)
        state.keep(pattern, grown)
    if trace:
        trace(Finish(state.found))
    work = {
        "candidates counted": len(query.sequences.items) + state.joins,
        "joins": state.joins,
        "most patterns waiting": state.most_waiting,
    }
    result = Patterns(query, state.found, state.vertical.supports, work)
    if state.frontier.depth_first and search == "bfs":
        result.notices = ["The queue grew too large, so the search ended depth first."]
    return result


class _Search:
    def __init__(self, query: PatternQuery, frontier: Frontier[_Node]) -> None:
        self.query = query
        self.frontier = frontier
        self.vertical = Vertical(query.sequences, query.min_count)
        self.found: dict[Pattern, int] = {}
        self.joins = self.most_waiting = self._waiting_bytes = 0
        self._limit = PatternLimit(query, self.vertical.supports)
        self._item_list = lru_cache(64)(self.vertical.id_list)

    def frequent_items(self, phase: Scope | None) -> PrefixClass:
        """The class of the empty prefix."""
        min_count, counts = self.query.min_count, self.vertical.supports.tolist()
        if listing := phase and phase(Listing()):
            listing.expect(len(self.query.sequences.events))
            listing.each(map(EventListed, range(len(self.query.sequences.events))))
        if judging := phase and phase(JudgingItems()):
            judging.expect(len(counts))
            judging.each(Judged(((item,),), n, n >= min_count) for item, n in enumerate(counts))
        later = [(item, 0, count) for item, count in enumerate(counts) if count >= min_count]
        return PrefixClass(1, None, [], later, {((item,),): count for item, _, count in later})

    def extend(self, pattern: Pattern, member: Member, siblings: PrefixClass) -> PrefixClass:
        """Join a pattern with the members of its class. The frequent results are a new class."""
        together, later = siblings.partners(pattern)
        joins = len(together) + len(later)
        self.joins += joins
        layout, (_, mine, count), min_count = siblings.layout, member, self.query.min_count
        if layout is None or layout.is_wide(count, joins):
            narrowed = siblings.narrowed(self.vertical, member, together, later)
            layout, mine, together, later = narrowed
        support = layout.support

        def joined(allowed: int, partners: list[Member]) -> list[Member]:
            """Keep the allowed rows of each partner, and then the lists that are still frequent."""
            return [
                (item, rows, count)
                for item, theirs, _ in partners
                if (rows := allowed & theirs) and (count := support(rows)) >= min_count
            ]

        together, later = joined(mine, together), joined(layout.after_first(mine), later)
        counts = {extended(pattern, item, False): count for item, _, count in later}
        for item, _, count in together:
            counts[extended(pattern, item, True)] = count
        return PrefixClass(siblings.length + 1, layout, together, later, counts)

    def keep(self, prefix: Pattern, new: PrefixClass) -> None:
        """Record a class, and let its members wait for their turn to be extended."""
        if not new.counts:
            return
        self._limit.admit(prefix, new.counts, new.length)
        self.found.update(new.counts)
        if new.length < self.query.max_length:
            frontier = self.frontier
            frontier.add([(pattern, member, new) for pattern, member in new.members()])
            self.most_waiting = max(self.most_waiting, len(frontier))
            self._waiting_bytes += len(new.counts) * new.bytes_each()
            # A queue holds a whole level's id-lists. A stack finds the same with far fewer, and
            # by taking the commonest first it learns soonest that there are too many.
            if self._waiting_bytes > _MOST_WAITING_BYTES and not frontier.depth_first:
                frontier.go_depth_first(lambda node: self.found[node[0]])

    def take(self) -> _Node:
        node = self.frontier.take()
        self._waiting_bytes -= node[2].bytes_each()
        return node

    def level(self) -> int:
        """The length of the patterns that breadth-first search makes next, or else 0."""
        if self.frontier.depth_first:
            return 0
        return min(next(iter(self.frontier))[2].length + 1, LAST_LEVEL)

    def begin_phase(self, trace: Scope) -> Scope | None:
        waiting = len(self.frontier)
        phase = trace(Searching(self.level() or None, len(self.found), waiting))
        if phase:
            first = islice(self.frontier, 500)
            joins = sum(len(some) for node in first for some in node[2].partners(node[0]))
            phase.expect_layers(waiting, 2 * joins, joins * self.query.min_count)
        return phase

    def report(
        self,
        phase: Scope,
        pattern: Pattern,
        member: Member,
        siblings: PrefixClass,
        grown: PrefixClass,
    ) -> None:
        """Tell one pattern's joins, sequence by sequence."""
        next_up = [node[0] for node in islice(self.frontier, _WAITING_SHOWN)]
        step = phase(Extending(pattern, siblings.counts, grown.counts, next_up, len(self.frontier)))
        if step:
            step.expect(2 * sum(map(len, siblings.partners(pattern))))
        if not step:
            return

        def id_list(one: Member) -> IdList:
            return IdList(siblings.layout, one[1]) if siblings.layout else self._item_list(one[0])

        partners, own_rows = joins_of(pattern, siblings.counts), id_list(member).bits.bit_count()
        by_pattern = dict(siblings.members())
        for right, together in step.follow(partners):
            join = Joining(pattern, right, together, id_list(member), id_list(by_pattern[right]))
            if rows := step(join):
                rows.expect(own_rows)  # not steps, but a step is as large as its rows
                rows.each(_by_sequence(join, self.query.sequences) if rows else ())
            if step:
                count = grown.counts.get(join.pattern) or join.id_list.support()
                step(Judged(join.pattern, count, count >= self.query.min_count))


def joins_of(pattern: Pattern, members: Iterable[Pattern]) -> list[tuple[Pattern, bool]]:
    """A pattern's partners, in the order told, each with whether it joins by equality."""
    later = [other for other in members if len(other[-1]) == 1]
    alike = [other for other in members if len(other) == len(pattern) and other > pattern]
    later.sort(key=lambda other: other == pattern)
    return [(other, False) for other in later] + [(other, True) for other in alike]


def _by_sequence(join: Joining, sequences: Sequences) -> Iterator[SequenceJoined]:
    """Split the three id-lists by sequence, skipping those that neither parent occurs in."""
    lists = [id_list.events() for id_list in (join.left_list, join.right_list, join.id_list)]
    bounds = [np.searchsorted(events, sequences.starts) for events in lists]
    for sequence in np.flatnonzero(np.diff(bounds[0] + bounds[1])).tolist():
        left, right, kept = (
            sequences.event_ids[events[bound[sequence] : bound[sequence + 1]]].tolist()
            for events, bound in zip(lists, bounds, strict=True)
        )
        yield SequenceJoined(sequence, left, right, kept)
