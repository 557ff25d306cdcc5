"""Figures of Apriori-T's work and result."""

import plotly.graph_objects as go

from stepmine.charts.chart import Chart, colour, figure, whole_ticks
from stepmine.charts.itemsets import SUPPORTS
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.apriori_t.lookup import levels, survivors
from stepmine.lessons.baskets.wording import ItemsetRun


def _per_level(run: ItemsetRun, _: str, theme: Theme) -> go.Figure:
    every = levels(run).values()
    bars = {
        ("Generated", Tone.PLAIN, ""): [len(level) for level in every],
        ("X-checked out", Tone.BAD, "x"): [int(level.refused.sum()) for level in every],
        ("Counted", Tone.FOCUS, "/"): [level.admitted() for level in every],
        ("Frequent", Tone.GOOD, ""): [len(survivors(run, level.size)) for level in every],
    }
    chart = figure(theme, "Level", "Itemsets")
    for (name, tone, hatching), heights in bars.items():
        chart.add_bar(
            name=name,
            x=list(levels(run)),
            y=heights,
            marker={"color": colour(theme, tone), "pattern": {"shape": hatching}},
            texttemplate="%{y}" if len(every) <= 5 and max(map(len, every)) < 100 else "",
            textposition="outside",
            cliponaxis=False,
            hovertemplate="%{y:,}",
        )
    chart.update_yaxes(dtick=whole_ticks(max(map(len, every))))
    return chart.update_xaxes(dtick=1, showgrid=False).update_layout(hovermode="x unified")


CHARTS = (Chart("Candidates by level", _per_level), SUPPORTS)
