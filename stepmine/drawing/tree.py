"""A tree of labelled nodes, with lit paths and arrows from node to node.

Lay a growing tree out once, as it ends up, and give no look to the nodes that are still to come:
then every node keeps its place.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Point, Rect
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.tree_layout import Drawn, Fold, Layout, Scale

# The weights of a cubic Bézier curve's four points, at even steps along it.
_ALONG = np.linspace(0.04, 0.96, 24)[:, None]
_WEIGHTS = np.array([1, 3, 3, 1]) * (1 - _ALONG) ** np.arange(3, -1, -1) * _ALONG ** np.arange(4)


@dataclass(frozen=True)
class Look:
    name: str
    figure: str = ""
    tone: Tone = Tone.PLAIN
    lit: bool = False  # on the path that this step follows: bold, with a heavy edge above


def draw_tree(
    canvas: Canvas,
    layout: Layout,
    look: Callable[[int], Look | None],
    links: Iterable[tuple[int | Point, int]] = (),
    key: str = "",
) -> None:
    """Draw the nodes that have a look. A link runs to a node, from another or from a point."""
    looks = {node: look(node) for node in layout.graph if isinstance(node, int)}
    places = {
        node: place
        for node, place in layout.places.items()
        if looks[node.parent if isinstance(node, Fold) else node]
    }

    def is_lit(node: Drawn) -> bool:
        if isinstance(node, Fold):
            return any(map(is_lit, layout.graph.succ[node]))
        return bool((found := looks[node]) and found.lit)

    for parent, child in layout.graph.edges:
        if child in places:
            above, below = places[parent], places[child]
            canvas.line(
                [(above.centre[0], above.bottom), (below.centre[0], below.y)],
                Tone.FOCUS if is_lit(child) else Tone.PLAIN,
                weight=4 if is_lit(child) else 1.5,
                dashed=isinstance(child, Fold) or isinstance(parent, Fold),
                key=f"{key}edge {_name(child)}",
            )
    tip = (math.inf, math.inf)
    for start, end in links:
        origin = places.get(start) if isinstance(start, int) else Rect(*start, 0, 0)
        if origin and end in places:
            curve = _route(
                origin, places[end], list(places.values()), layout.area.grown(12, 8), tip
            )
            tip = curve[-1]
            canvas.line(
                curve,
                Tone.OTHER,
                curved=True,
                weight=2,
                dashed=True,
                arrow=True,
                key=f"{key}link {end}",
            )
    for node, place in places.items():
        if isinstance(node, Fold):
            name = key + _name(node)
            canvas.chip(place, node.text, Tone.MUTED, size=SMALL, pill=True, dashed=True, key=name)
        elif found := looks[node]:
            _draw_node(canvas, place, found, layout.scale, key + _name(node))


def _name(node: Drawn) -> str:
    if isinstance(node, Fold):
        return f"{'skip' if node.on_path else 'fold'} {node.parent}"
    return f"node {node}"


def _draw_node(canvas: Canvas, place: Rect, look: Look, scale: Scale, key: str) -> None:
    size, bold = scale.text, look.lit or look.tone is Tone.CURRENT
    name = min(text_width(look.name, size, bold), scale.name)
    figure = text_width(f" {look.figure}", size, bold) if look.figure else 0
    x, y = place.centre
    left = x - (name + figure) / 2
    with canvas.group(key, place.centre):
        canvas.box(place, look.tone, radius=place.height / 2)
        canvas.text(left, y, look.name, look.tone, bold=bold, size=size, width=scale.name)
        right = left + name + figure
        canvas.text(right, y, look.figure, look.tone, bold=bold, size=size, align="end")


def _ports(place: Rect) -> Iterator[tuple[Point, Point]]:
    """Where an arrow may meet a node, and which way is out. The middles are left to edges."""
    x, y = place.centre
    yield (place.right + 2, y), (1, 0)
    if place.width:
        yield (place.x - 2, y), (-1, 0)
        for side in (-1, 1):
            yield (x + side * place.width / 4, place.bottom + 2), (side * 0.5, 0.85)
            yield (x + side * place.width / 4, place.y - 2), (side * 0.5, -0.85)


def _towards(point: Point, way: Point, reach: float) -> Point:
    return point[0] + way[0] * reach, point[1] + way[1] * reach


def _route(
    start: Rect, end: Rect, nodes: Sequence[Rect], bounds: Rect, taken: Point
) -> list[Point]:
    """The shortest of a few curves from one node to another that keeps clear of the rest.

    It does not start at `taken`, where the arrow before it ends.
    """
    span = math.dist(start.centre, end.centre)
    curves = np.array(
        [
            [a, _towards(a, out, reach), _towards(b, back, reach), b]
            for (a, out), (b, back) in product(_ports(start), _ports(end))
            if a != taken
            for reach in (30, max(45, span * 0.3), max(70, span * 0.55))
        ]
    )
    x, y = (_WEIGHTS @ curves).transpose(2, 0, 1)

    def inside(rect: Rect) -> NDArray[np.bool_]:
        return np.asarray((x > rect.x) & (x < rect.right) & (y > rect.y) & (y < rect.bottom))

    blocked = ~inside(bounds)
    for node in nodes:
        blocked |= inside(node if node in (start, end) else node.grown(5, 5))
    lengths = np.hypot(np.diff(x), np.diff(y)).sum(axis=1)
    turns = np.abs(np.diff(np.unwrap(np.arctan2(np.diff(y), np.diff(x))))).sum(axis=1)
    cost = lengths + 25 * turns + 200 * blocked.sum(axis=1) + 300 * (lengths < 35)
    return [(float(x), float(y)) for x, y in curves[cost.argmin()]]
