"""Finds a way for an arrow between two nodes of a picture."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from stepmine.drawing.geometry import Point, Rect

# The weights of a cubic Bézier curve's four points, at even steps along it.
_ALONG = np.linspace(0.04, 0.96, 24)[:, None]
_WEIGHTS = np.array([1, 3, 3, 1]) * (1 - _ALONG) ** np.arange(3, -1, -1) * _ALONG ** np.arange(4)

# What each fault is worth, in pixels of extra length.
_PER_RADIAN, _PER_CROSSING, _PER_BLOCKED_STEP, _TOO_SHORT = 25, 50, 200, 300
_SHORTEST = 35


class Obstacles(NamedTuple):
    nodes: Sequence[Rect]
    edges: Sequence[tuple[Point, Point]]
    bounds: Rect


class Route(NamedTuple):
    curve: list[Point]  # its ends and, between them, two control points
    detour: float  # how much worse it is than a clear straight line


def route(start: Rect, end: Rect, obstacles: Obstacles, taken: Point | None = None) -> Route:
    """The best of a few curves. It does not start at `taken`, where another arrow ends."""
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

    # The obstacles lie along the first axis, the curves along the second.
    nodes = (node if node in (start, end) else node.grown(5, 5) for node in obstacles.nodes)
    left, top, width, height = np.array([obstacles.bounds, *nodes]).T[..., None, None]
    inside = (x > left) & (x < left + width) & (y > top) & (y < top + height)
    blocked = ~inside[0] | inside[1:].any(axis=0)
    left, top, right, bottom = np.reshape(obstacles.edges, (-1, 4)).T[..., None, None]
    side = (x - left) * (bottom - top) > (y - top) * (right - left)
    beside = (y > top - 8) & (y < bottom + 8)
    crossings = (np.diff(side) & beside[..., 1:] & beside[..., :-1]).sum(axis=(0, 2))
    lengths = np.hypot(np.diff(x), np.diff(y)).sum(axis=1)
    turns = np.abs(np.diff(np.unwrap(np.arctan2(np.diff(y), np.diff(x))))).sum(axis=1)
    cost = lengths + _PER_RADIAN * turns + _PER_BLOCKED_STEP * blocked.sum(axis=1)
    cost += _TOO_SHORT * (lengths < _SHORTEST) + _PER_CROSSING * crossings
    best = cost.argmin()
    return Route([(float(x), float(y)) for x, y in curves[best]], float(cost[best]) - span)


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
