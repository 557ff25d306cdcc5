"""Long tables, which have a row for each item. Baskets and sequences are both read from them."""

from contextlib import suppress

import numpy as np

from mining.datasets import Baskets, Integers
from mining.errors import InputError
from mining.readers.items.lists import (
    as_letters,
    in_letter_order,
    is_list,
    letters,
    splitter,
    unwrap,
)
from mining.readers.items.names import Pairs, split_names, tidy
from mining.readers.options import NONE, Decisions
from mining.readers.tables.column_roles import guess_roles
from mining.readers.tables.rows import BRACKETED
from mining.readers.tables.table import Coded, Mask, Table
from mining.readers.text.lines import quoted
from mining.readers.values import dates
from mining.readers.values.cells import MISSING, folded, is_code, is_number, number, short_words
from mining.readers.values.roles import is_heading
from mining.words import agree, counted, listed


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
        clocks = (c for c in table.front if c.holds(dates.CLOCK.fullmatch))
        dated = sequences and self.time_column and self.time_column.holds(dates.is_date)
        clock = next(clocks, None) if dated else None
        if table.header and not any(is_heading(c.heading) for c in table.front):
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
        return ids.filled_down(blank)

    def _rows_that_count(self, quantities: Coded) -> Mask:
        faults = {
            "a negative quantity": quantities.where(_is_negative),
            "a quantity of 0": quantities.where(lambda cell: number(cell) == 0),
            "no item": self.items.where(lambda cell: not cell),
        }
        if self.id_column:
            faults["no id"] = self.ids.where(lambda cell: cell.casefold() in MISSING)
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
        elif None not in map(dates.calendar_place, cells):
            decisions.notice("Months and weekdays were put in calendar order.")
            found = {cell: dates.calendar_place(cell) or 0 for cell in cells}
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
        lists = [unwrap(cell) for cell in column.cells]
        listy = column.is_named("list") or column.holds(BRACKETED.fullmatch)
        listy = listy or column.holds(is_list, 0.5)
        pairs: Pairs = self.items.values, rows, self.items.codes[self.kept]
        if all(map(in_letter_order, lists)) and as_letters(lists, decisions):
            return tidy(split_names(pairs, letters), size, decisions)
        spaced = "space" if listy and all(map(short_words, lists)) else NONE
        split = splitter(lists if listy else [], decisions, spaced)
        if listy or "item_separator" in decisions.given:
            pairs = split_names(pairs, lambda cell: split(unwrap(cell)))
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
