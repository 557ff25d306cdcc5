"""The FP-trees of two tie orders, side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from mining.datasets import Baskets
from mining.structures.fp_tree import ROOT, FPTree
from mining.trace import Trace
from mining.words import counted
from stepmine.compare.comparisons import Side
from stepmine.drawing.canvas import Canvas, Panel
from stepmine.drawing.theme import Tone
from stepmine.lessons.fp_growth.header import TREE_WIDTH
from stepmine.lessons.fp_growth.lookup import main_tree
from stepmine.lessons.fp_growth.trees import TreeView
from stepmine.lessons.run import Run


class Trees(NamedTuple):
    verdict: str
    panels: Sequence[Panel]


def two_trees(sides: Sequence[Side], baskets: Baskets) -> Trees:
    """Each tree, with the nodes marked that the other lacks or counts differently."""
    only_build = {"max_length": "1"}
    runs = [Run.of(side.lesson, baskets, {**side.values, **only_build}, Trace(0)) for side in sides]
    trees = [main_tree(run) for run in runs]
    panels, alike = [], True
    for side, run, tree, other in zip(sides, runs, trees, trees[::-1], strict=True):
        unlike = _unlike(tree, other)
        alike &= not unlike
        canvas = Canvas(f"{side.label} ({counted(len(tree), 'node')})", TREE_WIDTH)
        heaviest = max(unlike, key=tree.counts.__getitem__, default=ROOT)
        TreeView(tree, tones=dict.fromkeys(unlike, Tone.CURRENT), heading_for=heaviest).draw(
            canvas, canvas.area, run
        )
        panels.append(canvas.panel())
    counts = list(trees[0].header.values())
    if len(set(counts)) == len(counts):
        return Trees("No two frequent items tie, so every tie order gives this tree.", panels)
    if alike:
        return Trees("These two orders give the same tree.", panels)
    return Trees(
        "The trees differ. A filled node is not in the other, or has another count.", panels
    )


def _unlike(tree: FPTree, other: FPTree) -> list[int]:
    twins: list[int | None] = [ROOT]  # each node's counterpart, found from its parent's
    for node in range(1, len(tree) + 1):
        above = twins[tree.parents[node]]
        twins.append(None if above is None else other.links[tree.items[node]].get(above))
    return [
        node
        for node, twin in enumerate(twins)
        if twin is None or other.counts[twin] != tree.counts[node]
    ]
