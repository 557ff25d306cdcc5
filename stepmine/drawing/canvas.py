"""A panel, and the canvas that a lesson draws it on."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from typing import Literal, NamedTuple

from stepmine.drawing.geometry import PANEL_HEIGHT, Point, Rect
from stepmine.drawing.text import SMALL, TEXT_SIZE, printable, shorten, text_width, wrap
from stepmine.drawing.theme import Tone

Align = Literal["start", "middle", "end"]

_PADDING = 16
_TITLE_Y, _TITLE_HEIGHT = 25, 48
_SECTION_HEIGHT = 34
_ARROWHEAD = 11
_LONGEST_HOVER = 400
_SHARE_BEFORE_X = {"start": 0.0, "middle": 0.5, "end": 1.0}


class Piece(NamedTuple):
    """SVG markup placed at (x, y). One that keeps its key between frames glides to its place."""

    key: str
    x: float
    y: float
    markup: str


@dataclass(frozen=True)
class Panel:
    title: str
    width: int
    pieces: tuple[Piece, ...]
    main: bool = False  # stays in view beside the pseudocode drawer


class Canvas:
    """Draws one panel. Later things lie on top, and a text's y is its middle."""

    def __init__(self, title: str, width: int, main: bool = False) -> None:
        self.title = printable(title)
        self.width = width
        self.main = main
        self.area = Rect(
            _PADDING, _TITLE_HEIGHT, width - 2 * _PADDING, PANEL_HEIGHT - _TITLE_HEIGHT - 10
        )
        self._pieces: list[Piece] = []
        self._uses: Counter[str] = Counter()
        self._open_group: tuple[Point, list[str]] | None = None
        self._title_place = self.heading(_PADDING, _TITLE_Y, title)

    def panel(self) -> Panel:
        return Panel(self.title, self.width, tuple(self._pieces), self.main)

    @contextmanager
    def group(self, key: str, origin: Point) -> Iterator[None]:
        """Draw several things that move as one. Coordinates inside stay those of the panel."""
        if self._open_group:
            yield
            return
        parts: list[str] = []
        self._open_group = origin, parts
        yield
        self._open_group = None
        self._add("".join(parts), origin, key)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        tone: Tone = Tone.PLAIN,
        *,
        bold: bool = False,
        size: int = TEXT_SIZE,
        align: Align = "start",
        width: float = math.inf,
        struck: bool = False,
        prose: bool = False,
        key: str = "",
    ) -> Rect:
        """Write a line and return its place. Past `width` or the panel's edge it is shortened."""
        whole = printable(str(text))
        left, right = x - 4, self.width - 4 - x
        room = {"start": right, "middle": 2 * min(left, right), "end": left}[align]
        shown = shorten(whole, min(width, room), size, bold, prose)
        used = text_width(shown, size, bold)
        if shown.strip():
            left, top = self._local((x, y))
            style = f'class="ink-{tone}" font-size="{size}"'
            style += ' font-weight="700"' * bold + ' text-decoration="line-through"' * struck
            style += f' text-anchor="{align}"' * (align != "start")
            hover = f"<title>{escape(whole[:_LONGEST_HOVER])}</title>" * (shown != whole)
            place = f'x="{left:g}" y="{top + round(size / 3):g}"'
            self._add(f"<text {place} {style}>{hover}{escape(shown)}</text>", (x, y), key)
        return Rect(x - used * _SHARE_BEFORE_X[align], y - size / 2, used, size)

    def heading(self, x: float, y: float, text: str, width: float = math.inf) -> Rect:
        room = min(width, self.area.right - x)
        return self.text(x, y, text, Tone.MUTED, bold=True, size=TEXT_SIZE, width=room)

    def section(self, area: Rect, title: str) -> Rect:
        """Write a heading at the top of `area`, and return the room below it."""
        top, below = area.split(_SECTION_HEIGHT)
        self.heading(top.x, top.centre[1], title, top.width)
        return below

    def note(
        self, x: float, y: float, text: object, align: Align = "start", width: float = math.inf
    ) -> Rect:
        """Small, muted text: a legend, a label or a count of what is hidden."""
        return self.text(x, y, text, Tone.MUTED, size=SMALL, align=align, width=width)

    def corner(self, text: str, tone: Tone = Tone.MUTED) -> Rect:
        """A note at the right end of the title's line."""
        room = self.area.right - self._title_place.right - 12
        return self.text(self.area.right, _TITLE_Y, text, tone, size=SMALL, align="end", width=room)

    def rule(self, area: Rect) -> None:
        """A thin line along the top of `area`."""
        self.line([(area.x, area.y), (area.right, area.y)], Tone.MUTED)

    def paragraph(
        self, area: Rect, text: str, tone: Tone = Tone.MUTED, size: int = SMALL, bold: bool = False
    ) -> float:
        """Wrap text from the top of `area`, and return the y below it."""
        pitch = size + 7
        lines = wrap(text, area.width, size, bold, most=max(1, int(area.height // pitch)))
        for row, line in enumerate(lines):
            y = area.y + pitch * (row + 0.5)
            self.text(area.x, y, line, tone, size=size, bold=bold, width=area.width, prose=True)
        return area.y + pitch * len(lines)

    def box(
        self,
        rect: Rect,
        tone: Tone = Tone.PLAIN,
        *,
        radius: float = 6,
        dashed: bool = False,
        hollow: bool = False,
        key: str = "",
    ) -> None:
        left, top = self._local((rect.x, rect.y))
        weight = 1.5 if tone in (Tone.PLAIN, Tone.MUTED) else 2.25
        self._add(
            f'<rect x="{left:g}" y="{top:g}" width="{rect.width:.1f}" height="{rect.height:.1f}" '
            f'rx="{radius:g}" class="{"line" if hollow else "box"}-{tone}" '
            f"{_stroke(weight, dashed)}/>",
            (rect.x, rect.y),
            key,
        )

    def chip(
        self,
        rect: Rect,
        text: object,
        tone: Tone = Tone.PLAIN,
        *,
        bold: bool = False,
        size: int = TEXT_SIZE,
        pill: bool = False,
        dashed: bool = False,
        struck: bool = False,
        key: str = "",
    ) -> None:
        """A box with text in its middle."""
        x, y = rect.centre
        room = rect.width - 8
        with self.group(key, rect.centre):
            self.box(rect, tone, radius=rect.height / 2 if pill else 6, dashed=dashed)
            self.text(
                x, y, text, tone, bold=bold, size=size, align="middle", width=room, struck=struck
            )

    def dot(
        self,
        centre: Point,
        radius: float,
        tone: Tone = Tone.PLAIN,
        *,
        hollow: bool = False,
        dashed: bool = False,
        key: str = "",
    ) -> None:
        x, y = self._local(centre)
        style = f'class="line-{tone}" {_stroke(2, dashed)}' if hollow else f'class="dot-{tone}"'
        self._add(f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {style}/>', centre, key)

    def line(
        self,
        points: Sequence[Point],
        tone: Tone = Tone.PLAIN,
        *,
        curved: bool = False,
        weight: float = 0,
        dashed: bool = False,
        arrow: bool = False,
        key: str = "",
    ) -> None:
        """Join the points. If `curved`, the one or two inner ones are Bézier control points."""
        weight = weight or (1.5 if tone in (Tone.PLAIN, Tone.MUTED) else 2.5)
        origin = points[0]
        head: list[Point] = []
        if arrow:
            base, head = _arrowhead(points[-2], points[-1])
            points = [*points[:-1], base]
        command = {3: "Q", 4: "C"}[len(points)] if curved else "L"
        with self.group(key, origin):
            path = f"M{self._path(points[:1])}{command}{self._path(points[1:])}"
            self._add(f'<path d="{path}" class="line-{tone}" {_stroke(weight, dashed)}/>', origin)
            if head:
                self._add(f'<polygon points="{self._path(head)}" class="dot-{tone}"/>', origin)

    def _path(self, points: Sequence[Point]) -> str:
        return " ".join("{:g},{:g}".format(*self._local(point)) for point in points)

    def _local(self, point: Point) -> Point:
        """A point as seen from the origin of the piece that is being drawn."""
        x, y = self._open_group[0] if self._open_group else point
        return round(point[0] - x, 1), round(point[1] - y, 1)

    def _add(self, markup: str, origin: Point, key: str = "") -> None:
        if self._open_group:
            self._open_group[1].append(markup)
            return
        x, y = round(origin[0], 1), round(origin[1], 1)
        key = key or f"{x:g},{y:g}"
        self._uses[key] += 1
        unique = key if self._uses[key] == 1 else f"{key}#{self._uses[key]}"
        self._pieces.append(Piece(unique, x, y, markup))


def _stroke(weight: float, dashed: bool) -> str:
    return f'stroke-width="{weight:g}"' + ' stroke-dasharray="6 4"' * dashed


def _arrowhead(towards: Point, tip: Point) -> tuple[Point, list[Point]]:
    """Where the shaft ends, and the three corners of the head."""
    angle = math.atan2(towards[1] - tip[1], towards[0] - tip[0])
    along, across = _ARROWHEAD * math.cos(angle), _ARROWHEAD * math.sin(angle)
    x, y = tip[0] + along, tip[1] + across
    return (x, y), [tip, (x - across / 2, y + along / 2), (x + across / 2, y - along / 2)]
