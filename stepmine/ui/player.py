"""The player as a Streamlit component. Stepping happens in the browser, with no rerun."""

import json
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from stepmine.lessons.run import AnyRun
from stepmine.player import assets
from stepmine.player.packing import pack_tour
from stepmine.player.position import Position
from stepmine.player.windows import first_window, window

_KEY = "player"
_SENT_TO = "player_sent_to"  # the latest view, and where it starts

_component = st.components.v2.component(
    "stepmine_player", html=assets.markup(), css=assets.stylesheet(), js=assets.script("app.js")
)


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
    view = f"{reel} {jump}"
    st.session_state[_SENT_TO] = view, start
    # Streamlit dims an element while it reruns, which for the player is at every fetch.
    st.html(f"<style>{assets.font_faces()}.st-key-{_KEY}{{opacity:1!important}}</style>")

    @st.fragment
    def serve_frames() -> None:
        request = _heard("request", view)
        if tour:
            packed = pack_tour(run)
        elif request:
            packed = window(run, request["steps"], bool(request["questions"]))
        else:
            packed = first_window(run, start)
        header = {
            "reel": reel,
            "view": view,
            "jump": jump,
            "start": vars(position()),
            "address": dict(address),
            "answers": request.get("serial"),
        }
        events = _component(
            key=_KEY,
            data=json.dumps(header).encode() + b"\n" + packed,
            on_request_change=_declared,
            on_position_change=_declared,
            on_into_change=_declared,
            on_tour_change=_declared,
        )
        if events["into"] is not None and events["into"]["view"] == view:
            on_step_into(events["into"]["step"])
            st.rerun()
        if events["tour"] is not None:
            on_tour(not tour)
            st.rerun()

    serve_frames()


def position() -> Position:
    """Where the user is. The player says so as soon as they turn to anything else on the page."""
    start: Position
    view, start = st.session_state.get(_SENT_TO, ("", Position()))
    told = _heard("position", view)
    return Position(told["step"], told["size"]) if told else start


def _heard(name: str, view: str) -> Mapping[str, Any]:
    """The player's latest message of one kind, unless it is about an earlier view."""
    message: Mapping[str, Any] = st.session_state.get(_KEY, {}).get(name) or {}
    return message if message.get("view") == view else {}


def _declared() -> None:
    """Streamlit passes on only the messages that have a callback."""
