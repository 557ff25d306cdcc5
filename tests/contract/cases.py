"""Runs that the contract's tests share."""

import random
from functools import cache
from importlib import import_module

import pytest

from stepmine import lessons
from stepmine.lessons.run import Run

every_lesson = pytest.mark.parametrize("name", lessons.NAMES)


def subject(name):
    return import_module(f"tests.contract.subjects.{name}")


def random_cases(name, count):
    return (subject(name).random_case(random.Random(seed)) for seed in range(count))


def random_runs(name, count):
    return (Run.of(lessons.load(name), *case) for case in random_cases(name, count))


@cache
def example_runs(name):
    lesson = lessons.load(name)
    return {example.name: Run.of_example(lesson, example) for example in lesson.examples}
