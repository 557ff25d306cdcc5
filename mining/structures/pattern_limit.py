"""Refuses a SPADE job as soon as its result is known to be too large.

Leaving items out of a frequent pattern gives a frequent pattern. So what has been found proves
that there are more, and the search need not find them all before it gives up.
"""

from collections.abc import Collection
from itertools import chain

from mining.datasets import Integers
from mining.limits import MAX_PATTERNS, too_many
from mining.results.patterns import Pattern, PatternQuery

_ITEMS_PER_PATTERN = 25  # on average, at the pattern limit


class PatternLimit:
    def __init__(self, query: PatternQuery, supports: Integers) -> None:
        self._query = query
        self._frequent_items = int((supports >= query.min_count).sum())
        self._most_items = _ITEMS_PER_PATTERN * max(query.max_patterns, MAX_PATTERNS)
        self._items = 0
        self._class_sizes: dict[Pattern, int] = {}  # by prefix: the fewest members it can have
        self._certain = 0  # their sum

    def admit(self, prefix: Pattern, members: Collection[Pattern], length: int) -> None:
        """Count a new class, whose members have this length."""
        self._count_tails(prefix, len(members))
        most = self._query.max_patterns
        too_long = length >= most.bit_length() and _parts(next(iter(members)), most) > most
        if self._certain > most or too_long:
            raise too_many("frequent patterns", most, self._remedy())
        self._items += length * len(members)
        if self._items > self._most_items:
            raise too_many("items in the frequent patterns", self._most_items, self._remedy())

    def _count_tails(self, prefix: Pattern, size: int) -> None:
        """Whatever extends (a b)→c also extends b→c and c, so their classes are no smaller."""
        while size > (known := self._class_sizes.get(prefix, 0)):
            self._class_sizes[prefix] = size
            self._certain += size - known
            if prefix and len(prefix[0]) > 1:
                prefix = (prefix[0][1:], *prefix[1:])
            elif len(prefix) > 1:
                prefix = prefix[1:]

    def _remedy(self) -> str:
        query, sequences = self._query, self._query.sequences
        shares_events = len(sequences.events.cells) > len(sequences.events)
        choices = self._frequent_items * (2 if shares_events else 1)  # for one more item
        safe_length, patterns, of_length = 0, 0, self._frequent_items
        while safe_length < min(query.max_length - 1, 100):
            if (patterns := patterns + of_length) > query.max_patterns:
                break
            safe_length, of_length = safe_length + 1, of_length * choices
        higher = min(len(sequences), max(2 * query.min_count, len(sequences) // 10))
        remedies = [f"a minimum support of {higher}"] if higher > query.min_count else []
        remedies += [f"a maximum length of {safe_length}"] if safe_length else []
        return f"Try {' or '.join(remedies or ['fewer items'])}."


def _parts(pattern: Pattern, enough: int) -> int:
    """How many different runs of items are left when any are left out, up to just past `enough`."""
    parts, ending_in = 0, dict[int, int]()
    for item in chain.from_iterable(pattern):
        # Each part so far, or none, can take this item. Those that ended in it are among them.
        parts, ending_in[item] = 2 * parts + 1 - ending_in.get(item, 0), parts + 1
        if parts > enough:
            break
    return parts
