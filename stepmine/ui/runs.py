"""Decides where a run is made: once for everyone, in place, or in a worker."""

from mining.trace import Address
from stepmine import work
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun
from stepmine.lessons.settings import Values
from stepmine.lessons.source import fingerprint
from stepmine.ui import jobs
from stepmine.ui.data import Loaded


def problem_of(lesson: AnyLesson, loaded: Loaded, values: Values) -> str:
    return fingerprint(lesson.name, loaded.source.key, sorted(values.items()))


def is_plain_example(lesson: AnyLesson, loaded: Loaded, values: Values) -> bool:
    """Is this one of the lesson's examples, with nothing changed?"""
    source = loaded.source
    return not source.options and any(
        (example.name, example.file, lesson.values(example.values))
        == (source.example, source.name, values)
        for example in lesson.examples
    )


def run_of(
    lesson: AnyLesson, loaded: Loaded, values: Values, opened: tuple[Address, ...] = ()
) -> tuple[AnyRun, bool]:
    """The traced run, and whether it is so small that further work on it needs no worker."""
    if not opened and is_plain_example(lesson, loaded, values):
        return work.example_run(lesson, loaded.source.example), True
    arguments, key = (
        (lesson, loaded.data, values, opened),
        (problem_of(lesson, loaded, values), opened),
    )
    if loaded.small and (run := jobs.compute(work.small_run, *arguments, key=key, quick=True)):
        return run, True
    label = f"Running {lesson.title}"
    return jobs.compute(work.traced_run, *arguments, key=key, quick=False, label=label), False
