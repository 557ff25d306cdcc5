"""FP-growth: pack the baskets into a tree, then grow itemsets from it without candidates.

This file makes the two passes over the baskets, and `fp_mining.py` mines the tree.

J. Han, J. Pei and Y. Yin, "Mining frequent patterns without candidate generation", SIGMOD 2000.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mining.algorithms.fp_mining import BUILT, Miner, Mining
from mining.datasets import Baskets, Item
from mining.limits import MAX_PATTERNS
from mining.results.itemsets import Finish, ItemsetQuery, Itemsets, Start
from mining.state import Event, Fact
from mining.structures.fp_tree import ROOT, FPTree, Path
from mining.structures.header_table import header_table, order_notices, sorted_baskets
from mining.thresholds import Threshold
from mining.trace import Scope


@dataclass(frozen=True)
class Counting(Event):
    """The first pass over the baskets."""


@dataclass(frozen=True)
class Counted(Event):
    item: int
    count: int
    frequent: bool


@dataclass(frozen=True)
class Ordered(Event):
    header: Mapping[int, int]


@dataclass(frozen=True)
class Building(Event):
    """The second pass. Events hold a tree as it ends up, and BUILT says how far it has got."""

    tree: FPTree


@dataclass(frozen=True)
class Inserting(Event):
    basket: int


@dataclass(frozen=True)
class Sorted(Event):
    path: Sequence[int]


@dataclass(frozen=True)
class Placed(Event):
    """One item of a basket reached its node. A count of 1 means that the node is new."""

    node: int
    count: int

    def facts(self) -> Iterable[Fact]:
        yield BUILT.put(self.node, self.count)


@dataclass(frozen=True)
class Inserted(Event):
    basket: int
    counts: Mapping[int, int]  # of the nodes on its path, from the top

    def facts(self) -> Iterable[Fact]:
        yield BUILT.update(self.counts)


def fp_growth(
    baskets: Baskets | Iterable[Any],
    min_support: Threshold,
    *,
    item_order: str | Sequence[Item] = "name",
    max_length: int | None = None,
    max_patterns: int = MAX_PATTERNS,
    trace: Scope | None = None,
) -> Itemsets:
    """Find the itemsets that lie in at least `min_support` baskets.

    Items with equal counts are ordered by "name", by name in "reverse", or as `item_order` lists
    them. That changes the tree and never the itemsets.

    >>> found = fp_growth([["eggs", "bread"], ["eggs", "milk"], ["bread", "eggs"]], min_support=2)
    >>> found[frozenset({"bread", "eggs"})]
    2
    """
    query = ItemsetQuery.of(baskets, min_support, max_length, max_patterns)
    if trace:
        trace(Start(query.min_count))
    header = _count_items(query, item_order, trace)
    tree = _build_tree(query.baskets, header, trace)
    miner = Miner(query, tree)
    miner.mine(tree, (), trace and trace(Mining()))
    if trace:
        trace(Finish(miner.found))
    result = Itemsets(query, miner.found, miner.work())
    result.notices = order_notices(query.baskets, header, item_order)
    return result


def _count_items(
    query: ItemsetQuery, item_order: str | Sequence[Item], trace: Scope | None
) -> dict[int, int]:
    """The first pass gives the header table: the frequent items, commonest first."""
    header = header_table(query.baskets, query.min_count, item_order)
    query.check_found(len(header))
    if trace:
        if counting := trace(Counting()):
            counts = enumerate(query.baskets.supports.tolist())
            counting.each(Counted(item, count, item in header) for item, count in counts)
        trace(Ordered(header))
    return header


def _build_tree(baskets: Baskets, header: dict[int, int], trace: Scope | None) -> FPTree:
    """The second pass inserts each basket's frequent items, in the header table's order."""
    tree, paths = FPTree(header), sorted_baskets(baskets, list(header))
    building = trace and trace(Building(tree))
    for path, count in Counter(paths).items():  # equal baskets go in together
        tree.insert(path, count)
    if building:
        _report_building(building, tree, paths)
    return tree


def _report_building(scope: Scope, tree: FPTree, paths: Sequence[Path]) -> None:
    """Tell each basket's way down the finished tree, with the counts as they were then."""
    scope.expect_layers(2 * len(paths), len(tree))
    so_far = [0] * len(tree.counts)
    for basket, path in scope.follow(enumerate(paths)):
        counts, node = {}, ROOT
        for item in path:
            node = tree.links[item][node]
            so_far[node] = counts[node] = so_far[node] + 1
        if step := scope(Inserting(basket)):
            step(Sorted(path))
            step.each(map(Placed, counts, counts.values()))
        scope(Inserted(basket, counts))
