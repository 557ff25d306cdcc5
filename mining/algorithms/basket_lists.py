"""The vertical format: for each item, the list of baskets that hold it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from mining.arrays import ranges
from mining.datasets import Baskets, Integers

# An item that ends an itemset, that itemset's basket list as bits, and its support count.
Member = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class BasketList(Collection[int]):
    """Some of the baskets in `among`: those whose bit is set, or all of them."""

    among: Integers
    bits: int | None = None

    def __len__(self) -> int:
        return len(self.among) if self.bits is None else self.bits.bit_count()

    def __iter__(self) -> Iterator[int]:
        return map(int, self.baskets())

    def __contains__(self, basket: object) -> bool:
        return basket in self.baskets()

    def baskets(self) -> Integers:
        if self.bits is None:
            return self.among
        packed = np.frombuffer(self.bits.to_bytes(len(self.among) // 8 + 1, "little"), np.uint8)
        return self.among[np.flatnonzero(np.unpackbits(packed, bitorder="little"))]


class BasketLists:
    """Every item's basket list, and a quick way to intersect one with all that follow it."""

    def __init__(self, baskets: Baskets) -> None:
        self._baskets = baskets
        narrow = baskets.cells.astype(np.min_scalar_type(len(baskets.items)))  # sorts by radix
        self._cells_by_item = np.argsort(narrow, kind="stable")
        self._rows_by_item = baskets.cell_rows()[self._cells_by_item]
        self._starts = [0, *np.cumsum(baskets.supports).tolist()]

    def __getitem__(self, item: int) -> Integers:
        return self._rows_by_item[self._starts[item] : self._starts[item + 1]]

    def intersect_with_later(self, item: int, min_count: int) -> tuple[Integers, list[Member]]:
        """The count of {item, other} for every later item, and the pairs that are frequent.

        Most pairs never meet, so it is quicker to look through the item's own baskets than to
        try each other list. Bit i of a pair's list stands for basket `self[item][i]`.
        """
        firsts = self._cells_by_item[self._starts[item] : self._starts[item + 1]] + 1
        lengths = self._baskets.starts[self[item] + 1] - firsts  # later items end each basket
        others = self._baskets.cells.take(ranges(firsts, lengths))
        counts = np.bincount(others, minlength=len(self._baskets.items))
        is_frequent = counts >= min_count
        partners = np.flatnonzero(is_frequent)
        if not len(partners):
            return counts, []
        kept = np.flatnonzero(is_frequent.take(others))
        bit = np.repeat(np.arange(len(firsts), dtype=np.int32), lengths).take(kept)
        width = len(firsts) // 8 + 1
        byte = ((np.cumsum(is_frequent) - 1) * width).take(others.take(kept)) + (bit >> 3)
        packed = np.zeros(len(partners) * width, np.uint8)
        np.add.at(packed, byte, (1 << (bit & 7)).astype(np.uint8))
        lists = [int.from_bytes(row.tobytes(), "little") for row in packed.reshape(-1, width)]
        return counts, list(zip(partners.tolist(), lists, counts[partners].tolist(), strict=True))
