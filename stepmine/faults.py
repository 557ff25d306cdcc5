"""Faults in our own code, reported without the users' text that they may quote."""

import logging
import traceback
from typing import Any

APOLOGY = (
    "Stepmine met a fault of its own here. Your data is still in place: "
    "try another setting or another step."
)


def describe(error: BaseException) -> str:
    """Where an exception came from, and its type. Its message could hold an item or a payee."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    about_code = f": {error}" if isinstance(error, ImportError | SyntaxError | NameError) else ""
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}{about_code}"


def keep_messages_out_of_logs() -> None:
    """Have every logger in this process, Streamlit's included, log exceptions by `describe`."""

    def record(*arguments: Any, **named: Any) -> logging.LogRecord:
        made = logging.LogRecord(*arguments, **named)
        if made.exc_info and (error := made.exc_info[1]):
            made.exc_info, made.exc_text = None, describe(error)
        return made

    logging.setLogRecordFactory(record)
