"""Words about sequences and sequential patterns."""

from mining.datasets import Sequences
from mining.results.patterns import Pattern, written
from stepmine.lessons.wording import clipped

_LONGEST_PATTERN = 44


def sid(data: Sequences, sequence: int) -> str:
    """A sequence's own id, or else its number from 1."""
    return data.labels[sequence] if data.labels else str(sequence + 1)


def full_name(data: Sequences, pattern: Pattern) -> str:
    """A pattern in full, for a picture (which shortens it by itself) or an answer."""
    return written(map(data.events.named, pattern))


def short_name(data: Sequences, pattern: Pattern) -> str:
    """A pattern for a caption. A long one keeps its end, which is where it grows."""
    elements = [[clipped(name) for name in data.events.named(element)] for element in pattern]
    text = written(elements)
    for first in range(1, len(elements)):
        if len(text) <= _LONGEST_PATTERN:
            break
        text = f"… → {written(elements[first:])}"
    return clipped(text, _LONGEST_PATTERN)
