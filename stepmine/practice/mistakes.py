"""Ways to work out the answer that a known mistake gives."""

from collections.abc import Callable, Iterable
from typing import Any

from mining.trace import Trace
from stepmine.lessons.run import AnyRun, Run
from stepmine.lessons.settings import Values
from stepmine.practice.marking import Entries, K, Mistake, V

_LONGEST_ANSWER = 5_000  # patterns; nobody writes out a mistake that gives more


def fixed(name: str, advice: str, answer: Entries[K, V]) -> Mistake[K, V]:
    """A mistake whose answer is already known."""
    return Mistake(name, advice, lambda _: answer)


def either_way(
    name: str, advice: str, ways: Callable[[Entries[K, V]], Iterable[Entries[K, V]]]
) -> Mistake[K, V]:
    """One mistake that can be made in several ways."""
    return Mistake(name, advice, lambda given: closest(given, ways(given)))


def closest(given: Entries[K, V], answers: Iterable[Entries[K, V]]) -> Entries[K, V]:
    """The first of the answers that differ least from the student's."""
    return min(answers, key=lambda answer: distance(given, answer))


def distance(given: Entries[K, V], answer: Entries[K, V]) -> int:
    """How many entries are missing, extra or given another value."""
    differing = sum(given.get(key) not in (None, value) for key, value in answer.items())
    return len(given.keys() ^ answer.keys()) + differing


def result_with(run: AnyRun, **changed: str | bool) -> Any:
    """The result of a student who misreads some settings."""
    return run.lesson.mine(run.data, _values(run, changed))


def run_with(run: AnyRun, **changed: str | bool) -> AnyRun:
    """As `result_with`, for code that needs a whole run. Its only steps are the phases."""
    return Run.of(run.lesson, run.data, _values(run, changed), Trace(0))


def _values(run: AnyRun, changed: Values) -> Values:
    return {**run.values, "max_patterns": str(_LONGEST_ANSWER), **changed}
