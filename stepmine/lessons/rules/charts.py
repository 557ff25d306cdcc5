"""Figures of rules: support against confidence, and the graph of items and rules."""

from collections import defaultdict

import networkx as nx
import plotly.graph_objects as go

from mining.words import percent
from stepmine.charts.chart import Chart, colour, figure, label
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.rules import lookup
from stepmine.lessons.rules.lookup import RulesRun, by_lift, full_rule, measures

_MOST_POINTS = 2_000
_MOST_IN_GRAPH = 15
_NAMES_ON_HOVER = 5


def _describe(run: RulesRun, place: int) -> str:
    sides = run.result.sides(place)
    of = measures(run, sides)
    figures = f"confidence {percent(of.confidence)}, lift {lookup.figure(of.lift)}"
    return f"{label(full_rule(run, sides), 90)}: {figures}"


def _by_lift(lifts: list[float], theme: Theme) -> dict[str, object]:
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
    of, best = run.result.measures, by_lift(run)[:_MOST_POINTS].tolist()
    support, confidence, lift = of.support, of.confidence, of.lift
    points: dict[tuple[float, float], list[int]] = defaultdict(list)  # rules often coincide
    for place in best:
        points[float(support[place]), float(confidence[place])].append(place)
    part = f", of the {len(best):,} rules with the highest lift" * (len(best) < len(run.result))
    chart = figure(theme, f"Support{part}", "Confidence")
    chart.add_scatter(
        x=[x for x, _ in points],
        y=[y for _, y in points],
        mode="markers+text",
        text=[
            f"×{len(rules)}" * (len(rules) > 1 and len(points) < 40) for rules in points.values()
        ],
        textposition="middle right",
        marker=_by_lift([float(lift[rules[0]]) for rules in points.values()], theme)
        | {"size": 18 if len(points) < 40 else 9},
        hovertext=[
            "<br>".join(_describe(run, place) for place in rules[:_NAMES_ON_HOVER])
            + f"<br>+ {len(rules) - _NAMES_ON_HOVER:,} more" * (len(rules) > _NAMES_ON_HOVER)
            for rules in points.values()
        ],
        hoverinfo="text",
        cliponaxis=False,
    )
    chart.add_hline(
        float(run.result.min_confidence),
        line={"color": colour(theme, Tone.WARN), "dash": "dash"},
        annotation={"text": "minimum confidence", "yanchor": "top"},
    )
    return chart.update_xaxes(tickformat=".3~%").update_yaxes(tickformat=".3~%")


def _graph(run: RulesRun, _: str, theme: Theme) -> go.Figure:
    """Arrows run from the antecedent's items to the rule, and on to the consequent's items."""
    rules = [("rule", place) for place in by_lift(run)[:_MOST_IN_GRAPH].tolist()]
    graph: nx.DiGraph[tuple[str, int]] = nx.DiGraph()
    for rule in rules:
        antecedent, consequent = run.result.sides(rule[1])
        graph.add_edges_from((("item", item), rule) for item in antecedent)
        graph.add_edges_from((rule, ("item", item)) for item in consequent)
    steps = dict(nx.shortest_path_length(graph.to_undirected()))
    apart = max(max(row.values()) for row in steps.values()) + 1  # for parts that are not linked
    distances = {a: {b: steps[a].get(b, apart) for b in graph} for a in graph}
    where = {node: xy.tolist() for node, xy in nx.kamada_kawai_layout(graph, distances).items()}
    items = [node for node in graph if node[0] == "item"]
    part = f"The {len(rules)} rules with the highest lift. " * (len(rules) < len(run.result))
    chart = figure(theme, f"{part}Each diamond is a rule.", height=520)
    for start, end in graph.edges:
        chart.add_annotation(
            {"ax": where[start][0], "ay": where[start][1], "x": where[end][0], "y": where[end][1]},
            axref="x",
            ayref="y",
            text="",
            arrowhead=2,
            arrowwidth=1.5,
            standoff=11,
            startstandoff=11,
            arrowcolor=colour(theme, Tone.PLAIN),
        )
    lifts = [float(measures(run, run.result.sides(place)).lift) for _, place in rules]
    chart.add_scatter(
        x=[where[rule][0] for rule in rules],
        y=[where[rule][1] for rule in rules],
        mode="markers",
        marker=_by_lift(lifts, theme) | {"size": 16, "symbol": "diamond"},
        hovertext=[_describe(run, place) for _, place in rules],
        hoverinfo="text",
    )
    for item in items:
        chart.add_annotation(
            {"x": where[item][0], "y": where[item][1]},
            text=label(run.data.items[item[1]], 24),
            showarrow=False,
            bgcolor=theme.tones[Tone.GOOD].fill,
            bordercolor=colour(theme, Tone.GOOD),
        )
    hidden = {"showgrid": False, "zeroline": False, "showticklabels": False, "range": [-1.2, 1.2]}
    return chart.update_xaxes(hidden).update_yaxes(hidden)


CHARTS = (Chart("Support and confidence", _scatter), Chart("Rule graph", _graph))
