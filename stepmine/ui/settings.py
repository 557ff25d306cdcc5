"""The settings part of the sidebar, made from what a lesson declares."""

from collections.abc import Collection
from contextlib import suppress

import streamlit as st

from mining.datasets import Dataset
from mining.errors import MiningError
from stepmine import work
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.settings import Setting, Values
from stepmine.ui import jobs
from stepmine.ui.data import is_short
from stepmine.ui.place import leave_tour
from stepmine.ui.shelf import Sheet
from stepmine.ui.widgets import bound


def choose_settings(
    lesson: AnyLesson, sheet: Sheet, data: Dataset, only: Collection[str] | None = None
) -> Values:
    """Draw the settings that apply, or `only` those named, and return the value of each one."""
    if lesson.name not in sheet.suggested:
        sheet.suggested[lesson.name] = jobs.compute(
            work.suggestion,
            lesson,
            data,
            key=(lesson.name, sheet.source.key),
            quick=is_short(sheet.source),
            label="Choosing settings that suit the data",
        )
    values = sheet.values(lesson)
    shown = [
        setting
        for setting in lesson.settings
        if setting.in_app and (only is None or setting.name in only)
        if setting.applies(data, values) or _was_typed(setting, sheet)
    ]
    advanced = [setting for setting in shown if setting.is_advanced(data, values)]
    with st.sidebar.container(key="settings"):
        for setting in shown:
            if setting not in advanced:
                _widget(lesson, sheet, setting, values[setting.name], data)
        if advanced:
            # A setting that changes the result must not hide.
            in_force = any(values[setting.name] != setting.default for setting in advanced)
            with st.expander("More settings", expanded=in_force):
                for setting in advanced:
                    _widget(lesson, sheet, setting, values[setting.name], data)
    return values


def _was_typed(setting: Setting, sheet: Sheet) -> bool:
    """Typed text is checked even where it does not apply, so its box must stay within reach."""
    is_text = isinstance(setting.default, str) and not setting.choices
    return is_text and sheet.chosen.get(setting.name, setting.default) != setting.default


def _widget(
    lesson: AnyLesson, sheet: Sheet, setting: Setting, value: str | bool, data: Dataset
) -> None:
    def choose(chosen: str | bool) -> None:
        leave_tour(lesson)
        sheet.chosen[setting.name] = chosen.strip() if isinstance(chosen, str) else chosen

    common = {"help": setting.help, **bound(f"setting-{lesson.name}-{setting.name}", value, choose)}
    if isinstance(setting.default, bool):
        st.toggle(setting.label, bool(value), **common)
    elif choices := list(setting.choices):
        index, label_of = choices.index(str(value)), setting.choices.__getitem__
        st.selectbox(setting.label, choices, index, label_of, filter_mode=None, **common)
    else:
        with st.container(gap="xxsmall"):
            st.text_input(setting.label, str(value), autocomplete="off", **common)
            with suppress(MiningError):  # the run reports it, in place of the player
                if echo := setting.echo(data, str(value)):
                    st.text(f"= {echo}")
