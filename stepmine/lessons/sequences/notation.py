"""Reads sequential patterns as students type them."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain

from mining.errors import InputError
from mining.results.patterns import Pattern, length
from stepmine.lessons.run import AnyRun, per_run
from stepmine.practice.names import Names
from stepmine.practice.notation import read_labelled, read_support, unwrapped

_ARROW = re.compile(r"-+>|=>|[→⇒⟶↦]|\s>\s|\bthen\b")
_SPMF_END = re.compile(r"(?:^|\s)-[12](?=\s|$)|\|")
_SEPARATORS = (re.compile("→"), _ARROW, _SPMF_END)  # a name may hold a later one
_GROUP = re.compile(r"([({\[][^(){}\[\]]*[)}\]])")
_BRACKETED = r"[<⟨〈][^<⟨〈]*?(?<![-=])[>⟩〉]"
SUPPORT_FIGURE = r"\d{1,9}(?:\s*/\s*[1-9]\d{0,8}|(?:\.\d{1,9})?\s*%)?"
_COUNT = re.compile(
    rf"(?i)(.*?\S)\s*(?:[,(]?\s*#?\b(?:s(?= ?=)|sup|supp|support|count)\b\s*[:=]?|[:=\t])"
    rf"\s*({SUPPORT_FIGURE})\)?"
)
_BARE_COUNT = re.compile(rf"(.*?[^\s,])(?:[\s,]+|(?<=[>⟩〉])|(?=\())\(?({SUPPORT_FIGURE})\)?")
_NO_COMMA = re.compile(r"((?<![-=\s])[>⟩〉](?=\s+[<⟨〈])|:\s?\d+(?=\s+[^\s:]+:\s?\d))")

Entry = tuple[Pattern, int | None]


@per_run
def names(run: AnyRun) -> Names:
    return Names(run.data.items)


def read_pattern(text: str, known: Names) -> Pattern:
    """One pattern. Items in brackets or between two arrows are together; others are in turn.

    >>> known = Names("abc")
    >>> {read_pattern(text, known) for text in ("a → (b c)", "<a(bc)>", "a->bc", "a -1 b c -1")}
    {((0,), (1, 2))}
    >>> read_pattern("ab", known)
    ((0,), (1,))
    """
    text = text.strip()
    if (item := known.find(text)) is not None:
        return ((item,),)
    if re.fullmatch(_BRACKETED, text):
        text = text[1:-1].strip()
    separator = next((found for found in _SEPARATORS if found.search(text)), None)
    if separator:
        parts = separator.split(_without_outer_brackets(text))
        if len(parts) > 1 and (separator is _SPMF_END or all(map(str.strip, parts))):
            return _checked([known.itemset(part) for part in parts if part.strip()])
    try:
        return _in_turn(_without_outer_brackets(text), known)
    except InputError:
        if not (text.startswith("(") and _GROUP.search(text[1:-1])):
            raise
        return (known.itemset(text),)  # one element, with brackets in a name


def _in_turn(text: str, known: Names) -> Pattern:
    elements: list[tuple[int, ...]] = []
    for place, part in enumerate(_GROUP.split(text)):
        if place % 2:
            elements.append(known.itemset(part))
        elif loose := part.strip(" ,;"):
            elements += [(item,) for item in known.in_order(loose)]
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


def read_patterns(
    text: str, known: Names, total: int = 0, size: int | None = None
) -> dict[Pattern, int | None]:
    """Patterns, perhaps with supports: one a line, or several with commas or semicolons between.

    Where a line can be read in two ways, as `1 4` can, the `size` that was asked for decides.
    """

    def counted(entry: str, form: re.Pattern[str]) -> list[Entry]:
        if known.find(entry) is None and (found := form.fullmatch(entry)):
            return [(read_pattern(found[1], known), read_support(found[2], total))]
        return [(read_pattern(entry, known), None)]

    def likeliest(*readings: Callable[[], list[Entry]]) -> list[Entry]:
        readable = []
        for reading in readings:
            with suppress(InputError):
                readable.append(entries := reading())
                if all(size in (None, length(pattern)) for pattern, _ in entries):
                    return entries
        return readable[0] if readable else readings[0]()

    def read_each(entries: Iterable[str]) -> list[Entry]:
        forms = (_COUNT, _BARE_COUNT)
        each = (likeliest(*(partial(counted, entry, form) for form in forms)) for entry in entries)
        return list(chain.from_iterable(each))

    def read_line(label: str, line: str) -> list[Entry]:
        line = _NO_COMMA.sub(r"\1;", line.strip(" ,;"))
        line = re.sub(r"([→>⟩].*) \| (?=[\d.]+%?$)", r"\1\t", line)  # a table's bar, not SPMF's
        members = _pieces(line[1:-1]) if re.fullmatch(r"\{[^{}]*\}|\{\s*<.*>\s*\}", line) else []
        is_set = "=" in label or sum(bool(_ARROW.search(m) or "<" in m) for m in members) > 1
        pieces = _pieces(line)
        elements_only = ";" not in line and all(map(_GROUP.fullmatch, pieces[:-1]))  # (a), (b c)
        # Read as one entry, a comma may belong to a name, or stand before the count.
        splits = [[line], pieces] if elements_only else [pieces, [line]]
        splits = [members] if members and is_set else [*splits, members]
        return likeliest(*(partial(read_each, split) for split in splits if split)) if line else []

    return read_labelled(text, read_line)


def _pieces(line: str) -> list[str]:
    """Split at the commas and semicolons that are outside brackets."""
    pieces = re.findall(rf"(?:{_BRACKETED}|[({{\[][^)}}\]]*[)}}\]]|[^,;])+", line)
    return [piece.strip() for piece in pieces if piece.strip()]
