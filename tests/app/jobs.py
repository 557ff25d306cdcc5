"""Functions for workers to call, which must be importable by name."""

import os
import time

from mining.errors import SettingError
from stepmine.worker_process import report


def nap(seconds):
    report(f"Napping in {os.getpid()}")
    time.sleep(seconds)
    return os.getpid()


def die():
    os._exit(9)


def refuse():
    raise SettingError("Try a higher threshold.")


def stumble(secret):
    return {}[secret]


def chatter():
    print("a stray line", flush=True)
    return "whole"
