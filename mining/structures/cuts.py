"""The ways to cut an itemset into the two sides of a rule.

A cut names places, not items, so one cut serves every itemset of its size.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter

from mining.datasets import Itemset


class Cut:
    """Of `size` items, those at `places` are the consequent.

    >>> cut = Cut(3, (1,))
    >>> cut.antecedent((7, 8, 9)), cut.consequent((7, 8, 9))
    ((7, 9), (8,))
    """

    def __init__(self, size: int, places: tuple[int, ...]) -> None:
        self.places = places
        self.consequent = _picker(places)
        self.antecedent = _picker([place for place in range(size) if place not in places])


class Cuts:
    """The cuts of itemsets of one size. Each is made once, when it is first needed."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._cut = cache(Cut)
        self.singles = [self._cut(size, (place,)) for place in range(size)]
        self.grown = lru_cache(maxsize=2_000)(self._grow)  # many itemsets are pruned alike

    def _grow(self, confident: tuple[Cut, ...]) -> list[Cut]:
        """The consequents with one more item, all of whose subsets gave confident rules."""
        size, known = self._size, {cut.places for cut in confident}
        longer = (
            (*cut.places, place) for cut in confident for place in range(cut.places[-1] + 1, size)
        )
        return [
            self._cut(size, places)
            for places in longer
            if len(places) < size and known.issuperset(combinations(places, len(places) - 1))
        ]


def _picker(places: Sequence[int]) -> Callable[[Itemset], Itemset]:
    if len(places) == 1:  # a slice, so that one item still comes as a tuple
        return itemgetter(slice(places[0], places[0] + 1))
    return itemgetter(*places)
