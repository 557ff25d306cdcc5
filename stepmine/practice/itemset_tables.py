"""Tables of itemsets: finds the column of counts, and rewrites each row as `items: count`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from stepmine.practice.names import Names
from stepmine.practice.notation import FIGURE, SHARE, is_heading

_COUNT_HEADING = re.compile(r"(?i)\b(?:sup(?:p|port)?|count|freq(?:uency)?)\b")
_ITEMS_HEADING = re.compile(r"(?i)\b(?:item|pattern|candidate)")
_ROW_NUMBER = r"\[?(?P<number>\d{1,9})\]?[\s|]+"
_COUNT_FIRST = re.compile(
    rf"(?:{_ROW_NUMBER}(?=(?:{SHARE})\s))?\(?(?P<figure>{FIGURE})\)?"
    r"(?P<mark> ?[:|\t×] ?|[ ,]+(?:x )?)(?P<items>[^\t|]+)"
)
_COUNT_LAST = re.compile(rf"(?P<items>[^;:=|\t]*[^\s,;:=|])[ ,]+(?P<figure>{FIGURE})")
_NUMBERED = re.compile(rf"{_ROW_NUMBER}(?P<row>\D.*[\s|:]{FIGURE})")
_SEVERAL = re.compile(r";|[})\]].*[{(\[]")  # itemsets on one line
_LONE_FIGURE = re.compile(rf"\(?{FIGURE}\)?")
_FROZENSET = re.compile(r'"?frozenset\((\{[^{}]*\})\)"?')  # as mlxtend prints an itemset
_LEAST_NUMBERED = 3  # rows; fewer that begin 1, 2 may well begin with their counts


@dataclass(frozen=True)
class Columns:
    """How the rows of one answer are laid out. It is settled once, for all of them."""

    names: Names
    count_first: bool
    count_last: bool  # even where it could be taken for an item
    numbered: bool  # the rows begin 1, 2, 3
    percentages: bool  # written without their sign, which is in the heading

    @classmethod
    def of(cls, lines: Sequence[str], names: Names, size: int | None = None) -> "Columns":
        """Go by the heading, or else by the rows. `size` is that of the itemsets asked for."""
        lines = [_FROZENSET.sub(r"\1", line) for line in lines if line]
        rows = [line for line in lines if names.knows(line) or not is_heading(line)]
        for line in lines:
            count, items = _COUNT_HEADING.search(line), _ITEMS_HEADING.search(line)
            if count and items and not names.knows(line) and is_heading(line):
                first = count.start() < items.start()
                percentages = "%" in line and len(_COUNT_HEADING.findall(line)) == 1
                last = not first and all(map(_ends_in_figure, rows))
                return cls(names, first, last, False, percentages)
        leading = [row for line in rows if (row := _opening_with_count(line, names))]
        figures = [row["figure"] for row in leading]
        numbered = len(figures) >= _LEAST_NUMBERED and figures == [
            str(number) for number in range(1, len(figures) + 1)
        ]
        return cls(names, bool(leading), _counts_are_last(rows, names, size), numbered, False)

    def rewritten(self, line: str) -> str:
        """The row with its items first, and without its number. Other lines stay as they are."""
        if self.names.find(line) is not None:
            return line
        line = _FROZENSET.sub(r"\1", line)
        numbered = _NUMBERED.fullmatch(line)
        if numbered and not self.count_first and _is_row_number(numbered, self.names):
            line = numbered["row"]
        row = _COUNT_FIRST.fullmatch(line) if self.count_first else None
        row = row or (_COUNT_LAST.fullmatch(line) if self.count_last else None)
        if row and self.names.knows(row["items"]) and not _SEVERAL.search(row["items"]):
            line = row["items"] if self.numbered else f"{row['items']}: {row['figure']}"
        return line + "%" if self.percentages and line[-1:].isdecimal() else line


def _ends_in_figure(line: str) -> bool:
    return bool(re.search(r"[\d%)]$", line))


def _is_row_number(numbered: re.Match[str], names: Names) -> bool:
    return numbered["row"].startswith("{") or names.find(numbered["number"]) is None


def _opening_with_count(line: str, names: Names) -> re.Match[str] | None:
    """Matches a row that can only be a count and then its items, as `3 | 1 2` is."""
    row = _COUNT_FIRST.fullmatch(line)
    if not row or names.knows(line.replace("\t", "|")) or _LONE_FIGURE.fullmatch(row["items"]):
        return None
    return row if names.knows(row["items"]) else None


def _is_one_itemset(text: str, names: Names) -> bool:
    """As `1, 2` and `1 2` are, while `1 2, 1 3` and `12 13` list several."""
    return all(names.find(piece) is not None for piece in text.split("," if "," in text else None))


def _counts_are_last(rows: Sequence[str], names: Names, size: int | None) -> bool:
    """Where items are numbers too, `1 3 2` ends in a count if the other rows show that it does."""
    found = [row for line in rows if (row := _COUNT_LAST.fullmatch(line))]
    if len(found) < len(rows) or not all(_is_one_itemset(row["items"], names) for row in found):
        return False
    itemsets = [names.itemset(row["items"]) for row in found]
    ends = [names.find(row["figure"]) for row in found]
    right_size = all(len(itemset) == size for itemset in itemsets)
    lists_items = size == 1 and len(rows) == 1  # "1 2" may be the whole of L1
    return (right_size and not lists_items) or any(
        end is None or end in itemset for end, itemset in zip(ends, itemsets, strict=True)
    )
