"""The four kinds of data: baskets, sequences, dated events and documents.

Algorithms work on *item numbers*: an item's place in `items`, which is sorted naturally.
"""

from __future__ import annotations

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import count, pairwise
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from mining.errors import InputError
from mining.reading import Reading
from mining.words import counted

Item = str | int
Itemset = tuple[int, ...]  # item numbers, rising
Integers = NDArray[np.integer[Any]]
Kind = Literal["baskets", "sequences", "events", "documents"]

_DIGITS = re.compile(r"([0-9]{1,30})")


def natural_key(item: Item) -> tuple[list[str | int], str, bool]:
    """Sort as people do, with I2 before I10 and no regard to case."""
    parts: list[Any] = _DIGITS.split(str(item).casefold())
    parts[1::2] = map(int, parts[1::2])
    return parts, str(item), isinstance(item, str)


def _in_natural_order(items: Iterable[Item]) -> list[Item]:
    found = list(items)
    if all(isinstance(item, int) for item in found):
        return sorted(found)
    return sorted(found, key=natural_key)


@dataclass(frozen=True, eq=False, repr=False)
class Baskets:
    """Sets of items. Basket `b` holds the item numbers `cells[starts[b]:starts[b + 1]]`."""

    kind: ClassVar[Kind] = "baskets"

    items: tuple[Item, ...]
    cells: Integers
    starts: Integers
    labels: Sequence[str] = ()  # the baskets' own ids, where the input has them
    reading: Reading = field(default_factory=Reading)

    @classmethod
    def of(cls, baskets: Iterable[Iterable[Item]]) -> Baskets:
        """Number the items, reading each basket once. An item repeated in one counts once."""
        first_seen: defaultdict[Item, int] = defaultdict(count().__next__)
        number = first_seen.__getitem__
        cells, starts = array("i"), array("q", [0])
        for basket in baskets:
            cells.extend(map(number, basket))
            starts.append(len(cells))
        rows = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        return cls.from_pairs(list(first_seen), rows, np.asarray(cells), len(starts) - 1)

    @classmethod
    def from_pairs(
        cls, names: Sequence[Item], rows: Integers, cells: Integers, size: int
    ) -> Baskets:
        """Make `size` baskets, in which basket `rows[i]` holds `names[cells[i]]`.

        The pairs may come in any order. Equal names are one item, and unused ones are dropped.
        """
        used = np.flatnonzero(np.bincount(cells, minlength=len(names))).tolist()
        items = _in_natural_order({names[old] for old in used})
        numbers = {item: number for number, item in enumerate(items)}
        renumbered = np.array([numbers.get(name, 0) for name in names], dtype=np.int32)
        pairs = np.left_shift(rows, 32, dtype=np.int64)  # basket and item sort as one number
        pairs |= renumbered[cells]
        pairs.sort()
        if (repeats := pairs[1:] == pairs[:-1]).any():
            pairs = pairs[np.append(True, ~repeats)]
        starts = np.searchsorted(pairs, np.arange(size + 1, dtype=np.int64) << 32)
        return cls(tuple(items), pairs.astype(np.int32), starts)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[tuple[Item, ...]]:
        return map(self.named, self.rows())

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def row(self, basket: int) -> Itemset:
        """The item numbers in one basket."""
        return tuple(self.cells[self.starts[basket] : self.starts[basket + 1]].tolist())

    def rows(self) -> Iterator[Itemset]:
        return map(self.row, range(len(self)))

    def named(self, numbers: Iterable[int]) -> tuple[Item, ...]:
        return tuple(map(self.items.__getitem__, numbers))

    def label(self, basket: int) -> str:
        return self.labels[basket] if self.labels else f"T{basket + 1}"

    @cached_property
    def supports(self) -> Integers:
        """How many baskets hold each item."""
        return np.bincount(self.cells, minlength=len(self.items))

    def cell_rows(self) -> Integers:
        """The basket that each of `cells` lies in."""
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.starts))

    def summary(self) -> str:
        return f"{counted(len(self), 'basket')}, {counted(len(self.items), 'item')}"

    def records(self) -> list[list[Item]]:
        return [list(basket) for basket in self]


@dataclass(frozen=True, eq=False, repr=False)
class Sequences:
    """Lists of events, each a set of items.

    `events` holds those of all sequences end to end. Sequence `s` has the rows from
    `starts[s]` up to `starts[s + 1]`, and `event_ids` gives each row its rising id.
    """

    kind: ClassVar[Kind] = "sequences"

    events: Baskets
    starts: Integers
    event_ids: Integers
    labels: Sequence[str] = ()  # the sequences' own ids, where the input has them
    reading: Reading = field(default_factory=Reading)

    @classmethod
    def of(cls, sequences: Iterable[Iterable[Iterable[Item]]]) -> Sequences:
        """Number the items, and give each sequence's events the ids 1, 2, 3 and so on."""
        event_ids, starts = array("q"), array("q", [0])

        def events() -> Iterator[Iterable[Item]]:
            for sequence in sequences:
                for event_id, event in enumerate(sequence, 1):
                    event_ids.append(event_id)
                    yield event
                starts.append(len(event_ids))

        all_events = Baskets.of(events())
        return cls(all_events, np.asarray(starts), np.asarray(event_ids))

    @property
    def items(self) -> tuple[Item, ...]:
        return self.events.items

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[list[tuple[Item, ...]]]:
        for first, end in pairwise(self.starts.tolist()):
            yield [self.events.named(self.events.row(event)) for event in range(first, end)]

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def row(self, sequence: int) -> dict[int, Itemset]:
        """One sequence, as the item numbers at each event id."""
        events = range(self.starts[sequence], self.starts[sequence + 1])
        return {int(self.event_ids[event]): self.events.row(event) for event in events}

    def summary(self) -> str:
        return f"{counted(len(self), 'sequence')}, {counted(len(self.items), 'item')}"

    def records(self) -> list[list[list[Item]]]:
        return [[list(event) for event in sequence] for sequence in self]


@dataclass(frozen=True, eq=False, repr=False)
class Events:
    """Day numbers or dates in the order given, perhaps with a payee and an amount for each."""

    kind: ClassVar[Kind] = "events"

    values: Sequence[int] | Sequence[date]
    payees: Sequence[str] = ()
    amounts: Sequence[Decimal | None] = ()
    reading: Reading = field(default_factory=Reading)

    def __post_init__(self) -> None:
        if any(len(column) not in (0, len(self)) for column in (self.payees, self.amounts)):
            raise InputError("Give one payee and one amount for each event, or none at all.")

    @property
    def dated(self) -> bool:
        return len(self) > 0 and isinstance(self.values[0], date)

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def summary(self) -> str:
        return counted(len(self), "date" if self.dated else "day number")

    def records(self) -> list[int | str]:
        return [day.isoformat() if isinstance(day, date) else day for day in sorted(self.values)]


@dataclass(frozen=True, eq=False, repr=False)
class Documents:
    kind: ClassVar[Kind] = "documents"

    texts: Sequence[str]
    labels: Sequence[str] = ()  # the documents' own names, where the input has them
    reading: Reading = field(default_factory=Reading)

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def label(self, document: int) -> str:
        return self.labels[document] if self.labels else f"D{document + 1}"

    def summary(self) -> str:
        return counted(len(self), "document")

    def records(self) -> list[str]:
        return list(self.texts)


Dataset = Baskets | Sequences | Events | Documents
