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
        return self.among[np.flatnonzero(np.unpackbits(packed, bitorder="little").view(bool))]


class BasketLists:
    """Every item's basket list, and a quick way to intersect one with all that follow it."""

    def __init__(self, baskets: Baskets) -> None:
        self._baskets = baskets
        narrow = baskets.cells.astype(np.min_scalar_type(len(baskets.items)))  # sorts by radix
        self._cells_by_item = np.argsort(narrow, kind="stable")
        self._rows_by_item = baskets.cell_rows()[self._cells_by_item]
        self._starts = [0, *np.cumsum(baskets.supports).tolist()]
        self._usual_length = len(baskets.cells) / max(len(baskets), 1)

    def __getitem__(self, item: int) -> Integers:
        return self._rows_by_item[self._starts[item] : self._starts[item + 1]]

    def quicker_at_once(self, lists: int, bits: int, count: int) -> bool:
        """Is `intersect_with_later` on `count` baskets quicker than one AND for each list?"""
        one_by_one = lists * (100 + bits // 10)  # measured costs, in nanoseconds
        return one_by_one > 60_000 + 15 * count * self._usual_length

    def intersect_with_later(
        self, item: int, baskets: Integers, min_count: int
    ) -> tuple[Integers, list[Member]]:
        """Intersect some baskets that hold `item` with the list of every later item at once.

        Most items never turn up in them, so looking through the baskets beats trying each list.
        Returns every count, and the frequent lists, in which bit i stands for `baskets[i]`.
        """
        firsts = self._cells_by_item[self._starts[item] : self._starts[item + 1]] + 1
        if len(baskets) < len(firsts):
            firsts = firsts.take(np.searchsorted(self[item], baskets))
        lengths = self._baskets.starts[baskets + 1] - firsts  # later items end each basket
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
