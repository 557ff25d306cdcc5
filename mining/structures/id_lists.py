"""SPADE's vertical format: an id-list is one big integer, with a bit for each event.

Each sequence has a stretch of bits, earliest event lowest, and a *guard* bit above it. The
guard stops a carry or a borrow from reaching the next sequence, so one addition or subtraction
works on every sequence at once.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mining.arrays import ranges
from mining.datasets import Integers, Sequences
from mining.errors import LimitError
from mining.numbering import rows_of

_MOST_CLASS_BYTES = 256 * 2**20


class Layout:
    """Which event each bit stands for: those from each of `firsts` to its sequence's end."""

    def __init__(self, vertical: Vertical, firsts: Integers) -> None:
        self.vertical = vertical
        self.firsts = firsts
        self.lengths = vertical.guard_of.take(firsts) + 1 - firsts
        ends = np.cumsum(self.lengths)
        self.width = int(ends[-1]) if len(ends) else 0
        self._guards = _as_bits(ends - 1, self.width)
        self._events = ((1 << self.width) - 1) ^ self._guards
        self._earliest = (self._guards << 1 | 1) & self._events

    def support(self, bits: int) -> int:
        """How many sequences have a row. Adding all ones carries into the guard of just those."""
        return ((bits + self._events) & self._guards).bit_count()

    def after_first(self, bits: int) -> int:
        """The events that come after the first row of their sequence.

        Subtracting one flips every bit up to the lowest set bit, or up to the guard.
        """
        guarded = bits | self._guards
        return guarded ^ (guarded - self._earliest) ^ self._events

    def is_wide(self, count: int, joins: int) -> bool:
        """Would joining a list here cost more than narrowing it? The costs are in nanoseconds."""
        narrowing = 100_000 + 80 * self.width * self.vertical.density * count / len(self.firsts)
        return joins * self.width * 0.3 > narrowing

    def slots(self, bits: int) -> Integers:
        packed = np.frombuffer(bits.to_bytes(self.width // 8 + 1, "little"), np.uint8)
        is_set = np.unpackbits(packed, bitorder="little").view(bool)
        return ranges(self.firsts, self.lengths).take(np.flatnonzero(is_set))


@dataclass(frozen=True, eq=False)
class IdList:
    """The rows (sequence, event) at which a pattern ends."""

    layout: Layout
    bits: int

    def joined(self, other: IdList, together: bool) -> IdList:
        """The rows of `other` that are also here, or else those after a row here."""
        allowed = self.bits if together else self.layout.after_first(self.bits)
        return IdList(self.layout, allowed & other.bits)

    def support(self) -> int:
        return self.layout.support(self.bits)

    def events(self) -> Integers:
        """The rows, as rising places in `Sequences.events`."""
        return self.layout.vertical.event_of.take(self.layout.slots(self.bits))


class Vertical:
    """Where each frequent item occurs.

    The events that hold a frequent item, and the guards between sequences, are numbered from
    the start of the data. These numbers are *slots*.
    """

    def __init__(self, sequences: Sequences, min_count: int) -> None:
        items, events = sequences.events.cells, sequences.events.cell_rows()
        owners = rows_of(sequences.starts)
        self._min_count, self._item_count = min_count, len(sequences.items)

        # An item's last cell in each sequence is the one that counts towards its support.
        by_item = _stable_order(items, self._item_count)
        is_last = np.ones(len(items), dtype=bool)
        is_last[by_item[:-1]] = (np.diff(items.take(by_item)) != 0) | (
            np.diff(owners.take(events.take(by_item))) != 0
        )
        self.supports = np.bincount(items[is_last], minlength=self._item_count)

        kept = np.flatnonzero((self.supports >= min_count).take(items))
        self._items, events = items.take(kept).astype(np.intp), events.take(kept)
        self._counted = np.where(is_last.take(kept), self._items, self._item_count)
        new_event, new_sequence = _changes(events), _changes(owners.take(events))
        self._slots = np.cumsum(new_event.view(np.int8) + new_sequence, dtype=np.int32) - 2
        ends = np.append(self._slots[new_sequence], self._slots[-1:] + 2)
        self.guard_of = np.repeat(ends[1:] - 1, np.diff(ends))
        self.event_of = np.zeros(len(self.guard_of), dtype=np.int32)
        self.event_of[self._slots] = events
        self._first_cell = np.append(0, np.bincount(self._slots).cumsum())
        self._slots_by_item = self._slots.take(_stable_order(self._items, self._item_count))
        self._starts = np.append(0, np.bincount(self._items, minlength=self._item_count).cumsum())
        self.density = len(kept) / max(len(self.guard_of), 1)  # items for each slot
        self.whole = Layout(self, ends[:-1])

    def slots(self, item: int) -> Integers:
        return self._slots_by_item[self._starts[item] : self._starts[item + 1]]

    def id_list(self, item: int) -> IdList:
        return IdList(self.whole, _as_bits(self.slots(item), self.whole.width))

    def narrowed(self, slots: Integers, items: Integers) -> tuple[IdList, dict[int, int]]:
        """An id-list on a layout of its own, and the bits there of those `items` that may join it.

        A pattern can grow only in its own sequences, from its first row on. Leaving out the
        rest makes every later join cheaper, and shows that most items are too rare there.
        """
        is_first = _changes(self.guard_of.take(slots))
        layout = Layout(self, slots[is_first])
        shifts = np.cumsum(layout.lengths) - layout.lengths - layout.firsts  # from slot to bit
        mine = _as_bits(slots + shifts.take(np.cumsum(is_first) - 1), layout.width)

        first_cells = self._first_cell.take(layout.firsts)
        lengths = self._first_cell.take(layout.firsts + layout.lengths - 1) - first_cells
        cells = ranges(first_cells, lengths)
        counts = np.bincount(self._counted.take(cells), minlength=self._item_count)
        partners = items[counts.take(items) >= self._min_count]

        stride = (layout.width // 8 + 1) * 8
        if len(partners) * stride > 8 * _MOST_CLASS_BYTES:
            raise LimitError(
                f"The id-lists of one class would take more than {_MOST_CLASS_BYTES >> 20} MB, "
                f"which is the limit. Try a minimum support of {4 * self._min_count}."
            )
        offsets = np.full(self._item_count, -1)  # the partners' lists are made end to end
        offsets[partners] = np.arange(len(partners)) * stride
        offset = offsets.take(self._items.take(cells))
        kept = np.flatnonzero(offset >= 0)
        places = offset.take(kept) + self._slots.take(cells.take(kept))
        places += np.repeat(shifts, lengths).take(kept)
        rows = _packed(places, len(partners) * stride).reshape(-1, stride // 8)
        lists = [int.from_bytes(row.tobytes(), "little") for row in rows]
        return IdList(layout, mine), dict(zip(partners.tolist(), lists, strict=True))


def _stable_order(items: Integers, count: int) -> Integers:
    return np.argsort(items.astype(np.min_scalar_type(count)), kind="stable")  # sorts by radix


def _changes(values: Integers) -> NDArray[np.bool_]:
    """Which values differ from the one before. The first one does."""
    changed = np.ones(len(values), dtype=bool)
    np.not_equal(values[1:], values[:-1], out=changed[1:])
    return changed


def _packed(places: Integers, width: int) -> NDArray[Any]:
    """Bytes in which the bits at these different places are set."""
    if width < 64 * len(places):  # a byte for each bit is quicker, where there is room for it
        is_set = np.zeros(width, dtype=bool)
        is_set[places] = True
        return np.packbits(is_set, bitorder="little")
    packed = np.zeros((width + 7) // 8, np.uint8)
    np.add.at(packed, places >> 3, (1 << (places & 7)).astype(np.uint8))
    return packed


def _as_bits(places: Integers, width: int) -> int:
    return int.from_bytes(_packed(places, width).tobytes(), "little")
