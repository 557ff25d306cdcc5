"""Weka's ARFF files, dense and sparse."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mining.datasets import Baskets
from mining.errors import InputError
from mining.readers.cells import NO, YES, number
from mining.readers.items import QUOTED, baskets_from, unquote
from mining.readers.rows import MAX_ROW_LENGTH
from mining.readers.source import Source
from mining.readers.text import numbered_lines, quoted
from mining.words import counted

_DECLARATION = re.compile(r"^[ \t]*@(?:relation|attribute)\s", re.M | re.I)
_ATTRIBUTE = re.compile(rf"@attribute\s+({QUOTED}|[^\s{{]+)\s*(?:\{{(.*)\}})?", re.I)
_VALUE = re.compile(rf"(?:{QUOTED}|[^,\t])++")


@dataclass(frozen=True)
class Attribute:
    name: str
    values: list[str]  # empty for numbers and free text

    @property
    def is_tick(self) -> bool:
        """Whether it only says that an item is there."""
        words = {value.casefold() for value in self.values}
        return bool(words) and words <= YES | NO | {"0", "1", "?"}


def fits(source: Source) -> bool:
    return bool(_DECLARATION.search(source.text[:100_000]))


def _split(text: str) -> list[str]:
    return [unquote(value) for value in _VALUE.findall(text)]


def read(source: Source) -> Baskets:
    lines = (entry for entry in numbered_lines(source.text) if not entry[1].startswith("%"))
    attributes = []
    for _, text in lines:
        if text.lower().startswith("@data"):
            break
        if found := _ATTRIBUTE.match(text[:MAX_ROW_LENGTH]):
            attributes.append(Attribute(unquote(found[1]), _split(found[2] or "")))
    if not attributes:
        raise InputError("An ARFF file needs @attribute lines, then @data, then the rows.")
    # Among attributes such as outlook and humidity, "windy=FALSE" is as good an item as any.
    ticks = [attribute.is_tick for attribute in attributes]
    if sum(ticks) * 2 <= len(ticks):
        ticks = [tick and len(a.values) == 1 for tick, a in zip(ticks, attributes, strict=True)]
    sparse_defaults = {
        place: attribute.values[0]
        for place, attribute in enumerate(attributes)
        if attribute.values and not ticks[place]
    }

    def items(values: dict[int, str]) -> Iterator[str]:
        for place, value in values.items():
            if not ticks[place]:
                yield f"{attributes[place].name}={value}"
            elif value.casefold() in YES or number(value):
                yield attributes[place].name

    rows = (_values(line, text, len(attributes), sparse_defaults) for line, text in lines)
    return baskets_from(map(items, rows), source.decisions)


def _values(line: int, text: str, width: int, defaults: dict[int, str]) -> dict[int, str]:
    """A row's known values by attribute. A sparse row leaves out each attribute's first value."""
    if len(text) > MAX_ROW_LENGTH:
        raise InputError(f"Line {line} is longer than {MAX_ROW_LENGTH:,} characters, the limit.")
    if text.startswith("{"):
        values = dict(defaults)
        for pair in _VALUE.findall(text[1:].rpartition("}")[0].replace("\t", " ").strip()):
            place, _, value = pair.strip().partition(" ")
            if not (place.isdecimal() and len(place) < 10 and int(place) < width):
                raise InputError(f"On line {line}, {quoted(pair)} names no attribute.")
            values[int(place)] = unquote(value)
    else:
        plain = not any(mark in text for mark in "'\" \t")
        values = dict(enumerate(text.rstrip(",").split(",") if plain else _split(text)))
        if len(values) != width:
            found = counted(len(values), "value")
            raise InputError(f"Line {line} has {found} for {counted(width, 'attribute')}.")
    return {place: value for place, value in values.items() if value != "?"}
