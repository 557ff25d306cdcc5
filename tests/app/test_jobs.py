"""What a session remembers, and which of its jobs it stops."""

import pytest

from stepmine.ui import jobs
from stepmine.workers import UnfinishedError
from tests.app.jobs import die, nap


class Click(BaseException):
    """Stands for the exception with which Streamlit interrupts a page."""


@pytest.fixture
def ledger(monkeypatch):
    ledger = jobs._Ledger()
    monkeypatch.setattr(jobs, "_ledger", lambda: ledger)
    yield ledger
    ledger.stop_all()


def page(*keys, quick=True):
    jobs.begin_page()
    results = [jobs.compute(bytearray, 1_000, key=key, quick=quick) for key in keys]
    jobs.end_page()
    return results


def interrupted(ledger, monkeypatch, key):
    """Ask for a long job, and click elsewhere while it runs."""

    def click(*_):
        raise Click

    jobs.begin_page()
    with monkeypatch.context() as patched, pytest.raises(Click):
        patched.setattr(jobs, "_wait", click)
        jobs.compute(nap, 60, key=key, quick=False)
    [job] = ledger.jobs.values()
    return job


def test_a_result_is_worked_out_once(ledger):
    assert page("a")[0] is page("a")[0] is not page("b")[0]


def test_the_number_of_results_levels_off(ledger):
    [first] = page("shown")
    for key in range(100):
        assert page("shown", key)[0] is first
    assert len(ledger.results) == jobs.MOST_RESULTS


def test_their_size_levels_off_but_what_is_shown_stays(ledger, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_BYTES", 2_500)
    page(*range(6), quick=False)
    assert len(ledger.results) == 6
    page()
    assert [key for *_, key in ledger.results] == [4, 5]


def test_a_click_elsewhere_leaves_the_job_running(ledger, monkeypatch):
    job = interrupted(ledger, monkeypatch, "2%")
    assert interrupted(ledger, monkeypatch, "2%") is job
    assert not job.done.is_set()


def test_a_changed_setting_stops_the_old_job(ledger, monkeypatch):
    old = interrupted(ledger, monkeypatch, "2%")
    new = interrupted(ledger, monkeypatch, "3%")
    assert old.done.is_set() and not new.done.is_set()
    page("a setting that needs no worker")
    assert new.done.is_set()


def test_a_failed_job_is_not_run_again_unasked(ledger):
    failed = []
    for _ in range(2):
        jobs.begin_page()
        with pytest.raises(UnfinishedError, match="ended unexpectedly"):
            jobs.compute(die, key=0, quick=False)
        jobs.end_page()
        failed += ledger.jobs.values()
    assert failed[0] is failed[1]
