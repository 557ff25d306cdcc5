import subprocess
import sys
import time

import pytest

from mining.errors import MiningError, SettingError
from stepmine import faults
from stepmine.workers import Pool, UnfinishedError
from tests.app import jobs


@pytest.fixture(scope="module")
def pool():
    pool = Pool(1)
    yield pool
    pool.stop_all()


def under_way(job):
    """Wait for the job's first report, and return its worker's process."""
    give_up = time.monotonic() + 30
    while not job.progress.text:
        assert time.monotonic() < give_up
        time.sleep(0.01)
    assert job.progress.text == f"Napping in {job._process.pid}"
    return job._process


def test_one_worker_serves_job_after_job(pool):
    assert len({pool.submit(jobs.nap, 0).result() for _ in range(3)}) == 1


def test_a_full_pool_queues_and_a_stopped_job_makes_room(pool):
    running = pool.submit(jobs.nap, 60)
    process = under_way(running)
    abandoned, waiting = pool.submit(jobs.nap, 60), pool.submit(jobs.nap, 0)
    assert not waiting.done.wait(0.2) and waiting.started is None
    abandoned.stop()
    running.stop()
    with pytest.raises(UnfinishedError, match="Stopped"):
        running.result()
    assert process.poll() is not None
    assert waiting.result() != process.pid


def test_the_deadline_ends_a_job(pool):
    with pytest.raises(UnfinishedError, match=r"within 0\.2 seconds"):
        pool.submit(jobs.nap, 60, deadline=0.2).result()
    assert pool.submit(jobs.nap, 0).result()


def test_a_dead_worker_gives_a_message_and_the_next_job_works(pool):
    with pytest.raises(UnfinishedError, match="ended unexpectedly"):
        pool.submit(jobs.die).result()
    assert pool.submit(jobs.nap, 0).result()


def test_stopping_a_finished_job_spares_the_next(pool):
    finished = pool.submit(jobs.nap, 0)
    worker = finished.result()
    following = pool.submit(jobs.nap, 0.2)
    under_way(following)
    finished.stop()
    assert following.result() == finished.result() == worker


def test_a_refusal_comes_back_as_it_was(pool):
    with pytest.raises(SettingError, match="higher threshold"):
        pool.submit(jobs.refuse).result()


def test_printing_does_not_garble_the_reply(pool):
    assert pool.submit(jobs.chatter).result() == "whole"


def test_a_fault_is_logged_without_the_data(pool, caplog, capfd):
    with pytest.raises(MiningError) as raised:
        pool.submit(jobs.stumble, "Dr Payee").result()
    assert str(raised.value) == faults.APOLOGY
    assert "KeyError" in caplog.text and "in stumble" in caplog.text
    assert "Dr Payee" not in caplog.text + "".join(capfd.readouterr())


@pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")
def test_a_busy_worker_ends_with_its_server():
    script = (
        "import os, time; from stepmine.workers import Pool; from tests.app import jobs\n"
        "job = Pool(1).submit(jobs.nap, 60)\n"
        "while not job.progress.text: time.sleep(0.01)\n"
        "print(job.progress.text.split()[-1], flush=True); os._exit(0)"
    )
    worker = int(subprocess.check_output([sys.executable, "-c", script], timeout=60))
    give_up = time.monotonic() + 10
    while is_running(worker):
        assert time.monotonic() < give_up
        time.sleep(0.05)


def is_running(process):
    try:
        with open(f"/proc/{process}/stat") as status:  # noqa: PTH123
            return status.read().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
