"""Widgets that show a value which is kept elsewhere, such as on the shelf."""

import streamlit as st


def showing(key: str, value: object) -> str:
    """Make the widget with this key show `value`, and return the key.

    The key stays the same, so the widget keeps the focus. It is written to only when it
    differs, or each run of the page would wipe what is being typed.
    """
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return key
