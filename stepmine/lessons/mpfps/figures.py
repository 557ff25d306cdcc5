"""Reads a figure as students write it: rounded, with its working, or beside its threshold."""

import re
from fractions import Fraction
from typing import NamedTuple

from mining.errors import InputError
from stepmine.practice.notation import read_number

FIGURE = r"(?:\d*[.,])?\d+(?:\s*/\s*\d+)?\s*%?"

_WORDS_FOR_SIGNS = {
    r"(?<=\d)\s*(?:out of|of|÷)\s*(?=\d)": "/",
    r"\s*per ?cent": "%",
    r"[≈~]|\bis\b": "=",
    r"(?<=[\d%])\s*\(": "=",  # a remark, which may be the same figure in another form
}
_THRESHOLD = re.compile(r"(?<=[\d%])\s*[<>≤≥].*")
_STATED = re.compile(rf"\s*({FIGURE})(?:\s+sequences?)?[\s).]*")


class Figure(NamedTuple):
    text: str
    value: Fraction
    last_place: Fraction = Fraction(0)  # the unit that it was rounded to, if it may have been

    def fits(self, other: "Figure") -> bool:
        """Whether this is the other, perhaps rounded or cut short."""
        short_by = other.value - self.value
        return not short_by or -self.last_place / 2 <= short_by < self.last_place

    def is_near(self, other: "Figure") -> bool:
        """Whether this is within 0.01 of the other, as it is if the working was rounded too."""
        return abs(other.value - self.value) < Fraction(1, 100)


def read_figure(text: str) -> Figure:
    """A number, a fraction or a percentage. Where it is given in several forms, they must agree.

    >>> [read_figure(text).text for text in ("RA = 2/3 = 0.67", "0.43 ≤ 1", "66% (2 of 3)")]
    ['2/3', '0.43', '2/3']
    """
    text = _THRESHOLD.sub("", text.rpartition(":")[2])
    for words, sign in _WORDS_FOR_SIGNS.items():
        text = re.sub(words, sign, text)
    figures = [_figure(found[1]) for found in map(_STATED.fullmatch, text.split("=")) if found]
    if not figures:
        raise InputError("Write a number, such as 0.75, 3/4 or 75%.")
    finest = min(figures, key=lambda figure: figure.last_place)
    for figure in figures:
        if not figure.fits(finest):
            raise InputError(f"{finest.text} is not {figure.text}, to two decimals.")
    return finest


def _figure(typed: str) -> Figure:
    """A decimal counts as having two places at least, so that 0.6 does not pass for 2/3."""
    text = "".join(typed.split())
    value = read_number(text, "figure")
    if "/" in text:
        return Figure(text, value)
    places = len("".join(re.findall(r"[.,](\d+)", text))) + 2 * text.endswith("%")
    return Figure(text, value, Fraction(1, 10 ** max(places, 2)))
