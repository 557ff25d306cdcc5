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

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

import numpy as np

from mining.datasets import Integers, Sequences
from mining.limits import MAX_PATTERNS
from mining.results.patterns import Pattern, PatternQuery, Patterns, extended
from mining.state import Event, Fact, Table
from mining.structures.frontier import Frontier
from mining.structures.id_lists import IdList, Layout, Vertical
from mining.thresholds import Threshold
from mining.trace import Scope

FOUND = Table[Pattern, int]("found")  # the frequent patterns so far, with their support counts

LAST_LEVEL = 9  # longer patterns share this level's phase, which keeps the phases few
_MOST_WAITING_BYTES = 64 * 2**20
_BYTES_PER_NODE = 200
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


Member = tuple[int, int, int]  # a pattern's last item, its id-list as bits, its support count


@dataclass(eq=False)
class _Class:
    length: int
    layout: Layout | None  # single items have no bits until they are needed
    together: list[Member]  # the members Px, by rising x
    later: list[Member]  # the members P→x, by rising x
    members: dict[Pattern, int]

    @cached_property
    def last_items(self) -> Integers:
        return np.array(sorted({item for item, _, _ in self.together + self.later}))


_Node = tuple[Pattern, Member, _Class]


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
    state.keep(state.frequent_items(trace and trace(Start())))
    phase, level = None, None
    while state.frontier:
        if trace and level != (level := state.level()):
            phase = state.begin_phase(trace)
        pattern, member, siblings = state.take()
        grown = state.extend(pattern, member, siblings)
        if phase:
            state.report(phase, pattern, member, siblings, grown)
        state.keep(grown)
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
        self.joins = self.most_waiting = 0
        self._items_found = self._waiting_bytes = 0
        self._item_list = lru_cache(64)(self.vertical.id_list)

    def frequent_items(self, phase: Scope | None) -> _Class:
        """The class of the empty prefix."""
        min_count, counts = self.query.min_count, self.vertical.supports.tolist()
        if listing := phase and phase(Listing()):
            listing.expect(len(self.query.sequences.events))
            listing.each(map(EventListed, range(len(self.query.sequences.events))))
        if judging := phase and phase(JudgingItems()):
            judging.expect(len(counts))
            judging.each(Judged(((item,),), n, n >= min_count) for item, n in enumerate(counts))
        later = [(item, 0, count) for item, count in enumerate(counts) if count >= min_count]
        return _Class(1, None, [], later, {((item,),): count for item, _, count in later})

    def extend(self, pattern: Pattern, member: Member, siblings: _Class) -> _Class:
        """Join a pattern with the members of its class. The frequent results are a new class."""
        together, later = _partners(pattern, siblings)
        self.joins += len(together) + len(later)
        layout, mine, min_count = siblings.layout, member[1], self.query.min_count
        if layout is None or self._is_wide(layout, member[2], len(together) + len(later)):
            slots = layout.slots(mine) if layout else self.vertical.slots(member[0])
            own_list, lists = self.vertical.narrowed(slots, siblings.last_items)
            layout, mine = own_list.layout, own_list.bits
            together, later = _with_lists(together, lists), _with_lists(later, lists)
        support = layout.support

        def joined(allowed: int, partners: list[Member]) -> list[Member]:
            """Keep the allowed rows of each partner, and then the lists that are still frequent."""
            return [
                (item, rows, count)
                for item, theirs, _ in partners
                if (rows := allowed & theirs) and (count := support(rows)) >= min_count
            ]

        together, later = joined(mine, together), joined(layout.after_first(mine), later)
        members = {extended(pattern, item, False): count for item, _, count in later}
        for item, _, count in together:
            members[extended(pattern, item, True)] = count
        return _Class(siblings.length + 1, layout, together, later, members)

    def _is_wide(self, layout: Layout, count: int, joins: int) -> bool:
        """Would joining here cost more than narrowing? The costs are measured, in nanoseconds."""
        narrowing = 100_000 + 80 * layout.width * self.vertical.density * count / len(layout.firsts)
        return joins * layout.width * 0.3 > narrowing

    def keep(self, new: _Class) -> None:
        """Record a class, and let its members wait for their turn to be extended."""
        if not new.members:
            return
        query, frontier = self.query, self.frontier
        self.found.update(new.members)
        self._items_found += new.length * len(new.members)
        query.check_size(len(self.found), self._items_found, self.vertical.supports)
        if new.length >= query.max_patterns.bit_length():
            query.check_parts(next(iter(new.members)), self.vertical.supports)
        if new.length < query.max_length:
            members = zip(new.members, new.later + new.together, strict=True)
            frontier.add([(pattern, member, new) for pattern, member in members])
            self.most_waiting = max(self.most_waiting, len(frontier))
            self._waiting_bytes += len(new.members) * _node_bytes(new)
            # A queue holds a whole level's id-lists. A stack finds the same with far fewer.
            frontier.depth_first |= self._waiting_bytes > _MOST_WAITING_BYTES

    def take(self) -> _Node:
        node = self.frontier.take()
        self._waiting_bytes -= _node_bytes(node[2])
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
            joins = sum(len(some) for node in first for some in _partners(node[0], node[2]))
            phase.expect_layers(waiting, 2 * joins, joins * self.query.min_count)
        return phase

    def report(
        self, phase: Scope, pattern: Pattern, member: Member, siblings: _Class, grown: _Class
    ) -> None:
        """Tell one pattern's joins, sequence by sequence."""
        next_up = [node[0] for node in islice(self.frontier, _WAITING_SHOWN)]
        step = phase(
            Extending(pattern, siblings.members, grown.members, next_up, len(self.frontier))
        )
        if step:
            step.expect(2 * sum(map(len, _partners(pattern, siblings))))
        if not step:
            return

        def id_list(one: Member) -> IdList:
            return IdList(siblings.layout, one[1]) if siblings.layout else self._item_list(one[0])

        partners, own_rows = joins_of(pattern, siblings.members), id_list(member).bits.bit_count()
        by_pattern = dict(zip(siblings.members, siblings.later + siblings.together, strict=True))
        for right, together in step.follow(partners):
            join = Joining(pattern, right, together, id_list(member), id_list(by_pattern[right]))
            if rows := step(join):
                rows.expect(own_rows)  # not steps, but a step is as large as its rows
                rows.each(_by_sequence(join, self.query.sequences) if rows else ())
            if step:
                count = grown.members.get(join.pattern) or join.id_list.support()
                step(Judged(join.pattern, count, count >= self.query.min_count))


