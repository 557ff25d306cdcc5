"""Small pieces of English for messages and captions."""

from collections.abc import Iterable
from fractions import Fraction


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "basket"), counted(9835, "basket"), counted(2, "class", "classes")
    ('1 basket', '9,835 baskets', '2 classes')
    """
    return f"{number:,} {agree(number, noun, plural or noun + 's')}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def agree(number: int, one: str, many: str) -> str:
    """The word that agrees with a number, such as "is" or "are"."""
    return one if number == 1 else many


def listed(things: Iterable[object], most: int = 5, last: str = "and") -> str:
    """A list in running text, naming at most `most` things.

    >>> listed("abc"), listed("abcde", most=3)
    ('a, b and c', 'a, b and 3 more')
    """
    names = [str(thing) for thing in things]
    if len(names) > max(most, 2):
        shown = max(most - 1, 1)
        names[shown:] = [f"{len(names) - shown:,} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def braced(items: Iterable[object]) -> str:
    """Items written as a set, in the order given."""
    return "{" + ", ".join(map(str, items)) + "}"


def percent(share: Fraction | float) -> str:
    """A share to three figures. Only all of it reads as 100%.

    >>> percent(Fraction(2, 9)), percent(0.002), percent(0.99999)
    ('22.2%', '0.2%', '99.9%')
    """
    figure = float(f"{float(share) * 100:.3g}")
    if figure == 100 and share < 1:
        figure = 99.9
    return f"{figure:f}".rstrip("0").rstrip(".") + "%"
