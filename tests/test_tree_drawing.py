"""Trees of any shape are drawn without overlap, and a fold counts just what it hides."""

import random
from itertools import combinations

import pytest

from mining.algorithms.fp_growth import Building, Inserting
from mining.algorithms.fp_mining import Conditioned, Growing, Mining
from mining.datasets import Baskets
from mining.trace import Trace
from stepmine import lessons
from stepmine.drawing.geometry import Rect
from stepmine.drawing.tree_layout import Fold, folded, whole
from stepmine.lessons.run import Run
from stepmine.player.frames import frames
from tests.contract.layout import overlap, picture_faults
from tests.contract.subjects.baskets import large_case

LESSON = lessons.load("fp_growth")
AREAS = [Rect(16, 48, 578, 432), Rect(16, 282, 314, 228)]


class RandomTree:
    """Each node hangs from one of the `reach` before it, so a short reach makes a deep tree."""

    def __init__(self, nodes, reach, name):
        rng, self.name = random.Random(nodes + reach), name
        self.parents = [0, *(rng.randrange(max(0, n - reach), n) for n in range(1, nodes))]
        self.below = [[] for _ in range(nodes)]
        self.sizes = [1] * nodes
        for node in range(nodes - 1, 0, -1):
            self.below[self.parents[node]].insert(0, node)
            self.sizes[self.parents[node]] += self.sizes[node]
        self.children, self.parent = self.below.__getitem__, self.parents.__getitem__
        self.size = self.sizes.__getitem__

    def label(self, node):
        return self.name, f": {node:,}"


def assert_tidy(layout, nodes):
    room = layout.area.grown(12, 0.5)
    for place in layout.places.values():
        assert room.x <= place.x and place.right <= room.right and place.bottom <= room.bottom
    assert not any(overlap(a, b) for a, b in combinations(layout.places.values(), 2))
    assert all(layout.places[a].bottom < layout.places[b].y for a, b in layout.graph.edges)
    assert sum(node.nodes if isinstance(node, Fold) else 1 for node in layout.places) == nodes


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("name", ["a", "a very long name for one small product"])
@pytest.mark.parametrize(("nodes", "reach"), [(1, 1), (12, 4), (300, 300), (300, 9), (3000, 1)])
def test_a_folded_tree_shows_its_path_and_counts_the_rest(area, name, nodes, reach):
    tree = RandomTree(nodes, reach, name)
    for end in {*range(0, nodes, nodes // 12 + 1), nodes - 1}:
        layout = folded(tree, area, end, wanted=[nodes // 2])
        assert_tidy(layout, nodes)
        assert {end, tree.parent(end)} <= layout.places.keys()


def test_a_tree_is_shown_whole_only_if_it_fits():
    layouts = {nodes: whole(RandomTree(nodes, nodes, "jam"), AREAS[0]) for nodes in range(1, 60)}
    assert layouts[10] and not layouts[59]
    for nodes, layout in layouts.items():
        if layout:
            assert_tidy(layout, nodes)
            assert len(layout.places) == nodes


@pytest.mark.parametrize("example", LESSON.examples, ids=lambda example: example.name)
def test_nodes_keep_their_place_as_the_tree_grows(example):
    run = Run.of_example(LESSON, example)
    first, last = (next(run.events(kind))[0] for kind in (Building, Mining))
    places = {
        (piece.key, piece.x, piece.y)
        for frame in frames(run, range(first, last + 1))
        for piece in frame.panels[1].pieces
        if piece.key.startswith("node")
    }
    assert len(places) == run.result.work["nodes in the FP-tree"] + 1


def test_stepping_into_large_data_stays_readable():
    data, values = large_case()
    coarse = Run.of(LESSON, data, values)
    chosen = [list(coarse.events(Inserting))[400], *list(coarse.events(Growing))[-30::12]]
    opened = [coarse.steps[index].address for index, _ in chosen]
    run = Run.of(LESSON, data, values, Trace(opened=opened))
    inside = [index for index, step in enumerate(run.steps) if step.depth > 1]
    by_kind = {type(run.steps[index].event): index for index in inside}
    assert Conditioned in by_kind
    for frame in frames(run, {*inside[:: len(inside) // 40], *by_kind.values()}):
        assert list(picture_faults(frame)) == []


def test_a_very_deep_tree_stays_readable_at_every_step():
    rows = [range(40), range(0, 40, 2), range(1, 40), range(39)]
    run = Run.of(LESSON, Baskets.of(rows), {"min_support": "3", "max_length": "2"})
    for frame in frames(run, range(0, len(run.steps), 7)):
        assert list(picture_faults(frame)) == []
