"""Draws an FP-tree, whole or as far as it has been built."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from mining.structures.fp_tree import ROOT, FPTree
from stepmine.drawing import tree_layout
from stepmine.drawing.canvas import Canvas
from stepmine.drawing.geometry import Point, Rect
from stepmine.drawing.text import SMALL
from stepmine.drawing.theme import Tone
from stepmine.drawing.tree import Look, draw_tree
from stepmine.drawing.tree_layout import Layout
from stepmine.lessons.baskets.wording import ItemsetRun
from stepmine.lessons.run import per_run

_LEGEND_HEIGHT = 24
_NEIGHBOURS = 4  # linked nodes that a folded tree tries to show
_SHORT_PATH = 7  # nodes that always fit one above another


class _Shape:
    """The first `nodes` nodes of an FP-tree, as a layout needs them."""

    def __init__(self, run: ItemsetRun, tree: FPTree, nodes: int) -> None:
        self._tree, self._names = tree, run.data.items
        parents = np.array(tree.parents[1 : nodes + 1], dtype=np.int32)
        self._by_parent = np.argsort(parents, kind="stable") + 1
        self._starts = np.append(0, np.cumsum(np.bincount(parents, minlength=nodes + 1)))
        self._sizes = [1] * (nodes + 1)
        for node in range(nodes, ROOT, -1):  # a node is made after its parent
            self._sizes[tree.parents[node]] += self._sizes[node]

    def children(self, node: int) -> Sequence[int]:
        children: list[int] = self._by_parent[self._starts[node] : self._starts[node + 1]].tolist()
        return children

    def parent(self, node: int) -> int:
        return self._tree.parents[node]

    def size(self, node: int) -> int:
        return self._sizes[node]

    def label(self, node: int) -> tuple[str, str]:
        if node == ROOT:
            return "root", ""
        return str(self._names[self._tree.items[node]]), f": {self._tree.counts[node]:,}"


@per_run
def _final_shape(run: ItemsetRun, tree: FPTree) -> _Shape:
    return _Shape(run, tree, len(tree))


@per_run
def _final_layout(run: ItemsetRun, tree: FPTree, area: Rect) -> Layout | None:
    return tree_layout.whole(_final_shape(run, tree), area)


@dataclass(frozen=True)
class TreeView:
    """What to show of a tree at one step."""

    tree: FPTree
    built: Mapping[int, int] | None = None  # the nodes so far with their counts, if not all
    end: int = ROOT  # the path down to this node is lit
    heading_for: int = ROOT  # a folded tree opens the way to this node, lit or not
    tones: Mapping[int, Tone] | None = None  # of the nodes that are more than lit
    item: int | None = None  # whose node links are shown
    link_from: Point | None = None  # the height of that item's row in the header table
    all_prefixes: bool = False  # light the path above each of that item's nodes
    all_lit: bool = False
    done: Collection[int] = ()  # items whose nodes are greyed

    def draw(self, canvas: Canvas, area: Rect, run: ItemsetRun, key: str = "") -> None:
        tree, built = self.tree, self.built
        linked = [] if self.item is None else list(tree.nodes_of(self.item))
        if built is not None:
            linked = [node for node in linked if node in built]
        layout = self._layout(run, area, linked)
        in_view = [node for node in linked if node in layout.places]
        ends = [self.end, *(in_view if self.all_prefixes else ())]
        lit: Container[int] = {node for end in ends for node in tree.nodes_to(end)}
        if self.all_lit:
            lit = range(1, len(tree) + 1)

        def look(node: int) -> Look | None:
            if node == ROOT:
                return Look("root")
            if built is not None and node not in built:
                return None
            item = tree.items[node]
            count = tree.counts[node] if built is None else built[node]
            tone = Tone.FOCUS if node in lit else Tone.MUTED if item in self.done else Tone.PLAIN
            tone = (self.tones or {}).get(node, Tone.OTHER if item == self.item else tone)
            return Look(str(run.data.items[item]), f": {count:,}", tone, node in lit)

        links: list[tuple[int | Point, int]] = list(pairwise(linked))
        if self.link_from and linked:
            links.insert(0, (self.link_from, linked[0]))
        draw_tree(canvas, layout, look, links, key)
        if linked:
            part = f": {len(in_view):,} of {len(linked):,} in view" * (len(in_view) < len(linked))
            _legend(canvas, f"node links of {run.data.items[tree.items[linked[0]]]}", part)

    def _layout(self, run: ItemsetRun, area: Rect, linked: list[int]) -> Layout:
        """The final tree's places if it fits, or else those of what there is of it."""
        tree = self.tree
        if layout := _final_layout(run, tree, area):
            return layout
        if self.built is None:
            end = self.end or self.heading_for or next(iter(linked), ROOT)
            first = max(0, linked.index(end) - 1) if end in linked else 0
            nearby = linked[first : first + _NEIGHBOURS]
            return tree_layout.folded(_final_shape(run, tree), area, end, nearby)
        is_short = 0 < len(tree.nodes_to(self.heading_for)) <= _SHORT_PATH
        end = self.heading_for if is_short else self.end
        shape = _Shape(run, tree, max(len(self.built), end))
        return tree_layout.whole(shape, area) or tree_layout.folded(shape, area, end)


def tree_area(canvas: Canvas) -> Rect:
    """A panel's room for its tree, above the legend."""
    return canvas.area._replace(height=canvas.area.height - _LEGEND_HEIGHT - 6)


def _legend(canvas: Canvas, text: str, part: str) -> None:
    area = canvas.area
    y = area.bottom - _LEGEND_HEIGHT / 2 + 2
    canvas.line([(area.x, y), (area.x + 40, y)], Tone.OTHER, dashed=True, arrow=True)
    used = canvas.text(area.x + 48, y, text, Tone.OTHER, size=SMALL, width=area.width - 260)
    canvas.text(used.right, y, part, Tone.OTHER, size=SMALL)
