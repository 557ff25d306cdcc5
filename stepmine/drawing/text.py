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
# Names with commas between them, perhaps in braces or before a count. A sentence is not one.
_LIST = re.compile(
    r"(?P<before>[^{}]*\{|⇒ |)(?P<names>[^{}]+?)(?P<after>\}?(?:: [\d,?]+)?)(?<![.!])"
)
_LONGEST_LIST = 300  # characters
_LEAST_SHARE = 2.3  # ems: two or three letters and the ellipsis


def font_file(bold: bool = False) -> Path:
    """The TrueType file. A .woff2 for browsers lies beside it."""
    return FONT_FOLDER / f"StepmineSans-{'Bold' if bold else 'Regular'}.ttf"


def printable(text: str) -> str:
    """One line of text, without the control characters that SVG and slides cannot hold."""
    return _NOT_IN_XML.sub(" ", text)


def text_width(text: str, size: float = TEXT_SIZE, bold: bool = False) -> float:
    return size * sum(map(_ADVANCES[bold], text))


def shorten(
    text: str, width: float, size: float = TEXT_SIZE, bold: bool = False, prose: bool = False
) -> str:
    """The text if it fits in `width`, or else as much as fits, with an ellipsis for the rest.

    A list of names loses a little of each, so that sets which begin alike can be told apart.
    `prose` has commas too, but loses only its end.

    >>> shorten("{wholemeal bread, tea, semi-skimmed milk}: 3", 260)
    '{wholem…, tea, semi-ski…}: 3'
    >>> shorten("temperature=mild", 110), shorten("It is long, and it is no list.", 110)
    ('tem…=mild', 'It is long, a…')
    >>> shorten("anywhere at no cost, give it away", 200, prose=True)
    'anywhere at no cost,…'
    """
    room = width / size + 0.001  # a text must fit its own width despite rounding
    start = _start_of(text, room, bold)
    return start if prose or start == text else _each_name_cut(text, room, bold) or start


def _start_of(text: str, room: float, bold: bool) -> str:
    """As much as fits in `room`, which is in ems."""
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


def _each_name_cut(text: str, room: float, bold: bool) -> str:
    """Share the room among a list's names. Empty if it is no list, or too little would be left."""
    if len(text) > _LONGEST_LIST or not (found := _LIST.fullmatch(text)):
        return ""
    names = found["names"].split(", ")
    room -= text_width(found["before"] + ", " * (len(names) - 1) + found["after"], 1, bold)
    shortest_first = sorted(range(len(names)), key=lambda place: len(names[place]))
    for done, place in enumerate(shortest_first):
        share = room / (len(names) - done)
        if text_width(names[place], 1, bold) > share:
            if share < _LEAST_SHARE or names[place][:1].isdigit():  # half a number would mislead
                return ""
            names[place] = _name_cut(names[place], share, bold)
        room -= text_width(names[place], 1, bold)
    return found["before"] + ", ".join(names) + found["after"]


def _name_cut(name: str, room: float, bold: bool) -> str:
    """In a name such as `outlook=sunny`, the value is what tells it from its neighbours."""
    if not (pair := re.fullmatch(r"([^=]*\S)(=\S.*)", name)):
        return _start_of(name, room, bold)
    column = _start_of(pair[1], room - text_width(pair[2], 1, bold), bold)
    return column + pair[2] if column != "…" else _start_of(pair[2], room, bold)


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
