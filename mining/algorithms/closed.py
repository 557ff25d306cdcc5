"""Closed and maximal itemsets: two short summaries of all the frequent ones.

An itemset is closed if every superset has a lower count, and maximal if no superset is frequent.
Counts only fall as items are added, so the commonest superset with one more item settles both.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

from mining.algorithms.fp_growth import fp_growth
from mining.datasets import Itemset
from mining.errors import InputError, LimitError
from mining.results.itemsets import Itemsets
from mining.state import Event
from mining.trace import Scope
from mining.words import counted


@dataclass(frozen=True)
class Marking(Event):
    """The frequent itemsets are about to be marked, shortest first."""


@dataclass(frozen=True)
class Comparing(Event):
    """An itemset is about to be compared with its frequent supersets."""

    itemset: Itemset


@dataclass(frozen=True)
class Marked(Event):
    itemset: Itemset
    closed: bool
    superset: Itemset | None  # the commonest frequent one; without one the itemset is maximal


class Marks:
    """Which frequent itemsets are closed or maximal, and what disqualifies the others."""

    def __init__(self, found: Itemsets, trace: Scope | None = None) -> None:
        self.found = complete(found)
        self.counts = _one_item_longer(found)
        self.superset: dict[Itemset, Itemset] = {}  # the commonest with one more item
        # Rarest first, so that the commonest superset is written last, and the first of a tie.
        for itemset in sorted(sorted(self.counts, reverse=True), key=self.counts.__getitem__):
            subsets = combinations(itemset, len(itemset) - 1)
            self.superset.update(dict.fromkeys(subsets, itemset))
        if found.counts and (phase := trace and trace(Marking())):
            for itemset in phase.follow(found.in_order):
                phase(Comparing(itemset))
                phase(Marked(itemset, self.is_closed(itemset), self.superset.get(itemset)))

    def is_maximal(self, itemset: Itemset) -> bool:
        return itemset not in self.superset

    def is_closed(self, itemset: Itemset) -> bool:
        if self.is_maximal(itemset):
            return True
        return self.counts[self.superset[itemset]] < self.counts[itemset]

    def closed(self) -> Itemsets:
        return Chosen(self.found, filter(self.is_closed, self.found.in_order), "closed")

    def maximal(self) -> Itemsets:
        return Chosen(self.found, filter(self.is_maximal, self.found.in_order), "maximal")


class Chosen(Itemsets):
    """The frequent itemsets of one kind."""

    def __init__(self, found: Itemsets, itemsets: Iterable[Itemset], kind: str) -> None:
        counts = {itemset: found.counts[itemset] for itemset in itemsets}
        super().__init__(found.query, counts, found.work)
        self.kind = kind

    def summary(self) -> str:
        return counted(len(self), f"{self.kind} itemset")


def closed_itemsets(found: Itemsets) -> Itemsets:
    """The frequent itemsets that have no superset with the same count.

    >>> closed_itemsets(fp_growth([["a", "b"], ["a", "b"], ["a"]], 2)).to_json()
    [{'items': ['a'], 'support': 3}, {'items': ['a', 'b'], 'support': 2}]
    """
    return Marks(found).closed()


def maximal_itemsets(found: Itemsets) -> Itemsets:
    """The frequent itemsets that have no frequent superset.

    >>> maximal_itemsets(fp_growth([["a", "b"], ["a", "b"], ["a"]], 2)).to_json()
    [{'items': ['a', 'b'], 'support': 2}]
    """
    return Marks(found).maximal()


def complete(found: object) -> Itemsets:
    """Check that these are all the frequent itemsets, so that every subset's count is known."""
    if not isinstance(found, Itemsets) or isinstance(found, Chosen):
        raise InputError(
            "This needs all the frequent itemsets. "
            "Pass the result of apriori_t, eclat or fp_growth as it is."
        )
    return found


def _one_item_longer(found: Itemsets) -> Mapping[Itemset, int]:
    """The counts, with the supersets that a maximum length would hide."""
    query = found.query
    if max(map(len, found.counts), default=0) < query.max_length:
        return found.counts
    longer = query.max_length + 1
    try:
        return fp_growth(
            query.baskets, query.min_count, max_length=longer, max_patterns=query.max_patterns
        ).counts
    except LimitError:
        raise LimitError(
            f"Closed and maximal itemsets cannot be marked: that takes the itemsets of up to "
            f"{longer} items, and there are more than {query.max_patterns:,}. "
            "Raise the minimum support."
        ) from None
