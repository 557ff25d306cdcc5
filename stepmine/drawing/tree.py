"""A tree of labelled nodes, with lit paths and arrows from node to node.

Lay a growing tree out once, as it ends up, and give no look to the nodes that are still to come:
then every node keeps its place.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Point, Rect
from stepmine.drawing.routing import Obstacles, route
from stepmine.drawing.text import SMALL, text_width
from stepmine.drawing.theme import Tone
from stepmine.drawing.tree_layout import Drawn, Fold, Layout, Scale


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

    edges = {
        child: ((places[parent].centre[0], places[parent].bottom), (below.centre[0], below.y))
        for parent, child in layout.graph.edges
        if (below := places.get(child))
    }
    for child, ends in edges.items():
        canvas.line(
            ends,
            Tone.FOCUS if is_lit(child) else Tone.PLAIN,
            weight=4 if is_lit(child) else 2,
            dashed=isinstance(child, Fold),
            key=f"{key}edge {_name(child)}",
        )
    obstacles = Obstacles(list(places.values()), list(edges.values()), layout.area.grown(12, 8))
    tip = None
    for start, end in links:
        origin = places.get(start) if isinstance(start, int) else Rect(*start, 0, 0)
        if origin and end in places:
            curve = route(origin, places[end], obstacles, tip)
            tip, name = curve[-1], f"{key}link {end}"
            canvas.line(curve, Tone.OTHER, curved=True, weight=2, dashed=True, arrow=True, key=name)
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
