"""A printable worksheet, and its answer key with the worked solution."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from mining.errors import LimitError, MiningError, SettingError
from stepmine.drawing.text import printable
from stepmine.export.data_table import data_table
from stepmine.export.pdf import typeset
from stepmine.export.picture import panel_svg
from stepmine.export.solution import Passage, passages
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun
from stepmine.player.frames import chapters, frames
from stepmine.practice.exercises import exercise
from stepmine.practice.marking import find_task, pose

MOST_ENTRIES = 200  # in one answer
_SHORT_SOLUTION, _LONG_SOLUTION = 80, 600  # steps
_MOST_PICTURES = 6
_LINE_LENGTH = 100  # characters across the page

Sheet = dict[str, object]  # as worksheet.typ reads it


class Worksheet(NamedTuple):
    """Three PDF files."""

    questions: bytes
    key: bytes
    both: bytes


def to_worksheet(sheets: Sequence[Sheet], title: str) -> Worksheet:
    def pdf(questions: bool, key: bool) -> bytes:
        content = {"title": title, "sheets": sheets, "questions": questions, "key": key}
        return typeset("worksheet.typ", content)

    return Worksheet(pdf(True, False), pdf(False, True), pdf(True, True))


def variant_sheet(lesson: AnyLesson, number: int, seed: int) -> Sheet:
    made = exercise(lesson, seed)
    sheet = data_sheet(made.run(lesson), made.tasks)
    return {**sheet, "variant": [f"Variant {number}"], "point": f"Seed {seed}. {made.point}"}


def possible_tasks(run: AnyRun) -> list[str]:
    """The names of the tasks that make sense for this data. Too much data for paper is refused."""
    data_table(run)
    possible = []
    for task in run.lesson.tasks:
        with suppress(MiningError):
            if pose(run, task.name).expected:
                possible.append(task.name)
    if not possible:
        raise SettingError(f"There is nothing to ask here. {run.result.why_empty()}")
    return possible


def data_sheet(run: AnyRun, tasks: Sequence[str] = ()) -> Sheet:
    """A sheet with these tasks, or else with every task that makes sense for the data."""
    headings, records = data_table(run)
    size = _solution_size(run)
    return {
        "variant": [],
        "point": "",
        "headings": headings,
        "records": records,
        "blocks": _blocks(["    ".join(row) for row in [headings, *records]]),
        "settings": list(_settings(run)),
        "tasks": [_task(run, spec) for spec in tasks or possible_tasks(run)],
        "step_size": run.lesson.step_sizes[size].lower(),
        "solution": _solution(run, size),
    }


def _settings(run: AnyRun) -> Iterator[tuple[str, str]]:
    """As they were typed. Turning a share into a count is the student's work."""
    for setting in run.lesson.settings:
        value = run.values[setting.name]
        matters = setting.in_app and not setting.display_only and value != ""
        if matters and setting.applies(run.data, run.values):
            if isinstance(value, bool):
                yield setting.label, "yes" if value else "no"
            else:
                yield setting.label, printable(setting.choices.get(value, value))


def _task(run: AnyRun, spec: str) -> dict[str, object]:
    problem = pose(run, spec)
    if len(problem.expected) > MOST_ENTRIES:
        raise LimitError(
            f"The answer to “{find_task(run, spec)[0].title}” has {len(problem.expected):,} "
            f"entries, and paper takes {MOST_ENTRIES}. Tighten the settings, or leave it out."
        )
    lines = problem.written(problem.expected).split("\n")
    indented = [(len(line) - len(line.lstrip()), printable(line.strip())) for line in lines]
    is_tree = any(indent for indent, _ in indented)
    return {
        "prompt": printable(problem.prompt),
        "answer": indented,
        "blocks": 1 if is_tree else _blocks(lines),
    }


def _blocks(lines: Sequence[str]) -> int:
    """Into how many blocks, side by side, a list is best broken."""
    across = _LINE_LENGTH // (max(map(len, lines)) + 8)
    return max(1, min(across, len(lines) // 4, 5))


def _solution(run: AnyRun, size: int) -> list[dict[str, object]]:
    """Chapter by chapter, each with the main panel as it ends. The last only restates results."""
    ends = [first - 1 for _, first in chapters(run)[1 : _MOST_PICTURES + 1]]
    pictures = (panel_svg(p) for frame in frames(run, ends) for p in frame.panels if p.main)
    solution: list[dict[str, object]] = []
    steps: list[Passage] = []
    for passage in passages(run, size):
        if passage.kind == "chapter":
            steps = []
            solution.append({"title": passage.text, "steps": steps, "svg": next(pictures, "")})
        else:
            steps.append(passage)
    return solution


def _solution_size(run: AnyRun) -> int:
    """The finest step size that stays short. The coarsest shows no working: it is a last resort."""
    counts = [len(run.steps_at(size)) for size in range(len(run.lesson.step_sizes))]
    short = [size for size, count in enumerate(counts) if count <= _SHORT_SOLUTION]
    return max([*short, 1 if counts[1] <= _LONG_SOLUTION else 0])
