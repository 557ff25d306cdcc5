"""Reads what students type: items, itemsets and counts, in any usual notation."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from mining.datasets import Item, Itemset
from mining.errors import InputError

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_LABEL = re.compile(r"^(?:[-*•]\s+|\d+[.)]\s+(?=[^\d\s:=])|[CLF]_?\d+\s*[:=]\s*(?=[{(\[]|$))")
_GROUP = re.compile(r"([{(\[][^{}()\[\]]*[})\]])(?:\s*[:=]?\s*(\(\d+\)(?!\s*[:=])|\d+))?[\s,;]*")
_PLAIN_GROUP = re.compile(r"\([^()]*\)(?:\s*[:=]?\s*\d+)?[\s,;]*")  # "(1) (2)" has no count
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

    def _items_of(self, text: str) -> list[int]:
        """The items in text without commas: one name, several words, or letters run together."""
        if (number := self.find(text)) is not None:
            return [number]
        numbers: list[int] = []
        for word in self._rejoined(unwrapped(text).split(), " ", self._most_words):
            letters = re.findall(r"[^\W\d]\d+|.", word)
            together = self.find(word) is None and None not in map(self.find, letters)
            numbers += map(self.item, letters if together else [word])
        return numbers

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


def read_entries(text: str, read_line: Callable[[str], Iterable[tuple[K, V]]]) -> dict[K, V]:
    """Gather the entries of each line, without its bullet or label. Errors name the line."""
    entries: dict[K, V] = {}
    for number, whole_line in enumerate(text.splitlines(), 1):
        line = _LABEL.sub("", whole_line.strip())
        with reading_line(number, whole_line):
            for key, value in read_line(line) if line else ():
                if entries.setdefault(key, value) != value:
                    raise InputError("It repeats an earlier entry with another value.")
    return entries


@contextmanager
def reading_line(number: int, line: str) -> Iterator[None]:
    """Put the line's number and text into any error in reading it."""
    try:
        if len(line) > _LONGEST_LINE:
            raise InputError("It is too long. Put one entry on each line.")
        yield
    except InputError as error:
        raise InputError(f"Line {number} (“{line.strip()[:60]}”) cannot be read. {error}") from None


def read_itemsets(text: str, names: Names) -> dict[Itemset, int | None]:
    """Itemsets, perhaps with counts: one a line, or several in brackets or after semicolons."""

    def read_line(line: str) -> Iterator[tuple[Itemset, int | None]]:
        for entry in _separate_entries(line, names):
            items, count = (entry, None) if names.find(entry) is not None else split_count(entry)
            spaced = re.fullmatch(r"(.*[^\s,])[\s,]+(\d{1,9})", entry)  # as in "a b 3"
            if spaced and count is None and names.find(spaced[2]) is names.find(entry) is None:
                items, count = spaced[1], int(spaced[2])
            yield names.itemset(items), count

    return read_entries(text, read_line)


def _separate_entries(line: str, names: Names) -> list[str]:
    line = line.rstrip(",;")
    for text in (line, unwrapped(line)):
        groups = list((_PLAIN_GROUP if text.startswith("(") else _GROUP).finditer(text))
        if groups and sum(len(group[0]) for group in groups) == len(text):
            return [group[0].rstrip(",; \t") for group in groups]
    if len(re.findall(r"[:=]\s*\d+\s*(?:[,;]|$)", line)) > 1:  # as in "a: 3, b: 2"
        return re.findall(r"\s*(.+?[:=]\s*\d+)\s*(?:[,;]|$)", unwrapped(line))
    words = re.split(r"\s*,\s*", unwrapped(line))
    if all(word.isalnum() and len(word) > 1 and names.find(word) is None for word in words):
        return words  # as in "ab, bc"
    return [line] if "{" in line else [entry.strip() for entry in line.split(";") if entry.strip()]


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
