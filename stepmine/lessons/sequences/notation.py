"""Reads sequential patterns as students type them."""

import re
from collections.abc import Iterator

from mining.errors import InputError
from mining.patterns import Pattern
from stepmine.practice.notation import Names, read_entries, unwrapped

_ARROW = re.compile(r"-+>|=>|[→⇒⟶↦]|\s>\s|\bthen\b")
_SPMF_END = re.compile(r"(?:^|\s)-[12](?=\s|$)|\|")
_SEPARATORS = (re.compile("→"), _ARROW, _SPMF_END)  # a name may hold a later one
_GROUP = re.compile(r"([({\[][^(){}\[\]]*[)}\]])")
_BRACKETED = r"[<⟨〈][^<⟨〈]*?(?<![-=])[>⟩〉]"
_COUNT = re.compile(
    r"(.*?\S)\s*(?:[:=\t]|[,(]?\s*#?\b(?:sup|supp|support|count)\b\s*[:=]?)\s*(\d{1,9})\)?",
    re.IGNORECASE,
)
_BARE_COUNT = re.compile(r"(.*?[^\s,])(?:[\s,]+|(?<=[>⟩〉]))\(?(\d{1,9})\)?")
_HEADING = re.compile(r"^(?:length[ -]?\d+|[CLF]_?\d+)\s*[:=]\s*(?!\d+\s*(?:$|[,;]))", re.I)


def read_pattern(text: str, names: Names) -> Pattern:
    """One pattern. Items in brackets or between two arrows are together; others are in turn.

    >>> names = Names("abc")
    >>> {read_pattern(text, names) for text in ("a → (b c)", "<a(bc)>", "a->bc", "a -1 b c -1")}
    {((0,), (1, 2))}
    >>> read_pattern("ab", names)
    ((0,), (1,))
    """
    text = text.strip()
    if (item := names.find(text)) is not None:
        return ((item,),)
    if re.fullmatch(_BRACKETED, text):
        text = text[1:-1].strip()
    separator = next((found for found in _SEPARATORS if found.search(text)), None)
    if separator and names.find(text) is None:
        parts = separator.split(_without_outer_brackets(text))
        if len(parts) > 1 and (separator is _SPMF_END or all(map(str.strip, parts))):
            return _checked([names.itemset(part) for part in parts if part.strip()])
    try:
        return _in_turn(_without_outer_brackets(text), names)
    except InputError:
        if not (text.startswith("(") and _GROUP.search(text[1:-1])):
            raise
        return (names.itemset(text),)  # one element, with brackets in a name


def _in_turn(text: str, names: Names) -> Pattern:
    elements: list[tuple[int, ...]] = []
    for place, part in enumerate(_GROUP.split(text)):
        if place % 2:
            elements.append(names.itemset(part))
        elif loose := part.strip(" ,;"):
            elements += [(item,) for item in names.in_order(loose)]
    return _checked(elements)


def _checked(elements: list[tuple[int, ...]]) -> Pattern:
    if not elements:
        raise InputError("Name at least one item.")
    return tuple(elements)


def _without_outer_brackets(text: str) -> str:
    """Drop brackets that hold the whole pattern, as in [[a], [b]] or (a → b)."""
    inner = unwrapped(text)
    encloses = not re.search(r"[(){}\[\]]", _GROUP.sub("", inner))
    return inner if encloses and (_GROUP.search(inner) or _ARROW.search(inner)) else text


def read_patterns(text: str, names: Names) -> dict[Pattern, int | None]:
    """Patterns, perhaps with counts: one a line, or several with commas or semicolons between."""

    def read_entry(entry: str) -> tuple[Pattern, int | None]:
        if names.find(entry) is None and (found := _COUNT.fullmatch(entry)):
            return read_pattern(found[1], names), int(found[2])
        try:
            return read_pattern(entry, names), None
        except InputError:
            if found := _BARE_COUNT.fullmatch(entry):  # as in "<a b> 3"
                return read_pattern(found[1], names), int(found[2])
            raise

    def read_line(line: str) -> Iterator[tuple[Pattern, int | None]]:
        line = _HEADING.sub("", line).strip(" ,;")
        try:
            yield from [read_entry(entry) for entry in _entries(line)]
        except InputError:  # the comma may belong to a name, or stand before the count
            yield read_entry(line)

    return read_entries(text, read_line)


def _entries(line: str) -> list[str]:
    """Split at commas and semicolons outside brackets, unless they only part two elements."""
    pieces = re.findall(rf"(?:{_BRACKETED}|[({{\[][^)}}\]]*[)}}\]]|[^,;])+|;", line)
    elements_only = all(_GROUP.fullmatch(piece.strip()) for piece in pieces[:-1])
    if elements_only and ";" not in pieces:
        return [line] if line else []
    return [piece.strip() for piece in pieces if piece.strip(" ;")]
