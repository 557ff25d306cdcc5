"""What runs inside a worker of `workers.Pool`.

It takes pickled calls on its standard input. For each it sends any number of `Progress` messages,
and then either a fault's description, or the size of the outcome followed by the outcome.
"""

import os
import pickle
import sys
import threading
import time
from queue import SimpleQueue
from typing import IO, NamedTuple

from mining.errors import MiningError
from stepmine import faults

_REPORT_EVERY = 0.1  # seconds

_to_server: IO[bytes] | None = None
_last_report = 0.0


class Progress(NamedTuple):
    text: str = ""
    share: float | None = None  # how much is done, if the job knows


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def report(text: str, share: float | None = None) -> None:
    """Tell the user what the job is doing. Outside a worker this does nothing."""
    global _last_report
    if _to_server and (share is None or time.monotonic() > _last_report + _REPORT_EVERY):
        _last_report = time.monotonic()
        send(_to_server, Progress(text, share))


def work() -> None:
    global _to_server
    _to_server = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not reach the server's pipe
    if sys.platform != "win32":
        os.nice(10)  # the server's own work comes first
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        _answer(calls.get(), _to_server)


def _listen(calls: SimpleQueue[bytes]) -> None:
    """Take calls until the server goes, and then end this process, even in mid-job."""
    try:
        # Windows stalls some imports while a thread is reading from descriptor 0 itself.
        with os.fdopen(os.dup(0), "rb") as from_server:
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            while True:
                calls.put(pickle.load(from_server))
    finally:
        os._exit(0)


def _answer(call: bytes, pipe: IO[bytes]) -> None:
    try:
        function, arguments = pickle.loads(call)
        reply = pickle.dumps(function(*arguments))
    except MiningError as error:
        reply = pickle.dumps(error)
    except MemoryError:
        os._exit(1)
    except Exception as error:
        send(pipe, faults.describe(error))
        return
    send(pipe, len(reply))
    pipe.write(reply)
    pipe.flush()
