"""The FP-tree: baskets in one shared order, with their common beginnings stored once."""

import csv
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from mining.datasets import Baskets, Item
from mining.errors import SettingError

ROOT = 0

Path = Sequence[int]  # items, in the tree's order


class FPTree:
    """A node is a number, given in the order of making, that indexes three lists.

    Lists of numbers are quicker than an object for each node, and no depth is too great for them.
    """

    __slots__ = ("counts", "header", "items", "links", "parents")

    def __init__(self, header: dict[int, int]) -> None:
        self.header = header  # each item, in the tree's order, with its support count
        self.items, self.counts, self.parents = [-1], [0], [ROOT]
        # An item's node links: its nodes, oldest first. Each is filed under its parent, so that
        # one look-up also tells whether a node has a child for that item.
        self.links: dict[int, dict[int, int]] = {item: {} for item in header}

    def __len__(self) -> int:
        """How many nodes there are below the root."""
        return len(self.items) - 1

    def insert(self, path: Iterable[int], count: int) -> int:
        """Follow `path` down, adding `count` and making what is missing. Return its last node."""
        links, counts, node = self.links, self.counts, ROOT
        for item in path:
            if child := links[item].get(node):
                counts[child] += count
            else:
                child = links[item][node] = len(counts)
                counts.append(count)
                self.items.append(item)
                self.parents.append(node)
            node = child
        return node

    def nodes_of(self, item: int) -> Iterable[int]:
        """Follow an item's node links."""
        return self.links[item].values()

    def nodes_to(self, node: int) -> list[int]:
        """The nodes from below the root down to this one."""
        nodes = []
        while node != ROOT:
            nodes.append(node)
            node = self.parents[node]
        return nodes[::-1]

    def path_to(self, node: int) -> tuple[int, ...]:
        return tuple(self.items[step] for step in self.nodes_to(node))

    def pattern_base(self, item: int) -> tuple[list[tuple[Path, int]], dict[int, int]]:
        """The prefix path above each of an item's nodes, and each item's sum over those paths.

        A path takes the count of the item's own node: only so many baskets went that far.
        """
        items, counts, parents = self.items, self.counts, self.parents
        base: list[tuple[Path, int]] = []
        sums: dict[int, int] = {}
        for above, node in self.links[item].items():
            path, count = [], counts[node]
            while above:
                other = items[above]
                path.append(other)
                sums[other] = sums.get(other, 0) + count
                above = parents[above]
            if path:
                path.reverse()
                base.append((path, count))
        return base, sums

    def is_single_path(self) -> bool:
        """Whether no two nodes share a parent."""
        return len(set(self.parents[1:])) == len(self.parents) - 1


def header_table(
    baskets: Baskets, min_count: int, item_order: str | Sequence[Item] = "name"
) -> dict[int, int]:
    """The frequent items by falling count, with ties settled by `item_order`.

    >>> baskets = Baskets.of([["a", "b", "c"], ["c", "d"], ["a", "b", "c"]])
    >>> baskets.named(header_table(baskets, 2)), baskets.named(header_table(baskets, 2, "b, a"))
    (('c', 'a', 'b'), ('c', 'b', 'a'))
    """
    supports = baskets.supports.tolist()
    by_name = range(len(supports))
    by_tie = dict.fromkeys([*preferred_items(baskets, item_order), *by_name])
    order = sorted(by_tie, key=lambda item: -supports[item])  # a stable sort leaves ties alone
    return {item: supports[item] for item in order if supports[item] >= min_count}


def preferred_items(baskets: Baskets, item_order: str | Sequence[Item]) -> list[int]:
    """The items that win a tie, in order. Those that `item_order` leaves out go by name."""
    if not isinstance(item_order, str):
        names = [str(item) for item in item_order]
    elif item_order.strip() in ("", "name"):
        return []
    elif item_order.strip() == "reverse":
        return list(reversed(range(len(baskets.items))))
    else:
        line = " ".join(item_order.split())[: csv.field_size_limit()]
        names = [name.strip() for name in next(csv.reader([line], skipinitialspace=True))]
    numbers = {str(item).casefold(): number for number, item in enumerate(baskets.items)}
    numbers |= {str(item): number for number, item in enumerate(baskets.items)}
    preferred = []
    for name in names:
        for word in [name] if name.casefold() in numbers else name.split():
            if word.casefold() not in numbers:
                raise SettingError(
                    f"The tie order names “{name[:60]}”, which is not an item of this data. "
                    "List items with commas between them, or write “name” or “reverse”."
                )
            preferred.append(numbers.get(word, numbers[word.casefold()]))
    return preferred


def sorted_baskets(baskets: Baskets, order: Sequence[int]) -> list[Path]:
    """Each basket without the items that `order` lacks, and in that order. One sort does all."""
    rank = np.full(len(baskets.items), -1)
    rank[order] = np.arange(len(order))
    ranks = rank[baskets.cells]
    kept = ranks >= 0
    keys = np.sort(np.left_shift(baskets.cell_rows()[kept], 32, dtype=np.int64) | ranks[kept])
    items = tuple(np.array(order, dtype=object)[keys.astype(np.int32)].tolist())
    starts = np.searchsorted(keys, np.arange(len(baskets) + 1, dtype=np.int64) << 32)
    return [items[start:end] for start, end in pairwise(starts.tolist())]
