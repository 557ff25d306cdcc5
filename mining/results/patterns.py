"""Sequential patterns: the question that SPADE answers, and its answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from mining import thresholds
from mining.coerce import as_sequences
from mining.datasets import Integers, Item, Itemset, Sequences
from mining.results import Cell
from mining.results.frequent import Frequent, is_collection, nothing_frequent
from mining.writers import spmf_name

Pattern = tuple[Itemset, ...]  # its elements, earliest first
NamedPattern = tuple[frozenset[Item], ...]


def length(pattern: Pattern) -> int:
    """A pattern's length is its number of items, not of elements."""
    return sum(map(len, pattern))


def extended(pattern: Pattern, item: int, together: bool) -> Pattern:
    """The pattern with one more item: in its last element, or in a new element after it."""
    return (*pattern[:-1], (*pattern[-1], item)) if together else (*pattern, (item,))


def written(elements: Iterable[Sequence[Item]]) -> str:
    """A pattern for people. An arrow means "later", and brackets mean "together".

    >>> written([["a"], ["b", "c"]]), written([["green tea", "jam"]])
    ('a → (b c)', '(green tea, jam)')
    """
    return " → ".join(map(_element, elements))


def _element(items: Sequence[Item]) -> str:
    names = list(map(str, items))
    inside = (", " if any(" " in name for name in names) else " ").join(names)
    return inside if len(names) == 1 else f"({inside})"


@dataclass(frozen=True)
class PatternQuery:
    """Which patterns occur in at least `min_count` of these sequences?"""

    sequences: Sequences
    min_count: int
    max_length: int
    max_patterns: int

    @classmethod
    def of(
        cls,
        sequences: Sequences | Iterable[Any],
        min_support: thresholds.Threshold,
        max_length: int | None,
        max_patterns: int,
    ) -> PatternQuery:
        """Check the user's arguments."""
        data = as_sequences(sequences)
        longest = len(data.events.cells) + 2 if max_length is None else max_length
        return cls(
            data,
            thresholds.min_count(min_support, len(data)),
            thresholds.whole(longest, "maximum length"),
            thresholds.whole(max_patterns, "pattern limit"),
        )


class Patterns(Frequent[Pattern, NamedPattern]):
    """Frequent sequential patterns: a mapping from each to its support count, shortest first."""

    noun = pandas_column = "pattern"

    def __init__(
        self,
        query: PatternQuery,
        counts: Mapping[Pattern, int],
        supports: Integers,
        work: Mapping[str, int],
    ) -> None:
        self.query = query
        self.counts = counts
        self.supports = supports  # of every item, frequent or not
        self.work = work

    @cached_property
    def in_order(self) -> list[Pattern]:
        """The keys of `counts` by length and then by item: one order for both searches."""
        return sorted(sorted(self.counts), key=length)

    @property
    def total(self) -> int:
        return len(self.query.sequences)

    def _counts_by_name(self) -> dict[NamedPattern, int]:
        named, counts = self.query.sequences.events.named, self.counts
        element = cache(lambda numbers: frozenset(named(numbers)))
        return {tuple(map(element, pattern)): counts[pattern] for pattern in self.in_order}

    def __getitem__(self, pattern: Iterable[Iterable[Item]]) -> int:
        if not is_collection(pattern) or not all(map(is_collection, elements := list(pattern))):
            raise KeyError(pattern)
        return self._by_name[tuple(map(frozenset, elements))]

    def _named(self) -> Iterator[tuple[list[tuple[Item, ...]], int]]:
        named = cache(self.query.sequences.events.named)
        for pattern in self.in_order:
            yield list(map(named, pattern)), self.counts[pattern]

    def why_empty(self) -> str:
        items = self.query.sequences.items
        return nothing_frequent(items, self.supports, self.query.min_count, "sequence")

    def columns(self) -> Sequence[str]:
        return "pattern", "length", "count", "share"

    def rows(self) -> Iterator[Sequence[Cell]]:
        total = self.total
        for elements, count in self._named():
            yield written(elements), sum(map(len, elements)), count, count / total

    def to_json(self) -> object:
        return [
            {"elements": list(map(list, elements)), "support": count}
            for elements, count in self._named()
        ]

    def spmf_lines(self) -> Iterator[str]:
        """An element ends in -1 where the items are numbers, and in | where they have names."""
        numbers = all(str(item).isdecimal() for item in self.query.sequences.items)
        end = "-1" if numbers else "|"
        for elements, count in self._named():
            words = (f"{' '.join(map(spmf_name, element))} {end}" for element in elements)
            yield f"{' '.join(words)} #SUP: {count}"
