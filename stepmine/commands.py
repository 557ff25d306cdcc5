"""What each command does. Each imports only what it needs, so that mining starts quickly."""

from __future__ import annotations

import json
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mining import AmbiguousInputError, InputError, SettingError, Trace, readers
from mining.datasets import Dataset, Events, Kind
from mining.limits import MAX_FILE_BYTES
from mining.readers.options import Decisions
from mining.readers.text.decoding import decode
from mining.readers.text.lines import check_size
from mining.results import Result
from mining.thresholds import whole
from mining.words import listed
from mining.writers import WRITERS
from stepmine import lessons
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun, Run
from stepmine.lessons.settings import Values

if TYPE_CHECKING:
    from stepmine.practice.marking import Marks

Command = Callable[[Namespace], int | None]

_WRONG_ANSWER = 1


def serve(arguments: Namespace) -> None:
    from stepmine import launch

    launch.serve(arguments.host, arguments.port, open_browser=not arguments.no_browser)


def read(arguments: Namespace) -> None:
    """Show how a file is read, as JSON."""
    data = _dataset(arguments.kind, arguments)
    report: dict[str, Any] = {
        "layout": data.reading.layout,
        "summary": f"{data.summary()}, read as {data.reading.description}",
        "notices": _notices(data),
        "choices": {choice.option: choice.value for choice in data.reading.choices},
        "records": data.records(),
    }
    if isinstance(data, Events):
        order = sorted(range(len(data)), key=lambda event: data.values[event])
        for key, column in (("labels", data.payees), ("amounts", data.amounts)):
            if column:
                report[key] = [column[event] for event in order]
    print(json.dumps(report, ensure_ascii=False, default=str))


def run(arguments: Namespace) -> None:
    """Print the result."""
    lesson = lessons.load(arguments.lesson)
    result: Result = lesson.mine(_dataset(lesson.kind, arguments), _values(lesson, arguments))
    _tell(result.notices if len(result) else [*result.notices, result.why_empty()])
    sys.stdout.write(WRITERS[arguments.format](result))


def steps(arguments: Namespace) -> None:
    """Print the worked solution."""
    from stepmine.export.events import event_lines
    from stepmine.export.solution import worked_solution

    traced = _traced(arguments, Trace(whole(arguments.budget, "budget", least=0)))
    lines = event_lines if arguments.format == "json" else worked_solution
    for line in lines(traced, _step_size(traced.lesson, arguments)):
        print(line)


def why(arguments: Namespace) -> None:
    """Say why a pattern is, or is not, in the result."""
    from stepmine.practice.why import why

    answer = why(_traced(arguments), arguments.pattern)
    print(f"Read as: {answer.reading}\n{answer.reason.text}")
    print(f"Decided at {_step_text(answer.run, answer.reason.step)}")


def check(arguments: Namespace) -> int:
    """Mark an answer. The exit status is 0 if it is right and 1 if it is wrong."""
    from stepmine.practice.marking import check

    if arguments.answer == arguments.file == "-":
        raise InputError("The data and the answer cannot both be standard input. Name a file.")
    traced = _traced(arguments)
    marks = check(traced, arguments.task, _answer_in(arguments.answer))
    print("\n".join(_report(traced, marks)))
    return 0 if marks.correct else _WRONG_ANSWER


def exercise(arguments: Namespace) -> None:
    """Print a fresh exercise."""
    from stepmine.practice.exercises import exercise
    from stepmine.practice.marking import pose

    lesson = lessons.load(arguments.lesson)
    made = exercise(lesson, arguments.seed)
    if arguments.data:
        print(made.text.rstrip())
        return
    traced = made.run(lesson)
    print(f"{lesson.title}, exercise {arguments.seed}\n{lesson.captions.status(traced)}\n")
    print(made.text.rstrip())
    for number, spec in enumerate(made.tasks, 1):
        problem = pose(traced, spec)
        print(f"\n{number}. {problem.prompt}  (--task {shlex.quote(spec)})")
        if arguments.key:
            print(problem.written(problem.expected))
    if arguments.key:
        print(f"\nThe point: {made.point}")
    settings = [word for name, value in made.values.items() for word in _option(name, value)]
    print(
        f"\nTo have an answer marked:\n"
        f"  stepmine exercise {lesson.name} --seed {arguments.seed} --data > data.txt\n"
        f"  {shlex.join(['stepmine', 'check', lesson.name, 'data.txt', *settings])}"
        f" --task {shlex.quote(made.tasks[0])} --answer answer.txt"
    )


