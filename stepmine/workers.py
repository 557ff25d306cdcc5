"""A bounded pool of worker processes, so that one student's long job cannot stall the class.

Each worker is a fresh interpreter that takes pickled calls on its standard input. That works
alike on every system, and unlike `concurrent.futures` it lets a running job be killed.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO, Any, Generic, TypeVar, cast
from weakref import WeakSet

from mining.errors import MiningError
from stepmine import faults
from stepmine.worker_process import Progress, send

DEADLINE = 30  # seconds

T = TypeVar("T")

_BIG_REPLY = 20 * 2**20  # bytes; a worker that made one is replaced, to give its memory back

_log = logging.getLogger(__name__)


class UnfinishedError(MiningError):
    """A job was stopped, ran out of time or lost its worker. Another try may succeed."""


class Job(Generic[T]):
    """One call, waiting for a worker or running in one."""

    def __init__(self) -> None:
        self.progress = Progress()
        self.started: float | None = None  # by time.monotonic
        self.size = 0  # of the pickled result, in bytes
        self.done = threading.Event()
        self._outcome: T | MiningError
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def result(self) -> T:
        self.done.wait()
        if isinstance(self._outcome, MiningError):
            raise self._outcome.with_traceback(None)
        return self._outcome

    def stop(self, reason: str = "Stopped before it finished.") -> None:
        with self._lock:
            if not self.done.is_set():
                if self._process:
                    self._process.kill()
                    self._process.wait()
                self._outcome = UnfinishedError(reason)
                self.done.set()

    def _begin(self, process: subprocess.Popen[bytes]) -> bool:
        with self._lock:
            self._process, self.started = process, time.monotonic()
            return not self.done.is_set()

    def _finish(self, outcome: T | MiningError) -> None:
        with self._lock:
            if not self.done.is_set():
                self._outcome = outcome
                self.done.set()


class Pool:
    """Runs at most `size` jobs at once, first come, first served. Workers start when needed."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size, "stepmine-job")  # each minds one process
        self._mine = threading.local()
        self._jobs: WeakSet[Job[Any]] = WeakSet()

    def submit(
        self, function: Callable[..., T], *arguments: object, deadline: float = DEADLINE
    ) -> Job[T]:
        """Call a top-level function. The deadline counts from when a worker takes it up."""
        job: Job[T] = Job()
        self._jobs.add(job)
        self._threads.submit(self._mind, job, (function, arguments), deadline)
        return job

    def stop_all(self) -> None:
        for job in list(self._jobs):
            job.stop()

    def _mind(self, job: Job[Any], call: object, deadline: float) -> None:
        overdue = (
            f"This did not finish within {deadline:g} seconds, which is the limit. "
            "Try a stricter setting, or use only a part of the data."
        )
        timer = threading.Timer(deadline, job.stop, [overdue])
        try:
            if not job.done.is_set() and job._begin(process := self._worker()):
                timer.start()
                job._finish(_converse(process, job, call))
                if job.size > _BIG_REPLY:
                    _dismiss(process)
        except (EOFError, OSError, pickle.UnpicklingError):
            job.stop(
                "The process doing this work ended unexpectedly, perhaps for lack of memory. "
                "Try again, with a stricter setting or a part of the data."
            )
        except Exception:
            _log.exception("A job could not be passed to its worker or back")
            job.stop(faults.APOLOGY)
        finally:
            timer.cancel()

    def _worker(self) -> subprocess.Popen[bytes]:
        process: subprocess.Popen[bytes] | None = getattr(self._mine, "process", None)
        if process and process.poll() is None:
            return process
        if process:
            _dismiss(process)
        process = self._mine.process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from stepmine.worker_process import work; work()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a library's warning may quote the data
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        return process


def _converse(process: subprocess.Popen[bytes], job: Job[Any], call: object) -> object:
    """Send a call to a worker, and follow its progress until it replies."""
    send(cast("IO[bytes]", process.stdin), pickle.dumps(call))
    replies = cast("IO[bytes]", process.stdout)
    while isinstance(message := pickle.load(replies), Progress):
        job.progress = message
    if isinstance(message, str):
        _log.error("A job failed in its worker\n%s", message)
        return MiningError(faults.APOLOGY)
    job.size = message
    return pickle.load(replies)


def _dismiss(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # leaving the block closes its pipes
        process.kill()
    process.wait()
