"""Times each feature at a usual size and at ten times that, and what tracing adds.

A growth near 10 means that time keeps in step with the input.
"""

import argparse
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mining
from benchmarks import generate
from benchmarks.loads import loads
from benchmarks.timing import best_of, milliseconds, print_heading, print_row
from mining import readers
from mining.datasets import Kind
from stepmine import lessons
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import Run
from stepmine.lessons.settings import Values
from stepmine.player.frames import frames
from stepmine.practice.marking import check, pose
from stepmine.practice.why import why

Job = Callable[[], object]

_TEXTS: dict[str, tuple[Kind, int, Callable[[int], Iterable[str]]]] = {
    "ragged CSV": (
        "baskets",
        10_000,
        lambda n: (",".join(f"i{i}" for i in b) for b in generate.baskets(n)),
    ),
    "space-separated": ("baskets", 10_000, lambda n: map(" ".join, generate.baskets(n))),
    "long table": (
        "baskets",
        5_000,
        lambda n: [
            "invoice,item",
            *(f"{t},i{i}" for t, b in enumerate(generate.baskets(n)) for i in b),
        ],
    ),
    "SPMF sequences": (
        "sequences",
        3_000,
        lambda n: (" -1 ".join(map(" ".join, s)) + " -1 -2" for s in generate.sequences(n)),
    ),
    "statement": (
        "events",
        200,
        lambda n: [
            "Date,Payee,Amount",
            *(f"{day},{to},-9.99" for day, to in generate.statement(n)),
        ],
    ),
    "documents": ("documents", 5_000, generate.documents),
}
_USUAL_DATA = {
    "eclat": ("space-separated", {"min_support": "1%"}),
    "apriori_t": ("space-separated", {"min_support": "1%"}),
    "fp_growth": ("space-separated", {"min_support": "1%"}),
    "rules": ("space-separated", {"min_support": "1%"}),
    "spade": ("SPMF sequences", {"min_support": "20%"}),
    "mpfps": ("SPMF sequences", {"min_ra": "5%"}),
    "recurring": ("statement", {}),
    "bag_of_words": ("documents", {}),
}


def _text(layout: str, times: int) -> bytes:
    _, usual, lines = _TEXTS[layout]
    return "\n".join(lines(usual * times)).encode()


def _reading(times: int) -> Iterator[tuple[str, Job]]:
    for layout, (kind, _, _) in _TEXTS.items():
        yield f"Read: {layout}", partial(readers.read, kind, _text(layout, times))


def _recurring(times: int) -> Iterator[tuple[str, Job]]:
    numbers = generate.day_numbers(10_000 * times)
    yield "Runs in 10,000 day numbers", lambda: mining.recurring(numbers, mode="runs").to_json()
    days, payees = zip(*generate.statement(200 * times), strict=True)
    yield (
        "Calendar over 200 payees",
        lambda: mining.recurring(mining.Events(days, payees)).to_json(),
    )


def _lessons(times: int) -> Iterator[tuple[str, Job]]:
    for name, (layout, values) in _USUAL_DATA.items():
        lesson = lessons.load(name)
        data = readers.read(lesson.kind, _text(layout, times))
        run, tasks = Run.of(lesson, data, values), [task.name for task in lesson.tasks]
        task = "vocabulary" if "vocabulary" in tasks else tasks[-1]  # the vectors pass the limit
        problem = pose(run, task)
        answer = problem.written(dict(list(problem.expected.items())[:20]))
        some = range(0, len(run.steps), max(1, len(run.steps) // 20))[:20]
        yield f"{name}: traced run", partial(Run.of, lesson, data, values)
        yield f"{name}: 20 frames", lambda: list(frames(run, some))  # noqa: B023 (timed at once)
        yield f"{name}: why", partial(why, run, lesson.why.sample(run))
        yield f"{name}: check", partial(check, run, task, answer)


def _command_line(times: int) -> Iterator[tuple[str, Job]]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "baskets.txt")
        path.write_bytes(_text("space-separated", times))
        command = [sys.executable, "-m", "stepmine", "run", "eclat", str(path), "--min-support=1%"]
        yield "Command line: run eclat", partial(subprocess.check_output, command)


def growth() -> None:
    print_heading("Job", "Usual size", "Ten times", "Growth")
    for jobs in (_reading, _recurring, _lessons, _command_line):
        usual = {name: best_of(job).seconds for name, job in jobs(1)}
        for name, job in jobs(10):
            seconds = best_of(job, repeats=3).seconds
            figures = milliseconds(usual[name]), milliseconds(seconds)
            print_row(name, *figures, f"{seconds / usual[name]:.1f}×")


def _peak_megabytes(job: Job) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _mine_and_read(lesson: AnyLesson, records: Any, values: Values, traced: bool) -> object:
    run = Run.of(lesson, records, values) if traced else None
    result = run.result if run else lesson.mine(records, values)
    if lesson.kind == "documents":
        return run, result.matrix
    return run, dict(result.items()) if isinstance(result, Mapping) else result.to_pandas()


def tracing(folder: Path | None) -> None:
    """From plain lists to every pattern read out, with and without the default trace."""
    print_heading("Lesson", "Load", "Untraced", "Traced", "More memory")
    for lesson in map(lessons.load, lessons.NAMES):
        cases: list[tuple[str, Any, dict[str, str]]]
        if lesson.kind == "events":
            cases = [("generated", generate.day_numbers(100_000), {})]
        else:
            cases = [
                (
                    name,
                    records,
                    {"min_support": support, "min_ra": "1%", "max_pr": "40", "max_std": "20"},
                )
                for name, records, support in loads(lesson.kind, folder, {})
            ]
        for name, records, values in cases:
            if lesson.name == "rules":  # dense data has millions of rules
                values["max_length"] = "4"
            plain = partial(_mine_and_read, lesson, records, values, traced=False)
            traced = partial(_mine_and_read, lesson, records, values, traced=True)
            untraced = best_of(plain).seconds
            ratio, more = (
                best_of(traced).seconds / untraced,
                _peak_megabytes(traced) - _peak_megabytes(plain),
            )
            print_row(lesson.name, name, milliseconds(untraced), f"{ratio:.2f}×", f"{more:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["growth", "tracing"])
    parser.add_argument("--folder", type=Path, help="also trace the public data sets found here")
    arguments = parser.parse_args()
    if arguments.part == "growth":
        growth()
    else:
        tracing(arguments.folder)


if __name__ == "__main__":
    main()
