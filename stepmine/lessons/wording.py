"""Users' names, made short enough for a caption."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from mining.words import braced, listed

_LONGEST_NAME = 22
_LONGEST_SET = 46
_LONGEST_LINE = 98


def clipped(name: object, longest: int = _LONGEST_NAME) -> str:
    text = str(name)
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def short_set(names: Iterable[object]) -> str:
    """A set in braces. A long one keeps its first and last items.

    >>> short_set("ab"), short_set(range(100, 120))
    ('{a, b}', '{100, 101, 102, 103, 104, 105, 106, …, 119}')
    """
    shown = [clipped(name) for name in names]
    if len(shown) < 3 or len(braced(shown)) <= _LONGEST_SET:
        return braced(shown)
    head = shown[: min(len(shown) - 2, _LONGEST_SET // 3)]
    while len(head) > 1 and len(braced([*head, "…", shown[-1]])) > _LONGEST_SET:
        head.pop()
    return braced([*head, "…", shown[-1]])


def short_list(names: Sequence[str], last: str = "and", longest: int = 70) -> str:
    """A list in running text, naming as many as fit in about `longest` characters."""
    fitting = sum(total <= longest for total in accumulate(len(name) + 2 for name in names[:12]))
    return listed(names, max(fitting, 2), last)


def fitting(*sentences: str) -> str:
    """The first of these that is short enough for a line of a caption, or else the last."""
    return next((text for text in sentences if len(text) <= _LONGEST_LINE), sentences[-1])


def against(count: int, minimum: int) -> str:
    """A count beside its threshold.

    >>> against(3, 2), against(1, 2)
    ('3 ≥ 2', '1 < 2')
    """
    return f"{count:,} {'≥' if count >= minimum else '<'} {minimum:,}"
