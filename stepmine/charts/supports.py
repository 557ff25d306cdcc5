"""The commonest itemsets or patterns as bars, against the minimum count."""

from collections.abc import Callable, Mapping
from heapq import nlargest
from typing import Any

import plotly.graph_objects as go

from mining.results.itemsets import Itemsets
from mining.results.patterns import Patterns
from stepmine.charts.chart import colour, figure, label, minimum_line, name_rows, whole_ticks
from stepmine.drawing.theme import Theme, Tone

_MOST_BARS = 25


def support_bars(
    result: Itemsets | Patterns, name: Callable[[Any], str], plural: str, theme: Theme
) -> go.Figure:
    counts: Mapping[Any, int] = result.counts
    minimum = result.query.min_count
    top = nlargest(_MOST_BARS, result.in_order, key=counts.__getitem__)
    part = f" of the {len(top)} commonest {plural}" * (len(top) < len(counts))
    chart = figure(theme, f"Support count{part}", height=130 + 26 * len(top))
    names = [label(name(pattern)) for pattern in top]
    chart.add_bar(
        x=[counts[pattern] for pattern in top],
        y=list(range(len(top))),
        orientation="h",
        marker={
            "color": theme.tones[Tone.FOCUS].fill,
            "line": {"color": colour(theme, Tone.FOCUS), "width": 1.5},
        },
        showlegend=False,
        customdata=names,
        hovertemplate="%{customdata}: %{x:,}<extra></extra>",
    )
    chart.add_vline(minimum, **minimum_line(theme, f"minimum count {minimum:,}"))
    chart.update_xaxes(dtick=whole_ticks(counts[top[0]]))
    return name_rows(chart, names)
