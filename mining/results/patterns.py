"""Sequential patterns: the question that SPADE answers, and its answer."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from mining import thresholds
from mining.coerce import as_sequences
from mining.datasets import Integers, Item, Itemset, Sequences
from mining.limits import MAX_PATTERNS, too_many
from mining.results import Cell, Result
from mining.words import counted
from mining.writers import spmf_name

if TYPE_CHECKING:
    import pandas as pd

Pattern = tuple[Itemset, ...]  # its elements, earliest first
NamedPattern = tuple[frozenset[Item], ...]

_ITEMS_PER_PATTERN = 25  # on average, at the pattern limit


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

    def check_size(self, patterns: int, items: int, supports: Integers) -> None:
        """Refuse the job once this many patterns, with this many items in all, are frequent."""
        if patterns > self.max_patterns:
            raise too_many("frequent patterns", self.max_patterns, self._remedy(supports))
        most_items = _ITEMS_PER_PATTERN * max(self.max_patterns, MAX_PATTERNS)
        if items > most_items:
            raise too_many("items in the frequent patterns", most_items, self._remedy(supports))

    def check_parts(self, frequent: Pattern, supports: Integers) -> None:
        """Refuse early: leaving any items out of a frequent pattern gives a frequent pattern."""
        parts, ending_in = 0, dict[int, int]()
        for item in chain.from_iterable(frequent):
            # Each part so far, or none, can take this item. Those that ended in it are among them.
            parts, ending_in[item] = 2 * parts + 1 - ending_in.get(item, 0), parts + 1
            if parts > self.max_patterns:
                self.check_size(parts, 0, supports)

    def _remedy(self, supports: Integers) -> str:
        frequent, total = int((supports >= self.min_count).sum()), len(self.sequences)
        choices = frequent * (
            2 if len(self.sequences.events.cells) > len(self.sequences.events) else 1
        )
        safe_length, patterns, of_length = 0, 0, frequent
        while safe_length < min(self.max_length - 1, 100):
            if (patterns := patterns + of_length) > self.max_patterns:
                break
            safe_length, of_length = safe_length + 1, of_length * choices
        higher = min(total, max(2 * self.min_count, total // 10))
        remedies = [f"a minimum support of {higher}"] if higher > self.min_count else []
        remedies += [f"a maximum length of {safe_length}"] if safe_length else []
        return f"Try {' or '.join(remedies or ['fewer items'])}."


class Patterns(Result, Mapping[NamedPattern, int]):
    """Frequent sequential patterns: a mapping from each to its support count, shortest first."""

    def __init__(
        self,
        query: PatternQuery,
        counts: Mapping[Pattern, int],
        supports: Integers,
        work: Mapping[str, int],
    ) -> None:
        self.query = query
        self.counts = counts  # by item numbers, in the order of discovery
        self.supports = supports  # of every item, frequent or not
        self.work = work

    @cached_property
    def in_order(self) -> list[Pattern]:
        """The keys of `counts` by length and then by item: one order for both searches."""
        return sorted(sorted(self.counts), key=length)

    @cached_property
    def _by_name(self) -> dict[NamedPattern, int]:
        named, counts = self.query.sequences.events.named, self.counts
        element = cache(lambda numbers: frozenset(named(numbers)))
        return {tuple(map(element, pattern)): counts[pattern] for pattern in self.in_order}

    def __len__(self) -> int:
        return len(self.counts)

    def __iter__(self) -> Iterator[NamedPattern]:
        return iter(self._by_name)

    def __getitem__(self, pattern: Iterable[Iterable[Item]]) -> int:
        elements = list(pattern) if isinstance(pattern, Iterable) else [pattern]
        if any(isinstance(one, str) or not isinstance(one, Iterable) for one in elements):
            raise KeyError(pattern)
        return self._by_name[tuple(map(frozenset, elements))]

    def items(self) -> ItemsView[NamedPattern, int]:
        return self._by_name.items()

    def _named(self) -> Iterator[tuple[list[tuple[Item, ...]], int]]:
        named = cache(self.query.sequences.events.named)
        for pattern in self.in_order:
            yield list(map(named, pattern)), self.counts[pattern]

    def summary(self) -> str:
        return counted(len(self), "frequent pattern")

    def why_empty(self) -> str:
        items = self.query.sequences.items
        if not items:
            return "Nothing is frequent, because the sequences hold no items."
        best = int(self.supports.max())
        return (
            f"Nothing reaches the minimum count of {self.query.min_count:,}: the commonest item, "
            f"{items[self.supports.argmax()]}, is in {counted(best, 'sequence')}. "
            f"Lower the minimum support to {best} or less."
        )

    def columns(self) -> Sequence[str]:
        return "pattern", "length", "count", "share"

    def rows(self) -> Iterator[Sequence[Cell]]:
        total = len(self.query.sequences)
        for elements, count in self._named():
            yield written(elements), sum(map(len, elements)), count, count / total

    def to_json(self) -> object:
        return [
            {"elements": list(map(list, elements)), "support": count}
            for elements, count in self._named()
        ]

    def to_pandas(self) -> pd.DataFrame:
        """As for itemsets, `support` is a share and `count` stands beside it."""
        import pandas as pd

        counts = pd.Series(list(self._by_name.values()), dtype="int64")
        shares = counts / max(len(self.query.sequences), 1)
        patterns = pd.Series(list(self), dtype=object)
        return pd.DataFrame({"support": shares, "pattern": patterns, "count": counts})

    def spmf_lines(self) -> Iterator[str]:
        """An element ends in -1 where the items are numbers, and in | where they have names."""
        numbers = all(str(item).isdecimal() for item in self.query.sequences.items)
        end = "-1" if numbers else "|"
        for elements, count in self._named():
            words = (f"{' '.join(map(spmf_name, element))} {end}" for element in elements)
            yield f"{' '.join(words)} #SUP: {count}"
