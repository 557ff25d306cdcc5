"""Figures of MPFPS's result."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import islice

import plotly.graph_objects as go

from mining.algorithms.periods import Measures
from mining.datasets import Itemset
from mining.words import listed, percent
from stepmine.charts.chart import Chart, colour, figure, label, minimum_line, name_rows, whole_ticks
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.mpfps.lookup import events_with
from stepmine.lessons.mpfps.wording import PeriodicRun, failed_tests, full_name

_MOST_PATTERNS = 200
_MOST_BARS = 25
_MOST_SEQUENCES = 20  # of each kind
_MOST_POINTS = 300  # in one sequence


def _best(run: PeriodicRun, count: int) -> list[Itemset]:
    lists = run.result.lists
    return nlargest(count, run.result.in_order, key=lambda itemset: lists[itemset].periodic)


def _options(run: PeriodicRun) -> Sequence[str]:
    return [full_name(run, itemset) for itemset in _best(run, _MOST_PATTERNS)]


def _timelines(run: PeriodicRun, picked: str, theme: Theme) -> go.Figure:
    query, best = run.result.query, _best(run, _MOST_PATTERNS)
    itemset = next((each for each in best if full_name(run, each) == picked), best[0])
    rows = Measures(query, events_with(run, itemset))
    kinds = (
        ("periodic", rows.periodic, Tone.GOOD, "circle", _MOST_SEQUENCES),
        ("not periodic", ~rows.periodic, Tone.BAD, "x", _MOST_SEQUENCES // 2),
    )
    shown = sorted(s for _, mask, *_, most in kinds for s in rows.sequences[mask][:most].tolist())
    part = f" (in {len(shown)} of the {len(rows.sequences):,} sequences that hold it)"
    title = "Position" + part * (len(shown) < len(rows.sequences))
    chart = figure(theme, title, height=150 + 30 * len(shown))
    chart.add_bar(
        x=query.lengths[shown].tolist(),
        y=list(range(len(shown))),
        base=-0.5,
        width=0.08,
        orientation="h",
        marker_color=colour(theme, Tone.PLAIN),
        name="the sequence",
        hoverinfo="skip",
    )
    for name, mask, tone, symbol, most in kinds:
        points = []
        for found in map(rows.of, rows.sequences[mask][:most].tolist()):
            failed = failed_tests(found)
            note = f"periods {listed(found.periods, 12) or 'none'}"
            note += f"; fails {listed(failed)}" * bool(failed)
            lane = shown.index(found.sequence)
            every = len(found.positions) // _MOST_POINTS + 1
            points += [(place, lane, note) for place in islice(found.positions, 0, None, every)]
        if points:
            x, y, notes = zip(*points, strict=True)
            marker = {"color": colour(theme, tone), "size": 12, "symbol": symbol}
            hover = "position %{x}: %{text}<extra></extra>"
            chart.add_scatter(
                x=x, y=y, text=notes, name=name, mode="markers", marker=marker, hovertemplate=hover
            )
    names = [label(query.label(sequence)) for sequence in shown]
    chart.update_xaxes(dtick=whole_ticks(query.lengths[shown].max()), zeroline=False)
    return name_rows(chart, names)


def _shares(run: PeriodicRun, _: str, theme: Theme) -> go.Figure:
    best, lists, total = _best(run, _MOST_BARS), run.result.lists, len(run.data)
    part = f" (the {len(best)} patterns of highest RA)" * (len(best) < len(lists))
    chart = figure(theme, f"Share of the sequences{part}", height=150 + 28 * len(best))
    lanes, least = list(range(len(best))), run.result.query.min_ra
    ra = [lists[itemset].periodic / total for itemset in best]
    chart.add_bar(x=ra, y=lanes, orientation="h", name="RA", marker_color=colour(theme, Tone.GOOD))
    bound = [lists[itemset].bounded / total for itemset in best]
    diamond = {"color": colour(theme, Tone.WARN), "size": 12, "symbol": "diamond"}
    chart.add_scatter(x=bound, y=lanes, name="boundRa", mode="markers", marker=diamond)
    chart.add_vline(float(least), **minimum_line(theme, f"minRa {percent(least)}"))
    chart.update_xaxes(tickformat=".3~%", rangemode="tozero")
    return name_rows(chart, [label(full_name(run, itemset)) for itemset in best])


CHARTS = (Chart("Timelines", _timelines, "Pattern", _options), Chart("RA and boundRa", _shares))
