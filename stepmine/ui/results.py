"""The Results tab: the lesson's charts, a sortable table, and the downloads."""

from functools import partial
from typing import Any

import streamlit as st

from mining.results import Result
from stepmine import work
from stepmine.ui import jobs
from stepmine.ui.desk import Desk
from stepmine.ui.figures import MOST_ROWS, show_chart, show_table
from stepmine.ui.messages import errors_shown, show_message
from stepmine.ui.widgets import choose_part

_FILES = {
    "csv": ("CSV", "csv", "text/csv"),
    "json": ("JSON", "json", "application/json"),
    "spmf": ("SPMF", "txt", "text/plain"),
}
_ROOM_BESIDE_CHART, _NUMBER_WIDTH, _PADDING = 66, 6, 3  # in characters, on a 1280 px screen

_Columns = dict[str, list[object]]


def show_results(desk: Desk) -> None:
    result = desk.run.result
    for notice in result.notices:
        show_message(notice, "info")
    if not len(result):
        show_message(result.why_empty(), "warning")
        return
    with st.container(key="summary", horizontal=True, vertical_alignment="center"):
        st.text(result.summary(), width="stretch")
        with st.container(horizontal=True, width="content"):  # so that they wrap together
            _downloads(desk)
    table = jobs.compute(
        work.result_table, result, key=desk.problem, quick=desk.quick, label="Making the table"
    )
    first, last = table[:MOST_ROWS].to_pydict(), table[-MOST_ROWS:].to_pydict()
    sample = {name: first[name] + last[name] for name in first}
    if _is_wide(sample):
        for_table, for_chart = st.container(), st.container()
    else:
        for_chart, for_table = st.columns([11, 9], gap="medium")
    with for_table:  # when it is lazy, the server sorts, and sends only the rows in view
        formats = _formats(sample)
        show_table(table, len(table), "The result as a table", lazy=True, column_config=formats)
    with for_chart:
        _chart(desk)


def _downloads(desk: Desk) -> None:
    result = desk.run.result
    for form, (label, ending, mime) in _FILES.items():
        if form != "spmf" or type(result).spmf_lines is not Result.spmf_lines:
            st.download_button(
                label,
                partial(_file, result, form, desk.quick),  # called only on a click
                f"{desk.run.lesson.name}.{ending}",
                mime,
                key=f"download-{form}",
                on_click="ignore",
                icon=":material/download:",
                size="small",
            )


def _file(result: Result, form: str, quick: bool) -> bytes:
    if quick:
        return work.result_file(result, form)
    return jobs.POOL.submit(work.result_file, result, form).result()


def _is_wide(sample: _Columns) -> bool:
    """Would its last columns be out of sight beside the chart?"""
    widths = (
        max(len(name), *(len(cell) if isinstance(cell, str) else _NUMBER_WIDTH for cell in cells))
        for name, cells in sample.items()
    )
    return sum(width + _PADDING for width in widths) > _ROOM_BESIDE_CHART


def _formats(sample: _Columns) -> dict[str, Any]:
    """Streamlit would write a number such as 1e-30 with all of its zeros."""
    return {
        name: st.column_config.NumberColumn(format="%.1e")
        for name, cells in sample.items()
        if any(isinstance(cell, float) and 0 < cell < 1e-6 for cell in cells)
    }


def _chart(desk: Desk) -> None:
    run, name = desk.run, desk.run.lesson.name
    charts = {chart.title: number for number, chart in enumerate(run.lesson.charts)}
    number = choose_part("Chart", charts, f"chart-{name}") if len(charts) > 1 else 0
    chart, given = run.lesson.charts[number], ""
    compute = partial(jobs.compute, quick=desk.quick, label="Drawing the chart")
    with errors_shown("warning"):
        if chart.options:
            options = compute(work.chart_options, run, number, key=(desk.problem, number))
            given = st.selectbox(chart.ask, options, key=f"pick-{name}-{number}") or ""
        elif chart.ask:
            given = st.text_input(chart.ask, key=f"ask-{name}-{number}", persist_state="session")
        key = (desk.problem, number, given, desk.theme.page)
        figure = compute(work.chart_figure, run, number, given, desk.theme, key=key)
        show_chart(figure, chart.title)
