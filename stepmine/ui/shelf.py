"""The data that a session has at hand, each with its settings."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import count
from typing import Literal

import streamlit as st

from mining.datasets import Kind
from stepmine.lessons.lesson import AnyLesson, Example
from stepmine.lessons.settings import Values
from stepmine.lessons.source import Source

Origin = Literal["example", "upload", "loaded", "typed"]

_MOST_SHEETS = 20  # of the user's own, of one kind
_CHARACTERS_COMPARED = 300


@dataclass(eq=False)
class Sheet:
    """Some data with its settings. Lessons of one kind share the settings that they both have."""

    title: str
    origin: Origin
    source: Source
    point: str = ""
    chosen: dict[str, str | bool] = field(default_factory=dict)
    suggested: dict[str, Values] = field(default_factory=dict)  # by lesson

    @classmethod
    def of_example(cls, lesson: AnyLesson, example: Example) -> Sheet:
        source, chosen = Source.of_example(example), dict(example.values)
        return cls(example.title, "example", source, example.point, chosen, {lesson.name: {}})

    def values(self, lesson: AnyLesson) -> Values:
        """What the user chose, or else what suits the data."""
        chosen = {
            setting.name: self.chosen[setting.name]
            for setting in lesson.settings
            if setting.in_app and setting.name in self.chosen
            if not setting.choices or self.chosen[setting.name] in setting.choices
        }
        return lesson.values({**self.suggested.get(lesson.name, {}), **chosen})

    def read_with(self, options: dict[str, str]) -> None:
        self.source = replace(self.source, options=options)
        if self.origin != "example":
            self.suggested.clear()  # a count that suits the whole may find nothing in a part


@dataclass
class Shelf:
    """The data of one kind. The user's own stays here while they look at examples."""

    own: list[Sheet] = field(default_factory=list)
    in_use: Sheet | None = None  # one of `own`; if None, each page shows an example
    examples: dict[str, Sheet] = field(default_factory=dict)  # the one picked, by lesson

    def sheet(self, lesson: AnyLesson) -> Sheet:
        if lesson.name not in self.examples:
            self.examples[lesson.name] = Sheet.of_example(lesson, lesson.examples[0])
        return self.in_use or self.examples[lesson.name]

    def pick_example(self, lesson: AnyLesson, example: Example) -> None:
        self.in_use, self.examples[lesson.name] = None, Sheet.of_example(lesson, example)

    def add(self, sheet: Sheet) -> None:
        """Use new data. It takes the place of an earlier upload or link, but of nothing typed."""
        kept = [old for old in self.own if old.origin == "typed" or old.origin != sheet.origin]
        titles = (sheet.title + f" ({number})" * (number > 1) for number in count(1))
        sheet.title = next(title for title in titles if all(old.title != title for old in kept))
        self.own, self.in_use = [sheet, *kept][:_MOST_SHEETS], sheet

    def type_over(self, sheet: Sheet, before: str, text: str) -> None:
        """An edit keeps the settings and the reading. Quite new text starts a sheet of its own."""
        edited = _is_edit(before, text)
        if sheet.origin == "typed" and sheet in self.own and (edited or not before.strip()):
            self.own.remove(sheet)
        if not edited:
            self.add(Sheet("typed text", "typed", Source(text)))
            return
        options = {name: how for name, how in sheet.source.options.items() if name != "encoding"}
        title = sheet.title + ", edited" * (sheet.origin != "typed")
        source = Source(text, sheet.source.name, options)
        self.add(Sheet(title, "typed", source, "", dict(sheet.chosen), dict(sheet.suggested)))


def _is_edit(before: str, after: str) -> bool:
    """Are half of the lines still there, or nearly all of the first characters?"""
    old, new = (set(filter(None, text.splitlines())) for text in (before, after))
    if old and new and 2 * len(old & new) >= min(len(old), len(new)):
        return True
    starts = before[:_CHARACTERS_COMPARED], after[:_CHARACTERS_COMPARED]
    return SequenceMatcher(None, *starts, autojunk=False).ratio() >= 0.75


def shelf_of(kind: Kind) -> Shelf:
    shelf: Shelf = st.session_state.setdefault(f"shelf-{kind}", Shelf())
    return shelf
