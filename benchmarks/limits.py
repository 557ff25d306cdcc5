"""Runs jobs that are far too big under a 1 GB cap, and reports how soon each ends. Linux only."""

import argparse
import os
import resource
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.timing import print_heading, print_row

_CAP = 2**30
_BASKET_LESSONS = ("eclat", "apriori_t", "fp_growth", "rules")
_FILES = (
    ("online_retail_2010-12-01_to_09.csv", 2),
    ("retail.dat", 1),
    ("retail.dat", 2),
    ("retail.dat", 10),
)
# The slowest to refuse: no pattern is long enough to give the size of the result away.
_SEQUENCE_FILES = (("SIGN.txt", 20), ("LEVIATHAN.txt", 10), ("arulesSequences_test.txt", 20))


def attempt(lesson: str, path: Path, *options: str) -> None:
    start = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "stepmine", "run", lesson, path, *options],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (_CAP, _CAP)),
    ) as child:
        assert child.stderr
        message = child.stderr.read().strip().splitlines()[-1:]
        _, status, usage = os.wait4(child.pid, 0)
    outcome = {0: "finished", 2: "refused"}.get(os.waitstatus_to_exitcode(status), "CRASHED")
    figures = f"{perf_counter() - start:.1f} s", f"{usage.ru_maxrss // 1024} MB"
    print_row(lesson, f"{path.name} {' '.join(options)}", outcome, *figures, "".join(message)[:150])


def _present(folder: Path | None, files: Iterable[tuple[str, int]]) -> list[tuple[Path, int]]:
    return [(folder / name, count) for name, count in files if folder and (folder / name).exists()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, help="also try the public data sets found here")
    folder = parser.parse_args().folder
    print_heading("Lesson", "Input", "Outcome", "Time", "Memory", "Message")
    with TemporaryDirectory() as scratch:
        items = [str(item) for item in range(1, 61)]
        baskets, sequence, events = (
            Path(scratch, f"60-{n}.txt") for n in ("items", "events", "together")
        )
        baskets.write_text((" ".join(items) + "\n") * 2)
        sequence.write_text(" -1 ".join(items) + " -1 -2\n")
        events.write_text((" ".join(items) + " -1 ") * 3 + "-2\n")
        for path, count in [(baskets, 2), *_present(folder, _FILES)]:
            for lesson in _BASKET_LESSONS:
                attempt(lesson, path, f"--min-support={count}")
        for search in ("--search=bfs", "--search=dfs"):
            attempt("spade", sequence, "--min-support=1", search)
            attempt("mpfps", events, search)
            for path, count in _present(folder, _SEQUENCE_FILES):
                attempt("spade", path, f"--min-support={count}", search)


if __name__ == "__main__":
    main()
