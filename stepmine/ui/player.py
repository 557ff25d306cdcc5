"""The player as a Streamlit component. Stepping happens in the browser, with no rerun."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from uuid import uuid4

import streamlit as st

from stepmine.lessons.run import AnyRun
from stepmine.player import assets
from stepmine.player.packing import pack_tour
from stepmine.player.position import Position
from stepmine.player.windows import first_window
from stepmine.ui.routes import ticket_for

_KEY = "player"
_VIEW = "player_view"

_component = st.components.v2.component(
    "stepmine_player", html=assets.markup(), css=assets.stylesheet(), js=assets.script("app.js")
)


@dataclass(frozen=True)
class _View:
    """The time between two moves made by the page. Messages from an earlier one are ignored."""

    name: str = ""
    reel: str = ""
    jump: int = 0
    start: Position = field(default_factory=Position)


def show_player(
    run: AnyRun,
    run_key: str,
    start: Position,
    jump: int,
    *,
    tour: bool,
    on_step_into: Callable[[int], None],
    on_tour: Callable[[], None],
    address: Mapping[str, str],
) -> None:
    """Show a run, moving to `start` whenever `run_key`, `tour` or `jump` changes."""
    reel = f"{run.lesson.name} {run_key} {tour}"
    view = _view()
    if (view.reel, view.jump) != (reel, jump):
        view = st.session_state[_VIEW] = _View(uuid4().hex, reel, jump, start)
    header = {
        "reel": reel,
        "view": view.name,
        "jump": jump,
        "start": vars(position()),
        "address": dict(address),
        "ticket": ticket_for(run),
    }
    packed = pack_tour(run) if tour else first_window(run, view.start.step)
    told = _component(
        key=_KEY,
        data=json.dumps(header).encode() + b"\n" + packed,
        on_tour_change=on_tour,
        # Streamlit passes on only the messages that have a callback.
        on_into_change=lambda: None,
        on_position_change=lambda: None,
        on_expired_change=lambda: None,  # the rerun itself makes the run, and its ticket, anew
    )
    # Not in a callback: Streamlit never lets go of those, and this one holds the run.
    if told["into"] and told["into"]["view"] == view.name:
        on_step_into(told["into"]["step"])
        st.rerun()


def position() -> Position:
    """Where the user is. The player says so when they turn to the settings or to Export."""
    view, told = _view(), st.session_state.get(_KEY, {}).get("position")
    if told and told["view"] == view.name:
        return Position(told["step"], told["size"])
    return view.start


def _view() -> _View:
    view: _View = st.session_state.get(_VIEW, _View())
    return view
