"""Places a tree's nodes. What does not fit is folded into counts round one path."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple, Protocol

import networkx as nx

from mining.words import counted
from stepmine.drawing.geometry import Point, Rect
from stepmine.drawing.text import SMALL, text_width

ROOT = 0

_GAP = 8  # between neighbours in a row
_LEAST_DROP, _MOST_DROP = 14, 60  # between rows
_MOST_SPREAD = 1.9
_NARROW = 400  # a side panel, where a tree should not outshine the main one
_MOST_NODES = 150  # no panel holds more
_MOST_TRIES = 45
_ROOMY_ROWS = 6  # side branches stop here, and a longer path gets none: their edges would lie flat


class Tree(Protocol):
    """Nodes are numbers, and the root is 0. A huge tree is asked only about the part in view."""

    def children(self, node: int) -> Sequence[int]: ...

    def parent(self, node: int) -> int: ...

    def size(self, node: int) -> int:
        """The node and all those below it."""

    def label(self, node: int) -> tuple[str, str]:
        """A name, which may be shortened, and a figure to follow it, which may not."""


class Fold(NamedTuple):
    """Stands for hidden nodes under `parent`: whole branches, or the middle of a long path."""

    parent: int
    nodes: int
    on_path: bool = False

    @property
    def text(self) -> str:
        return f"+ {counted(self.nodes, 'node')}"


class Scale(NamedTuple):
    text: int
    height: int
    padding: int
    name: float = 135  # a wider one is shortened


_SCALES = (Scale(24, 46, 17, 200), Scale(20, 40, 13, 170), Scale(20, 34, 9), Scale(SMALL, 30, 8))
_FOLDED = _SCALES[-1]
_SQUEEZED = Scale(SMALL, 30, 6, 80)  # better than folding a tree that nearly fits

Drawn = int | Fold


@dataclass(frozen=True)
class Layout:
    graph: nx.DiGraph[Drawn]  # the drawn tree
    places: dict[Drawn, Rect]
    scale: Scale
    area: Rect


def whole(tree: Tree, area: Rect) -> Layout | None:
    """Every node, as large as there is room for, or None if they cannot all be shown."""
    if tree.size(ROOT) > _MOST_NODES:
        return None
    graph: nx.DiGraph[Drawn] = nx.DiGraph()
    graph.add_node(ROOT)
    waiting = [ROOT]
    for node in waiting:
        children = tree.children(node)
        graph.add_edges_from((node, child) for child in children)
        waiting += children
    for scale in (*_SCALES[area.width < _NARROW :], _SQUEEZED):
        widths: dict[Drawn, float] = {node: _width(tree, node, scale) for node in waiting}
        if layout := _fitted(graph, widths, area, scale, spine=()):
            return layout
    return None


def folded(tree: Tree, area: Rect, end: int = ROOT, wanted: Iterable[int] = ()) -> Layout:
    """The path down to `end`, then the wanted nodes, then the biggest branches, while they fit."""
    scale = _FOLDED._replace(name=min(_FOLDED.name, area.width * 0.3))
    path = _path_to(tree, end)
    rows = _most_rows(area, scale) - bool(tree.children(end))
    top = 2 if rows > 5 else 1
    hidden = path[top : top + len(path) - rows + 1] if len(path) > rows else []
    gap = (hidden[0], path[top + len(hidden)]) if hidden else None
    shown = set(path) - set(hidden)
    children = cache(tree.children)
    width = cache(lambda node: _width(tree, node, scale))

    def attempt(nodes: set[int], force: bool = False) -> Layout | None:
        graph = _with_folds(tree, nodes, gap)
        widths = {node: width(node) for node in graph}
        return _fitted(graph, widths, area, scale, set(path), force)

    def biggest(node: int) -> list[int]:
        if max(len(path), len(_path_to(tree, node)) + 1) > _ROOMY_ROWS:
            return []
        return nlargest(6, children(node), key=tree.size)

    layout = attempt(shown, force=True)
    assert layout
    waiting = deque([*wanted, *(child for node in sorted(shown) for child in biggest(node))])
    for _ in range(_MOST_TRIES):
        while waiting and waiting[0] in shown:
            waiting.popleft()
        if not waiting:
            break
        branch = _path_to(tree, node := waiting.popleft(), stop=shown)
        in_reach = len(branch) <= rows and not (gap and gap[0] in branch)
        if in_reach and (roomy := attempt(shown | set(branch))):
            layout, shown = roomy, shown | set(branch)
            waiting += biggest(node)
    return layout


def _path_to(tree: Tree, node: int, stop: Container[int] = (ROOT,)) -> list[int]:
    """The nodes from the nearest of `stop` down to this one."""
    path = [node]
    while path[-1] not in stop:
        path.append(tree.parent(path[-1]))
    return path[::-1]


def _with_folds(tree: Tree, shown: set[int], gap: tuple[int, int] | None) -> nx.DiGraph[Drawn]:
    """The shown nodes, with a fold for all the rest. `gap` is a skip from one node to another."""
    graph: nx.DiGraph[Drawn] = nx.DiGraph()
    graph.add_node(ROOT)
    hidden = {node: tree.size(node) - 1 for node in shown}
    for node in sorted(shown - {ROOT}):
        if gap and node == gap[1]:
            parent = tree.parent(gap[0])
            skip = Fold(parent, tree.size(gap[0]) - tree.size(node), on_path=True)
            graph.add_edges_from(pairwise([parent, skip, node]))
            hidden[parent] -= tree.size(gap[0])
        else:
            graph.add_edge(tree.parent(node), node)
            hidden[tree.parent(node)] -= tree.size(node)
    graph.add_edges_from((node, Fold(node, count)) for node, count in hidden.items() if count)
    return graph


def _width(tree: Tree, node: Drawn, scale: Scale) -> float:
    """Measured in bold, so that a node keeps its size when it comes into focus."""
    if isinstance(node, Fold):
        return text_width(node.text, SMALL) + 16
    name, figure = tree.label(node)
    name_width = min(text_width(name, scale.text, bold=True), scale.name)
    return name_width + text_width(f" {figure}", scale.text, bold=True) + 2 * scale.padding


def _most_rows(area: Rect, scale: Scale) -> int:
    drop = _LEAST_DROP + (scale.height - _FOLDED.height)
    return int((area.height + drop) // (scale.height + drop))


def _fitted(
    graph: nx.DiGraph[Drawn],
    widths: dict[Drawn, float],
    area: Rect,
    scale: Scale,
    spine: Container[int],
    force: bool = False,
) -> Layout | None:
    """The tidy tree, spread over the area, or None if it is too wide or too deep."""
    offsets: dict[Drawn, float] = {}
    outline = _tidy(graph, ROOT, widths, spine, offsets)
    left, right = min(row[0] for row in outline), max(row[1] for row in outline)
    if not force and (right - left > area.width or len(outline) > _most_rows(area, scale)):
        return None
    spread = max(1, min(_MOST_SPREAD, area.width / (right - left)))
    pitch = min(scale.height + _MOST_DROP, (area.height - scale.height) / max(1, len(outline) - 1))
    centres: dict[Drawn, Point] = {ROOT: (0.0, area.y + scale.height / 2)}
    for parent, child in nx.bfs_edges(graph, ROOT):
        centres[child] = centres[parent][0] + offsets[child] * spread, centres[parent][1] + pitch
    left = min(x - widths[node] / 2 for node, (x, _) in centres.items())
    right = max(x + widths[node] / 2 for node, (x, _) in centres.items())
    shift = area.centre[0] - (left + right) / 2
    places = {
        node: Rect.around((x + shift, y), widths[node], scale.height)
        for node, (x, y) in centres.items()
    }
    return Layout(graph, places, scale, area)


def _tidy(
    graph: nx.DiGraph[Drawn],
    node: Drawn,
    widths: dict[Drawn, float],
    spine: Container[int],
    offsets: dict[Drawn, float],
) -> list[tuple[float, float]]:
    """Reingold and Tilford's layout: push each branch up against those to its left.

    Fills in each child's offset from its parent, and returns the branch's left and right edge in
    each row. A parent sits above its child on the spine, if it has one, and else in the middle.
    """
    outline: list[tuple[float, float]] = []
    xs: dict[Drawn, float] = {}
    for child in graph.succ[node]:
        rows = _tidy(graph, child, widths, spine, offsets)
        beside = zip(outline, rows, strict=False)
        xs[child] = x = max((old[1] + _GAP - new[0] for old, new in beside), default=0.0)
        outline[: len(rows)] = [
            (outline[depth][0] if depth < len(outline) else x + left, x + right)
            for depth, (left, right) in enumerate(rows)
        ]
    on_spine = (
        x for child, x in xs.items() if (child.on_path if type(child) is Fold else child in spine)
    )
    middle = next(on_spine, max(xs.values(), default=0) / 2)
    offsets.update((child, x - middle) for child, x in xs.items())
    half = widths[node] / 2
    return [(-half, half), *((left - middle, right - middle) for left, right in outline)]
