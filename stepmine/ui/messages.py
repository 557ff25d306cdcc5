"""Messages that may quote the user's text, which Streamlit's own would read as Markdown."""

from html import escape
from typing import Literal

import streamlit as st

from stepmine.drawing.text import printable

MessageKind = Literal["error", "warning", "info", "success"]


def show_message(message: Exception | str, kind: MessageKind = "error") -> None:
    text = "\n".join(map(printable, str(message).splitlines()))
    role = "alert" if kind == "error" else "status"
    st.html(
        f'<p class="message {kind}" role="{role}" data-testid="message">{escape(text)}</p>',
    )
