"""The FP-tree: baskets in one shared order, with their common beginnings stored once."""

from collections.abc import Iterable, Sequence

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
