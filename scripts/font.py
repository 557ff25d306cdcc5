"""Makes the bundled font, Stepmine Sans, from Adobe's Source Sans 3.

    python -m scripts.font SourceSans3-Regular.ttf SourceSans3-Bold.ttf

Three marks are redrawn for the back of a lecture room: the original ⇒ is small, the original ✗
looks like a letter, and ✓ is made as heavy as the new ✗. The font's licence requires a changed
font to have another name. Needs `fonttools[woff]`.
"""

import sys

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from stepmine.drawing.text import FONT_FAMILY, font_file

Outline = list[tuple[int, int]]  # clockwise, in thousandths of an em

_MIDDLE = 320  # half the height of a capital letter
_MARGIN = 30


def cross(arm: int) -> Outline:
    """A square, heavy cross, with its arms cut off at right angles."""
    half = 275
    quarter = [(0, arm), (half - arm, half), (half, half - arm)]
    outline = []
    for _ in range(4):
        outline += [(_MARGIN + half + x, _MIDDLE + y) for x, y in quarter]
        quarter = [(y, -x) for x, y in quarter]
    return outline


def tick(arm: int) -> Outline:
    short_arm = [(_MARGIN, 240), (_MARGIN + arm, 240 + arm)]
    long_arm = [(580 - arm * 11 // 10, 560 + arm * 4 // 5), (580, 560)]
    return [*short_arm, (210, 50 + 2 * arm), *long_arm, (220, 50)]


def double_arrow(stroke: int) -> Outline:
    """Two long shafts and an open head. Only the upper half is given, and it is mirrored."""
    tip, head, gap = 900, 340, 70
    slant = round(stroke * 2**0.5)  # the level width of a slanting stroke
    back = tip - slant
    upper = [
        (back - gap, gap),
        (_MARGIN, gap),
        (_MARGIN, gap + stroke),
        (back - gap - stroke, gap + stroke),
        (back - head + slant // 2, head - slant // 2),
        (tip - head, head),
    ]
    lower = [(x, -y) for x, y in reversed(upper)]
    return [(x, _MIDDLE - 30 + y) for x, y in [(back, 0), *upper, (tip, 0), *lower]]


def redraw(font: TTFont, character: str, outline: Outline) -> None:
    pen = TTGlyphPen(None)
    pen.moveTo(outline[0])
    for point in outline[1:]:
        pen.lineTo(point)
    pen.closePath()
    name = font.getBestCmap()[ord(character)]
    right = max(x for x, _ in outline)
    font["glyf"][name] = pen.glyph()
    font["hmtx"][name] = (right + _MARGIN, _MARGIN)


def rename(font: TTFont, style: str) -> None:
    """Change the family, unique, full and PostScript names. The copyright and licence stay."""
    compact = f"{FONT_FAMILY.replace(' ', '')}-{style}"
    names = {1: FONT_FAMILY, 3: compact, 4: f"{FONT_FAMILY} {style}", 6: compact}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    del font["DSIG"]  # Adobe's signature is not on this font


def main() -> None:
    for original in sys.argv[1:]:
        font = TTFont(original, recalcTimestamp=False)
        style = font["name"].getDebugName(2)
        bold = style == "Bold"
        redraw(font, "✗", cross(125 if bold else 105))
        redraw(font, "✓", tick(120 if bold else 100))
        redraw(font, "⇒", double_arrow(95 if bold else 70))
        rename(font, style)
        font.save(font_file(bold))
        font.flavor = "woff2"
        font.save(font_file(bold).with_suffix(".woff2"))


if __name__ == "__main__":
    main()
