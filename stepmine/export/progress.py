"""How a long export says how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from stepmine.worker_process import report

T = TypeVar("T")
OnProgress = Callable[[int, int], None]  # is told how many are done, and of how many


def report_progress(done: int, total: int) -> None:
    """Tell the page that is waiting, if the export runs in a worker."""
    report(f"Made {done:,} of {total:,}", done / total)


def counting(things: Iterable[T], total: int, progress: OnProgress) -> Iterator[T]:
    for done, thing in enumerate(things, 1):
        yield thing
        progress(done, total)
