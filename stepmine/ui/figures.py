"""Charts and tables, shown the same way on every page."""

from typing import TYPE_CHECKING, Any

import streamlit as st

if TYPE_CHECKING:
    import plotly.graph_objects as go

MOST_ROWS = 12  # in view at once
_ROW_HEIGHT = 35


def show_chart(figure: "go.Figure", alt: str) -> None:
    # The hidden tool bar also has a button that would upload the chart to Plotly's cloud.
    st.plotly_chart(figure, theme=None, config={"displayModeBar": False}, alt=alt)


def show_table(table: Any, rows: int, alt: str, **options: Any) -> None:
    height = _ROW_HEIGHT * (min(rows, MOST_ROWS) + 1) + 3
    st.dataframe(table, height=height, hide_index=True, alt=alt, **options)
