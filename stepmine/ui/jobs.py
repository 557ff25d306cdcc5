"""Work that a page waits for: remembered for the session, and done in a worker if it is long."""

import os
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, cast

import streamlit as st

from stepmine.lessons.source import fingerprint
from stepmine.workers import DEADLINE, Job, Pool, UnfinishedError

T = TypeVar("T")

# One core is left for the server, but two jobs can always run, so that none waits on just one.
POOL = Pool(int(os.environ.get("STEPMINE_WORKERS") or min(max((os.cpu_count() or 1) - 1, 2), 8)))

MOST_RESULTS = 24  # that a session remembers
MOST_BYTES = 10 * 2**20  # beyond what is on show; pickled, which is a tenth of the size in memory

_POLL = 0.2  # seconds


class _Kept(NamedTuple):
    value: Any
    size: int


@dataclass
class _Ledger:
    """One session's work."""

    results: dict[Hashable, _Kept] = field(default_factory=dict)  # the least recently used first
    jobs: dict[Hashable, Job[Any]] = field(default_factory=dict)  # running, or failed
    wanted: set[Hashable] = field(default_factory=set)  # by this run of the page

    def stop_all(self) -> None:
        for job in list(self.jobs.values()):
            job.stop()


@st.cache_resource(scope="session", on_release=_Ledger.stop_all, show_spinner=False)
def _ledger() -> _Ledger:
    """Streamlit releases this when the browser disconnects, which ends the session's jobs."""
    return _Ledger()


def compute(
    function: Callable[..., T],
    *arguments: object,
    key: Hashable,
    quick: bool,
    label: str = "Working",
    deadline: float = DEADLINE,
) -> T:
    """The result of a top-level function, worked out once for each `key`.

    Unless it is `quick`, it runs in a worker while the page shows progress and a Stop button.
    Do not wait inside an `st.fragment`, whose buttons cannot interrupt the wait.
    """
    ledger, name = _ledger(), (function.__module__, function.__qualname__, key)
    ledger.wanted.add(name)
    kept = ledger.results.pop(name, None)
    if kept is None and quick:
        kept = _Kept(function(*arguments), 0)
    if kept is None:
        if name not in ledger.jobs:
            _drop(ledger, lambda _, job: not job.done.is_set())  # one job a session
            ledger.jobs[name] = POOL.submit(function, *arguments, deadline=deadline)
        job, button = ledger.jobs[name], fingerprint(name)
        _wait(job, label, deadline, button)
        try:
            kept = _Kept(job.result(), job.size)
        except UnfinishedError:
            st.button("Try again", key=f"again-{button}", on_click=_forget, args=(name,))
            raise
        ledger.jobs.pop(name, None)
    ledger.results[name] = kept
    return cast(T, kept.value)


def begin_page() -> None:
    _ledger().wanted.clear()


def end_page() -> None:
    """Stop the jobs that the page no longer asks for, and forget the oldest results."""
    ledger = _ledger()
    _drop(ledger, lambda name, _: name not in ledger.wanted)
    room = MOST_BYTES
    for age, (name, kept) in enumerate(reversed(list(ledger.results.items()))):
        if name not in ledger.wanted:
            room -= kept.size
            if age >= MOST_RESULTS or room < 0:
                ledger.results.pop(name, None)


def _forget(failed: Hashable) -> None:
    _ledger().jobs.pop(failed, None)


def _drop(ledger: _Ledger, unwanted: Callable[[Hashable, Job[Any]], bool]) -> None:
    for name, job in list(ledger.jobs.items()):
        if unwanted(name, job):
            job.stop()
            ledger.jobs.pop(name, None)


def _wait(job: Job[Any], label: str, deadline: float, button: str) -> None:
    """Show progress until the job is done. A click anywhere interrupts this, but not the job."""
    place = st.empty()
    if job.done.wait(_POLL):
        return
    with place.container(key=f"job-{button}", border=True):
        words, bar = st.empty(), st.empty()
        if st.button("Stop", key=f"stop-{button}"):  # a callback would keep the result for ever
            job.stop()
    while not job.done.is_set():
        if job.started is None:
            words.text("Waiting for other users’ jobs to finish…")
        else:
            spent, (text, share) = time.monotonic() - job.started, job.progress
            words.text(f"{text or label}… {spent:.0f} s of at most {deadline:g} s")
            bar.progress(min(spent / deadline if share is None else share, 1.0))
        job.done.wait(_POLL)
    place.empty()
