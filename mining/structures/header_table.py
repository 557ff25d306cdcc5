"""The one order of items that every basket takes on its way into an FP-tree."""

import csv
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from mining.datasets import Baskets, Item
from mining.errors import SettingError
from mining.structures.fp_tree import Path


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
    by_tie = dict.fromkeys([*_preferred_items(baskets, item_order), *by_name])
    order = sorted(by_tie, key=lambda item: -supports[item])  # a stable sort leaves ties alone
    return {item: supports[item] for item in order if supports[item] >= min_count}


def _preferred_items(baskets: Baskets, item_order: str | Sequence[Item]) -> list[int]:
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


def order_notices(
    baskets: Baskets, header: Mapping[int, int], item_order: str | Sequence[Item]
) -> list[str]:
    """A notice, if the user listed an item before a commoner one."""
    listed = [] if item_order == "reverse" else _preferred_items(baskets, item_order)
    frequent = [item for item in listed if item in header]
    for first, second in pairwise(frequent):
        if header[first] < header[second]:
            rarer, commoner = baskets.named([first, second])
            return [f"The order given only settles ties: {commoner} is commoner than {rarer}."]
    return []


def sorted_baskets(baskets: Baskets, order: Sequence[int]) -> list[Path]:
    """Each basket without the items that `order` lacks, and in that order. One sort does all."""
    rank = np.full(len(baskets.items), -1)
    rank[order] = np.arange(len(order))
    ranks = rank[baskets.cells]
    kept = ranks >= 0
    # A key has the basket in its high half and the rank in its low half.
    keys = np.sort(np.left_shift(baskets.cell_rows()[kept], 32, dtype=np.int64) | ranks[kept])
    items = tuple(np.array(order, dtype=object)[keys.astype(np.int32)].tolist())
    starts = np.searchsorted(keys, np.arange(len(baskets) + 1, dtype=np.int64) << 32)
    return [items[start:end] for start, end in pairwise(starts.tolist())]
