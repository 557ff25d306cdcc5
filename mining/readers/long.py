"""Long tables, which have a row for each item. Baskets and sequences are both read from them."""

import re
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from mining.datasets import Baskets, Integers
from mining.errors import InputError
from mining.readers import dates, items
from mining.readers.cells import (
    MISSING,
    NO,
    YES,
    folded,
    in_runs,
    is_code,
    is_number,
    number,
    shape,
    short_words,
    stem,
)
from mining.readers.names import Pairs, split_names, tidy
from mining.readers.options import NONE, Decisions
from mining.readers.roles import is_heading
from mining.readers.rows import BRACKETED
from mining.readers.table import SAMPLE_ROWS, Coded, Column, Table
from mining.readers.text import quoted
from mining.words import agree, counted, listed


class Roles(NamedTuple):
    id: Column | None
    time: Column | None
    item: Column | None
    quantity: Column | None


def guess_roles(table: Table) -> Roles:
    """Give the columns their roles: by content where it tells, and then by header words."""
    free, sequences = table.columns[:50], table.decisions.kind == "sequences"

    def take(column: Column | None) -> Column | None:
        if column in free:
            free.remove(column)
        return column

    dated = [column for column in free if column.holds(lambda cell: shape(cell) == "date")]
    dated.sort(key=lambda column: not column.holds(dates.is_date))
    time = dated[0] if dated else None
    free = [column for column in free if column not in dated]
    numeric = [column for column in free if column.holds(is_number)]
    quantity = take(table.best("quantity", numeric))
    for role in ("amount", "size"):
        free = [column for column in free if not (column in numeric and column.fit(role))]
    ids = list(filter(_could_be_ids, free))
    owner, basket = table.best("owner", ids), table.best("basket", ids)
    repeated = next((column for column in free if column.fit("id") > 2 and not column.unique), None)
    key = take(((owner or basket) if sequences else (basket or owner)) or repeated)
    if sequences and not time:
        counters = [column for column in free if column in numeric]
        time = take(table.best("time", counters) or table.best("basket", counters))
    if sequences and not time:  # better an error about such times than the rows' own order
        odd = (c for c in free if not c.fit("item") and c.holds(re.compile(r"\d").search))
        time = take(table.best("time", odd))
    named = [column for column in free if not (column.holds(is_code) or column.fit("action"))]
    item = table.best("item", named) or table.best("item", free) or table.best("list", free)
    take(item)
    key = key or take(next((c for c in free if c.heading and c.fit("id") > 2), None))
    first = free and (free[0].heading or not table.header)
    if not key and first and (item or time or len(free) > 1):
        key = take(free[0])
    if sequences and not time and not table.header and len(free) == 2 and free[0] in numeric:
        time = take(free[0])
    words = [column for column in free if column not in numeric] or free
    grouped = key and key in (owner, basket) and key.place == 0 and in_runs(key.cells)
    if not item and words and (len(words) == 1 or grouped):
        item = max(words, key=lambda column: len(set(column.cells)))
    if not sequences and key and key is basket:
        time = None  # an invoice is one basket, whatever its times
    return Roles(key, time, item, quantity)


def _could_be_ids(column: Column) -> bool:
    lists = column.holds(lambda cell: "," in cell and not shape(cell), 0.3)
    ticks = column.holds(lambda cell: len(cell) > 1 and cell.casefold() in YES | NO)
    return not (lists or ticks)


def is_long(table: Table) -> bool:
    """Whether one column holds the items and another says whose they are."""
    roles = guess_roles(table)
    key, item = roles.id or roles.time, roles.item
    if not (key and item and table.regular) or spread_items(table):
        return False
    if table.header:
        one_each = key.unique and len(table.sample) < SAMPLE_ROWS and not roles.time
        if one_each and len(table.columns) > 3 and not key.fit("basket"):
            return False  # more likely the attributes of each customer
        named = any(key.fit(role) for role in ("basket", "owner", "id")) or key is roles.time
        if named and (item.fit("item") or item.fit("list") or not key.unique):
            return True
        return len(table.columns) <= 3 and bool(item.fit("item") or in_runs(key.cells))
    if roles.time and roles.id:
        grouped = not key.unique and not item.holds(is_number)
        return len(table.columns) == 3 and (grouped or roles.time.holds(dates.is_date))
    coded = key.holds(shape, 1) and not item.holds(shape, 0.5)
    return coded and not key.unique and len(table.columns) == 2


def spread_items(table: Table) -> bool:
    """Whether the header is `Item 1, Item 2, …`."""
    stems = [stem(c.heading).rstrip(" _") for c in table.columns[:50] if c.heading[-1:].isdigit()]
    return len(stems) > len(set(stems)) == 1 and (is_heading(stems[0]) or stems[0] in ("v", "x"))


