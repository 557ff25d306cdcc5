"""Weka's ARFF files, dense and sparse."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from mining.datasets import Baskets
from mining.errors import InputError
from mining.readers.items.lists import QUOTED, unquote
from mining.readers.items.names import baskets_from
from mining.readers.source import Source
from mining.readers.text.lines import MAX_ROW_LENGTH, numbered_lines, quoted, short_enough
from mining.readers.values.cells import NO, YES, all_differ, number
from mining.readers.values.roles import is_name_for
from mining.words import counted

DECLARATION = re.compile(r"^[ \t]*@(?:relation|attribute)\s", re.M | re.I)
_ATTRIBUTE = re.compile(rf"@attribute\s+({QUOTED}|[^\s{{]+)\s*(?:\{{(.*)\}})?", re.I)
_VALUE = re.compile(rf"(?:{QUOTED}|[^,\t])++")


def fits(source: Source) -> bool:
    return bool(DECLARATION.search(source.text[:100_000]))


def _split(text: str) -> list[str]:
    return [unquote(value) for value in _VALUE.findall(text)]


def read(source: Source) -> Baskets:
    lines = (entry for entry in numbered_lines(source.text) if not entry[1].startswith("%"))
    names, allowed = _attributes(lines)
    top = list(islice(lines, max(1, 20_000 // len(names))))
    sample = [_values(line, text, len(names), {}) for line, text in top]
    ticks = _ticks(allowed, sample)
    defaults = {n: words[0] for n, words in enumerate(allowed) if words and not ticks[n]}
    firsts = [row.get(0, "") for row in sample]
    has_ids = is_name_for(names[0], "id", "basket") and all_differ(firsts)
    labels = []

    def items(values: dict[int, str]) -> Iterator[str]:
        if has_ids and not ticks[0]:
            labels.append(values.pop(0, ""))
        for place, value in values.items():
            if not ticks[place]:
                yield f"{names[place]}={value}"
            elif value.casefold() in YES or number(value):
                yield names[place]

    rows = (_values(line, text, len(names), defaults) for line, text in chain(top, lines))
    return replace(baskets_from(map(items, rows), source.decisions), labels=labels)


def _attributes(lines: Iterator[tuple[int, str]]) -> tuple[list[str], list[list[str]]]:
    """Read up to @data: each attribute's name, and its values unless it is a number or text."""
    names, allowed = [], []
    for _, text in lines:
        if text.lower().startswith("@data"):
            break
        if found := _ATTRIBUTE.match(text[:MAX_ROW_LENGTH]):
            names.append(unquote(found[1]))
            allowed.append(_split(found[2] or ""))
    if not names:
        raise InputError("An ARFF file needs @attribute lines, then @data, then the rows.")
    return names, allowed


def _ticks(allowed: list[list[str]], sample: list[dict[int, str]]) -> list[bool]:
    """Which attributes only say whether an item is there."""
    not_binary = {n for row in sample for n, value in row.items() if value not in ("0", "1")}
    flags = YES | NO | {"0", "1", "?"}
    ticks = [
        set(map(str.casefold, words)) <= flags if words else place not in not_binary
        for place, words in enumerate(allowed)
    ]
    if sum(ticks) * 2 > len(ticks):
        return ticks
    # Among attributes such as outlook and humidity, "windy=FALSE" is as good an item as any.
    return [tick and len(words) == 1 for tick, words in zip(ticks, allowed, strict=True)]


def _values(line: int, text: str, width: int, defaults: dict[int, str]) -> dict[int, str]:
    """A row's known values by attribute. A sparse row leaves out each attribute's first value."""
    if short_enough(text, f"Line {line}").startswith("{"):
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
