"""Where a pattern lies in one sequence."""

from collections.abc import Iterator, Mapping

from mining.datasets import Itemset
from mining.results.patterns import Pattern


def occurrences(sequence: Mapping[int, Itemset], pattern: Pattern) -> Iterator[tuple[int, ...]]:
    """Each way to match the pattern, as an event id for each element, earliest first.

    >>> list(occurrences({1: (0,), 2: (0, 1), 3: (1,)}, ((0,), (1,))))
    [(1, 2), (1, 3), (2, 3)]
    """
    # Going backwards first leaves only events from which the rest of the pattern can follow.
    choices: list[list[int]] = []
    for element in map(set, reversed(pattern)):
        fits = [eid for eid, event in sequence.items() if element.issubset(event)]
        choices.insert(0, [eid for eid in fits if not choices or eid < choices[0][-1]])
        if not choices[0]:
            return
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        match = waiting.pop()
        if len(match) == len(pattern):
            yield match
        else:
            later = (eid for eid in choices[len(match)][::-1] if not match or eid > match[-1])
            waiting += [(*match, eid) for eid in later]


def first_match(sequence: Mapping[int, Itemset], pattern: Pattern) -> tuple[int, ...]:
    return next(occurrences(sequence, pattern), ())
