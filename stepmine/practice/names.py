"""Finds the items, baskets and sequences that a student names."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from mining.datasets import Item, Itemset
from mining.errors import InputError
from stepmine.lessons.run import AnyRun, per_run
from stepmine.practice.notation import unwrapped

_JOINER = re.compile(r"[&∧^+]|(?<=\w)-(?=[^\W\d])")  # the 3 of "ab-3" may be a count


class UnknownItemError(InputError):
    """A typed name is not in the data."""


class Names:
    """Finds the numbers of typed names, whatever their letter case."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._exact = {str(item): number for number, item in enumerate(items)}
        self._folded = {_fold(name): number for name, number in self._exact.items()}
        self._most_words = max((len(name.split()) for name in self._exact), default=1)

    def find(self, name: str) -> int | None:
        number = self._exact.get(name.strip())
        return self._folded.get(_fold(name)) if number is None else number

    def find_any(self, *spellings: str) -> int | None:
        """The number of the first spelling that is a name."""
        return next((number for number in map(self.find, spellings) if number is not None), None)

    def item(self, name: str) -> int:
        if (number := self.find_any(name, unwrapped(name))) is not None:
            return number
        raise UnknownItemError(f"There is no item called “{name.strip()[:60]}” in the data.")

    def in_order(self, text: str) -> list[int]:
        """The items of `{a, b}`, `a b` or `ab`, in the order typed."""
        inner = unwrapped(text)
        if (number := self.find_any(text, inner)) is not None:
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
        words = self._rejoined(unwrapped(text).split(), " ", self._most_words)
        return [number for word in words for number in self._items_in(word)] or [self.item(text)]

    def _items_in(self, word: str) -> list[int]:
        """One name, letters run together as in `ab` and `I1I2`, or names joined as in `a&b`."""
        if (number := self.find(word)) is not None:
            return [number]
        if word.lower() == "and":
            return []
        parts = re.findall(r"[^\W\d]\d+|.", word)
        if None in map(self.find, parts):
            parts = _JOINER.split(word)
        return [self.item(part) for part in parts if part]

    def _rejoined(self, pieces: Sequence[str], separator: str, most: int) -> Iterator[str]:
        """Undo the splits that fell inside a name, such as "whole milk" or "nuts, salted"."""
        start = 0
        while start < len(pieces):
            ends = range(min(start + most, len(pieces)), start + 1, -1)
            known = (e for e in ends if self.find(separator.join(pieces[start:e])) is not None)
            end = next(known, start + 1)
            yield separator.join(pieces[start:end])
            start = end


@per_run
def names(run: AnyRun) -> Names:
    """The items of the run's data."""
    return Names(run.data.items)


def _fold(name: str) -> str:
    """A comma at the end of a name cannot be told from the one that follows it in a list."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split()).rstrip(",") or name
