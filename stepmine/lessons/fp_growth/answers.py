"""The trees that a student may arrive at, by a right choice of order or by a known mistake."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise, permutations, product

from mining.structures.fp_tree import FPTree, Path
from stepmine.lessons.fp_growth.tree_notation import Nodes

Weighted = Sequence[tuple[Path, int]]


def tree_of(paths: Weighted) -> FPTree:
    tree = FPTree({item: 0 for path, _ in paths for item in path})
    for path, count in paths:
        tree.insert(path, count)
    return tree


def nodes_of(paths: Weighted) -> Nodes:
    tree = tree_of(paths)
    return {tree.path_to(node): tree.counts[node] for node in range(1, len(tree) + 1)}


def arranged(paths: Weighted, order: Iterable[int]) -> Weighted:
    """The paths with only the items of `order`, in that order."""
    rank = {item: place for place, item in enumerate(order)}
    return [(sorted(rank.keys() & set(path), key=rank.__getitem__), count) for path, count in paths]


def order_shown(counts: Mapping[int, int], paths: Iterable[Path]) -> list[int]:
    """The items by falling count, with each tie settled as most of the paths settle it.

    Only the order of items that share a path can change a tree. So if some legal order gives
    these paths, this one does, and no permutation need be tried. `counts` settles the rest.

    >>> order_shown({1: 5, 2: 3, 3: 3, 4: 3}, [(1, 4, 3), (3, 2)])
    [1, 4, 3, 2]
    """
    votes: defaultdict[int, Counter[int]] = defaultdict(Counter)  # for what goes before each item
    for path in paths:
        for first, second in pairwise(item for item in path if item in counts):
            if counts[first] == counts[second] and first != second:
                votes[second][first] += 1
    order: list[int] = []
    falling = sorted(counts, key=lambda item: -counts[item])
    for _, tied in groupby(falling, key=counts.__getitem__):
        waiting = dict.fromkeys(tied)
        while waiting:
            order.append(_least_opposed(waiting, votes))
            del waiting[order[-1]]
    return order


def tie_orders(header: Mapping[int, int]) -> Iterator[list[int]]:
    """Every order that the header table could have. Its own comes first.

    >>> list(tie_orders({7: 5, 2: 3, 1: 3}))
    [[7, 2, 1], [7, 1, 2]]
    """
    ties = (permutations(tied) for _, tied in groupby(header, key=header.__getitem__))
    for groups in product(*ties):
        yield [item for tied in groups for item in tied]


def _least_opposed(waiting: Collection[int], votes: Mapping[int, Counter[int]]) -> int:
    against: dict[int, int] = {}
    for item in waiting:
        against[item] = sum(n for other, n in votes.get(item, {}).items() if other in waiting)
        if not against[item]:
            break
    return min(against, key=against.__getitem__)


def sorted_one_by_one(nodes: Nodes, baskets: Weighted, counts: Mapping[int, int]) -> bool:
    """Whether the tree holds just these baskets, each by falling count but with ties of its own."""
    ending = Counter({path: count or 0 for path, count in nodes.items()})
    for path, count in nodes.items():
        ending[path[:-1]] -= count or 0
        if len(path) > 1 and counts.get(path[-2], 0) < counts.get(path[-1], 0):
            return False
    held: Counter[tuple[int, ...]] = Counter()
    for path in nodes:
        held[tuple(sorted(path))] += ending[path]
    wanted = Counter(tuple(sorted(path)) for path, _ in baskets if path)
    return held == wanted and all(ending[path] >= 0 for path in nodes)
