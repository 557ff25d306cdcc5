"""Fresh problems from a seed, small enough for paper and certain to hold a teaching point."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun, Run
from stepmine.lessons.settings import Values

T = TypeVar("T")

_MOST_TRIES = 10_000


@dataclass(frozen=True)
class Exercise:
    text: str  # the data, as a student would type it
    values: Values
    tasks: Sequence[str] = ()  # each as NAME or NAME:ARGUMENT
    point: str = ""  # what it is sure to hold; this belongs in the answer key

    def run(self, lesson: AnyLesson) -> AnyRun:
        return Run.of(lesson, lesson.read(self.text), self.values)


class Dice:
    """Random choices built on `random()` alone: the one method that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        return low + int(self._random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def sample(self, things: Sequence[T], count: int) -> list[T]:
        """`count` different things, in random order."""
        return sorted(things, key=lambda _: self._random())[:count]

    def pick(self, things: Sequence[T]) -> T:
        return things[self.between(0, len(things) - 1)]


def exercise(lesson: AnyLesson, seed: int) -> Exercise:
    dice = Dice(seed)
    for _ in range(_MOST_TRIES):
        if found := lesson.exercise(dice):
            return found
    raise RuntimeError(f"{lesson.title} found no exercise for seed {seed}")
