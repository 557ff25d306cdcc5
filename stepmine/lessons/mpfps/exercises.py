"""Exercises in which an item is not reported, and yet a pair that holds it is."""

from mining.datasets import Sequences
from mining.words import braced
from stepmine.lessons.mpfps import LESSON
from stepmine.practice.exercises import Dice, Exercise

_VALUES = {"min_sup": "2", "max_pr": "3", "max_std": "1", "min_ra": "60%"}
_ITEMS, _SEQUENCES, _EVENTS = "abc", 3, 6


def exercise(dice: Dice) -> Exercise | None:
    def event() -> list[str]:
        return [item for item in _ITEMS if dice.chance(0.5)] or [dice.pick(_ITEMS)]

    sequences = [[event() for _ in range(_EVENTS)] for _ in range(_SEQUENCES)]
    found = LESSON.mine(Sequences.of(sequences), _VALUES)
    risen = [
        (item, sorted(map(str, pair)))
        for pair in found
        for item in sorted(map(str, pair))
        if len(pair) == 2 and {item} not in found
    ]
    if not risen or len(found) < 2:
        return None
    item, pair = risen[0]
    return Exercise(
        "".join(f"<{', '.join(map(braced, sequence))}>\n" for sequence in sequences),
        _VALUES,
        (*(f"{task}:{{{item}}}" for task in ("periods", "ra", "bound")), "patterns"),
        f"{{{item}}} is not reported, but its boundRa keeps it, and {braced(pair)} is reported.",
    )
