"""The data part of the sidebar: pick an example, edit it, paste or upload, and see the reading."""

from dataclasses import dataclass

import streamlit as st

from mining.datasets import Dataset
from mining.errors import MiningError
from mining.reading import AmbiguousInputError
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.source import Source
from stepmine.ui import jobs
from stepmine.ui.messages import show_message
from stepmine.ui.place import leave_tour, place_in
from stepmine.ui.reading import ask_reading, rescue_reading, show_reading
from stepmine.ui.shelf import Sheet, shelf_of
from stepmine.ui.uploads import offer_upload
from stepmine.ui.widgets import bound
from stepmine.workers import UnfinishedError

_READ_IN_PLACE = 20_000  # bytes
_RUN_IN_PLACE = 4_000
_EDITABLE = 20_000  # the box travels to the server with every click
_NOT_EDITABLE = "This file cannot be edited here. You can paste other data."


@dataclass(frozen=True)
class Loaded:
    sheet: Sheet
    source: Source
    data: Dataset

    @property
    def small(self) -> bool:
        """Is it worth trying to mine without a worker?"""
        return bool(self.source.example) or is_short(self.source, _RUN_IN_PLACE)


def choose_data(lesson: AnyLesson, touring: Sheet | None = None) -> Loaded | None:
    """Draw the sidebar and read the data. If it cannot be read, say why and return None."""
    sheet = touring or shelf_of(lesson.kind).sheet(lesson)
    with st.sidebar:
        _picker(lesson, sheet)
        _editor(lesson, sheet)
        offer_upload(lesson)
        reading = st.container(key="reading", gap="xsmall")
    source, data = sheet.source, None
    if sheet.origin == "typed" and not source.content.strip():
        show_message("In the sidebar, type some data, upload a file or pick an example.", "info")
        return None
    key, options = f"reading-{source.digest}", dict(source.options)
    with st.container(key="reading-file"):
        try:
            data = jobs.compute(
                Source.read,
                source,
                lesson.kind,
                key=(source.key, lesson.kind),
                quick=is_short(source),
                label="Reading the data",
            )
        except AmbiguousInputError as question:
            if (answer := ask_reading(question, key)) is not None:
                options[question.option] = answer
        except MiningError as error:
            show_message(error)
            if options or not isinstance(error, UnfinishedError):
                with reading:
                    options = rescue_reading(lesson.kind, options, key)
        else:
            with reading:
                options = show_reading(data, options, key)
            if data.reading.part:
                show_message(f"Only a part of the data is in use: {data.reading.part}.", "warning")
    if options != source.options:
        leave_tour(lesson)
        sheet.read_with(options)
        st.rerun()
    return None if data is None else Loaded(sheet, source, data)


def is_short(source: Source, limit: int = _READ_IN_PLACE) -> bool:
    """A workbook never counts as short, since it may unpack to any size."""
    return len(source.content) <= limit and source.content[:2] != b"PK"


def _picker(lesson: AnyLesson, sheet: Sheet) -> None:
    shelf = shelf_of(lesson.kind)
    own = {f"Yours: {mine.title}": mine for mine in shelf.own}
    examples = {example.title: example for example in lesson.examples}
    titles = [*own, *examples]
    current = sheet.title if sheet.origin == "example" else f"Yours: {sheet.title}"

    def pick(title: str) -> None:
        place_in(lesson).tour = None
        if title in own:
            shelf.in_use = own[title]
        elif title in examples:
            shelf.pick_example(lesson, examples[title])

    binding = bound(f"data-{lesson.name}", current, pick)
    st.selectbox("Data", titles, titles.index(current), filter_mode=None, **binding)
    with st.container(key="point"):
        if sheet.point:
            st.text(sheet.point)


def _editor(lesson: AnyLesson, sheet: Sheet) -> None:
    text = _editable_text(sheet)

    def type_over(typed: str) -> None:
        place_in(lesson).tour = None
        shelf_of(lesson.kind).type_over(sheet, text, typed)

    st.text_area(
        "Edit it, or paste your own",
        text,
        height=min(max(2, text.count("\n") + 1), 6) * 20 + 54,
        placeholder=_NOT_EDITABLE if sheet.source.content and not text else "Paste or type here.",
        **bound(f"text-{lesson.name}", text, type_over),
    )


def _editable_text(sheet: Sheet) -> str:
    """All that was typed, and any file that is short plain text."""
    content = sheet.source.content
    if isinstance(content, str):
        return content if sheet.origin == "typed" or len(content) <= _EDITABLE else ""
    if len(content) > _EDITABLE or b"\0" in content:
        return ""
    try:
        return content.decode(sheet.source.options.get("encoding", "utf-8-sig"))
    except (UnicodeError, LookupError):
        return ""
