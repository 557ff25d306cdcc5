"""Widgets that show a value which is kept elsewhere, such as on the shelf."""

from collections.abc import Callable
from typing import Any, NamedTuple

import streamlit as st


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
