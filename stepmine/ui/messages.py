"""Messages that may quote the user's text, which Streamlit's own would read as Markdown."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Literal

import streamlit as st

from mining.errors import MiningError
from stepmine.drawing.text import printable

MessageKind = Literal["error", "warning", "info", "success"]


def show_message(message: Exception | str, kind: MessageKind = "error") -> None:
    text = "\n".join(map(printable, str(message).splitlines()))
    role = "alert" if kind == "error" else "status"
    st.html(
        f'<p class="message {kind}" role="{role}" data-testid="message">{escape(text)}</p>',
    )


@contextmanager
def errors_shown(kind: MessageKind = "error") -> Iterator[None]:
    """An error that the user can mend ends this block with a message, and the page goes on."""
    try:
        yield
    except MiningError as error:
        show_message(error, kind)
