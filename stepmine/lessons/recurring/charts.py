"""The result as lanes: one for each run or schedule, and the leftovers apart."""

from collections.abc import Sequence

import plotly.graph_objects as go

from mining.results.recurrences import Recurrence
from stepmine.charts.chart import Chart, colour, figure, label, name_rows
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.recurring.wording import EventRun

_MOST_LANES = 30
_MOST_POINTS = 400  # in a lane


def _thinned(values: Sequence[object]) -> list[object]:
    return [*values[: -1 : len(values) // _MOST_POINTS + 1], values[-1]]


def _name(found: Recurrence) -> str:
    if not found.schedule:
        return f"width {found.step}, {len(found.values):,} values"
    return f"{label(found.payee, 20)}{'<br>' * bool(found.payee)}{found.schedule}"


def _lanes(run: EventRun, _: str, theme: Theme) -> go.Figure:
    result = run.result
    shown = result[:_MOST_LANES]
    part = f" (the first {len(shown)} of {result.summary()})" * (len(shown) < len(result))
    title = "Date" if run.data.dated else "Day"
    chart = figure(theme, title + part, height=170 + (46 if run.data.payees else 34) * len(shown))
    good, names = colour(theme, Tone.GOOD), [_name(found) for found in shown]

    def add(name: str, x: Sequence[object], y: Sequence[int | None], **look: object) -> None:
        chart.add_scatter(name=name, x=x, y=y, hovertemplate="%{x}<extra></extra>", **look)

    points = [
        (value, lane)
        for lane, found in enumerate(shown)
        for value in (*_thinned(found.values), None)
    ]
    x, y = zip(*points, strict=True)
    add("recurring", x, y, mode="lines+markers", marker={"color": good, "size": 10})
    if result.query.mode == "calendar":
        hollow = {"color": good, "size": 11, "symbol": "circle-open", "line_width": 2}
        due = [found.next_due for found in shown]
        add("next due", due, list(range(len(shown))), mode="markers", marker=hollow)
    if result.leftover:
        left = _thinned([run.data.values[index] for index in result.leftover])
        cross = {"color": colour(theme, Tone.WARN), "size": 8, "symbol": "x"}
        add("left over", left, [len(shown)] * len(left), mode="markers", marker=cross)
        names.append(f"{len(result.leftover):,} left over")
    chart.update_xaxes(zeroline=False)
    return name_rows(chart, names)


CHARTS = (Chart("Lanes", _lanes),)
