"""Starts a server on a free loopback port, and a browser that can reach nothing else."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from playwright.sync_api import Browser, Playwright

ROOT = Path(__file__).parents[2]
STEPMINE = ["stepmine", "--no-browser", "--port"]
QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]


class Server:
    """`python -m MODULE … PORT`, by default Stepmine as its users start it."""

    def __init__(self, command: Sequence[str] = STEPMINE, folder: Path = ROOT) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [sys.executable, "-m", *command, str(self.port)]
        self._folder = folder
        self._log = tempfile.TemporaryFile()  # noqa: SIM115

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()
        self._log.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    def restart(self) -> None:
        self._stop()
        self._start()

    def output(self) -> str:
        """All that the server has printed."""
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def _start(self) -> None:
        self._process = subprocess.Popen(
            self._command, cwd=self._folder, stdout=self._log, stderr=subprocess.STDOUT
        )
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.1)
        self._stop()
        raise RuntimeError(f"The server did not start:\n{self.output()}")

    def _stop(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def find_chromium() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=[*QUIET_BROWSER, *flags]
    )
