"""Times each export at the usual size and at ten times that: python -m benchmarks.exports"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace

from benchmarks import generate
from benchmarks.timing import best_of, milliseconds, print_heading, print_row
from mining.datasets import Baskets, Dataset, Documents, Events, Sequences
from stepmine import lessons
from stepmine.export.files import Paper, Selection, export, export_worksheet
from stepmine.export.solution import worked_solution
from stepmine.lessons.run import AnyRun, Run

_USUAL_STEPS, _USUAL_VARIANTS = 30, 4

_DATA: dict[str, Callable[[], Dataset]] = {
    "baskets": lambda: Baskets.of(generate.baskets(400, items=60)),
    "sequences": lambda: Sequences.of(generate.sequences(100, items=20)),
    "events": lambda: Events(generate.day_numbers(40)),
    "documents": lambda: Documents(generate.documents(200)),
}


def _jobs(run: AnyRun, times: int) -> dict[str, Callable[[], bytes]]:
    count, paper = _USUAL_STEPS * times, Paper(_USUAL_VARIANTS * times)
    first = (len(run.steps) - count) // 2 + 1  # the opening steps are cheaper than most
    steps, one = Selection(first=first, last=first + count - 1), Selection(first=count)
    start = replace(run, steps=run.steps[:count])
    return {
        f"HTML, {_USUAL_STEPS} steps": lambda: export(run, ".html", steps),
        f"PDF, {_USUAL_STEPS} slides": lambda: export(run, ".pdf", steps),
        f"PowerPoint, {_USUAL_STEPS} slides": lambda: export(run, ".pptx", steps),
        f"SVG of step {_USUAL_STEPS}": lambda: export(run, ".svg", one),
        f"PNG of step {_USUAL_STEPS}": lambda: export(run, ".png", one),
        f"Text, {_USUAL_STEPS} steps": lambda: "\n".join(worked_solution(start)).encode(),
        f"Worksheet, {_USUAL_VARIANTS} variants": lambda: export_worksheet(run, paper).both,
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=lessons.NAMES, default=lessons.NAMES)
    print_heading("Lesson", "Export", "Usual", "Ten times", "Growth", "File, ten times")
    for lesson in map(lessons.load, parser.parse_args().only):
        data = _DATA[lesson.kind]()
        run = Run.of(lesson, data, lesson.suggest(data))
        if len(run.steps) < 10 * _USUAL_STEPS:
            raise SystemExit(f"{lesson.name} has only {len(run.steps)} steps on this data.")
        larger = _jobs(run, 10)
        for name, job in _jobs(run, 1).items():
            usual, large = best_of(job, 2), best_of(larger[name], 1)
            times = map(milliseconds, (usual.seconds, large.seconds))
            growth = f"{large.seconds / usual.seconds:.1f}×"
            print_row(lesson.name, name, *times, growth, f"{len(large.answer) / 1000:,.0f} kB")


if __name__ == "__main__":
    main()
