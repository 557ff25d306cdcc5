"""Figures of FP-growth's result."""

from collections import Counter
from collections.abc import Set

import plotly.graph_objects as go

from mining.datasets import Itemset
from mining.words import counted
from stepmine.charts.chart import Chart, colour, figure, label, whole_ticks
from stepmine.charts.itemsets import SUPPORTS
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.baskets.wording import ItemsetRun, full_name

_MOST_BANDS = 40
_NAMED = 5


def _bands(counts: Set[int], minimum: int) -> dict[int, int]:
    """The lowest count of each count's band. Bands are even on a log scale."""
    ratio = (max(counts) / minimum) ** (1 / _MOST_BANDS)
    band_of, start = {}, minimum
    for count in sorted(counts):
        if count > start * ratio:
            start = count
        band_of[count] = start
    return band_of


def _by_size_and_support(run: ItemsetRun, _: str, theme: Theme) -> go.Figure:
    """A bubble for each size and count. On large data, nearby counts share a bubble."""
    counts, minimum = run.result.counts, run.result.query.min_count
    highest = max(counts.values())
    banded = highest - minimum > _MOST_BANDS
    band_of = _bands(set(counts.values()), minimum) if banded else {}
    sizes: Counter[tuple[int, int]] = Counter()
    examples: dict[tuple[int, int], list[Itemset]] = {}
    for itemset, count in counts.items():
        sizes[bubble := (len(itemset), band_of.get(count, count))] += 1
        if sizes[bubble] <= _NAMED:
            examples.setdefault(bubble, []).append(itemset)

    def hover(bubble: tuple[int, int]) -> str:
        lines = [
            f"{label(full_name(run, itemset))}: {counts[itemset]:,}" for itemset in examples[bubble]
        ]
        if sizes[bubble] > _NAMED:
            lines.append("…")
        return "<br>".join([counted(sizes[bubble], "itemset"), *lines])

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
        chart.update_xaxes(dtick=whole_ticks(highest))
    return chart.update_yaxes(dtick=1, range=[0.4, longest + 0.6])


CHARTS = (Chart("Itemsets by size and support", _by_size_and_support), SUPPORTS)