class LongTable:
    """The rows that count, as parallel arrays."""

    def __init__(self, table: Table) -> None:
        guess, sequences = guess_roles(table), table.decisions.kind == "sequences"
        self.table = table
        self.id_column = table.pick("id_column", guess.id)
        if self.id_column and self.id_column is not guess.id and not sequences:
            guess = guess._replace(time=None)
        self.time_column = table.pick("time_column", guess.time)
        self.item_column = table.pick_one("item_column", guess.item)
        quantity_column = table.pick("quantity_column", guess.quantity)
        if not (self.id_column or self.time_column) or self.item_column is self.id_column:
            raise InputError("A long table needs a column of ids and another of items.")
        clocks = (c for c in table.columns[:50] if c.holds(dates.CLOCK.fullmatch))
        dated = sequences and self.time_column and self.time_column.holds(dates.is_date)
        clock = next(clocks, None) if dated else None
        if table.header and not any(is_heading(c.heading) for c in table.columns[:50]):
            table.decisions.notice(f"The items were taken from {quoted(self.item_column.name)}.")
        wanted = self.id_column, self.time_column, clock, self.item_column, quantity_column
        ids, self.times, self.clocks, self.items, quantities = table.read(*wanted)
        self.ids = self._filled_down(ids)
        self.kept = self._rows_that_count(quantities)

    def _filled_down(self, ids: Coded) -> Coded:
        """An id written once, as in a merged cell, holds for the rows under it."""
        blank = ids.where(lambda cell: not cell)
        if blank[0] or not blank.any() or np.count_nonzero(~blank) >= len(ids.values):
            return ids
        self.table.decisions.notice("A row with no id was given the id above it.")
        above = np.maximum.accumulate(np.where(blank, 0, np.arange(len(blank))))
        return Coded(ids.values, ids.codes[above])

    def _rows_that_count(self, quantities: Coded) -> np.typing.NDArray[np.bool_]:
        faults = {
            "a negative quantity": quantities.where(_is_negative),
            "a quantity of 0": quantities.where(lambda cell: number(cell) == 0),
            "no item": self.items.where(lambda cell: not cell),
        }
        if self.id_column:
            faults["no id"] = self.ids.where(lambda cell: not cell)
        if self.time_column:
            faults["no time"] = self.times.where(lambda cell: cell.casefold() in MISSING)
        kept, reasons = np.ones(len(self.ids.codes), dtype=bool), []
        for fault, rows in faults.items():
            if found := np.count_nonzero(rows & kept):
                reasons.append(f"{counted(int(found), 'row')} with {fault}")
            kept &= ~rows
        if reasons:
            were = agree(int(np.count_nonzero(~kept)), "was", "were")
            self.table.decisions.notice(f"{listed(reasons)} {were} left out.")
        if not kept.any():
            raise InputError(f"No row is left to read: there are only {listed(reasons)}.")
        return kept

    def owners(self) -> tuple[Integers, list[str]]:
        """Each kept row's id as a number, and the ids. `C1` and `c1`, or 7 and 7.0, are one."""
        names = [folded(value).removesuffix(".0") for value in self.ids.values]
        first: dict[str, int] = {}
        same = [first.setdefault(name, code) for code, name in enumerate(names)]
        return np.array(same)[self.ids.codes[self.kept]], self.ids.values

    def visits(self) -> np.typing.NDArray[np.generic]:
        """Each kept row's time, as a number that is equal for equal times."""
        for order in dates.ORDERS:  # any order that fits will do, so there is nothing to ask
            with suppress(InputError):
                return self.moments(Decisions({"date_order": order}))
        return self.times.codes[self.kept]

    def moments(self, decisions: Decisions) -> np.typing.NDArray[np.float64]:
        """Each kept row's time, as a number that sorts."""
        cells = self.times.used(self.kept)
        found: dict[str, float]
        if not self.time_column:
            found = {}
        elif all(map(is_number, cells)) and not all(map(dates.is_date, cells)):
            found = {cell: number(cell) or 0 for cell in cells}
        elif all(map(dates.CLOCK.fullmatch, cells)):
            found = {cell: dates.seconds(cell) for cell in cells}
        elif all(map(is_code, cells)):
            found = {cell: int("".join(filter(str.isdecimal, cell))) for cell in cells}
        elif self.time_column.holds(is_number, 0.5):
            odd = next(cell for cell in cells if not is_number(cell))
            raise InputError(f"On line {self.table.line_of(odd)}, {quoted(odd)} is not a time.")
        else:
            days = dates.read_dates(cells, decisions, self.table.line_of)
            found = {c: day.toordinal() * 86400 + dates.seconds(c) for c, day in days.items()}
        moments = np.array([found.get(cell, 0) for cell in self.times.values], dtype=np.float64)
        clocks = np.array([dates.seconds(cell) for cell in self.clocks.values], dtype=np.float64)
        return moments[self.times.codes[self.kept]] + clocks[self.clocks.codes[self.kept]]

    def baskets(self, rows: Integers, size: int) -> Baskets:
        """Put each kept row's item, or list of items, in the basket that `rows` gives."""
        column, decisions = self.item_column, self.table.decisions
        lists = [items.unwrap(cell) for cell in column.cells]
        listy = column.fit("list") > 2 or column.holds(BRACKETED.fullmatch)
        listy = listy or column.holds(lambda cell: items.guess_mark([cell], ""), 0.5)
        pairs: Pairs = self.items.values, rows, self.items.codes[self.kept]
        if all(map(items.in_letter_order, lists)) and items.as_letters(lists, decisions):
            return tidy(split_names(pairs, items.letters), size, decisions)
        spaced = "space" if listy and all(map(short_words, lists)) else NONE
        split = items.splitter(lists if listy else [], decisions, spaced)
        if listy or "item_separator" in decisions.given:
            pairs = split_names(pairs, lambda cell: split(items.unwrap(cell)))
        return tidy(pairs, size, decisions)


def _is_negative(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and (cell[0] in "-−(" or cell[-1] == "-")


def group(*keys: np.typing.NDArray[np.generic]) -> tuple[Integers, Integers]:
    """Number the combinations of keys in order: each row's group, and each group's first row."""
    order = np.lexsort(keys[::-1])
    new = np.append(True, np.any([np.diff(key[order]) != 0 for key in keys], axis=0))
    groups = np.empty(len(order), dtype=np.int64)
    groups[order] = np.cumsum(new) - 1
    return groups, order[new]
