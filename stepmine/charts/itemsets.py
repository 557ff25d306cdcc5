"""Figures of frequent itemsets."""

from heapq import nlargest

import plotly.graph_objects as go

from stepmine.charts.chart import Chart, colour, figure, label
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.baskets.wording import ItemsetRun, full_name

_MOST_BARS = 25


def _supports(run: ItemsetRun, _: str, theme: Theme) -> go.Figure:
    counts, minimum = run.result.counts, run.result.query.min_count
    top = nlargest(_MOST_BARS, run.result.in_order, key=counts.__getitem__)
    part = f" of the {len(top)} commonest itemsets" * (len(top) < len(counts))
    chart = figure(theme, f"Support count{part}", height=130 + 26 * len(top))
    names = [label(full_name(run, itemset)) for itemset in top]
    chart.add_bar(
        x=[counts[itemset] for itemset in top],
        y=list(range(len(top))),
        orientation="h",
        marker_color=colour(theme, Tone.FOCUS),
        customdata=names,
        hovertemplate="%{customdata}: %{x:,}<extra></extra>",
    )
    chart.add_vline(
        minimum,
        line={"color": colour(theme, Tone.WARN), "dash": "dash", "width": 3},
        annotation={"text": f"minimum count {minimum:,}", "yanchor": "bottom"},
    )
    chart.update_xaxes(dtick=1 if counts[top[0]] < 12 else None)
    chart.update_yaxes(
        tickvals=list(range(len(top))), ticktext=names, autorange="reversed", showgrid=False
    )
    return chart.update_yaxes(zeroline=False, ticksuffix=" ")


SUPPORTS = Chart("Supports", _supports)