def _partners(pattern: Pattern, siblings: _Class) -> tuple[list[Member], list[Member]]:
    """The members for equality joins, which end as the pattern does, and for temporal joins."""
    alike = siblings.together if len(pattern[-1]) > 1 else siblings.later
    return alike[bisect_left(alike, (pattern[-1][-1] + 1,)) :], siblings.later


def _with_lists(members: list[Member], lists: dict[int, int]) -> list[Member]:
    """The members whose item has one of these lists, with that list. Often few of them have."""
    places = ((bisect_left(members, (item,)), item) for item in lists)
    return [
        (item, lists[item], 0)
        for at, item in places
        if at < len(members) and members[at][0] == item
    ]


def joins_of(pattern: Pattern, members: Iterable[Pattern]) -> list[tuple[Pattern, bool]]:
    """The same partners as patterns, in the order told, each with whether it joins by equality."""
    later = [other for other in members if len(other[-1]) == 1]
    alike = [other for other in members if len(other) == len(pattern) and other > pattern]
    later.sort(key=lambda other: other == pattern)
    return [(other, False) for other in later] + [(other, True) for other in alike]


def _node_bytes(siblings: _Class) -> int:
    return _BYTES_PER_NODE + (siblings.layout.width // 8 if siblings.layout else 0)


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
