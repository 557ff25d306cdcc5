"""Reads one sequential pattern as students type it."""

import re

from mining.errors import InputError
from mining.results.patterns import Pattern
from stepmine.practice.names import Names
from stepmine.practice.notation import unwrapped

ARROW = re.compile(r"[-–—]+>|=>|[→⇒⟶↦]|\s>\s|\bthen\b")
_SPMF_END = re.compile(r"(?:^|\s)-[12](?=\s|$)|\|")
_SEPARATORS = (re.compile("→"), ARROW, _SPMF_END)  # a name may hold a later one
GROUP = re.compile(r"([({\[][^(){}\[\]]*[)}\]])")
_JOINED = re.compile(r"\w+(?: ?[&∧] ?\w+)+")
BRACKETED = r"[<⟨〈][^<⟨〈]*?(?<![-=])[>⟩〉]"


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
    if re.fullmatch(BRACKETED, text):
        text = text[1:-1].strip()
    separator = next((found for found in _SEPARATORS if found.search(text)), None)
    if separator:
        parts = separator.split(_without_outer_brackets(text))
        if len(parts) > 1 and (separator is _SPMF_END or all(map(str.strip, parts))):
            return _checked([known.itemset(part) for part in parts if part.strip()])
    try:
        return _in_turn(_without_outer_brackets(text), known)
    except InputError:
        if not (text.startswith("(") and GROUP.search(text[1:-1])):
            raise
        return (known.itemset(text),)  # one element, with brackets in a name


def _in_turn(text: str, known: Names) -> Pattern:
    elements: list[tuple[int, ...]] = []
    for place, part in enumerate(GROUP.split(text)):
        if place % 2:
            elements.append(known.itemset(part))
        elif loose := part.strip(" ,;"):
            elements += _unbracketed(loose, known)
    return _checked(elements)


def _unbracketed(text: str, known: Names) -> list[tuple[int, ...]]:
    """Each item is an element, except that `a&b` is one, unless it is an item's name."""
    for joined in _JOINED.finditer(text):
        items = [known.find(name) for name in re.split("[&∧]", joined[0])]
        if None not in items and known.find(joined[0]) is None:
            bracketed = f"{text[: joined.start()]}({joined[0]}){text[joined.end() :]}"
            return list(_in_turn(bracketed, known))
    return [(item,) for item in known.in_order(text)]


def _checked(elements: list[tuple[int, ...]]) -> Pattern:
    if not elements:
        raise InputError("Name at least one item.")
    return tuple(elements)


def _without_outer_brackets(text: str) -> str:
    """Drop brackets that hold the whole pattern, as in [[a], [b]] or (a → b)."""
    inner = unwrapped(text)
    encloses = not re.search(r"[(){}\[\]]", GROUP.sub("", inner))
    return inner if encloses and (GROUP.search(inner) or ARROW.search(inner)) else text
