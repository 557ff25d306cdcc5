"""A panel's SVG as PowerPoint's own shapes, which stay sharp and can be edited.

The markup is DrawingML (ECMA-376, part 1). Only what `drawing.canvas` draws is understood.
"""

import re
from collections.abc import Iterator
from html import escape
from xml.etree.ElementTree import Element, fromstring

from pptx.util import Emu

from stepmine.drawing.geometry import PANEL_HEIGHT, Point, Rect
from stepmine.drawing.text import text_width
from stepmine.drawing.theme import Theme, Tone
from stepmine.export.picture import HEADLINE, STAND_IN_FONT, Region

_EMU_PER_PIXEL, _CENTIPOINTS_PER_PIXEL = 9525, 75
_LONGEST_DESCRIPTION = 800
_WIDER_ARROW = 0.3  # ems by which Calibri's arrows exceed ours; the letters close up to make room
_ALIGN = {"start": ("l", 0.0), "middle": ("ctr", 0.5), "end": ("r", 1.0)}
_SEGMENTS = {"M": ("moveTo", 1), "L": ("lnTo", 1), "Q": ("quadBezTo", 2), "C": ("cubicBezTo", 3)}
_NO_FILL, _NO_LINE = "<a:noFill/>", "<a:ln><a:noFill/></a:ln>"


def emu(pixels: float) -> Emu:
    return Emu(round(pixels * _EMU_PER_PIXEL))


class Drawing:
    """Collects the shapes of one slide."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._last_id = 100  # python-pptx numbers the title below this
        self._places: list[Rect] = []
        self._words: list[str] = []

    def markup(self, region: Region) -> str:
        """A region's shapes. Those of a titled panel are one group, with alternative text."""
        self._places, self._words = [], []
        shapes = "".join(self._shapes(region))
        if not region.panel.title:
            return shapes
        corners = [(r.x, r.y) for r in self._places] + [(r.right, r.bottom) for r in self._places]
        place = _bounds(corners)
        description = "; ".join(self._words)[:_LONGEST_DESCRIPTION]
        return (
            f"<p:grpSp><p:nvGrpSpPr>{self._identity(region.panel.title, description)}"
            f"<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{_extent(place)}"
            f"{_extent(place, 'chOff', 'chExt')}</a:xfrm></p:grpSpPr>{shapes}</p:grpSp>"
        )

    def _shapes(self, region: Region) -> Iterator[str]:
        if region.backed:
            back = Rect(region.x, region.y, region.panel.width, PANEL_HEIGHT)
            yield self._shape(
                "Panel", back, _rounded(back, 10) + _fill(self._theme.panel) + _NO_LINE
            )
        for piece in region.panel.pieces:
            if piece.key != HEADLINE:  # which is the slide's title
                for element in fromstring(f"<g>{piece.markup}</g>"):
                    draw = self._text if element.tag == "text" else self._figure
                    yield draw(element, region.x + piece.x, region.y + piece.y)

    def _figure(self, element: Element, x: float, y: float) -> str:
        def number(name: str) -> float:
            return float(element.attrib[name])

        if element.tag == "rect":
            place = Rect(x + number("x"), y + number("y"), number("width"), number("height"))
            outline = _rounded(place, number("rx"))
        elif element.tag == "circle":
            place = Rect.around((x + number("cx"), y + number("cy")), *[2 * number("r")] * 2)
            outline = '<a:prstGeom prst="ellipse"><a:avLst/></a:prstGeom>'
        else:
            polygon = "M" + element.get("points", "").replace(" ", "L", 1) + "Z"
            place, outline = _path(element.get("d", polygon))
            place = place._replace(x=x + place.x, y=y + place.y)
        return self._shape(element.tag.capitalize(), place, outline + self._paint(element))

    def _paint(self, element: Element) -> str:
        role, tone = element.attrib["class"].split("-")
        colours = self._theme.tones[Tone(tone)]
        if role == "dot":
            return _fill(colours.line) + _NO_LINE
        weight = emu(float(element.attrib["stroke-width"]))
        dash = '<a:prstDash val="dash"/>' * ("stroke-dasharray" in element.attrib)
        line = f'<a:ln w="{weight}" cap="flat">{_fill(colours.line)}{dash}</a:ln>'
        return (_fill(colours.fill) if role == "box" else _NO_FILL) + line

    def _text(self, element: Element, x: float, y: float) -> str:
        text = (element[0].tail if len(element) else element.text) or ""  # after any hover text
        self._words.append(text)
        size, bold = float(element.attrib["font-size"]), "font-weight" in element.attrib
        align, share_before = _ALIGN[element.get("text-anchor", "start")]
        width = text_width(text, size, bold)
        left = x + float(element.attrib["x"]) - width * share_before
        middle = y + float(element.attrib["y"]) - size / 3
        ink = self._theme.tones[Tone(element.attrib["class"].removeprefix("ink-"))].ink
        struck = ' strike="sngStrike"' * ("text-decoration" in element.attrib)
        squeeze = size * _WIDER_ARROW * sum(map(text.count, "→←⇒")) / len(text)
        body = (
            '<p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>'
            f'<a:p><a:pPr algn="{align}"/><a:r>'
            f'<a:rPr lang="en-GB" sz="{round(size * _CENTIPOINTS_PER_PIXEL)}" b="{int(bold)}" '
            f'spc="{-round(squeeze * _CENTIPOINTS_PER_PIXEL)}" noProof="1"{struck}>'
            f'{_fill(ink)}<a:latin typeface="{STAND_IN_FONT}"/></a:rPr>'
            f"<a:t>{escape(text)}</a:t></a:r></a:p></p:txBody>"
        )
        place = Rect(left, middle - 0.6 * size, width, 1.2 * size)
        return self._shape("Text", place, _rounded(place, 0) + _NO_FILL, body)

    def _shape(self, name: str, place: Rect, look: str, body: str = "") -> str:
        self._places.append(place)
        return (
            f'<p:sp><p:nvSpPr>{self._identity(name)}<p:cNvSpPr txBox="{int(bool(body))}"/><p:nvPr/>'
            f"</p:nvSpPr><p:spPr><a:xfrm>{_extent(place)}</a:xfrm>{look}</p:spPr>{body}</p:sp>"
        )

    def _identity(self, name: str, description: str = "") -> str:
        self._last_id += 1
        described = f' descr="{escape(description)}"' * bool(description)
        return f'<p:cNvPr id="{self._last_id}" name="{escape(name)}"{described}/>'


