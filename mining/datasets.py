"""The four kinds of data: baskets, sequences, dated events and documents.

Algorithms work on *item numbers*: an item's place in `items`, which is sorted naturally.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import chain, compress, count, pairwise
from typing import Any, ClassVar, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from mining.errors import InputError
from mining.numbering import in_natural_order, numbered, rows_of, starts_of
from mining.reading import Reading
from mining.words import counted

Item = str | int
Itemset = tuple[int, ...]  # item numbers, rising
Integers = NDArray[np.integer[Any]]
Kind = Literal["baskets", "sequences", "events", "documents"]
T = TypeVar("T")


def _pick(dataset: Sized, index: int | slice, record: Callable[[int], T]) -> T | list[T]:
    """One record, or a list of them for a slice, with places counted as in a list."""
    places = range(len(dataset))[index]
    return record(places) if isinstance(places, int) else list(map(record, places))


def _with_lengths(rows: Iterable[Iterable[T]]) -> list[Collection[T]]:
    found: list[Any] = list(rows)
    if all(issubclass(kind, Sized) for kind in set(map(type, found))):
        return found
    return list(map(list, found))


@dataclass(frozen=True, eq=False, repr=False)
class Baskets:
    """Sets of items. Basket `b` holds the item numbers `cells[starts[b]:starts[b + 1]]`."""

    kind: ClassVar[Kind] = "baskets"

    items: tuple[Item, ...]
    cells: Integers
    starts: Integers
    labels: Sequence[str] = ()  # the baskets' own ids, where the input has them
    reading: Reading = field(default_factory=Reading)
    typed: tuple[Integers, Integers] | None = None  # for `given`, where that differs

    @classmethod
    def of(cls, baskets: Iterable[Iterable[Item]]) -> Baskets:
        """Number the items, reading each basket once. An item repeated in one counts once."""
        return cls.from_rows(*numbered(_with_lengths(baskets)))

    @classmethod
    def from_pairs(
        cls, names: Sequence[Item], rows: Integers, cells: Integers, size: int
    ) -> Baskets:
        """Make `size` baskets, in which basket `rows[i]` holds `names[cells[i]]`.

        The pairs may come in any order. Equal names are one item, and unused ones are dropped.
        """
        starts = np.append(0, np.bincount(rows, minlength=size).cumsum())
        if (rows[1:] < rows[:-1]).any():
            cells = cells[np.argsort(rows, kind="stable")]
        return cls.from_rows(names, cells, starts)

    @classmethod
    def from_rows(cls, names: Sequence[Item], cells: Integers, starts: Integers) -> Baskets:
        """The same, for cells that are already in basket order."""
        used = np.zeros(len(names), dtype=bool)
        used[cells] = True
        items = tuple(in_natural_order(dict.fromkeys(compress(names, used.tolist()))))
        numbers = dict(zip(items, count()))
        typed = np.array([numbers.get(name, 0) for name in names], dtype=np.int32)[cells]
        # Basket and item sort as one number, and a narrow number sorts faster.
        shift = len(items).bit_length()
        width: Any = np.uint32 if len(starts) << shift < 2**32 else np.uint64
        firsts = np.arange(len(starts), dtype=width) << width(shift)
        pairs = np.repeat(firsts[:-1], np.diff(starts))
        pairs |= typed.view(np.uint32)
        if (pairs[1:] > pairs[:-1]).all():
            return cls(items, typed, starts)
        pairs.sort()
        new_starts = starts
        if (repeats := pairs[1:] == pairs[:-1]).any():
            pairs = pairs[np.append(True, ~repeats)]
            new_starts = np.searchsorted(pairs, firsts)
        pairs &= width(2**shift - 1)
        return cls(items, pairs.astype(np.int32), new_starts, typed=(typed, starts))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[tuple[Item, ...]]:
        return map(self.named, self.rows())

    def __getitem__(self, index: int | slice) -> Any:
        return _pick(self, index, lambda basket: self.named(self.row(basket)))

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def row(self, basket: int) -> Itemset:
        """The item numbers in one basket."""
        return tuple(self.cells[self.starts[basket] : self.starts[basket + 1]].tolist())

    @property
    def given(self) -> tuple[Integers, Integers]:
        """`cells` and `starts` as they were typed: unsorted, and with repeats."""
        return self.typed or (self.cells, self.starts)

    def as_given(self, basket: int) -> tuple[int, ...]:
        """The item numbers in one basket in the order typed, repeats included."""
        cells, starts = self.given
        return tuple(cells[starts[basket] : starts[basket + 1]].tolist())

    @cached_property
    def repeats(self) -> Mapping[int, int]:
        """For each item that a basket gave more than once, how many repeats were merged away."""
        extra = np.bincount(self.given[0], minlength=len(self.items)) - self.supports
        return {item: int(extra[item]) for item in np.flatnonzero(extra).tolist()}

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
        return rows_of(self.starts)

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
        rows = _with_lengths(sequences)
        return cls.from_events(Baskets.of(chain.from_iterable(rows)), starts_of(rows))

    @classmethod
    def from_events(cls, events: Baskets, starts: Integers) -> Sequences:
        """Cut a run of events into sequences, and give each one's events the ids 1, 2, 3."""
        event_ids = np.arange(1, len(events) + 1)
        event_ids -= np.repeat(starts[:-1], np.diff(starts))
        return cls(events, starts, event_ids)

    @property
    def items(self) -> tuple[Item, ...]:
        return self.events.items

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[list[tuple[Item, ...]]]:
        for first, end in pairwise(self.starts.tolist()):
            yield [self.events.named(self.events.row(event)) for event in range(first, end)]

    def __getitem__(self, index: int | slice) -> Any:
        return _pick(self, index, lambda place: [*map(self.events.named, self.row(place).values())])

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def sequence_of(self, event: int) -> int:
        """The sequence that a row of `events` lies in."""
        return int(np.searchsorted(self.starts, event, "right")) - 1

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

    def __getitem__(self, index: int | slice) -> Any:
        return self.values[index]

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def summary(self) -> str:
        return counted(len(self), "date" if self.dated else "day number")

    def records(self) -> list[int | str]:
        days: list[Any] = sorted(self.values)
        return list(map(date.isoformat, days)) if self.dated else days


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

    def __getitem__(self, index: int | slice) -> Any:
        return self.texts[index]

    def __repr__(self) -> str:
        return f"<{self.summary()}>"

    def label(self, document: int) -> str:
        return self.labels[document] if self.labels else f"D{document + 1}"

    def summary(self) -> str:
        return counted(len(self), "document")

    def records(self) -> list[str]:
        return list(self.texts)


Dataset = Baskets | Sequences | Events | Documents
