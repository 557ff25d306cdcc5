"""Widgets that show a value which is kept elsewhere, such as on the shelf."""

from collections.abc import Callable
from typing import Any

import streamlit as st


def bound(name: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The key and callback for a widget that is to show `value`, which is also its default.

    The key stays while the widget agrees, so that it keeps the focus. Otherwise a new widget
    takes its place. Writing to the old one would race with the browser, whose next message
    could bring back the old value as if the user had chosen it.
    """
    edition, _ = st.session_state.get(name, (0, None))
    edition += st.session_state.get(f"{name}-{edition}", value) != value
    # Streamlit never lets go of an old widget's callback, so that must hold no data itself.
    st.session_state[name] = edition, on_change
    key = f"{name}-{edition}"
    return {"key": key, "on_change": _pass_on, "args": (name, key)}


def _pass_on(name: str, key: str) -> None:
    _, on_change = st.session_state[name]
    on_change(st.session_state[key])
