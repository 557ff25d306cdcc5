"""Finds what would look wrong in a frame, from its SVG and the font's measures."""

import re
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

from stepmine.drawing import geometry
from stepmine.drawing.geometry import Rect
from stepmine.drawing.text import FONT_FOLDER, text_width

SHAPES = {"g", "text", "title", "rect", "circle", "path", "polygon"}
BAD_PLURAL = re.compile(
    r"(?<![\w.,/−-])(?<!item )(?<!slot )(?<!day )1 (baskets|items|itemsets|sequences|nodes|rules|"
    r"candidates|patterns|documents|words|days|rows|times|paths|values|payments|periods)\b"
)


@cache
def font_characters():
    return set(map(chr, TTFont(FONT_FOLDER / "StepmineSans-Regular.ttf").getBestCmap()))


def labels(panel):
    """Each text of a panel, with its place and size."""
    for piece in panel.pieces:
        root = ElementTree.fromstring(f"<g>{piece.markup}</g>")
        assert {element.tag for element in root.iter()} <= SHAPES
        for element in root.iter("text"):
            text = element[0].tail if len(element) else element.text
            size = float(element.get("font-size"))
            width = text_width(text, size, "font-weight" in element.attrib)
            before = {"middle": 0.5, "end": 1}.get(element.get("text-anchor"), 0) * width
            x, y = piece.x + float(element.get("x")), piece.y + float(element.get("y"))
            yield text, Rect(x - before, y - 0.78 * size, width, size), size


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 0.5 and min(a.bottom, b.bottom) > max(a.y, b.y)


def picture_faults(frame):
    widths = [panel.width for panel in frame.panels]
    if sum(widths) + geometry.PANEL_GAP * (len(widths) - 1) != geometry.STAGE_WIDTH:
        yield f"panels of {widths} do not fill the stage"
    if len(widths) not in (2, 3) or max(widths) > geometry.WIDEST_PANEL:
        yield f"panels of {widths} are not two or three of at most {geometry.WIDEST_PANEL}"
    if sum(panel.main for panel in frame.panels) != 1:
        yield "exactly one panel must be the main one"
    for panel in frame.panels:
        found = list(labels(panel))
        for text, box, size in found:
            if size < 18:
                yield f"{text!r} is only {size} px"
            if min(box.x, box.y, panel.width - box.right, geometry.PANEL_HEIGHT - box.bottom) < 0:
                yield f"{text!r} leaves the panel {panel.title!r}"
        for (first, a, _), (second, b, _) in combinations(found, 2):
            if overlap(a, b):
                yield f"{first!r} overlaps {second!r} in {panel.title!r}"


def wording_faults(frame):
    """Faults that the bundled examples must be free of, though users' long names may cause them."""
    lines = [(frame.headline, True), (frame.detail, False)]
    if frame.question:
        lines += [(frame.question.prompt, True)]
        lines += [(option.reply, False) for option in frame.question.options]
        options = [option.text for option in frame.question.options]
        if sum(text_width(text, 20) + 70 for text in options) > geometry.STAGE_WIDTH:
            yield f"the options {options} do not fit on one line"
    for text, bold in lines:
        if text_width(text, geometry.CAPTION_SIZE, bold) > geometry.STAGE_WIDTH:
            yield f"{text!r} is longer than a line"
        if not text.rstrip("”").endswith((".", "?", ":", ",", ";")) or BAD_PLURAL.search(text):
            yield f"{text!r} is not a grammatical sentence"
    top = " › ".join(frame.crumbs) + frame.status
    if text_width(top, 18) + 24 > geometry.STAGE_WIDTH:
        yield f"{top!r} is longer than a line"
    drawn = "".join(text for panel in frame.panels for text, _, _ in labels(panel))
    written = top + drawn + "".join(text for text, _ in lines)
    if lacking := {c for c in set(written) - font_characters() if not c.isalnum()}:
        yield f"the font lacks {lacking}"
