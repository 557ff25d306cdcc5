"""How a file was read, and the question that a file with two readings raises."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mining.errors import InputError

if TYPE_CHECKING:
    from mining.datasets import Dataset


@dataclass(frozen=True)
class Choice:
    """One decision of the reader. Passing `option=alternative` changes it."""

    option: str
    label: str
    value: str
    alternatives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reading:
    layout: str = ""
    description: str = ""  # ends the sentence "9 baskets, 5 items, read as …"
    notices: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    part: str = ""  # says which part this is, when the data was trimmed


class AmbiguousInputError(InputError):
    """The input has several valid readings: `readings` maps each value of `option` to its own."""

    def __init__(self, question: str, option: str, readings: Mapping[str, Dataset]) -> None:
        super().__init__(question, option, readings)
        self.question = question
        self.option = option
        self.readings = readings

    def __str__(self) -> str:
        answers = " or ".join(f"“{value}”" for value in self.readings)
        return f"{self.question} Set the {self.option} option to {answers}."
