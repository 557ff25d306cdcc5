"""Times a job, and prints rows of figures."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_ENOUGH_SECONDS = 5


class Timed(NamedTuple, Generic[T]):
    seconds: float
    answer: T


def best_of(job: Callable[[], T], repeats: int = 5) -> Timed[T]:
    """The quickest of several runs. A slow job is repeated less."""
    times: list[float] = []
    while True:
        gc.collect()
        start = perf_counter()
        answer = job()
        times.append(perf_counter() - start)
        if len(times) >= repeats or sum(times) > _ENOUGH_SECONDS:
            return Timed(min(times), answer)
        del answer


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds > 0.01 else 1}f} ms"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
