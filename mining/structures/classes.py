"""A SPADE class: the frequent patterns that share a prefix P and differ in their last item."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mining.datasets import Integers
from mining.results.patterns import Pattern
from mining.structures.id_lists import Layout, Vertical

Member = tuple[int, int, int]  # a pattern's last item, its id-list as bits, its support count

_BYTES_PER_MEMBER = 200


@dataclass(eq=False)
class PrefixClass:
    length: int  # of its members
    layout: Layout | None  # single items have no bits until they are needed
    together: list[Member]  # the members Px, by rising x
    later: list[Member]  # the members P→x, by rising x
    counts: dict[Pattern, int]  # the patterns of `later` and then of `together`

    def members(self) -> Iterator[tuple[Pattern, Member]]:
        return zip(self.counts, self.later + self.together, strict=True)

    def bytes_each(self) -> int:
        return _BYTES_PER_MEMBER + (self.layout.width // 8 if self.layout else 0)

    def partners(self, pattern: Pattern) -> tuple[list[Member], list[Member]]:
        """The members for equality joins, which end as the pattern does, and for temporal joins."""
        alike = self.together if len(pattern[-1]) > 1 else self.later
        return alike[bisect_left(alike, (pattern[-1][-1] + 1,)) :], self.later

    def narrowed(
        self, vertical: Vertical, member: Member, together: list[Member], later: list[Member]
    ) -> tuple[Layout, int, list[Member], list[Member]]:
        """A member's id-list and its partners' on a layout of just the rows that can matter."""
        item, bits, _ = member
        slots = self.layout.slots(bits) if self.layout else vertical.slots(item)
        own, lists = vertical.narrowed(slots, self._last_items)
        return own.layout, own.bits, _with_lists(together, lists), _with_lists(later, lists)

    @cached_property
    def _last_items(self) -> Integers:
        return np.array(sorted({item for item, _, _ in self.together + self.later}))


def _with_lists(members: list[Member], lists: dict[int, int]) -> list[Member]:
    """The members whose item has one of these lists, with that list. Often few of them have."""
    places = ((bisect_left(members, (item,)), item) for item in lists)
    return [
        (item, lists[item], 0)
        for at, item in places
        if at < len(members) and members[at][0] == item
    ]
