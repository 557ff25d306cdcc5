"""Baskets in wide tables, which have a column for each item or for each attribute."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from mining.datasets import Baskets
from mining.errors import InputError
from mining.readers.items.names import baskets_from
from mining.readers.layouts.listings import guess_id, is_aside, note_left_out
from mining.readers.source import Source
from mining.readers.tables.column_roles import guess_roles, spread_items
from mining.readers.tables.headers import keeps_to_columns, one_kind_of_tick
from mining.readers.tables.table import Column, Table
from mining.readers.text.lines import quoted
from mining.readers.values.cells import (
    MISSING,
    NO,
    YES,
    all_differ,
    is_flag,
    is_tick,
    is_whole,
    number,
    share,
)


def _value_columns(table: Table, key: Column | None) -> list[Column]:
    return [c for c in table.columns if c is not key and (c.heading or not table.header)]


def _one_hot_id(table: Table) -> Column | None:
    """Beside ticks, a first column of names or of different numbers must be the ids."""
    first = table.columns[0]
    ticks = all(cell in ("0", "1", "") for column in table.columns[1:50] for cell in column.cells)
    counts_up = ticks and first.unique and len(first.cells) > 3 and first.holds(is_whole, 1)
    named = first.unique and not first.holds(is_flag, 0.5)
    return guess_id(table) or (first if counts_up or named else None)


def _tick_columns(table: Table, key: Column | None) -> tuple[list[Column], list[Column]]:
    """The columns that stand for items, and those that only describe the basket."""
    columns = _value_columns(table, key)
    ends = dict.fromkeys([*columns[:5], *columns[-5:]] if table.header else [])

    def describes(column: Column) -> bool:
        words = not column.holds(is_flag, 0.2) and (column.unique or len(set(column.cells)) == 1)
        ticks = all(is_tick(cell) or cell in MISSING for cell in column.cells)
        return not ticks and (words or is_aside(table, column))

    aside = list(filter(describes, ends))
    return [column for column in columns if column not in aside], aside


def is_one_hot(source: Source) -> bool:
    """Whether the cells are ticks, or quantities with gaps, and not items themselves."""
    table = source.table
    columns, aside = _tick_columns(table, _one_hot_id(table))
    cells = [cell for column in columns[:200] for cell in column.cells]
    if len(columns) < max(2, len(aside) + 1) or not table.regular or not any(cells):
        return False
    values = {cell.casefold() for cell in cells}
    if not table.header:
        binary = values <= {"0", "1"} or values <= {"true", "false"}
        return binary and len(table.sample) > 1 and (len(columns) > 2 or "true" in values)
    if share(cells, is_flag) < (0.97 if values & (YES | NO) else 0.85):
        return False
    used = (column for column in columns[:200] if set(column.cells) - MISSING - {"NA", "NaN"})
    if not all(column.holds(is_flag, 0.5) for column in used):
        return False
    if all(number(value) in (None, 0, 1) for value in values):
        return one_kind_of_tick(values) or not values & YES
    roles = guess_roles(table)
    gaps = share(cells, lambda cell: not cell or number(cell) == 0)
    named = (roles.item and roles.item.fit("item")) or spread_items(table)
    return gaps > 0.1 and not named and not table.columns[-1].heading.isdecimal()


def read_one_hot(source: Source) -> Baskets:
    table, decisions = source.table, source.decisions
    key = table.pick("id_column", _one_hot_id(table))
    columns, aside = _tick_columns(table, key)
    note_left_out(table, aside)
    names = [column.heading or str(place) for place, column in enumerate(columns, 1)]
    wanted = np.isin(range(table.columns[-1].place + 1), [c.place for c in columns]).tolist()
    present: dict[str, bool] = {}
    labels: list[str] = []

    def judge(cell: str, line: int) -> bool:
        word = cell.strip().casefold()
        if not is_flag(word):
            raise InputError(f"On line {line}, {quoted(cell)} is not a yes, a no or a quantity.")
        quantity = number(word) or 0
        if quantity < 0:
            decisions.notice("Negative quantities are returns, and were left out.")
        elif quantity not in (0, 1):
            decisions.notice("Quantities were read as present or absent.")
        return word in YES or quantity > 0

    def rows() -> Iterator[Iterable[str]]:
        for line, row in table.labelled_rows(key, labels):
            cells = list(compress(row, wanted))
            for cell in set(cells).difference(present):
                present[cell] = judge(cell, line)
            yield compress(names, map(present.__getitem__, cells))

    return replace(baskets_from(rows(), decisions), labels=labels)


def is_attribute_table(source: Source) -> bool:
    """Whether a value means something only with its column, as `high` does with `humidity`."""
    table = source.table
    columns = _value_columns(table, guess_id(table))
    if len(columns) < 2 or not table.regular:
        return False
    rows = [[row[c.place] for c in columns[:50] if c.place < len(row)] for row in table.sample]
    if not table.header:
        repeats = share(rows, lambda row: all(row) and not all_differ(row))
        return len(rows) > 9 and len(columns) > 3 and repeats > 0.8
    slots = [
        c for c in columns[:50] if c.fit("item") or c.is_named("column") or is_whole(c.heading)
    ]
    own_names = all(set(column.cells) <= {"", column.heading} for column in columns[:50])
    return len(slots) * 2 < len(columns[:50]) and not own_names and keeps_to_columns(rows)


def read_attributes(source: Source) -> Baskets:
    table = source.table
    key = table.pick("id_column", guess_id(table))
    names = {c.place: c.heading or f"column {c.name}" for c in _value_columns(table, key)}
    labels: list[str] = []

    def rows() -> Iterator[list[str]]:
        for _, row in table.labelled_rows(key, labels):
            cells = ((name, row[place].strip()) for place, name in names.items())
            yield [f"{name}={value}" for name, value in cells if value not in ("", "?")]

    return replace(baskets_from(rows(), source.decisions), labels=labels)
