"""One level of Apriori-T's candidates, and the kernel that counts them all at once."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mining.datasets import Baskets, Integers
from mining.structures.t_tree import EMPTY, Path, TTree

_BATCH = 2**15  # candidates at a time: enough to keep NumPy busy, few enough to stay in the cache
_BATCH_WORDS = 2**17  # the same for words of 64 baskets
_WORDS_PER_PRODUCT = 4  # how many words are intersected in the time of one sparse multiplication
_FEW_WORDS = 10**6  # quicker to intersect than SciPy is to load


class Level:
    """The candidates of one size, known by their *places*: 0, 1, 2… in the order of creation.

    Each node of the level above gets a child for each sibling on its left. That fixes how many
    there are, and which one has each place, before any is made.
    """

    def __init__(self, tree: TTree) -> None:
        self.tree = tree
        self.size = len(tree.layers) + 1
        if tree.layers:
            children = np.arange(len(tree.layers[-1])) - tree.layers[-1].eldest
        else:
            children = np.array([len(tree.order)])  # the root gets one for every item
        self.firsts = np.append(0, np.cumsum(children))  # the place of each node's first child

    def __len__(self) -> int:
        return int(self.firsts[-1])

    def admitted(self) -> int:
        """How many candidates no X-check has refused."""
        return len(self) - int(np.count_nonzero(self.refused))

    @cached_property
    def look_ups(self) -> Integers:
        """How many subsets the X-check of each candidate looked up."""
        return np.zeros(len(self), dtype=np.uint8)

    @cached_property
    def refused(self) -> NDArray[np.bool_]:
        """Whether the last of those look-ups missed."""
        return np.zeros(len(self), dtype=bool)

    @cached_property
    def counts(self) -> Integers:
        """Each candidate's support count, or 0 if it was never counted."""
        return np.zeros(len(self), dtype=np.int32)

    def slots(self, places: Integers) -> tuple[Integers, Integers]:
        """Where candidates go: the parent node of each, and the slot in its array."""
        parents = np.searchsorted(self.firsts, places, side="right") - 1
        if self.size == 1:
            return parents, places
        siblings = self.tree.layers[self.size - 2].eldest[parents] + places - self.firsts[parents]
        return parents, self.tree.items(self.size - 1, siblings)

    def paths(self, places: Integers) -> Integers:
        parents, items = self.slots(places)
        return np.vstack([self.tree.paths(self.size - 1, parents), items])

    def children(self, parent: Path) -> dict[int, int]:
        """The place of the candidate for each slot of one array."""
        if (node := self.tree.node_at(parent)) == EMPTY:
            return {}
        places = np.arange(self.firsts[node], self.firsts[node + 1])
        return dict(zip(self.slots(places)[1].tolist(), places.tolist(), strict=True))

    def held_by(self, basket: tuple[int, ...]) -> Integers:
        """The places of the candidates that one basket adds one to."""
        in_basket = np.isin(self.tree.order, basket)
        held = [
            places[in_basket[self.paths(places)].all(axis=0)]
            for places in batches(np.flatnonzero(self.counts))
        ]
        return np.concatenate([np.zeros(0, dtype=int), *held])


def batches(places: Integers, size: int = _BATCH) -> Iterator[Integers]:
    return (places[start : start + size] for start in range(0, len(places), size))


class Tally:
    """Counts candidates. It gives what a pass over the baskets would, a whole level at a time."""

    def __init__(self, baskets: Baskets, tree: TTree) -> None:
        self._baskets, self._tree = baskets, tree
        self._words = len(baskets) // 64 + 1

    def count(self, level: Level) -> None:
        if level.size == 1:
            level.counts[:] = self._baskets.supports[self._tree.order]
        elif level.size == 2 and self._is_sparse(len(level)):
            level.counts[:] = self._pair_counts()
        else:
            batch = max(1, _BATCH_WORDS // self._words)
            for places in batches(np.flatnonzero(~level.refused), batch):
                parents, items = level.slots(places)
                holders = self._holders(level.size, parents, self._tree.top_nodes(items))
                level.counts[places] = np.bitwise_count(holders).sum(axis=1, dtype=np.uint32)

    def _holders(self, level: int, parents: Integers, indices: Integers) -> Integers:
        """A row of bits for each slot, with a bit set for each basket that holds its itemset."""
        bits = self._item_bits.take(indices, axis=0)
        if level > 1:  # the parent's baskets, worked out once for all its children
            is_new = np.append(True, parents[1:] != parents[:-1])
            nodes, whose = parents[is_new], is_new.cumsum() - 1
            above = self._tree.layers[level - 2]
            own = above.indices[nodes] if level > 2 else nodes
            bits &= self._holders(level - 1, above.parents[nodes], own).take(whose, axis=0)
        return bits

    @cached_property
    def _cells(self) -> tuple[Integers, Integers]:
        """The baskets without their rare items: each cell's top node, and each basket's start."""
        nodes = self._tree.top_nodes(self._tree.slot_of).take(self._baskets.cells)
        kept = np.flatnonzero(nodes != EMPTY)
        return nodes.take(kept), np.searchsorted(kept, self._baskets.starts).astype(np.int32)

    @cached_property
    def _item_bits(self) -> Integers:
        nodes, starts = self._cells
        baskets, lengths = np.arange(len(self._baskets)), np.diff(starts)
        bits = np.zeros((len(self._tree.layers[0]), self._words * 8), dtype=np.uint8)
        places = nodes * np.int64(bits.shape[1]) + np.repeat(baskets >> 3, lengths)
        np.add.at(bits.ravel(), places, np.repeat((1 << (baskets & 7)).astype(np.uint8), lengths))
        return bits.view(np.uint64)

    def _is_sparse(self, pairs: int) -> bool:
        """Whether it is quicker to go through each basket's own pairs than to try every pair."""
        products = int(np.square(np.diff(self._cells[1]), dtype=np.int64).sum())
        return pairs * self._words > max(_FEW_WORDS, products * _WORDS_PER_PRODUCT)

    def _pair_counts(self) -> Integers:
        """With a row for each basket and a column for each item, XᵀX holds every pair's count."""
        from scipy.sparse import csr_array

        (nodes, starts), items = self._cells, len(self._tree.layers[0])
        ones = np.ones(len(nodes), dtype=np.int32)
        table = csr_array((ones, nodes, starts), shape=(len(self._baskets), items))
        return np.asarray((table.T @ table).toarray()[np.tri(items, k=-1, dtype=bool)])