def export(arguments: Namespace) -> None:
    """Write the steps as a web page, slides, a picture or a worksheet."""
    from stepmine.drawing.theme import DARK, LIGHT
    from stepmine.export import files

    lesson, target = lessons.load(arguments.lesson), Path(arguments.output)
    ending, on_paper = target.suffix.lower(), arguments.worksheet or arguments.variants
    endings = (".pdf",) if on_paper else files.ENDINGS
    if ending not in endings:
        raise SettingError(f"The output's name must end in {listed(endings, last='or')}.")
    if bool(arguments.file) == bool(arguments.tour or arguments.variants):
        raise SettingError(
            "Give either a FILE, or --tour or --variants, which bring their own data."
        )
    traced = _traced(arguments) if arguments.file else Run.of_example(lesson, lesson.examples[0])
    if on_paper:
        paper = files.Paper(variants=arguments.variants, seed=arguments.seed)
        sheet = files.export_worksheet(traced, paper, _show_progress)
        written = {target: sheet.questions, target.with_stem(f"{target.stem}-key"): sheet.key}
    else:
        size = _step_size(lesson, arguments)
        steps = files.Selection(arguments.tour, size, arguments.from_step, arguments.to_step)
        theme = DARK if arguments.dark else LIGHT
        written = {target: files.export(traced, ending, steps, _show_progress, theme)}
    for path, content in written.items():
        path.write_bytes(content)
        _tell([f"Wrote {path}"])


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def both_readings(error: AmbiguousInputError) -> str:
    """An ambiguity, with the option that picks each reading and how that reading begins."""
    lines = [error.question]
    for value, data in error.readings.items():
        start = json.dumps(data.records()[:3], ensure_ascii=False)[:120]
        lines.append(f"  {shlex.join(_option(error.option, value))}  {data.summary()}: {start}")
    return "\n".join(lines)


def _option(name: str, value: str | bool) -> list[str]:
    if isinstance(value, bool):
        return [flag(name if value else f"no_{name}")]
    return [flag(name), value]


def _answer_in(path: str) -> str:
    """An answer's text, decoded as data is."""
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    check_size(len(content))
    return decode(content, Decisions({}))


def _dataset(kind: Kind, arguments: Namespace) -> Dataset:
    given = {option.name: getattr(arguments, option.name, None) for option in readers.OPTIONS}
    options = {name: value for name, value in given.items() if value is not None}
    source = sys.stdin.buffer if arguments.file == "-" else arguments.file
    data: Dataset = getattr(readers, f"read_{kind}")(source, **options)
    _tell(_notices(data))
    return data


def _notices(data: Dataset) -> list[str]:
    return [*data.reading.notices, *filter(None, [data.reading.part])]


def _tell(notices: Iterable[str]) -> None:
    for notice in notices:
        print(notice, file=sys.stderr)


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{done:,} of {total:,}", end="\r", file=sys.stderr)


def _values(lesson: AnyLesson, arguments: Namespace) -> Values:
    given = vars(arguments)
    return {
        setting.name: given[setting.name] for setting in lesson.settings if setting.name in given
    }


def _traced(arguments: Namespace, trace: Trace | None = None) -> AnyRun:
    lesson = lessons.load(arguments.lesson)
    traced = Run.of(lesson, _dataset(lesson.kind, arguments), _values(lesson, arguments), trace)
    _tell(traced.result.notices)
    return traced


def _step_size(lesson: AnyLesson, arguments: Namespace) -> int | None:
    sizes = [size.lower() for size in lesson.step_sizes]
    return sizes.index(arguments.step_size) if arguments.step_size else None


def _step_text(traced: AnyRun, index: int) -> str:
    caption = traced.lesson.captions.caption(traced.moment(index))
    return f"step {index + 1:,}: {caption.headline} {caption.detail}"


def _report(traced: AnyRun, marks: Marks) -> Iterable[str]:
    yield marks.summary()
    for heading, entries in marks.faults().items():
        yield f"{heading}:"
        yield from (f"  {entry}" for entry in entries)
    for name, advice in marks.mistakes:
        yield f"Likely mistake: {name}. {advice}"
    if marks.step is not None:
        yield f"Your answer first differs at {_step_text(traced, marks.step)}"
