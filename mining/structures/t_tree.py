"""The T-tree (total support tree): a tree of arrays in which an item's number is its index.

A node is a count and an array of children. It needs no label, because the slots that lead to it
spell its itemset, highest item first: {1, 3, 4} is top[4] → [3] → [1]. That list of slots is
the node's *path*. In code the numbers start at 0, and many paths are walked at once.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from mining.datasets import Integers, Itemset

Path = tuple[int, ...]

EMPTY = -1


class Layer:
    """The nodes of one level, numbered from left to right, and their arrays laid end to end.

    Node `n` lies in the array of `parents[n]`, at `indices[n]`. The empty slots at both ends of
    an array are not stored, or sparse data would fill the memory with them.
    """

    def __init__(self, parents: Integers, indices: Integers, counts: Integers) -> None:
        self.parents, self.indices, self.counts = parents, indices, counts
        nodes = np.arange(len(parents))
        opens_array = np.diff(parents, prepend=EMPTY) != 0
        self.eldest = np.maximum.accumulate(nodes * opens_array)  # the first node of each's array
        places = np.cumsum(np.where(opens_array, 1, np.diff(indices, prepend=0)))
        self._slots = np.full(places[-1] + 2, EMPTY, dtype=np.int32)
        self._slots[places] = nodes
        self._starts = np.zeros(parents[-1] + 1, dtype=np.int64)  # where each slot 0 would be
        self._starts[parents] = places - indices

    def __len__(self) -> int:
        return len(self.parents)

    def child(self, parents: Integers, indices: Integers) -> Integers:
        """The node in one slot of each parent's array, or EMPTY."""
        nodes = self._slots.take(self._starts.take(parents, mode="clip") + indices, mode="clip")
        nodes[self.parents.take(nodes) != parents] = EMPTY  # the index ran into another array
        return nodes


class TTree:
    """Holds frequent itemsets with their counts. `order` lists the items, slot by slot.

    An item that is too rare can fill no slot, so below the top array the stored indices skip
    those items: an item's index there is the number of its node in the top array.
    """

    def __init__(self, order: Integers) -> None:
        self.order = order
        self.slot_of = np.argsort(order)
        self.layers: list[Layer] = []

    def grow(self, parents: Integers, items: Integers, counts: Integers) -> None:
        """Add a level of nodes, given from left to right."""
        indices = self.top_nodes(items) if self.layers else items
        self.layers.append(Layer(parents, indices, counts))

    def top_nodes(self, items: Integers) -> Integers:
        return self.layers[0].child(np.zeros(1, dtype=int), items)

    def walk(self, indices: Sequence[Integers]) -> Integers:
        """Follow one index a level down from the top, and give the node reached, or EMPTY."""
        nodes, *below = indices
        for layer, index in zip(self.layers[1:], below, strict=False):
            nodes = layer.child(nodes, index)
        return nodes

    def node_at(self, path: Path) -> int:
        if len(path) > len(self.layers):
            return EMPTY
        return int(self.walk(list(self.top_nodes(np.array(path)[:, None])))[0]) if path else 0

    def paths(self, level: int, nodes: Integers) -> Integers:
        """The paths of some nodes of one level, one a column, read by climbing to the top."""
        paths = np.empty((level, len(nodes)), dtype=int)
        for depth in reversed(range(level)):
            paths[depth] = self.items(depth + 1, nodes)
            nodes = self.layers[depth].parents.take(nodes)
        return paths

    def items(self, level: int, nodes: Integers) -> Integers:
        """The slot that each node lies in."""
        indices = self.layers[level - 1].indices.take(nodes)
        return self.layers[0].indices.take(indices) if level > 1 else indices

    def spell(self, paths: Integers) -> Integers:
        """The itemset of each column, in the data's own item numbers."""
        return np.sort(self.order.take(paths), axis=0)

    def itemsets(self, paths: Integers) -> Iterator[Itemset]:
        return zip(*self.spell(paths).tolist(), strict=True)

    def itemset(self, path: Sequence[int]) -> Itemset:
        return tuple(sorted(self.order[list(path)].tolist()))

    def path(self, itemset: Itemset) -> Path:
        return tuple(sorted(self.slot_of[list(itemset)].tolist(), reverse=True))
