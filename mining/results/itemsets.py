"""The question that Eclat, Apriori-T and FP-growth all answer, and the answer that they give."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice, takewhile
from math import comb
from typing import Any

from mining import thresholds
from mining.coerce import as_baskets
from mining.datasets import Baskets, Item, Itemset
from mining.errors import LimitError
from mining.limits import too_many
from mining.results import Cell
from mining.results.frequent import Frequent, is_collection, nothing_frequent
from mining.state import Event, Fact, Table
from mining.words import braced
from mining.writers import spmf_name

FOUND = Table[Itemset, int]("found")  # the frequent itemsets so far, with their support counts


@dataclass(frozen=True)
class Start(Event):
    min_count: int


@dataclass(frozen=True)
class Finish(Event):
    found: Mapping[Itemset, int]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.replace(self.found)


@dataclass(frozen=True)
class ItemsetQuery:
    """Which itemsets of these baskets reach the minimum count?"""

    baskets: Baskets
    min_count: int
    max_length: int
    max_patterns: int

    @classmethod
    def of(
        cls,
        baskets: Baskets | Iterable[Any],
        min_support: thresholds.Threshold,
        max_length: int | None,
        max_patterns: int,
    ) -> ItemsetQuery:
        """Check the user's arguments."""
        data = as_baskets(baskets)
        longest = len(data.items) + 1 if max_length is None else max_length
        query = cls(
            data,
            thresholds.min_count(min_support, len(data)),
            thresholds.whole(longest, "maximum length"),
            thresholds.whole(max_patterns, "pattern limit"),
        )
        if query.min_count == 1 and len(data):  # then every basket is itself frequent
            query.check_length(int((data.starts[1:] - data.starts[:-1]).max()))
        return query

    def check_found(self, found: int) -> None:
        """Refuse the job once `found` itemsets are known to be frequent."""
        if found > self.max_patterns:
            raise self._refusal()

    def check_length(self, length: int) -> None:
        """Refuse early: every subset of a frequent itemset of this length is frequent too."""
        if length >= self.max_patterns.bit_length():
            for total in self._subsets_by_length(length):
                self.check_found(total)

    def _subsets_by_length(self, items: int) -> Iterator[int]:
        return accumulate(comb(items, size) for size in range(1, min(items, self.max_length) + 1))

    def _refusal(self) -> LimitError:
        """Both remedies are sure to work: they leave too few subsets to pass the limit."""
        supports = sorted(self.baskets.supports.tolist(), reverse=True)
        frequent_items = sum(support >= self.min_count for support in supports)
        totals = self._subsets_by_length(frequent_items)
        safe_length = len(list(takewhile(self.max_patterns.__ge__, totals)))
        safe_items = (self.max_patterns + 1).bit_length() - 1
        safe_count = max(supports[safe_items:], default=0) + 1
        remedies = [f"a minimum support of {safe_count}"] * (safe_count <= supports[0])
        remedies += [f"a maximum length of {safe_length}"] * (safe_length > 0)
        remedy = f"Try {' or '.join(remedies or ['fewer items'])}."
        return too_many("frequent itemsets", self.max_patterns, remedy)


class Itemsets(Frequent[Itemset, frozenset[Item]]):
    """Frequent itemsets: a mapping from each to its support count, shortest first."""

    noun = "itemset"
    pandas_column = "itemsets"

    def __init__(
        self, query: ItemsetQuery, counts: Mapping[Itemset, int], work: Mapping[str, int]
    ) -> None:
        self.query = query
        self.counts = counts
        self.work = work

    @cached_property
    def in_order(self) -> list[Itemset]:
        """The keys of `counts` by length and then by item: one order for every algorithm."""
        return sorted(sorted(self.counts), key=len)

    @property
    def total(self) -> int:
        return len(self.query.baskets)

    def _counts_by_name(self) -> dict[frozenset[Item], int]:
        name, counts = list(self.query.baskets.items).__getitem__, self.counts
        return {frozenset(map(name, itemset)): counts[itemset] for itemset in self.in_order}

    def __getitem__(self, itemset: Iterable[Item]) -> int:
        if not is_collection(itemset):
            raise KeyError(itemset)
        return self._by_name[frozenset(itemset)]

    def _named(self) -> Iterator[tuple[tuple[Item, ...], int]]:
        for itemset in self.in_order:
            yield self.query.baskets.named(itemset), self.counts[itemset]

    def why_empty(self) -> str:
        baskets = self.query.baskets
        return nothing_frequent(baskets.items, baskets.supports, self.query.min_count, "basket")

    def columns(self) -> Sequence[str]:
        return "itemset", "size", "count", "share"

    def rows(self) -> Iterator[Sequence[Cell]]:
        total = self.total
        for items, count in self._named():
            yield braced(items), len(items), count, count / total

    def to_json(self) -> object:
        return [{"items": list(items), "support": count} for items, count in self._named()]

    def spmf_lines(self) -> Iterator[str]:
        for items, count in self._named():
            yield f"{' '.join(map(spmf_name, items))} #SUP: {count}"


def latest(found: dict[Itemset, int], since: int) -> dict[Itemset, int]:
    """The itemsets added since there were `since`, for a closing event to restate."""
    return dict(reversed(list(islice(reversed(found.items()), len(found) - since))))
