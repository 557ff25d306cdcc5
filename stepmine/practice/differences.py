"""Says how a list that a student wrote differs from the right one."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from mining.words import agree, listed

K = TypeVar("K", bound=Hashable)

_MOST_PAIRS = 10_000  # to compare; an answer with more faults needs no such hint


def difference(given: Sequence[str], expected: Sequence[str]) -> str:
    """
    >>> difference(["T1", "T4"], ["T1", "T2", "T3"])
    'T2 and T3 are missing; T4 is extra'
    >>> difference(["2", "1"], ["1", "2"])
    'the order should be 1, 2'
    """
    written, due = Counter(given), Counter(expected)
    faults = [
        f"{listed(members.elements())} {agree(members.total(), 'is', 'are')} {fault}"
        for fault, members in (("missing", due - written), ("extra", written - due))
        if members
    ]
    return "; ".join(faults) or f"the order should be {', '.join(expected)}"


def near_misses(
    extra: Sequence[K], missing: Sequence[K], members: Callable[[K], Sequence[str]]
) -> dict[K, K]:
    """Each extra list with the missing one that was meant: they share over half of the longer.

    >>> near_misses(["abx", "xyz"], ["abc", "xde"], list)
    {'abx': 'abc'}
    """
    if len(extra) * len(missing) > _MOST_PAIRS:
        return {}
    sets = {key: set(members(key)) for key in [*extra, *missing]}

    def overlap(pair: tuple[K, K]) -> float:
        one, other = sets[pair[0]], sets[pair[1]]
        return len(one & other) / max(len(one), len(other), 1)

    pairs = [(key, meant) for key in extra for meant in missing if overlap((key, meant)) > 0.5]
    meant_by: dict[K, K] = {}
    for key, meant in sorted(pairs, key=overlap, reverse=True):
        if key not in meant_by and meant not in meant_by.values():
            meant_by[key] = meant
    return meant_by
