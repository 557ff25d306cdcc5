"""Figures of a bag of words."""

from typing import Any

import numpy as np
import plotly.graph_objects as go

from mining.results.vectors import cosines, row_cells
from stepmine.charts.chart import Chart, colour, figure, label, name_rows
from stepmine.drawing.theme import Theme, Tone
from stepmine.lessons.bag_of_words import lookup, wording
from stepmine.lessons.bag_of_words.wording import BagRun

_MOST_DOCUMENTS = 30
_MOST_TERMS = 40
_MOST_BARS = 20
_NEAREST = 5


def _heat(
    theme: Theme, values: Any, across: list[str], down: list[str], x_title: str, top: float | None
) -> go.Figure:
    roomy = len(across) <= 16 and len(down) <= 12
    chart = figure(theme, x_title, height=170 + (44 if roomy else 20) * len(down))
    chart.add_heatmap(
        z=values,
        zmin=0,
        zmax=top,
        colorscale=[[0, theme.panel], [1, colour(theme, Tone.FOCUS)]],
        xgap=2,
        ygap=2,
        text=[[wording.figure(value) for value in row] for row in values.tolist()],
        texttemplate="%{text}" if roomy else None,
        hovertext=[[f"{row}, {column}" for column in across] for row in down],
        hovertemplate="%{hovertext}: %{text}<extra></extra>",
        showscale=not roomy,
    )
    ticks = list(range(len(across)))
    chart.update_xaxes(tickvals=ticks, ticktext=across, showgrid=False, zeroline=False)
    return name_rows(chart, down)


def _labels(run: BagRun) -> list[str]:
    return [label(run.data.label(row), 20) for row in range(min(len(run.data), _MOST_DOCUMENTS))]


def _part(run: BagRun) -> str:
    total = len(run.data)
    return f", in the first {_MOST_DOCUMENTS} of {total:,} documents" * (total > _MOST_DOCUMENTS)


def _vectors(run: BagRun, _: str, theme: Theme) -> go.Figure:
    bag = run.result
    first = bag.matrix[:_MOST_DOCUMENTS]
    columns = np.sort(np.argsort(-first.sum(axis=0), kind="stable")[:_MOST_TERMS])
    total = len(bag.vocabulary)
    title = "Terms" if len(columns) == total else f"The {len(columns)} heaviest of {total:,} terms"
    terms = [label(bag.vocabulary[column], 20) for column in columns]
    return _heat(theme, first[:, columns].toarray(), terms, _labels(run), title + _part(run), None)


def _similarity(run: BagRun, _: str, theme: Theme) -> go.Figure:
    first, names = run.result.matrix[:_MOST_DOCUMENTS], _labels(run)
    return _heat(theme, cosines(first, first), names, names, f"Cosine{_part(run)}", 1)


def _new_sentence(run: BagRun, typed: str, theme: Theme) -> go.Figure:
    """Its vector, with the words that have no cell, over the documents that are most like it."""
    bag = run.result
    common = (bag.vocabulary[column] for column in lookup.commonest_columns(run, 2))
    text = typed if typed.strip() else f"{' '.join(common)} zeppelin"
    cells, unseen = row_cells(bag.transform(text), 0), bag.unseen(text)
    terms = bag.recipe.tokens([text]).terms
    known = [term for term in terms if term in bag.column_of][:_MOST_BARS]
    alike = bag.similarity(text)[0]
    nearest = [row for row in np.argsort(-alike, kind="stable")[:_NEAREST].tolist() if alike[row]]

    def why_lost(term: str) -> str:
        number = lookup.term_numbers(run).get(term)
        return "✗ unseen" if number is None else f"✗ {wording.reason_dropped(run, number)}"

    weights = [cells.get(bag.column_of[term], 0) for term in known]
    lost = unseen[:_MOST_BARS]
    groups = {
        "Its vector’s cells": (Tone.FOCUS, known, weights, list(map(wording.figure, weights))),
        "Words with no cell": (Tone.BAD, lost, [0] * len(lost), list(map(why_lost, lost))),
        "Cosine with the nearest documents": (
            Tone.GOOD,
            [f"{run.data.label(row)}: {run.data.texts[row][:60]}" for row in nearest],
            alike[nearest].tolist(),
            [wording.figure(alike[row]) for row in nearest],
        ),
    }
    hidden = len(terms) - len(known) - len(lost)
    title = f"{'For example, ' * (not typed.strip())}“{label(text, 70)}”"
    title += f", with {hidden:,} more terms not shown" * (hidden > 0)
    title += "" if nearest else ", which is like none of the documents"
    chart, ticks = figure(theme, title), list[str]()
    for name, (tone, rows, values, notes) in groups.items():
        chart.add_bar(
            name=name,
            x=values,
            y=list(range(len(ticks), len(ticks) + len(rows))),
            orientation="h",
            marker_color=colour(theme, tone),
            text=notes,
            textposition="outside",
            textfont={"color": theme.tones[tone].ink},
            cliponaxis=False,
            hoverinfo="skip",
        )
        ticks += [label(row, 40) for row in rows] + [""] * bool(rows)
    chart.update_xaxes(range=[0, 1.15 * max([1, *weights])])
    name_rows(chart, ticks)
    return chart.update_layout(height=170 + 28 * len(ticks), barmode="overlay")


CHARTS = (
    Chart("Heat map", _vectors),
    Chart("Similarity", _similarity),
    Chart("A new sentence", _new_sentence, "Your sentence"),
)
