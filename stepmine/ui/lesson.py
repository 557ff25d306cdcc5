"""The one page that serves every lesson."""

import time
from dataclasses import replace

import streamlit as st

from mining.errors import MiningError
from stepmine import lessons
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.run import AnyRun
from stepmine.lessons.settings import Values
from stepmine.player.position import Position
from stepmine.ui import share, site
from stepmine.ui.data import Loaded, choose_data
from stepmine.ui.desk import Desk
from stepmine.ui.messages import errors_shown, show_message
from stepmine.ui.place import Place, leave_tour, place_in, start_tour
from stepmine.ui.player import position, show_player
from stepmine.ui.runs import problem_of, run_of
from stepmine.ui.settings import choose_settings
from stepmine.ui.shelf import shelf_of

_LONGEST_STEP_NUMBER = 9  # digits
_HEAD_START = 0.08  # seconds; a browser paints a new picture later if the charts come with it


def lesson_page(name: str) -> None:
    lesson = lessons.load(name)
    place = place_in(lesson)
    st.session_state["lesson"] = name  # for the Compare page
    # Everything above the player has one container, so the player keeps its place in the page.
    with st.container(key="above"):
        st.html(f'<h1 class="unseen">{lesson.title}</h1>')
        with errors_shown("warning"):
            if site.just_arrived():
                _follow_address(lesson, place)
            share.incoming_link(lesson)
        desk = _prepare(lesson, place)
    if desk:
        _show_player(desk, place)
        if st.session_state.get("shown") != desk.key:
            st.session_state["shown"] = desk.key
            time.sleep(_HEAD_START)
    else:
        st.empty()  # in the player's place, so that the tabs keep theirs
    _show_tabs(desk)


def _follow_address(lesson: AnyLesson, place: Place) -> None:
    """Open what `?example=NAME&step=N` or `?tour=1` asks for."""
    address = st.query_params
    step = address.get("step", "")
    start = Position(int(step) if step.isdecimal() and len(step) < _LONGEST_STEP_NUMBER else 0)
    place.tour = None
    place.go(Position(0))  # in case the example is unknown
    if "tour" in address:
        start_tour(lesson)
    elif "example" in address:
        shelf_of(lesson.kind).pick_example(lesson, lesson.example(address["example"]))
    place.go(start)


def _prepare(lesson: AnyLesson, place: Place) -> Desk | None:
    """Draw the sidebar and make the run. If there is none, the page says why."""
    loaded = choose_data(lesson, place.tour)
    if loaded is None:
        return None
    with st.container(key="suggesting"):
        values = choose_settings(lesson, loaded.sheet, loaded.data)
    _note_changes(place, lesson, loaded, values)
    while True:
        try:
            # While a step is being opened, the picture is still true and stays in view.
            with st.container(key=f"opening-{len(place.opened)}" if place.goal else "running"):
                run, quick = run_of(lesson, loaded, values, place.opened)
            break
        except MiningError as error:
            show_message(error)
            if place.goal is None:
                return None
            place.opened, place.goal = place.opened[:-1], None  # go on with the run before
    if place.goal is not None:
        place.start, place.goal = _inside(run, run.index_of(place.goal)), None
    return Desk(run, loaded.source, place.opened, place.problem, quick, place.tour is not None)


def _note_changes(place: Place, lesson: AnyLesson, loaded: Loaded, values: Values) -> None:
    """New data or settings start at the first step. A new view of the same steps stays put."""
    views = {setting.name: "" for setting in lesson.settings if setting.display_only}
    problem = problem_of(lesson, loaded, values)
    steps = problem_of(lesson, loaded, {**values, **views})
    if place.problem not in ("", problem):
        if steps == place.steps:
            place.start = position()
        else:
            place.start, place.opened, place.goal = Position(0), (), None
    place.problem, place.steps = problem, steps


def _inside(run: AnyRun, index: int) -> Position:
    """At this step, with the coarsest step size that shows some of its sub-steps."""
    depth, sizes = run.steps[index].depth, []
    for later in range(index + 1, len(run.steps)):
        if run.steps[later].depth <= depth:
            break
        sizes.append(run.size(later))
    return Position(index, max(run.size(index), min(sizes, default=0)))


def _show_player(desk: Desk, place: Place) -> None:
    lesson = desk.run.lesson

    def switch_tour() -> None:
        if not place.tour:
            start_tour(lesson)
            place.go(Position(0))
        elif shelf_of(lesson.kind).in_use:  # back to the user's own data
            place.tour = None
            place.go(Position(0))
        else:
            leave_tour(lesson)
            place.go(Position(position().step))

    address = {"example": desk.source.example} if desk.source.example else {}
    last = len(desk.run.steps) - 1
    show_player(
        desk.run,
        desk.key,
        replace(place.start, step=min(place.start.step, last)),
        place.jumps,
        tour=desk.tour,
        on_step_into=desk.step_into,
        on_tour=switch_tour,
        address={"tour": "1"} if desk.tour else address,
    )


def _show_tabs(desk: Desk | None) -> None:
    results, practice, _ = tabs = st.tabs(
        ["Results", "Practice", "Export"], key="below", on_change="rerun"
    )
    # Only the open tab is run, or even imported: the first picture should not wait for the rest.
    with next(tab for tab in tabs if tab.open), errors_shown():
        if desk is None:
            st.caption("This comes back when the lesson can run. Anything you typed here is kept.")
        elif results.open:
            from stepmine.ui.results import show_results

            show_results(desk)
        elif practice.open:
            from stepmine.ui.practice import show_practice

            show_practice(desk)
        else:
            from stepmine.ui.export import show_export

            show_export(desk)