def _path(commands: str) -> tuple[Rect, str]:
    """The bounds and the outline of an SVG path whose points are written as "x,y"."""
    strokes = [
        (letter, [(float(x), float(y)) for x, y in re.findall(r"(\S+),(\S+)", numbers)])
        for letter, numbers in re.findall(r"([MLQC])([^MLQCZ]*)", commands)
    ]
    place = _bounds([point for _, points in strokes for point in points])
    outline = ""
    for letter, points in strokes:
        tag, takes = _SEGMENTS[letter]
        marks = [f'<a:pt x="{emu(x - place.x)}" y="{emu(y - place.y)}"/>' for x, y in points]
        for first in range(0, len(marks), takes):
            outline += f"<a:{tag}>{''.join(marks[first : first + takes])}</a:{tag}>"
    outline += "<a:close/>" * commands.endswith("Z")
    path = f'<a:path w="{emu(place.width)}" h="{emu(place.height)}">{outline}</a:path>'
    return place, f"<a:custGeom><a:pathLst>{path}</a:pathLst></a:custGeom>"


def _bounds(points: list[Point]) -> Rect:
    """The least rectangle round the points. It is never flat, as a path is scaled to it."""
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(max(xs) - min(xs), 0.1), max(max(ys) - min(ys), 0.1))


def _rounded(place: Rect, radius: float) -> str:
    if not radius:
        return '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
    share = radius / max(min(place.width, place.height), 2 * radius)
    corner = f'<a:gd name="adj" fmla="val {round(share * 100_000)}"/>'
    return f'<a:prstGeom prst="roundRect"><a:avLst>{corner}</a:avLst></a:prstGeom>'


def _extent(place: Rect, corner: str = "off", size: str = "ext") -> str:
    x, y, width, height = map(emu, place)
    return f'<a:{corner} x="{x}" y="{y}"/><a:{size} cx="{max(width, 0)}" cy="{max(height, 0)}"/>'


def _fill(colour: str) -> str:
    return f'<a:solidFill><a:srgbClr val="{colour[1:].upper()}"/></a:solidFill>'
