"""Where a session stands in each lesson: the step, what was stepped into, and the tour."""

from dataclasses import dataclass, field

import streamlit as st

from mining.trace import Address
from stepmine.lessons.lesson import AnyLesson
from stepmine.player.position import Position
from stepmine.ui.shelf import Sheet, shelf_of


@dataclass
class Place:
    """Where a lesson's player is to go, and what has been stepped into."""

    problem: str = ""  # the data and settings that the rest belongs to; empty fits any
    steps: str = ""  # the same, less the settings that change only the pictures
    opened: tuple[Address, ...] = ()
    start: Position = field(default_factory=Position)
    goal: Address | None = None  # becomes `start` once the run that holds it is there
    jumps: int = 0
    tour: Sheet | None = None  # the tour's example, while the tour is on

    def go(self, start: Position, opened: tuple[Address, ...] = (), problem: str = "") -> None:
        self.problem, self.opened, self.start, self.goal = problem, opened, start, None
        self.jumps += 1


def place_in(lesson: AnyLesson) -> Place:
    place: Place = st.session_state.setdefault(f"place-{lesson.name}", Place())
    return place


def leave_tour(lesson: AnyLesson) -> None:
    """End the tour, if it is on, and stay with its example."""
    shelf, place = shelf_of(lesson.kind), place_in(lesson)
    if place.tour:
        shelf.in_use, shelf.examples[lesson.name], place.tour = None, place.tour, None


def start_tour(lesson: AnyLesson) -> None:
    """The tour has a sheet of its own, so the user's data is there when it ends."""
    place_in(lesson).tour = Sheet.of_example(lesson, lesson.example(lesson.tour.example))
