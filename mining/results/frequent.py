"""What frequent itemsets and frequent sequential patterns have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from mining.datasets import Integers, Item
from mining.results import Result, no_cycle_search
from mining.words import counted

if TYPE_CHECKING:
    import pandas as pd

Numbered = TypeVar("Numbered")  # a pattern by item numbers, as an algorithm has it
Named = TypeVar("Named")  # the same by the user's own items


class Frequent(Result, Mapping[Named, int], Generic[Numbered, Named]):
    """A mapping from each frequent pattern to its support count, shortest first."""

    noun: ClassVar[str]
    pandas_column: ClassVar[str]
    counts: Mapping[Numbered, int]  # in the order of discovery

    @property
    @abstractmethod
    def total(self) -> int:
        """How many records were mined."""

    @abstractmethod
    def _counts_by_name(self) -> dict[Named, int]: ...

    @cached_property
    def _by_name(self) -> dict[Named, int]:
        with no_cycle_search():
            return self._counts_by_name()

    def __len__(self) -> int:
        return len(self.counts)

    def __iter__(self) -> Iterator[Named]:
        return iter(self._by_name)

    def items(self) -> ItemsView[Named, int]:
        return self._by_name.items()

    def summary(self) -> str:
        return counted(len(self), f"frequent {self.noun}")

    def to_pandas(self) -> pd.DataFrame:
        """As in mlxtend, `support` is a share. The `count` stands beside it."""
        import pandas as pd

        counts = pd.Series(list(self._by_name.values()), dtype="int64")
        patterns = pd.Series(list(self), dtype=object)
        shares = counts / max(self.total, 1)
        return pd.DataFrame({"support": shares, self.pandas_column: patterns, "count": counts})


def is_collection(value: object) -> bool:
    """A string is one item, never a collection of letters."""
    return isinstance(value, Iterable) and not isinstance(value, str)


def nothing_frequent(items: Sequence[Item], supports: Integers, min_count: int, record: str) -> str:
    """Why no item reaches the minimum count in these baskets or sequences, and what would."""
    if not items:
        return f"Nothing is frequent, because the {record}s hold no items."
    best = int(supports.max())
    return (
        f"Nothing reaches the minimum count of {min_count:,}: the commonest item, "
        f"{items[int(supports.argmax())]}, is in {counted(best, record)}. "
        f"Lower the minimum support to {best} or less."
    )
