"""A table: rows of cells under a header, judged by a sample and then read as a stream."""

from __future__ import annotations

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from operator import itemgetter

import numpy as np

from mining.datasets import Integers
from mining.errors import InputError
from mining.readers.options import NONE, Decisions
from mining.readers.tables.headers import Top, find_top, is_units_row
from mining.readers.tables.rows import SEPARATORS, Row, split_rows, uses_quotes
from mining.readers.text.lines import check_count, quoted, without_top
from mining.readers.values import roles
from mining.readers.values.cells import MISSING, all_differ, shape, share
from mining.words import counted

SAMPLE_ROWS = 200
MAX_DIFFERENT_CELLS = 3_000_000
MAX_COLUMNS = 100_000
_SAMPLE_CELLS = 20_000
_SAMPLE_COLUMNS = 500

Mask = np.typing.NDArray[np.bool_]  # a yes or no for each row


@dataclass(frozen=True, eq=False)
class Column:
    place: int
    heading: str
    name: str  # the heading where that is unique, or else the column's number
    cells: Sequence[str]  # a sample

    def fit(self, role: str) -> float:
        return roles.fit(self.heading, role)

    def is_named(self, *wanted: str) -> bool:
        return roles.is_name_for(self.heading, *wanted)

    def holds(self, test: Callable[[str], object], least: float = 0.8) -> bool:
        """Whether most of the filled cells pass a test."""
        filled = (cell for cell in self.cells if cell.casefold() not in MISSING)
        return share(islice(filled, 60), test) >= least

    @property
    def unique(self) -> bool:
        return all_differ(self.cells)


@dataclass(frozen=True)
class Coded:
    """A whole column, with each different cell held once: row `r` has `values[codes[r]]`."""

    values: list[str]
    codes: Integers

    def where(self, test: Callable[[str], object]) -> Mask:
        return np.array([bool(test(value)) for value in self.values], dtype=bool)[self.codes]

    def filled_down(self, gaps: Mask) -> Coded:
        """Give each row that `gaps` marks the cell of the nearest unmarked row above it."""
        above = np.maximum.accumulate(np.where(gaps, 0, np.arange(len(gaps))))
        return Coded(self.values, self.codes[above])

    def used(self, rows: Mask) -> list[str]:
        """The different cells in some of the rows."""
        return [self.values[code] for code in np.unique(self.codes[rows]).tolist()]


