"""Eclat: count support by intersecting basket lists, depth first.

M. J. Zaki, "Scalable algorithms for association mining", IEEE TKDE 12(3), 2000.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import merge
from itertools import groupby
from math import comb
from operator import itemgetter
from typing import Any

from mining.datasets import Baskets, Integers, Itemset
from mining.limits import MAX_PATTERNS
from mining.results.itemsets import FOUND, Finish, ItemsetQuery, Itemsets, Start, latest
from mining.state import Event, Fact, Table
from mining.structures.basket_lists import BasketList, BasketLists, Member
from mining.thresholds import Threshold
from mining.trace import Scope

JUDGED = Table[Itemset, int]("judged")  # every itemset counted so far, frequent or not
WORK = Table[str, int]("work")


@dataclass(frozen=True)
class Listing(Event):
    """One pass over the baskets makes every item's list."""

    lists: BasketLists


@dataclass(frozen=True)
class BasketListed(Event):
    basket: int


@dataclass(frozen=True)
class JudgingItems(Event):
    """The lists are complete, and the length of each is its item's support count."""


@dataclass(frozen=True)
class Judged(Event):
    itemset: Itemset
    count: int
    frequent: bool
    intersections: int = 0  # made so far

    def facts(self) -> Iterable[Fact]:
        yield JUDGED.put(self.itemset, self.count)
        yield WORK.put("intersections", self.intersections)
        if self.frequent:
            yield FOUND.put(self.itemset, self.count)


@dataclass(frozen=True)
class Searching(Event):
    frequent_items: Mapping[Itemset, int]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.replace(self.frequent_items)


@dataclass(frozen=True)
class Extending(Event):
    """`itemset` is about to be joined with each later member of its class."""

    itemset: Itemset
    members: Sequence[int]  # the last item of each member of the class, its own included


@dataclass(frozen=True)
class Intersecting(Event):
    left: Itemset
    right: Itemset
    left_list: BasketList
    right_list: BasketList

    @property
    def itemset(self) -> Itemset:
        return *self.left, self.right[-1]


@dataclass(frozen=True)
class Compared(Event):
    basket: int
    in_left: bool
    in_right: bool


@dataclass(frozen=True)
class Extended(Event):
    """Every frequent itemset that begins with `itemset` is now known."""

    itemset: Itemset
    found: Mapping[Itemset, int]
    intersections: int

    def facts(self) -> Iterable[Fact]:
        yield FOUND.update(self.found)
        yield WORK.put("intersections", self.intersections)


def eclat(
    baskets: Baskets | Iterable[Any],
    min_support: Threshold,
    *,
    max_length: int | None = None,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> Itemsets:
    """Find the itemsets that lie in at least `min_support` baskets.

    >>> found = eclat([["eggs", "bread"], ["eggs", "milk"], ["bread", "eggs"]], min_support=2)
    >>> found[frozenset({"bread", "eggs"})]
    2
    """
    query = ItemsetQuery.of(baskets, min_support, max_length, max_patterns)
    if trace:
        trace(Start(query.min_count))
    search = _Search(query)
    items = search.list_items(trace)
    if phase := trace and trace(Searching(dict(search.found))):
        pairs = comb(len(items), 2)  # each takes two steps, and compares at least min_count baskets
        phase.expect_layers(len(items), 2 * pairs, pairs * query.min_count)
    search.extend((), items, None, phase)
    if trace:
        trace(Finish(search.found))
    counted = len(query.baskets.items) + search.intersections
    work = {"candidates counted": counted, "intersections": search.intersections}
    return Itemsets(query, search.found, work)


class _Search:
    def __init__(self, query: ItemsetQuery) -> None:
        self.query = query
        self.lists = BasketLists(query.baskets)
        self.found: dict[Itemset, int] = {}
        self.intersections = 0

    def list_items(self, trace: Scope | None) -> list[Member]:
        """The frequent items: the class of the empty prefix."""
        baskets, min_count = self.query.baskets, self.query.min_count
        if listing := trace and trace(Listing(self.lists)):
            listing.each(map(BasketListed, range(len(baskets))))
        counts = list(enumerate(baskets.supports.tolist()))
        if judging := trace and trace(JudgingItems()):
            judging.each(Judged((item,), count, count >= min_count) for item, count in counts)
        self.found.update({(item,): count for item, count in counts if count >= min_count})
        self.query.check_found(len(self.found))
        return [(item, 0, count) for (item,), count in self.found.items()]

    def extend(
        self, prefix: Itemset, members: list[Member], among: Integers | None, scope: Scope | None
    ) -> None:
        """Join each member of a class with those after it, and go down into each new class.

        A class is the frequent itemsets that are `prefix` and one more item. Each member's list
        is a whole number whose bit i stands for the basket `among[i]`, so `&` intersects two.
        For single items `among` is None, and the lists are those in `self.lists`.
        """
        query, found, min_count = self.query, self.found, self.query.min_count
        if len(prefix) + 2 > query.max_length:
            return
        query.check_length(len(prefix) + 1)
        last_items = [member[0] for member in members] if scope else []
        for place, (item, mine, own_count) in enumerate(members[:-1]):
            itemset, before, later = (*prefix, item), len(found), len(members) - place - 1
            step = scope and scope(Extending(itemset, last_items))
            if among is not None and not self.lists.quicker_at_once(later, len(among), own_count):
                # A basket holds both itemsets exactly when its bit is set in both lists.
                baskets, counts = among, None
                joined = [
                    (other, both, count)
                    for other, theirs, _ in members[place + 1 :]
                    if (count := (both := mine & theirs).bit_count()) >= min_count
                ]
            else:  # the same intersections, all made at once
                baskets = self._list_of(members[place], among).baskets()
                counts, joined = self.lists.intersect_with_later(item, baskets, min_count)
            if step:
                self._report(step, prefix, members[place:], among, counts)
            self.intersections += later
            for other, _, count in joined:
                found[*itemset, other] = count
            query.check_found(len(found))
            if len(joined) > 1:  # a rare itemset has no frequent superset, so only these go on
                self.extend(itemset, joined, baskets, step)
            if scope:
                scope(Extended(itemset, latest(found, before), self.intersections))

    def _list_of(self, member: Member, among: Integers | None) -> BasketList:
        item, bits, _ = member
        return BasketList(self.lists[item]) if among is None else BasketList(among, bits)

    def _report(
        self,
        scope: Scope,
        prefix: Itemset,
        members: list[Member],
        among: Integers | None,
        counts: Integers | None,
    ) -> None:
        """Tell the joins of the first member with the rest, basket by basket."""
        (item, mine, own_count), left = members[0], self._list_of(members[0], among)
        scope.expect(2 * (len(members) - 1))  # a join and a verdict for each
        for made, member in enumerate(scope.follow(members[1:]), self.intersections + 1):
            other, theirs, _ = member
            right = self._list_of(member, among)
            join = Intersecting((*prefix, item), (*prefix, other), left, right)
            if step := scope(join):
                step.expect(own_count)
                step.each(_comparisons(join))
            count = (mine & theirs).bit_count() if counts is None else int(counts[other])
            scope(Judged(join.itemset, count, count >= self.query.min_count, made))


def _comparisons(join: Intersecting) -> Iterable[Compared]:
    """Both lists rise, so one walk along them meets every basket."""
    left = ((basket, "left") for basket in join.left_list)
    right = ((basket, "right") for basket in join.right_list)
    for basket, entries in groupby(merge(left, right), key=itemgetter(0)):
        sides = [side for _, side in entries]
        yield Compared(basket, "left" in sides, "right" in sides)
