"""The player as a Streamlit component. Stepping happens in the browser, with no rerun."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import streamlit as st

from stepmine.lessons.run import AnyRun
from stepmine.player import assets
from stepmine.player.packing import pack_tour
from stepmine.player.position import Position
from stepmine.player.windows import first_window, window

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
    on_tour: Callable[[bool], None],
    address: Mapping[str, str],
) -> None:
    """Show a run, moving to `start` whenever `run_key` or `jump` changes.

    The whole page reruns after `on_step_into` or `on_tour`.
    """
    reel = f"{run.lesson.name} {run_key} {tour}"
    view = _view()
    if (view.reel, view.jump) != (reel, jump):
        view = st.session_state[_VIEW] = _View(uuid4().hex, reel, jump, start)
    # Streamlit dims an element while it reruns, which for the player is at every fetch.
    st.html(f"<style>.st-key-{_KEY}{{opacity:1!important}}</style>")

    @st.fragment
    def serve_frames() -> None:
        request = _heard("request")
        if tour:
            packed = pack_tour(run)
        elif request:
            packed = window(run, request["steps"], bool(request["questions"]))
        else:
            packed = first_window(run, view.start.step)
        header = {
            "reel": reel,
            "view": view.name,
            "jump": jump,
            "start": vars(position()),
            "address": dict(address),
            "answers": request.get("serial"),
            "fonts": assets.font_faces() if request.get("fonts") else "",  # once for each tab
        }
        events = _component(
            key=_KEY,
            data=json.dumps(header).encode() + b"\n" + packed,
            on_request_change=_declared,
            on_position_change=_declared,
            on_into_change=_declared,
            on_tour_change=_declared,
            on_page_change=_declared,
        )
        if events["into"] is not None and events["into"]["view"] == view.name:
            on_step_into(events["into"]["step"])
            st.rerun()
        if events["tour"] is not None:
            on_tour(not tour)
            st.rerun()
        if events["page"] is not None:
            st.rerun()

    serve_frames()


def position() -> Position:
    """Where the user is. The player says so as soon as they turn to anything else on the page."""
    told = _heard("position")
    return Position(told["step"], told["size"]) if told else _view().start


def _view() -> _View:
    view: _View = st.session_state.get(_VIEW, _View())
    return view


def _heard(kind: str) -> Mapping[str, Any]:
    """The player's latest message of one kind in this view."""
    message: Mapping[str, Any] = st.session_state.get(_KEY, {}).get(kind) or {}
    return message if message.get("view") == _view().name else {}


def _declared() -> None:
    """Streamlit passes on only the messages that have a callback."""