class Table:
    def __init__(self, text: str, separator: str, decisions: Decisions) -> None:
        self.decisions = decisions
        self.separator = decisions.choose("separator", separator, SEPARATORS)
        self._text = text
        self._quotes = uses_quotes(text, self.separator, decisions.kind)
        lines, rows = self._take_sample()
        top = self._choose_top(rows, lines)
        self.header: Row = rows[top.row] if top.header else []
        first = top.row + top.header
        if top.header and rows[first:] and is_units_row(rows[first], rows[first + 1 :]):
            decisions.notice(f"Line {lines[first]} holds no data, and was skipped.")
            first += 1
        self.sample = rows[first:]
        if not self.sample:
            raise InputError("There is a header but no rows of data under it.")
        self._text = without_top(text, lines[first] - 1)
        if self.header:
            self._drop_total()

    def _take_sample(self) -> tuple[list[int], list[Row]]:
        lines, rows, cells = [], [], 0
        for line, row in islice(split_rows(self._text, self.separator, self._quotes), SAMPLE_ROWS):
            lines.append(line)
            rows.append([cell.strip() for cell in row])
            cells += len(row)
            if cells > _SAMPLE_CELLS * (1 if len(rows) > 5 else 50):
                break
        if not any(map(any, rows)):
            raise InputError("There is no data: every cell is empty.")
        return lines, rows

    def _choose_top(self, rows: list[Row], lines: list[int]) -> Top:
        decisions = self.decisions
        top = find_top([row[:_SAMPLE_COLUMNS] or [""] for row in rows], lines)
        if self.separator in ("after the id", "after the date"):
            first = next((place for place, row in enumerate(rows) if len(row) > 1), 0)
            titled = first + 1 < len(rows) and not shape(rows[first][0]) and shape(rows[-1][0])
            top = Top(first + bool(titled))
        if "skip_lines" in decisions.given:
            top = Top(0, top.header and not top.row)
        skipped = decisions.number("skip_lines", 0) or (lines[top.row] - 1 if top.row else 0)
        decisions.record("skip_lines", str(skipped), map(str, range(min(skipped, 50) + 4)))
        if not all(roles.is_header_line(" ".join(row)) for row in rows[: top.row]):
            title = f"at the top ({quoted(' '.join(rows[0]))})"
            decisions.left_out(top.row, "line", title, "skipped as a title")
        if not top.sure and decisions.kind in ("baskets", "sequences"):
            decisions.doubt("Is the first row a header or a record?", "header", "yes", "no")
        header = decisions.choose("header", "yes" if top.header else "no", ("yes", "no")) == "yes"
        named = any(map(roles.is_heading, rows[top.row][:_SAMPLE_COLUMNS]))
        if header and not named and "header" not in decisions.given:
            decisions.notice("The first row was read as a header.")
        return Top(top.row, header)

    def _drop_total(self) -> None:
        rest, _, last = self._text.rstrip("\n\t ,;|").rpartition("\n")
        first_cell = re.match(r'[\s,;|"]*([^\t,;|"\d]*)', last)
        name = first_cell[1].strip() if first_cell else ""
        is_item = any(name in row for row in self.sample[:-1]) or not re.search(r"\d", last)
        if ((roles.is_total(name) and not is_item) or self._ends_in_sums()) and rest.strip():
            self._text = rest
            self.sample = self.sample[: sum(1 for _ in islice(self.rows(), len(self.sample)))]
            self.decisions.notice(f"The last row ({quoted(name or last)}) was skipped as a total.")

    def _ends_in_sums(self) -> bool:
        """Whether the last row, whatever it is called, counts the ticks in each column."""
        *body, last = (row[1:] for row in self.sample)
        ticks = all(len(row) == len(last) and set(row) <= {"0", "1", ""} for row in body)
        sums = [str(column.count("1")) for column in zip(*body, strict=False)]
        apart = len(body) < SAMPLE_ROWS - 2 and not shape(self.sample[-1][0])
        return ticks and apart and last == sums and not set(sums) <= {"0", "1"}

    @cached_property
    def columns(self) -> list[Column]:
        """The columns that have a heading, or a value in the sample."""
        width = max(map(len, [self.header, *self.sample]))
        headings = self.header + [""] * (width - len(self.header))
        if self._has_row_names():
            headings = ["", *self.header]
        unique = all_differ([heading for heading in headings if heading])
        columns = []
        for place, heading in enumerate(headings[:MAX_COLUMNS]):
            cells = [row[place] if place < len(row) else "" for row in self.sample]
            plain = unique and heading and not heading.isdecimal() and heading != NONE
            if heading or any(cells):
                columns.append(Column(place, heading, heading if plain else str(place + 1), cells))
        return columns

    @property
    def front(self) -> list[Column]:
        """As many columns as it takes to judge a table. A one-hot one may have thousands."""
        return self.columns[:50]

    @property
    def is_one_list(self) -> bool:
        """Whether each line was left whole, but for any id."""
        return self.separator in ("after the id", NONE)

    def _has_row_names(self) -> bool:
        """R and printed frames give the column of row numbers no cell in the header."""
        shifted = all(len(row) == len(self.header) + 1 and row[-1] for row in self.sample)
        numbers = [row[0] for row in self.sample if row]
        counting = (list(map(str, range(start, start + len(numbers)))) for start in (0, 1))
        named = any(roles.fit("".join(self.header[:1]), r) for r in ("id", "basket", "owner"))
        return bool(self.header) and shifted and numbers in counting and not named

    @property
    def regular(self) -> bool:
        """Whether no row of the sample runs past the header or, without one, the other rows."""
        if self.header:
            width = len(self.header) + self._has_row_names()
            return share(self.sample, lambda row: any(row[width:])) <= 0.05
        return len({len(row) for row in self.sample}) == 1

    def best(self, role: str, among: Iterable[Column] | None = None) -> Column | None:
        """The column whose heading best suits a role, if any does."""
        columns = islice(self.columns if among is None else among, _SAMPLE_COLUMNS)
        fits = [(column.fit(role), -column.place, column) for column in columns]
        fit, _, column = max(fits, default=(0, 0, None))
        return column if fit else None

    def pick(self, option: str, guess: Column | None) -> Column | None:
        """The column that the user named for a role, or else the guess. There may be none."""
        name = self._choose(option, guess.name if guess else NONE, NONE)
        return next((column for column in self.columns if column.name == name), None)

    def pick_one(self, option: str, guess: Column | None) -> Column:
        """The same, for a role that some column must have."""
        name = self._choose(option, (guess or self.columns[-1]).name)
        return next(column for column in self.columns if column.name == name)

    def _choose(self, option: str, guess: str, *extra: str) -> str:
        names = [*(column.name for column in self.columns), *extra]
        for column in self.columns:
            if str(column.place + 1) == self.decisions.given.get(option):
                return self.decisions.record(option, column.name, names)
        return self.decisions.choose(option, guess, names)

    def numbered_rows(self) -> Iterator[tuple[int, Row]]:
        rows = split_rows(self._text, self.separator, self._quotes)
        return self._without_header(rows) if any(map(roles.is_heading, self.header[:50])) else rows

    def _without_header(self, rows: Iterator[tuple[int, Row]]) -> Iterator[tuple[int, Row]]:
        for line, row in rows:
            if row == self.header:
                self.decisions.notice("The header comes again further down, and was skipped there.")
            else:
                yield line, row

    def rows(self) -> Iterator[Row]:
        return map(itemgetter(1), self.numbered_rows())

    def full_rows(self) -> Iterator[tuple[int, Row]]:
        """Rows padded to the table's width. One that runs past it would be misread."""
        width = len(self.header) + self._has_row_names() or self.columns[-1].place + 1
        check_count(width, MAX_COLUMNS, "columns")
        needed = max(width, self.columns[-1].place + 1)
        for line, row in self.numbered_rows():
            if not len(row) == width == needed:
                if "".join(row[width:]).strip():
                    raise InputError(
                        f"Line {line} has {counted(len(row), 'cell')}, but the table has "
                        f"{counted(width, 'column')}. Put quotes round a cell that holds a "
                        f"{self.separator}."
                    )
                row = (row + [""] * needed)[:needed]
            yield line, row

    def labelled_rows(self, key: Column | None, labels: list[str]) -> Iterator[tuple[int, Row]]:
        """The full rows. As each is given, its cell in `key` is added to `labels`."""
        for line, row in self.full_rows():
            if key:
                labels.append(row[key.place].strip())
            yield line, row

    def read(self, *columns: Column | None) -> list[Coded]:
        """Read whole columns. One that is None comes back with every cell empty."""
        places = sorted({column.place for column in columns if column})
        seen: list[defaultdict[str, int]] = [defaultdict(count().__next__) for _ in places]
        codes = [array("i") for _ in places]
        wanted = itemgetter(*places, 0)  # the extra place makes it give a tuple every time
        rows, size = (wanted(row) for _, row in self.full_rows()), 0
        while batch := list(islice(rows, 500)):
            size += len(batch)
            for cells, known, column in zip(zip(*batch, strict=True), seen, codes, strict=False):
                column.extend(map(known.__getitem__, map(str.strip, cells)))
            check_count(sum(map(len, seen)), MAX_DIFFERENT_CELLS, "different values")
        found = dict(zip(places, map(Coded, map(list, seen), map(np.asarray, codes)), strict=True))
        empty = Coded([""], np.zeros(size, dtype=np.int32))
        return [found[column.place] if column else empty for column in columns]

    def line_of(self, cell: str) -> int:
        """The first line that holds a cell, for a message."""
        return next((line for line, row in self.numbered_rows() if cell in map(str.strip, row)), 0)
