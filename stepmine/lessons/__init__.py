"""The lessons: one folder each, laid out as `lesson.Lesson` describes."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stepmine.lessons.lesson import AnyLesson

# In teaching order.
NAMES = (
    "eclat",
    "apriori_t",
    "fp_growth",
    "rules",
    "spade",
    "mpfps",
    "recurring",
    "bag_of_words",
)


def load(name: str) -> AnyLesson:
    lesson: AnyLesson = import_module(f"{__name__}.{name}").LESSON
    return lesson
