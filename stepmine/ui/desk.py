"""What a lesson page hands to each of its parts, and how a part puts other data on the page."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath

import streamlit as st

from mining.trace import Address
from stepmine.drawing.theme import DARK, LIGHT, Theme
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun
from stepmine.lessons.settings import Values
from stepmine.lessons.source import Source, fingerprint
from stepmine.player.position import Position
from stepmine.ui.place import leave_tour, place_in
from stepmine.ui.shelf import Sheet, shelf_of

_MOST_OPENED = 12


@dataclass(frozen=True)
class Desk:
    run: AnyRun
    source: Source
    opened: tuple[Address, ...]  # the steps that were stepped into
    problem: str  # changes with the data or a setting, but not on stepping into a step
    quick: bool  # the run is so small that work on it needs no worker
    tour: bool = False

    @property
    def key(self) -> str:
        """Changes whenever the run does."""
        return fingerprint(self.problem, self.opened)

    @property
    def theme(self) -> Theme:
        return current_theme()

    def jump(self, step: int, run: AnyRun | None = None) -> None:
        """Move the player to a step of this run, or of another on the same data and settings.

        Call it in a callback, or before `st.rerun()`.
        """
        address = (run or self.run).steps[step].address
        here = self.run.index_of(address)
        if self.run.steps[here].address == address:
            self._go(Position(here), self.opened)
        else:
            self._open(address, Position(here))

    def step_into(self, step: int) -> None:
        """Run again, recording what the budget left out of this step."""
        self._open(self.run.steps[step].address, Position(step))

    def _open(self, address: Address, meanwhile: Position) -> None:
        others = [old for old in self.opened if old != address]
        self._go(meanwhile, (*others, address)[-_MOST_OPENED:])
        place_in(self.run.lesson).goal = address

    def _go(self, start: Position, opened: tuple[Address, ...]) -> None:
        leave_tour(self.run.lesson)
        place_in(self.run.lesson).go(start, opened, self.problem)


def load(
    lesson: AnyLesson,
    source: Source,
    values: Values,
    opened: Iterable[Address] = (),
    position: Position | None = None,
) -> None:
    """Put data and settings on a lesson's page. Call it in a callback, or before `st.rerun()`."""
    shelf, place = shelf_of(lesson.kind), place_in(lesson)
    values = lesson.values(values)
    if source.example:
        shelf.pick_example(lesson, lesson.example(source.example))
        shelf.sheet(lesson).read_with(dict(source.options))
    else:
        shelf.add(Sheet(PurePath(source.name).name or "Loaded data", "loaded", source))
    sheet = shelf.sheet(lesson)
    sheet.chosen = dict(values)
    sheet.suggested.setdefault(lesson.name, {})
    place.tour = None
    if position is not None:  # a jump scrolls to the player, and away from an exercise's tasks
        place.go(position, tuple(map(tuple, opened))[-_MOST_OPENED:])


def current_theme() -> Theme:
    return DARK if st.context.theme.type == "dark" else LIGHT
