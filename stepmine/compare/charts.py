"""The figures of a comparison: the work done, and the curve."""

from collections.abc import Mapping, Sequence
from html import escape

import plotly.graph_objects as go

from stepmine.charts.chart import colour, figure, label, whole_ticks
from stepmine.compare.curve import MOST_POINTS, Curve
from stepmine.compare.report import NOTICEABLE, Outcome
from stepmine.compare.thresholds import Threshold
from stepmine.drawing.text import printable
from stepmine.drawing.theme import Theme, Tone

_HEIGHT = 340
_TONES = (Tone.FOCUS, Tone.WARN, Tone.OTHER)
_DASHES = ("solid", "dash", "dot")
_SYMBOLS = ("circle", "diamond", "square")
_WIDE_RANGE = 30


def work_done(outcomes: Sequence[Outcome]) -> dict[str, list[int | None]]:
    """Each kind of work, with every run's amount. None if a run does no work of that kind."""
    kinds = dict.fromkeys(kind for outcome in outcomes for kind in outcome.work)
    table = {kind: [outcome.work.get(kind) for outcome in outcomes] for kind in kinds}
    if max(outcome.seconds for outcome in outcomes) > NOTICEABLE:
        table["milliseconds"] = [round(outcome.seconds * 1000) for outcome in outcomes]
    return table


def work_table(outcomes: Sequence[Outcome], theme: Theme) -> str:
    """An HTML table with a bar under each amount. Kinds of work are unlike, so each has a scale."""
    rule = (
        f"border-top:1px solid {colour(theme, Tone.MUTED)};padding:5px 14px 5px 0;text-align:left"
    )

    def cell(run: int, amount: int | None, most: int) -> str:
        if amount is None:
            return f'<td style="{rule}">–</td>'
        if not most:
            return f'<td style="{rule}">{amount:,}</td>'
        bar = f"height:7px;width:{amount / most:.1%};background:{colour(theme, _TONES[run])}"
        return f'<td style="{rule}">{amount:,}<div style="{bar}"></div></td>'

    heads = "".join(f'<th style="{rule}">{escape(printable(one.label))}</th>' for one in outcomes)
    rows = [f'<td style="{rule};width:36%"></td>{heads}']
    for kind, amounts in work_done(outcomes).items():
        known = [amount for amount in amounts if amount is not None]
        most = max(known) if len(known) > 1 else 0  # a lone bar would say nothing
        cells = "".join(cell(run, amount, most) for run, amount in enumerate(amounts))
        rows.append(f'<th scope="row" style="{rule};font-weight:400">{kind}</th>{cells}')
    style = "width:100%;table-layout:fixed;border-collapse:collapse;overflow-wrap:anywhere"
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table data-testid="work" style="{style}">{body}</table>'


def curve_chart(
    curves: Mapping[int, Curve],
    outcomes: Sequence[Outcome],
    threshold: Threshold,
    noun: str,
    theme: Theme,
) -> go.Figure:
    """The curves, by the number of the run that each is for, and a mark at every run."""
    chart = figure(theme, threshold.title, f"{noun.capitalize()}s", height=_HEIGHT)
    form = ".0%" if threshold.is_share else ",d"
    hover = f"%{{y:,}} at %{{x:{'.3~%' if threshold.is_share else form}}}<extra></extra>"
    for run, curve in curves.items():
        tone = colour(theme, _TONES[run]) if len(curves) > 1 else theme.tones[Tone.MUTED].ink
        exact = threshold.filters and len(curve.levels) < MOST_POINTS
        chart.add_scatter(
            x=curve.levels,
            y=curve.patterns,
            mode="lines+markers" if len(curve.levels) < 25 else "lines",
            line={"color": tone, "shape": "vh" if exact else "linear", "dash": _DASHES[run]},
            showlegend=False,
            cliponaxis=False,
            hovertemplate=hover,
        )
    places = [(float(outcome.level or 0), outcome.found) for outcome in outcomes]
    for run, outcome in enumerate(outcomes):
        if places[run] not in places[:run]:
            chart.add_scatter(
                x=[places[run][0]],
                y=[outcome.found],
                name=label(outcome.label) if len(set(places)) > 1 else "These runs",
                mode="markers",
                marker={"color": colour(theme, _TONES[run]), "size": 15, "symbol": _SYMBOLS[run]},
                showlegend=True,
                cliponaxis=False,
                hovertemplate=hover,
            )
    levels = [level for curve in curves.values() for level in curve.levels]
    most = max(number for curve in curves.values() for number in curve.patterns)
    if not threshold.is_share and max(levels) > _WIDE_RANGE * min(levels):
        chart.update_xaxes(type="log", dtick=1, tickformat=form)
    else:
        ticks = None if threshold.is_share else whole_ticks(max(levels))
        chart.update_xaxes(tickformat=form, dtick=ticks)
    if most > _WIDE_RANGE**2 and all(outcome.found for outcome in outcomes):
        return chart.update_yaxes(type="log", dtick=1, tickformat=",d")
    return chart.update_yaxes(rangemode="tozero", tickformat=",d", dtick=whole_ticks(most))
