"""Widgets that show a value which is kept elsewhere, such as on the shelf."""

import streamlit as st


def key_showing(name: str, value: object) -> str:
    """The key for a widget that is to show `value`, which is also its default.

    The key stays while the widget agrees, so that it keeps the focus. Otherwise a new widget
    takes its place. Writing to the old one would race with the browser, whose next message
    could bring back the old value as if the user had chosen it.
    """
    edition = st.session_state.setdefault(f"{name} edition", 0)
    if st.session_state.get(f"{name}-{edition}", value) != value:
        edition = st.session_state[f"{name} edition"] = edition + 1
    return f"{name}-{edition}"
