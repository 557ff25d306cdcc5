"""A first threshold for the user's own sequences."""

from mining.algorithms.spade import spade
from mining.datasets import Sequences
from mining.errors import LimitError
from mining.results.patterns import length
from stepmine.lessons.settings import Values

_HOMEWORK = 30  # sequences
_SHARES = ("100%", "80%", "60%", "50%", "40%", "30%", "20%", "10%", "5%", "2%", "1%", "0.2%")
_ENOUGH = 20  # patterns of two items or more
_TOO_MANY = 2_000


def suggest_support(sequences: Sequences) -> Values:
    """Count 2 for homework. Otherwise, lower the share until there is something to see."""
    lowest = str(min(2, max(len(sequences), 1)))
    if len(sequences) <= _HOMEWORK and _longer_patterns(sequences, lowest) is not None:
        return {"min_support": lowest}
    last = None
    for support in [*(s for s in _SHARES if float(s[:-1]) * len(sequences) > 200), lowest]:
        found = _longer_patterns(sequences, support)
        if found is None:
            return {"min_support": last} if last else {"min_support": support, "max_length": "2"}
        if found >= _ENOUGH:
            return {"min_support": support}
        last = support if found else None
    return {"min_support": lowest}


def _longer_patterns(sequences: Sequences, support: str) -> int | None:
    """How many patterns of two items or more are frequent, or None if there are too many."""
    try:
        found = spade(sequences, support, max_patterns=_TOO_MANY)
    except LimitError:
        return None
    return sum(length(pattern) > 1 for pattern in found.counts)
