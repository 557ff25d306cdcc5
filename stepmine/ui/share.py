"""Makes a link to the screen when the user asks for one, and opens a link that they follow."""

import streamlit as st

from mining.errors import InputError
from stepmine.export.link import LONGEST_ADDRESS, PREFIX, Screen, from_link, to_link
from stepmine.lessons.lesson import AnyLesson
from stepmine.player import assets
from stepmine.ui.desk import Desk, load
from stepmine.ui.player import position

_KEY = "incoming_link"
_FOLLOWED = "followed_link"

_reader = st.components.v2.component("stepmine_link", js=assets.script("link.js"))


def show_share(desk: Desk) -> None:
    holds = (
        "names this example" if desk.source.example else "holds all of your data, as you gave it"
    )
    st.caption(
        f"A link opens this step with these settings. It {holds}, and the server stores nothing."
    )
    if st.button("Make a link"):
        here = position()
        screen = Screen(desk.run.lesson, desk.source, desk.run.values, desk.opened, here)
        link = to_link(screen, st.context.url or f"/{desk.run.lesson.name}")
        st.code(link, language=None, wrap_lines=True, height=110)
        st.caption(
            f"It opens step {here.step + 1:,}. For another Stepmine server, change the part "
            f"before `/{desk.run.lesson.name}`."
        )


def incoming_link(lesson: AnyLesson) -> None:
    """Load the link in the address, once. Call this before the sidebar is drawn."""
    limits = {"prefix": PREFIX, "longest": LONGEST_ADDRESS}
    link = _reader(key=_KEY, data=limits, on_link_change=lambda: None).get("link")
    if not link or link["at"] == st.session_state.get(_FOLLOWED):
        return
    st.session_state[_FOLLOWED] = link["at"]
    screen = from_link(link["text"])
    if screen.lesson is not lesson:
        raise InputError(
            f"This link is for the lesson “{screen.lesson.title}”. "
            f"Put /{screen.lesson.name} before the # in its address."
        )
    load(lesson, screen.source, screen.values, screen.opened, screen.position)
