"""Reads what students type: figures, and lines with their bullets, labels and headings."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeVar

from mining.errors import InputError, SettingError
from mining.thresholds import exact

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_BULLET = re.compile(r"[-*•]\s+|\d+[.)]\s+(?=[^\d\s:=])")
_LEVEL = re.compile(r"[CLF]_?[\d₁-₉]+\s*[:=]\s*(?=[{(\[]|$)")
_HEADING_WORD = (
    r"(?:(?:\d+-)?item(?:set)?s?|frequent|closed|maximal|strong|association|conditional|sequential|"
    r"periodic|(?:candidate|rule|basket|list|pattern|sequence|event|period|deviation|run|schedule|"
    r"date|word|term|vector|[ste]?id|tid[-_]?(?:set|list))s?|sup|support|count|conf|confidence|"
    r"size|length|level|base|(?:fp-?)?tree|ra|width|next|due|frequency|vocabulary|answer|set|the|"
    r"of|k|[clfr]_?[\d₁-₉]*)\b"
)
_HEADING = re.compile(rf"(?i)[#\s]*(?:{_HEADING_WORD}(?:[\s.,:=()|]|\d+\b(?!-))*)+")
_LABEL = re.compile(rf"(?i)(?:k ?= ?\d+|(?:{_HEADING_WORD} ?){{1,5}}\d*) ?[:=]\s*")
_TABLE_RULE = re.compile(r"[-|+=:\s]*(?:--|==)[-|+=:\s]*")
NOTHING = ("none", "nothing", "empty", "{}", "{ }", "∅", "ø")
_COUNT = re.compile(
    r"(.*?\S)\s*(?:(?:[:=\t]|->|→|,?\s*#?\b(?:sup|supp|support|count)\b\s*[:=]?)\s*(\d{1,9})"
    r"|\((\d{1,9})\))",
    re.IGNORECASE,
)
_PAIRS = ("{}", "()", "[]", "<>", "⟨⟩", "''", '""')
_LONGEST_LINE = 5_000


def unwrapped(text: str) -> str:
    """The text without one pair of brackets or quotes round it."""
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] + text[-1] in _PAIRS else text


def split_count(entry: str) -> tuple[str, int | None]:
    """An entry and the count after it, if it has one.

    >>> split_count("{a, b}: 3"), split_count("a b #SUP: 3"), split_count("ab")
    (('{a, b}', 3), ('a b', 3), ('ab', None))
    """
    entry = entry.strip()
    found = _COUNT.fullmatch(entry) or re.fullmatch(r"(.*[}\]>⟩)])[\s,]*(\d{1,9})()", entry)
    return (found[1], int(found[2] or found[3])) if found else (entry, None)


def read_number(figure: str, name: str) -> Fraction:
    """A whole number, a decimal, a fraction or a percentage. An error calls it by `name`."""
    try:
        return exact(figure.replace(" ", ""), name)
    except SettingError as error:
        raise InputError(str(error)) from None


def with_count(name: str, count: int | None) -> str:
    """An entry as an answer shows it."""
    return name if count is None else f"{name}: {count}"


def read_support(figure: str, records: int) -> int:
    """A count, or a share of so many records that comes to a whole count.

    >>> [read_support(figure, 9) for figure in ("4", "4/9", "44 %", "0.44")]
    [4, 4, 4, 4]
    """
    if figure.isdecimal():
        return int(figure)
    share = read_number(figure, "support")
    count = round(share * records)
    if not records or abs(share - Fraction(count, records)) >= Fraction(1, 100):
        raise InputError(f"{figure} of the data is not a whole count. Give the support count.")
    return count


def read_entries(text: str, read_line: Callable[[str], Iterable[tuple[K, V]]]) -> dict[K, V]:
    """Gather the entries of each line, without its bullet or label. Errors name the line."""
    return read_labelled(text, lambda label, line: read_line(line))


def read_labelled(text: str, read_line: Callable[[str, str], Iterable[tuple[K, V]]]) -> dict[K, V]:
    """As `read_entries`, for a reader that also takes the line's label, such as `L1 =`."""
    entries: dict[K, V] = {}
    for number, whole_line in enumerate(text.splitlines(), 1):
        with reading_line(number, whole_line):
            line = _without_decoration(whole_line.strip())
            for key, value in _entries_on(line, read_line):
                if entries.setdefault(key, value) != value:
                    raise InputError("It repeats an earlier entry with another value.")
    return entries


def _without_decoration(line: str) -> str:
    """The line without a bullet, and with tabs between the cells of a table."""
    if _TABLE_RULE.fullmatch(line[:200]):
        return ""
    if line.startswith("|") and line.endswith("|"):
        line = "\t".join(cell.strip() for cell in line.strip("|").split("|"))
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def _entries_on(
    line: str, read_line: Callable[[str, str], Iterable[tuple[K, V]]]
) -> list[tuple[K, V]]:
    """Words are taken for a heading or a label only where the line cannot be read with them."""
    if not (label := _LEVEL.match(line)):
        try:
            return list(read_line("", line)) if line else []
        except InputError:
            if is_heading(line):
                return []
            if not (label := _LABEL.match(line)):
                raise
    rest = line[label.end() :]
    return list(read_line(label[0], rest)) if rest.lower() not in ("", *NOTHING) else []


def is_heading(line: str) -> bool:
    """
    >>> [is_heading(line) for line in ("Frequent 2-itemsets:", "Item  Sup. count", "support: 3")]
    [True, True, False]
    """
    has_figure = re.search(r"[:=\t] ?[\d.]+$|^[clfr]\b.", line, re.IGNORECASE)
    return len(line) < 60 and not has_figure and bool(_HEADING.fullmatch(line))


@contextmanager
def reading_line(number: int, line: str) -> Iterator[None]:
    """Put the line's number and text into any error in reading it."""
    try:
        if len(line) > _LONGEST_LINE:
            raise InputError("It is too long. Put one entry on each line.")
        yield
    except InputError as error:
        raise InputError(f"Line {number} (“{line.strip()[:60]}”) cannot be read. {error}") from None
