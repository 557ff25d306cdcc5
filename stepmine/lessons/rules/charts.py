"""Figures of rules: support against confidence, and the graph of items and rules."""

from collections import defaultdict
from statistics import fmean

import networkx as nx
import plotly.graph_objects as go

from mining.words import percent
from stepmine.charts.chart import Chart, colour, figure, label, minimum_line
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.rules import lookup
from stepmine.lessons.rules.lookup import RulesRun, by_lift, full_rule, measures

_MOST_POINTS = 2_000
_MOST_IN_GRAPH = 15
_NAMES_ON_HOVER = 6
_FEW_POINTS = 20
_MOST_RINGS = 4
_LEFT, _RULE, _RIGHT = range(3)  # the columns of the graph


def _describe(run: RulesRun, places: list[int]) -> str:
    lines = []
    for sides in map(run.result.sides, places[:_NAMES_ON_HOVER]):
        of = measures(run, sides)
        figures = f"confidence {percent(of.confidence)}, lift {lookup.figure(of.lift)}"
        lines.append(f"{label(full_rule(run, sides), 70)}: {figures}")
    more = len(places) - len(lines)
    return "<br>".join(lines) + f"<br>+ {more:,} more" * (more > 0)


def _lift_colours(lifts: list[float], theme: Theme) -> dict[str, object]:
    """Markers whose colour turns at a lift of 1, where the two sides are independent."""
    low, high = min([*lifts, 0.9]), max([*lifts, 1.1])
    turn = (1 - low) / (high - low)
    scale = zip((0, turn, 1), (Tone.BAD, Tone.PLAIN, Tone.FOCUS), strict=True)
    return {
        "color": lifts,
        "cmin": low,
        "cmax": high,
        "colorscale": [[place, colour(theme, tone)] for place, tone in scale],
        "colorbar": {"title": {"text": "Lift"}, "thickness": 14},
        "line": {"width": 1, "color": theme.tones[Tone.MUTED].ink},
    }


def _scatter(run: RulesRun, _: str, theme: Theme) -> go.Figure:
    """Rules often coincide. Where they are few, those that differ in lift are nested rings."""
    of, best = run.result.measures, by_lift(run)[:_MOST_POINTS].tolist()
    support, confidence, lift = of.support, of.confidence, of.lift
    points: dict[tuple[float, float], list[int]] = defaultdict(list)
    for place in best:
        points[float(support[place]), float(confidence[place])].append(place)
    rings, smallest = (_MOST_RINGS, 16) if len(points) < _FEW_POINTS else (1, 8)
    marks = sorted(
        (value, smallest + 12 * ring, point)
        for point, rules in points.items()
        for ring, value in enumerate(list(dict.fromkeys(lift[rules].tolist()))[:rings])
    )
    part = f", of the {len(best):,} rules with the highest lift" * (len(best) < len(run.result))
    chart = figure(theme, f"Support{part}", "Confidence")
    chart.add_scatter(
        x=[x for _, _, (x, _) in marks],
        y=[y for _, _, (_, y) in marks],
        mode="markers",
        marker=_lift_colours([value for value, _, _ in marks], theme)
        | {"size": [size for _, size, _ in marks], "opacity": 1},
        hovertext=[_describe(run, points[point]) for _, _, point in marks],
        hoverinfo="text",
        cliponaxis=False,
        showlegend=False,
    )
    minimum = run.result.min_confidence
    chart.add_hline(float(minimum), **minimum_line(theme, f"minimum confidence {percent(minimum)}"))
    return chart.update_xaxes(tickformat=".3~%").update_yaxes(tickformat=".3~%")


def _graph(run: RulesRun, _: str, theme: Theme) -> go.Figure:
    """Three columns: the items of left sides, the rules, and the items of right sides."""
    best = by_lift(run)[:_MOST_IN_GRAPH].tolist()
    graph: nx.DiGraph[tuple[int, int]] = nx.DiGraph()
    for place in best:
        antecedent, consequent = run.result.sides(place)
        graph.add_edges_from(((_LEFT, item), (_RULE, place)) for item in antecedent)
        graph.add_edges_from(((_RULE, place), (_RIGHT, item)) for item in consequent)
    columns = [[node for node in graph if node[0] == x] for x in (_LEFT, _RULE, _RIGHT)]
    for items in columns[::2]:  # an item goes level with its rules, so that few lines cross
        items.sort(key=lambda item: fmean(best.index(r) for _, r in nx.all_neighbors(graph, item)))
    height = {
        node: -(row + 0.5) / len(nodes) for nodes in columns for row, node in enumerate(nodes)
    }
    part = f"The {len(best)} rules with the highest lift" if len(best) < len(run.result) else ""
    chart = figure(theme, part, height=max(320, 110 + 28 * max(map(len, columns))))
    chart.add_scatter(
        x=[x for start, end in graph.edges for x in (start[0], end[0], None)],
        y=[y for start, end in graph.edges for y in (height[start], height[end], None)],
        mode="lines+markers",
        line={"color": colour(theme, Tone.PLAIN), "width": 1.5},
        hoverinfo="skip",
    )
    chart.add_scatter(
        x=[_RULE] * len(best),
        y=[height[_RULE, place] for place in best],
        mode="markers",
        marker=_lift_colours(run.result.measures.lift[best].tolist(), theme)
        | {"size": 18, "symbol": "diamond"},
        hovertext=[_describe(run, [place]) for place in best],
        hoverinfo="text",
    )
    for node in [*columns[_LEFT], *columns[_RIGHT]]:
        chart.add_annotation(
            {"x": node[0], "y": height[node], "xanchor": "right" if node[0] == _LEFT else "left"},
            text=f" {label(run.data.items[node[1]], 20)} ",
            showarrow=False,
        )
    chart.update_xaxes(
        tickvals=[_LEFT, _RULE, _RIGHT],
        ticktext=["Left side", "Rule", "Right side"],
        side="top",
        range=[-1.5, 3.5],
    )
    chart.update_xaxes(showgrid=False, zeroline=False).update_yaxes(visible=False, range=[-1, 0])
    return chart.update_layout(showlegend=False)


CHARTS = (Chart("Rule graph", _graph), Chart("Support and confidence", _scatter))
