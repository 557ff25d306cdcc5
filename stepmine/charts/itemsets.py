"""Figures of frequent itemsets."""

import plotly.graph_objects as go

from stepmine.charts.chart import Chart
from stepmine.charts.supports import support_bars
from stepmine.drawing.theme import Theme
from stepmine.lessons.baskets.wording import ItemsetRun, full_name


def _supports(run: ItemsetRun, _: str, theme: Theme) -> go.Figure:
    return support_bars(run.result, lambda itemset: full_name(run, itemset), "itemsets", theme)


SUPPORTS = Chart("Supports", _supports)
