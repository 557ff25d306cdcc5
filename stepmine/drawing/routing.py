"""Finds a way for an arrow between two nodes of a picture."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stepmine.drawing.geometry import Point, Rect

_Array = NDArray[Any]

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


def route(start: Rect, end: Rect, obstacles: Obstacles, taken: Point | None = None) -> list[Point]:
    """The best of a few curves, as its two ends with two control points between them.

    It does not start at `taken`, where another arrow ends.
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
    x, y = (_WEIGHTS @ curves).transpose(2, 0, 1)  # a row of points along each curve
    lengths = np.hypot(np.diff(x), np.diff(y)).sum(axis=1)
    turns = np.abs(np.diff(np.unwrap(np.arctan2(np.diff(y), np.diff(x))))).sum(axis=1)
    nodes = [node if node in (start, end) else node.grown(5, 5) for node in obstacles.nodes]
    blocked = _inside(x, y, nodes) | ~_inside(x, y, [obstacles.bounds])
    cost = lengths + _PER_RADIAN * turns + _PER_BLOCKED_STEP * blocked.sum(axis=1)
    cost += _TOO_SHORT * (lengths < _SHORTEST) + _PER_CROSSING * _crossings(x, y, obstacles.edges)
    return [(float(x), float(y)) for x, y in curves[cost.argmin()]]


def _inside(x: _Array, y: _Array, places: Sequence[Rect]) -> _Array:
    """Which points lie in any of the places."""
    left, top, width, height = np.array(places).T[..., None, None]
    return np.asarray(
        ((x > left) & (x < left + width) & (y > top) & (y < top + height)).any(axis=0)
    )


def _crossings(x: _Array, y: _Array, edges: Sequence[tuple[Point, Point]]) -> _Array:
    """How often each curve changes sides while it is level with an edge."""
    x0, y0, x1, y1 = np.reshape(edges, (-1, 4)).T[..., None, None]
    side = (x - x0) * (y1 - y0) > (y - y0) * (x1 - x0)
    level = (y > y0 - 8) & (y < y1 + 8)
    return np.asarray((np.diff(side) & level[..., 1:] & level[..., :-1]).sum(axis=(0, 2)))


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
