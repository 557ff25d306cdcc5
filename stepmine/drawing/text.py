"""Measures text in the bundled font, so that Python can lay out what any renderer will draw."""

import re
import unicodedata
from functools import cache, lru_cache, partial
from pathlib import Path

from PIL import ImageFont

FONT_FOLDER = Path(__file__).parent / "fonts"
FONT_FAMILY = "Stepmine Sans"

TEXT_SIZE = 20
SMALL = 18  # the least that the back of a lecture room can read

_EM = 1000
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def font_file(bold: bool = False) -> Path:
    """The TrueType file. A .woff2 for browsers lies beside it."""
    return FONT_FOLDER / f"StepmineSans-{'Bold' if bold else 'Regular'}.ttf"


def printable(text: str) -> str:
    """One line of text, without the control characters that SVG and slides cannot hold."""
    return _NOT_IN_XML.sub(" ", text)


def text_width(text: str, size: float = TEXT_SIZE, bold: bool = False) -> float:
    return size * sum(map(_ADVANCES[bold], text))


def shorten(text: str, width: float, size: float = TEXT_SIZE, bold: bool = False) -> str:
    """The text if it fits in `width`, or else its start and an ellipsis."""
    room = width / size + 0.001  # a text must fit its own width despite rounding
    advance = _ADVANCES[bold]
    ellipsis = advance("…")
    used, keep = 0.0, 0
    for place, character in enumerate(text, 1):
        used += advance(character)
        if used > room:
            return text[:keep].rstrip() + "…"
        if used + ellipsis <= room:
            keep = place
    return text


def wrap(
    text: str, width: float, size: float = TEXT_SIZE, bold: bool = False, most: int | None = None
) -> list[str]:
    """Break at spaces into lines that fit. A word longer than a line stays whole.

    The last of `most` lines takes all that is left, and is shortened when it is drawn.

    >>> wrap("one two three", 50), wrap("one two three", 50, most=2)
    (['one', 'two', 'three'], ['one', 'two three'])
    """
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or text_width(f"{lines[-1]} {word}", size, bold) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _advance(character: str, bold: bool) -> float:
    """A character's width in ems. Those that the font lacks get a generous guess."""
    if unicodedata.east_asian_width(character) in "WF":
        return 1.3 if unicodedata.category(character) == "So" else 1.0
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0.0
    return _font(bold).getlength(printable(character)) / _EM


_ADVANCES = [lru_cache(20_000)(partial(_advance, bold=bold)) for bold in (False, True)]


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), _EM, layout_engine=ImageFont.Layout.BASIC)
