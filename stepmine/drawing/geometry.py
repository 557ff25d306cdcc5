"""The measures of a frame, in pixels of a 1280×720 screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

SCREEN_WIDTH, SCREEN_HEIGHT = 1280, 720
MARGIN = 24
STAGE_WIDTH = SCREEN_WIDTH - 2 * MARGIN  # shared by a frame's panels and the gaps between them
PANEL_TOP, PANEL_HEIGHT, PANEL_GAP = 124, 520, 10
WIDEST_PANEL = 800  # leaves room for the pseudocode drawer beside it
CAPTION_SIZE = 25

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Rect:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, sideways: float, upwards: float = 0) -> Rect:
        return Rect.around(self.centre, self.width + 2 * sideways, self.height + 2 * upwards)

    def split(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        """The top `height` of this rectangle, and what is left below a gap."""
        below = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), below

    def split_foot(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        """What is left above a gap, and the bottom `height` of this rectangle."""
        return self.split(self.height - height - gap, gap)

    def row(self, place: int, pitch: float, gap: float = 0) -> Rect:
        """One of the rows that follow each other down from the top."""
        return Rect(self.x, self.y + place * pitch, self.width, pitch - gap)


def widened(widths: Sequence[float], room: float, most: int = 110) -> list[float]:
    """Widths that fit in `room`, with the narrow ones evened up as far as it allows.

    >>> widened([30, 40, 100], room=220)
    [60, 60, 100]
    """
    even = next(w for w in range(most, -1, -1) if sum(max(w, own) for own in widths) <= room)
    return [max(even, width) for width in widths]
