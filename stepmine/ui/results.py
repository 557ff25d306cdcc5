"""The Results tab: the lesson's charts beside a sortable table, and the downloads."""

from functools import partial

import streamlit as st

from mining.errors import MiningError
from mining.results import Result
from stepmine import work
from stepmine.ui import jobs
from stepmine.ui.desk import Desk
from stepmine.ui.messages import show_message

_FILES = {
    "csv": ("CSV", "csv", "text/csv"),
    "json": ("JSON", "json", "application/json"),
    "spmf": ("SPMF", "txt", "text/plain"),
}
_ROW_HEIGHT, _MOST_ROWS = 35, 12


def show_results(desk: Desk) -> None:
    result = desk.run.result
    for notice in result.notices:
        show_message(notice, "info")
    if not len(result):
        show_message(result.why_empty(), "warning")
        return
    with st.container(key="summary", horizontal=True, vertical_alignment="center"):
        st.text(result.summary(), width="stretch")
        _downloads(desk)
    charts, table = st.columns([11, 9], gap="medium")
    with table:
        _table(desk)
    with charts:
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


def _table(desk: Desk) -> None:
    table = jobs.compute(
        work.result_table,
        desk.run.result,
        key=desk.problem,
        quick=desk.quick,
        label="Making the table",
    )
    st.dataframe(
        table,
        height=_ROW_HEIGHT * (min(len(table), _MOST_ROWS) + 1) + 3,
        hide_index=True,
        lazy=True,  # the server sorts, and sends only the rows in view
        alt="The result as a table",
    )


def _chart(desk: Desk) -> None:
    run, name = desk.run, desk.run.lesson.name
    charts, number = run.lesson.charts, 0
    if len(charts) > 1:
        number = st.segmented_control(
            "Chart",
            range(len(charts)),
            default=0,
            required=True,
            format_func=lambda number: charts[number].title,
            key=f"chart-{name}",
            label_visibility="collapsed",
            persist_state="session",
        )
    chart, given = charts[number], ""
    compute = partial(jobs.compute, quick=desk.quick, label="Drawing the chart")
    try:
        if chart.options:
            options = compute(work.chart_options, run, number, key=(desk.problem, number))
            given = st.selectbox(chart.ask, options, key=f"pick-{name}-{number}") or ""
        elif chart.ask:
            given = st.text_input(chart.ask, key=f"ask-{name}-{number}", persist_state="session")
        key = (desk.problem, number, given, desk.theme.page)
        figure = compute(work.chart_figure, run, number, given, desk.theme, key=key)
    except MiningError as error:
        show_message(error, "warning")
        return
    # The hidden tool bar also has a button that would upload the chart to Plotly's cloud.
    st.plotly_chart(figure, theme=None, config={"displayModeBar": False}, alt=chart.title)
