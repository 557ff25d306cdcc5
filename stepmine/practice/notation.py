"""Reads what students type: names, counts, and lines with their bullets, labels and headings."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeVar

from mining.datasets import Item, Itemset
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


class UnknownItemError(InputError):
    """A typed name is not in the data."""


class Names:
    """Finds the item numbers of typed names, whatever their letter case."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._exact = {str(item): number for number, item in enumerate(items)}
        self._folded = {_fold(name): number for name, number in self._exact.items()}
        self._most_words = max((len(name.split()) for name in self._exact), default=1)

    def find(self, name: str) -> int | None:
        number = self._exact.get(name.strip())
        return self._folded.get(_fold(name)) if number is None else number

    def item(self, name: str) -> int:
        for spelling in (name, unwrapped(name)):
            if (number := self.find(spelling)) is not None:
                return number
        raise UnknownItemError(f"There is no item called “{name.strip()[:60]}” in the data.")

    def in_order(self, text: str) -> list[int]:
        """The items of `{a, b}`, `a b` or `ab`, in the order typed."""
        inner = unwrapped(text)
        for spelling in (text, inner):
            if (number := self.find(spelling)) is not None:
                return [number]
        pieces = [piece for piece in re.split(r"[,;]", inner) if piece.strip()]
        if not pieces:
            raise InputError("Name at least one item.")
        return [
            number
            for name in self._rejoined(pieces, ",", 4)
            for number in self._items_of(name.strip())
        ]

    def itemset(self, text: str) -> Itemset:
        return tuple(sorted(set(self.in_order(text))))

    def knows(self, text: str) -> bool:
        """Whether the text names items and nothing else."""
        try:
            return bool(self.in_order(text))
        except InputError:
            return False

    def _items_of(self, text: str) -> list[int]:
        """The items in text without commas: one name, several words, or letters run together."""
        if (number := self.find(text)) is not None:
            return [number]
        numbers: list[int] = []
        for word in self._rejoined(unwrapped(text).split(), " ", self._most_words):
            letters = re.findall(r"[^\W\d]\d+|.", word)
            together = self.find(word) is None and None not in map(self.find, letters)
            if self.find(word) is None and not together:
                parts = re.split("[&∧^+]", "" if word.lower() == "and" else word)
                numbers += map(self.item, filter(None, parts))
            else:
                numbers += map(self.item, letters if together else [word])
        return numbers or [self.item(text)]

    def _rejoined(self, pieces: Sequence[str], separator: str, most: int) -> Iterator[str]:
        """Undo the splits that fell inside a name, such as "whole milk" or "nuts, salted"."""
        start = 0
        while start < len(pieces):
            ends = range(min(start + most, len(pieces)), start + 1, -1)
            known = (e for e in ends if self.find(separator.join(pieces[start:e])) is not None)
            end = next(known, start + 1)
            yield separator.join(pieces[start:end])
            start = end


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


def read_support(figure: str, records: int) -> int:
    """A count, or a share of so many records that comes to a whole count.

    >>> [read_support(figure, 9) for figure in ("4", "4/9", "44 %", "0.44")]
    [4, 4, 4, 4]
    """
    if figure.isdecimal():
        return int(figure)
    try:
        share = exact(figure.replace(" ", ""), "support")
    except SettingError as error:
        raise InputError(str(error)) from None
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


def _fold(name: str) -> str:
    """A comma at the end of a name cannot be told from the one that follows it in a list."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split()).rstrip(",") or name
