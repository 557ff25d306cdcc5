"""Figures of sequential patterns."""

from collections import Counter
from heapq import nlargest

import numpy as np
import plotly.graph_objects as go

from mining.results.patterns import Pattern, length
from mining.words import counted
from stepmine.charts.chart import Chart, colour, figure, label, name_rows, whole_ticks
from stepmine.charts.supports import support_bars
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.run import per_run
from stepmine.lessons.sequences.matches import first_match
from stepmine.lessons.sequences.wording import full_name, sid
from stepmine.lessons.spade.lookup import SpadeRun, holders, id_list

_MOST_OPTIONS = 2_000
_MOST_SEQUENCES = 25
_MOST_EVENTS = 100
_WRITTEN_OUT = 9  # events; longer sequences name their items on hover only


@per_run
def _choices(run: SpadeRun) -> dict[str, Pattern]:
    """The commonest patterns by name, the longest first."""
    counts = run.result.counts
    common = nlargest(_MOST_OPTIONS, run.result.in_order, key=counts.__getitem__)
    common.sort(key=length, reverse=True)
    return {full_name(run.data, pattern): pattern for pattern in common}


def _matches(run: SpadeRun, picked: str, theme: Theme) -> go.Figure:
    data, pattern = run.data, _choices(run)[picked]
    holding = np.flatnonzero(holders(run, id_list(run, pattern)))
    shown = (np.arange(len(data)) if len(data) <= _MOST_SEQUENCES else holding).tolist()
    rows = {sequence: data.row(sequence) for sequence in shown[:_MOST_SEQUENCES]}
    matches = {sequence: first_match(row, pattern) for sequence, row in rows.items()}
    roomy = max(map(len, rows.values())) <= _WRITTEN_OUT
    title = f"Event, in order. The earliest match is lit in {counted(len(holding), 'sequence')}"
    title += f", of which {len(rows)} are shown" * (len(rows) < len(holding))
    chart = figure(theme, title, "SID", 120 + (58 if roomy else 22) * len(rows))
    cells: dict[Tone, list[tuple[int, int, int, str]]] = {Tone.PLAIN: [], Tone.CURRENT: []}
    for y, (sequence, row) in enumerate(rows.items()):
        for x, (eid, event) in enumerate(row.items(), 1):
            if (lit := eid in matches[sequence]) or x <= _MOST_EVENTS:
                name = full_name(data, (event,))
                cells[Tone.CURRENT if lit else Tone.PLAIN].append((x, y, eid, name))
        lit_at = [x for x, eid in enumerate(row, 1) if eid in matches[sequence]]
        line = {"color": colour(theme, Tone.FOCUS), "width": 3}
        chart.add_scatter(x=lit_at, y=[y] * len(lit_at), mode="lines", line=line, hoverinfo="skip")
    for tone, some in cells.items():
        ink, fill, edge = theme.tones[tone]
        size = 48 if roomy else 13 if tone is Tone.CURRENT else 6
        chart.add_scatter(
            x=[cell[0] for cell in some],
            y=[cell[1] for cell in some],
            mode="markers+text" if roomy else "markers",
            text=[label(cell[3], 7) for cell in some] if roomy else None,
            textfont={"color": ink, "size": 14},
            hovertext=[f"EID {eid}: {label(name, 80)}" for _, _, eid, name in some],
            hoverinfo="text",
            marker={"symbol": "square", "size": size, "color": fill, "line_color": edge},
            marker_line_width=1.5,
        )
    ticks = [f"{'✓' if matches[s] else '✗'} {label(sid(data, s), 16)}" for s in rows]
    name_rows(chart, ticks)
    chart.update_xaxes(showgrid=False, zeroline=False, dtick=1 if roomy else None)
    return chart.update_layout(showlegend=False)


def _supports(run: SpadeRun, _: str, theme: Theme) -> go.Figure:
    return support_bars(run.result, lambda pattern: full_name(run.data, pattern), "patterns", theme)


def _lengths(run: SpadeRun, _: str, theme: Theme) -> go.Figure:
    sizes = Counter(map(length, run.result.counts))
    chart = figure(theme, "Length (items)", "Frequent patterns")
    figures = list(sizes.values())
    chart.add_bar(x=list(sizes), y=figures, text=figures, marker_color=colour(theme, Tone.FOCUS))
    chart.update_traces(hovertemplate="Length %{x}: %{y:,}<extra></extra>", textposition="outside")
    return chart.update_xaxes(dtick=whole_ticks(len(sizes))).update_traces(cliponaxis=False)


CHARTS = (
    Chart("Where it matches", _matches, "Pattern", lambda run: list(_choices(run))),
    Chart("Supports", _supports),
    Chart("Lengths", _lengths),
)
