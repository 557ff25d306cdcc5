"""What a lesson's charts declare, and the look that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

import plotly.graph_objects as go

from stepmine.drawing.text import FONT_FAMILY, printable
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.run import AnyRun

_FONTS = f"'{FONT_FAMILY}', 'Source Sans', sans-serif"  # the second is Streamlit's own


@dataclass(frozen=True)
class Chart:
    """One figure of a result that is not empty. It draws a bounded part of a huge one."""

    title: str
    draw: Callable[[AnyRun, str, Theme], go.Figure]  # takes what the user picked or typed
    ask: str = ""  # the label of the one input that it takes, if any
    options: Callable[[AnyRun], Sequence[str]] | None = None  # without them, the input is typed


def label(text: object, longest: int = 48) -> str:
    """Users' text for Plotly, which reads HTML tags and %{…} in labels."""
    plain = printable(str(text))
    shown = plain if len(plain) <= longest else plain[: longest - 1] + "…"
    return escape(shown, quote=False).replace("%", "&#37;").replace("$", "&#36;")


def colour(theme: Theme, tone: Tone) -> str:
    return theme.tones[tone].line


def figure(theme: Theme, x_title: str = "", y_title: str = "", height: int = 400) -> go.Figure:
    """An empty figure in the theme's colours."""
    grid = theme.tones[Tone.MUTED].line
    axis = {"automargin": True, "gridcolor": grid, "zerolinecolor": grid, "linecolor": grid}
    return go.Figure(
        layout={
            "template": "none",
            "height": height,
            "margin": {"l": 10, "r": 10, "t": 40, "b": 10},
            "font": {"family": _FONTS, "size": 15, "color": theme.tones[Tone.PLAIN].ink},
            "paper_bgcolor": theme.page,
            "plot_bgcolor": theme.page,
            "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom", "x": 0},
            "xaxis": {**axis, "title": {"text": x_title, "standoff": 10}},
            "yaxis": {**axis, "title": {"text": y_title, "standoff": 10}},
        }
    )


def name_rows(chart: go.Figure, names: Sequence[str]) -> go.Figure:
    """Name the rows that were drawn at y = 0, 1, 2…, from the top. Pass users' text by `label`."""
    ticks = {"tickvals": list(range(len(names))), "ticktext": names, "ticksuffix": " "}
    return chart.update_yaxes(
        **ticks, range=[len(names) - 0.4, -0.6], showgrid=False, zeroline=False
    )


def whole_ticks(highest: float) -> int | None:
    """The `dtick` of an axis of counts. Left alone, Plotly marks halves on a short one."""
    return 1 if highest < 12 else None


def minimum_line(theme: Theme, name: str) -> dict[str, object]:
    """The look of a threshold, for `add_vline` or `add_hline`. The legend gives its name."""
    line = {"color": colour(theme, Tone.OTHER), "dash": "dash", "width": 3}
    return {"line": line, "name": name, "showlegend": True}
