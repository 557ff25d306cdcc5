"""Widgets whose value outlives them: it is kept on the shelf, or for the session."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import streamlit as st

T = TypeVar("T")


def choose_part(label: str, parts: Mapping[str, T], key: str) -> T:
    """A row of buttons with the parts' titles. The first is chosen until the user picks another."""
    first = next(iter(parts))
    st.session_state.setdefault(key, first)
    title = st.segmented_control(
        label,
        list(parts),
        required=True,
        key=key,
        label_visibility="collapsed",
        persist_state="session",
    )
    return parts[title or first]


class _Binding(NamedTuple):
    edition: int
    value: object
    on_change: Callable[[Any], None]


def bound(name: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The key and callback for a widget that is to show `value`, which is also its default.

    The key stays while the widget agrees, so that it keeps the focus. Otherwise a new widget
    takes its place. Writing to the old one would race with the browser, whose next message
    could bring back the old value as if the user had chosen it.
    """
    edition = st.session_state[name].edition if name in st.session_state else 0
    edition += st.session_state.get(f"{name}-{edition}", value) != value
    # Streamlit never lets go of an old widget's callback, so that must hold no data itself.
    st.session_state[name] = _Binding(edition, value, on_change)
    return {"key": f"{name}-{edition}", "on_change": _pass_on, "args": (name, edition)}


def _pass_on(name: str, edition: int) -> None:
    """Ignore the echoes that a browser still sends from widgets which have left the page."""
    binding, value = st.session_state[name], st.session_state[f"{name}-{edition}"]
    if edition == binding.edition and value != binding.value:
        st.session_state[name] = binding._replace(value=value)
        binding.on_change(value)
