"""Figures of FP-growth's result."""

from collections import Counter

import plotly.graph_objects as go

from mining.datasets import Itemset
from mining.words import counted
from stepmine.charts.chart import Chart, colour, figure, label
from stepmine.charts.itemsets import SUPPORTS
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.baskets.wording import ItemsetRun, full_name

_MOST_BANDS = 40
_NAMED = 5


def _by_size_and_support(run: ItemsetRun, _: str, theme: Theme) -> go.Figure:
    """A bubble for each size and count. On large data, nearby counts share a bubble."""
    counts, minimum = run.result.counts, run.result.query.min_count
    highest = max(counts.values())
    ratio = (highest / minimum) ** (1 / _MOST_BANDS)
    banded = highest - minimum > _MOST_BANDS
    band_of, start = {}, minimum
    for count in sorted(set(counts.values())):
        start = count if not banded or count > start * ratio else start
        band_of[count] = start
    sizes: Counter[tuple[int, int]] = Counter()
    examples: dict[tuple[int, int], list[Itemset]] = {}
    for itemset, count in counts.items():
        sizes[bubble := (len(itemset), band_of[count])] += 1
        if sizes[bubble] <= _NAMED:
            examples.setdefault(bubble, []).append(itemset)

    def hover(bubble: tuple[int, int]) -> str:
        lines = [
            f"{label(full_name(run, itemset))}: {counts[itemset]:,}" for itemset in examples[bubble]
        ]
        return "<br>".join(
            [counted(sizes[bubble], "itemset"), *lines, *["…"] * (sizes[bubble] > _NAMED)]
        )

    longest, most = max(sizes)[0], max(sizes.values())
    chart = figure(
        theme,
        "Support count (a bubble counts itemsets)",
        "Items in the itemset",
        height=max(320, 150 + 42 * longest),
    )
    chart.add_scatter(
        x=[count for _, count in sizes],
        y=[size for size, _ in sizes],
        mode="markers" if banded else "markers+text",
        text=[f"{number:,}" for number in sizes.values()],
        textfont_color=theme.tones[Tone.FOCUS].ink,
        marker={
            "size": [(6 if banded else 20) + 26 * (n / most) ** 0.5 for n in sizes.values()],
            "color": theme.tones[Tone.FOCUS].fill,
            "line": {"color": colour(theme, Tone.FOCUS), "width": 1.5},
        },
        hovertext=[hover(bubble) for bubble in sizes],
        hoverinfo="text",
    )
    if highest > 20 * minimum:
        ticks = [digit * 10**power for power in range(len(str(highest))) for digit in (1, 2, 5)]
        chart.update_xaxes(type="log", tickvals=ticks)
    else:
        chart.update_xaxes(dtick=1 if highest < 15 else None)
    return chart.update_yaxes(dtick=1, range=[0.4, longest + 0.6])


CHARTS = (Chart("Itemsets by size and support", _by_size_and_support), SUPPORTS)
