"""The second half of FP-growth: grow itemsets from an FP-tree, by way of ever smaller trees."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mining.datasets import Itemset
from mining.results.itemsets import FOUND, ItemsetQuery, latest
from mining.state import Event, Fact, Table
from mining.structures.fp_tree import FPTree
from mining.trace import Scope

BUILT = Table[int, int]("built")  # the tree that is being built: its nodes so far, with counts

Suffix = tuple[int, ...]  # items in the tree's order, so the one added last comes first

_EMPTY = FPTree({})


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


class Miner:
    """Gathers the frequent itemsets in `found`, and counts its own work."""

    def __init__(self, query: ItemsetQuery, tree: FPTree) -> None:
        self.query = query
        self.rank = {item: place for place, item in enumerate(tree.header)}.__getitem__
        self.found: dict[Itemset, int] = {}
        self.first_nodes = self.nodes = len(tree)
        self.candidates = len(query.baskets.items)
        self.conditional_trees = 0

    def work(self) -> dict[str, int]:
        return {
            "candidates counted": self.candidates,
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
            grown, before = (item, *suffix), len(found)
            found[tuple(sorted(grown))] = count
            step = scope and scope(Growing(grown, tree))
            conditional = None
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
        self.candidates += len(sums)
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
