"""Gives items their numbers, and lays rows of them end to end in arrays."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence, Sized
from itertools import chain, count
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

if TYPE_CHECKING:
    from mining.datasets import Integers, Item

T = TypeVar("T")
_DIGITS = re.compile(r"([0-9]{1,30})")


def natural_key(item: Item) -> tuple[list[str | int], str, bool]:
    """Sort as people do, with I2 before I10 and no regard to case."""
    parts: list[Any] = _DIGITS.split(str(item).casefold())
    parts[1::2] = map(int, parts[1::2])
    return parts, str(item), isinstance(item, str)


def in_natural_order(items: Iterable[Item]) -> list[Item]:
    found = list(items)
    if all(isinstance(item, int) for item in found):
        return sorted(found)
    if all(isinstance(item, str) and item.isdecimal() and len(item) <= 30 for item in found):
        return sorted(sorted(found), key=int)
    return sorted(found, key=natural_key)


def numbering() -> defaultdict[Any, int]:
    """A dictionary that gives each new key the next number."""
    return defaultdict(count().__next__)


def rows_of(starts: Integers) -> Integers:
    """The row that each cell lies in, given where each row starts."""
    return np.repeat(np.arange(len(starts) - 1, dtype=np.int32), np.diff(starts))


def starts_of(rows: Sequence[Sized]) -> Integers:
    """Where each row would start if all were laid end to end, and where the last would end."""
    return np.append(0, np.fromiter(map(len, rows), np.int64, len(rows)).cumsum())


def numbered(rows: Sequence[Collection[T]]) -> tuple[list[T], Integers, Integers]:
    """The different things in some rows, each cell's place among them, and the rows' starts."""
    starts, seen = starts_of(rows), numbering()
    cells = np.fromiter(map(seen.__getitem__, chain.from_iterable(rows)), np.int32, starts[-1])
    return list(seen), cells, starts
