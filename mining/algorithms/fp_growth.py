"""FP-growth: pack the baskets into a tree, then grow itemsets from it without candidates.

J. Han, J. Pei and Y. Yin, "Mining frequent patterns without candidate generation", SIGMOD 2000.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from mining.datasets import Baskets, Item, Itemset
from mining.limits import MAX_PATTERNS
from mining.results.itemsets import FOUND, Finish, ItemsetQuery, Itemsets, Start, latest
from mining.state import Event, Fact, Table
from mining.structures.fp_tree import (
    ROOT,
    FPTree,
    Path,
    header_table,
    preferred_items,
    sorted_baskets,
)
from mining.thresholds import Threshold
from mining.trace import Scope

BUILT = Table[int, int]("built")  # the tree that is being built: its nodes so far, with counts

Suffix = tuple[int, ...]  # items in the tree's order, so the one added last comes first

_EMPTY = FPTree({})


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


@dataclass(frozen=True)
class Mining(Event):
    """The tree is complete, and the baskets are not read again."""


@dataclass(frozen=True)
class Growing(Event):
    """`suffix` is frequent. Its first item comes from the header table of `tree`."""

    suffix: Suffix
    tree: FPTree

    def facts(self) -> Iterable[Fact]:
        yield FOUND.put(tuple(sorted(self.suffix)), self.tree.header[self.suffix[0]])


@dataclass(frozen=True)
class Gathering(Event):
    """The conditional pattern base is about to be read off the tree."""


@dataclass(frozen=True)
class PathRead(Event):
    node: int  # the prefix path is what lies above it


@dataclass(frozen=True)
class Summed(Event):
    """Each item's sum over the pattern base is the support count of the suffix with that item."""

    suffix: Suffix
    sums: Mapping[int, int]
    conditional: FPTree  # its header table holds the items that are kept

    def facts(self) -> Iterable[Fact]:
        yield BUILT.replace({})


@dataclass(frozen=True)
class PathInserted(Event):
    place: int  # in the pattern base
    counts: Mapping[int, int]  # of the conditional tree's nodes on its path, from the top

    def facts(self) -> Iterable[Fact]:
        yield BUILT.update(self.counts)


@dataclass(frozen=True)
class Conditioned(Event):
    conditional: FPTree


@dataclass(frozen=True)
class Combined(Event):
    """In a single path, a node with any choice of those above it is frequent."""

    suffix: Suffix
    tree: FPTree
    node: int
    found: Mapping[Itemset, int]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.update(self.found)


@dataclass(frozen=True)
class Grown(Event):
    """Every frequent itemset that ends in `suffix` is now known."""

    suffix: Suffix
    tree: FPTree
    conditional: FPTree | None
    found: Mapping[Itemset, int]

    def facts(self) -> Iterable[Fact]:
        yield FOUND.update(self.found)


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
    header = header_table(query.baskets, query.min_count, item_order)
    query.check_found(len(header))
    if trace:
        trace(Start(query.min_count))
        if counting := trace(Counting()):
            counts = enumerate(query.baskets.supports.tolist())
            counting.each(Counted(item, count, item in header) for item, count in counts)
        trace(Ordered(header))
    tree, paths = FPTree(header), sorted_baskets(query.baskets, list(header))
    building = trace and trace(Building(tree))
    for path, count in Counter(paths).items():  # equal baskets go in together
        tree.insert(path, count)
    if building:
        _report_building(building, tree, paths)
    miner = _Miner(query, tree)
    miner.mine(tree, (), trace and trace(Mining()))
    if trace:
        trace(Finish(miner.found))
    result = Itemsets(query, miner.found, miner.work())
    result.notices = _overruled(query.baskets, header, item_order)
    return result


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


class _Miner:
    def __init__(self, query: ItemsetQuery, tree: FPTree) -> None:
        self.query = query
        self.rank = {item: place for place, item in enumerate(tree.header)}.__getitem__
        self.found: dict[Itemset, int] = {}
        self.first_nodes = self.nodes = len(tree)
        self.counted = len(query.baskets.items)
        self.conditional_trees = 0

    def work(self) -> dict[str, int]:
        return {
            "candidates counted": self.counted,
            "nodes": self.nodes,
            "nodes in the FP-tree": self.first_nodes,
            "conditional trees": self.conditional_trees,
        }

    def mine(self, tree: FPTree, suffix: Suffix, scope: Scope | None) -> None:
        """Find every frequent itemset that is `suffix` and some items of `tree`."""
        query, found = self.query, self.found
        if tree.is_single_path():
            self.combine(tree, suffix, scope)
            return
        query.check_length(len(suffix) + 1)  # which also keeps the recursion shallow
        for item, count in reversed(tree.header.items()):  # from the rarest item up
            grown, before, conditional = (item, *suffix), len(found), None
            found[tuple(sorted(grown))] = count
            step = scope and scope(Growing(grown, tree))
            if len(grown) < query.max_length:
                conditional = self.condition(tree, grown, step)
                if conditional.header:
                    self.mine(conditional, grown, step)
            if scope:
                scope(Grown(grown, tree, conditional, latest(found, before)))
        query.check_found(len(found))

    def condition(self, tree: FPTree, suffix: Suffix, scope: Scope | None) -> FPTree:
        """The conditional tree: an FP-tree of just the baskets that hold the suffix."""
        base, sums = tree.pattern_base(suffix[0])
        if base and (gathering := scope and scope(Gathering())):
            gathering.each(map(PathRead, tree.nodes_of(suffix[0])))
        self.counted += len(sums)
        min_count, header = self.query.min_count, {}
        for item in sorted(sums, key=self.rank):  # the main order, so the paths need no sorting
            if sums[item] >= min_count:
                header[item] = sums[item]
        conditional = FPTree(header) if header else _EMPTY
        building = scope and scope(Summed(suffix, sums, conditional))
        if not header:
            return conditional
        is_kept = header.__contains__
        for place, (path, count) in enumerate(base):
            end = conditional.insert(filter(is_kept, path), count)
            if building:
                counts = {node: conditional.counts[node] for node in conditional.nodes_to(end)}
                building(PathInserted(place, counts))
        if scope:
            scope(Conditioned(conditional))
        self.conditional_trees += 1
        self.nodes += len(conditional)
        return conditional

    def combine(self, tree: FPTree, suffix: Suffix, scope: Scope | None) -> None:
        """The single-path shortcut: any choice of nodes is frequent, with the lowest's count."""
        query, found = self.query, self.found
        query.check_length(len(suffix) + len(tree.header))
        choices = [suffix]  # the suffix with each choice of the nodes above
        for node, (item, count) in enumerate(tree.header.items(), 1):
            before = len(found)
            for choice in choices[:]:
                itemset = tuple(sorted((item, *choice)))
                found[itemset] = count
                if len(itemset) < query.max_length:
                    choices.append(itemset)
            if scope:
                scope(Combined(suffix, tree, node, latest(found, before)))
        query.check_found(len(found))


def _overruled(
    baskets: Baskets, header: Mapping[int, int], item_order: str | Sequence[Item]
) -> list[str]:
    """A notice, if the user listed an item before a commoner one."""
    listed = [] if item_order == "reverse" else preferred_items(baskets, item_order)
    frequent = [item for item in listed if item in header]
    for first, second in pairwise(frequent):
        if header[first] < header[second]:
            rarer, commoner = baskets.named([first, second])
            return [f"The order given only settles ties: {commoner} is commoner than {rarer}."]
    return []
