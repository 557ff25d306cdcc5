"""The layouts of baskets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, compress, islice

import numpy as np

from mining.datasets import Baskets
from mining.errors import InputError
from mining.readers import arff, spmf
from mining.readers.brackets import Listing, groups, is_list_of_lists, listed_records
from mining.readers.cells import (
    MISSING,
    NO,
    YES,
    all_differ,
    in_runs,
    is_flag,
    is_whole,
    number,
    share,
)
from mining.readers.headers import keeps_to_columns, one_kind_of_tick
from mining.readers.items import (
    as_letters,
    baskets_from,
    guess_mark,
    item_splitter,
    letters,
    unwrap,
)
from mining.readers.listings import (
    cell_listing,
    guess_id,
    is_aside,
    labels_of,
    note_left_out,
    spread_rows,
)
from mining.readers.long import LongTable, group, guess_roles, is_long, spread_items
from mining.readers.options import NONE, Decisions
from mining.readers.separators import BRACKETED
from mining.readers.source import Layout, Source, always
from mining.readers.table import SAMPLE_ROWS, Column, Table
from mining.readers.text import quoted
from mining.words import counted


def _from_listing(records: Listing, decisions: Decisions) -> Baskets:
    """Baskets that each come as one piece of text, such as `{a, b}` or `a b` or `ACD`."""
    sample = list(islice(records, SAMPLE_ROWS))
    stop = ".;" if share(sample, lambda record: record[2].endswith((".", ";"))) > 0.5 else ""
    lists = [unwrap(text.rstrip(stop)) for _, _, text in sample]
    split = letters if as_letters(lists, decisions) else item_splitter(guess_mark(lists), decisions)
    labels = []

    def rows() -> Iterator[Iterable[str]]:
        for line, label, text in chain(sample, records):
            labels.append(label)
            inner = unwrap(text.rstrip(stop))
            if "{" in inner or "}" in inner or text.count("[") != text.count("]"):
                found = list(islice(groups(text, line, angles=False), 2))
                if len(found) > 1 or inner[0] == "{":
                    raise InputError(f"Line {line} has several sets where one basket should be.")
            yield split(inner)

    return replace(baskets_from(rows(), decisions), labels=labels_of(labels))


def _read_lists(source: Source) -> Baskets:
    return _from_listing(listed_records(source), source.decisions)


# The basket in one cell


def _list_column(table: Table) -> Column | None:
    """The column whose cells are whole baskets."""
    key = guess_id(table)
    unique = not key or key.unique
    others = [column for column in table.columns[:50] if column is not key]
    if table.separator in ("after the id", NONE):
        return table.columns[-1]
    if not table.regular or spread_items(table):
        return None
    if len(others) == 1 and unique:
        only = others[0]
        marked = only.holds(lambda cell: guess_mark([cell], ""), 0.2)
        spaced = key and (only.fit("list") > 2 or not table.header)
        compact = all(cell.isalpha() for cell in only.cells) and not only.fit("item") > only.fit(
            "list"
        )
        return only if marked or spaced or compact or only.holds(BRACKETED.fullmatch) else None
    if not table.header:
        return None
    lists = [
        c
        for c in others
        if c.holds(lambda cell: guess_mark([cell], ""), 0.4) and not c.holds(number)
    ]
    named = table.best("list", lists) or table.best("item", lists)
    return named if named and (unique or named.holds(BRACKETED.fullmatch)) else None


def _read_cells(source: Source) -> Baskets:
    table = source.table
    key = table.pick("id_column", guess_id(table))
    column = table.pick("item_column", _list_column(table), needed=True)
    assert column
    return _from_listing(cell_listing(table, column, key), source.decisions)


# A column for each item, or for each attribute


def _value_columns(table: Table, key: Column | None) -> list[Column]:
    return [c for c in table.columns if c is not key and (c.heading or not table.header)]


def _one_hot_id(table: Table) -> Column | None:
    first = table.columns[0]
    counts_up = (
        first.unique
        and len(first.cells) > 3
        and first.holds(is_whole, 1)
        and (all(cell in ("0", "1", "") for column in table.columns[1:50] for cell in column.cells))
    )
    named = first.unique and not first.holds(is_flag, 0.5)
    return guess_id(table) or (first if counts_up or named else None)


def _tick_columns(table: Table, key: Column | None) -> tuple[list[Column], list[Column]]:
    """The columns that stand for items, and those that only describe the basket."""
    columns = _value_columns(table, key)
    aside = [
        column
        for column in dict.fromkeys([*columns[:5], *columns[-5:]])
        if table.header
        and not all(cell in ("", "0", "1") for cell in column.cells)
        and (
            is_aside(table, column)
            or (not column.holds(is_flag, 0.2) and (column.unique or len(set(column.cells)) == 1))
        )
    ]
    return [column for column in columns if column not in aside], aside


def _is_one_hot(source: Source) -> bool:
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
    if not all(
        column.holds(is_flag, 0.5)
        for column in columns[:200]
        if set(column.cells) - MISSING - {"NA", "NaN"}
    ):
        return False
    if all(number(value) in (None, 0, 1) for value in values):
        return one_kind_of_tick(values) or not values & YES
    roles = guess_roles(table, sequences=False)
    gaps = share(cells, lambda cell: not cell or number(cell) == 0)
    named = roles.item and roles.item.fit("item")
    return (
        gaps > 0.1
        and not named
        and not spread_items(table)
        and not table.columns[-1].heading.isdecimal()
    )


def _read_one_hot(source: Source) -> Baskets:
    table, decisions = source.table, source.decisions
    key = table.pick("id_column", _one_hot_id(table))
    columns, aside = _tick_columns(table, key)
    note_left_out(table, aside)
    names = [column.heading or column.name for column in columns]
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
        for line, row in table.full_rows():
            if key:
                labels.append(row[key.place].strip())
            cells = list(compress(row, wanted))
            for cell in set(cells).difference(present):
                present[cell] = judge(cell, line)
            yield compress(names, map(present.__getitem__, cells))

    return replace(baskets_from(rows(), decisions), labels=labels)


def _is_attribute_table(source: Source) -> bool:
    table = source.table
    columns = _value_columns(table, guess_id(table))
    if len(columns) < 2 or not table.regular:
        return False
    rows = [[row[c.place] for c in columns[:50] if c.place < len(row)] for row in table.sample]
    if not table.header:
        repeats = share(rows, lambda row: all(row) and not all_differ(row))
        return len(rows) > 9 and len(columns) > 3 and repeats > 0.8
    unnamed = share(
        columns[:50], lambda c: c.fit("item") or c.fit("column") > 2 or is_whole(c.heading)
    )
    return unnamed < 0.5 and keeps_to_columns(rows)


def _read_attributes(source: Source) -> Baskets:
    table = source.table
    key = table.pick("id_column", guess_id(table))
    names = {c.place: c.heading or f"column {c.name}" for c in _value_columns(table, key)}
    labels: list[str] = []

    def rows() -> Iterator[list[str]]:
        for _, row in table.full_rows():
            if key:
                labels.append(row[key.place].strip())
            cells = ((name, row[place].strip()) for place, name in names.items())
            yield [f"{name}={value}" for name, value in cells if value not in ("", "?")]

    return replace(baskets_from(rows(), source.decisions), labels=labels)


# A row for each item


def _is_long(source: Source) -> bool:
    table = source.table
    if is_long(table, guess_roles(table, sequences=False)):
        return True
    if len(table.columns) == 2 and table.regular and not table.header:
        first, second = (column.cells for column in table.columns)
        numbers = all(map(is_whole, first)) and not all_differ(first) and table.separator != "space"
        runs = in_runs(first) and len(first) > max(3, 1.5 * len(set(first)))
        names = (
            runs
            and not set(first) & set(second)
            and len(set(map(tuple, table.sample))) == len(first)
        )
        if all(second) and (numbers or (names and not all(map(is_whole, first)))):
            question = "Is the first column a basket’s id or an item?"
            source.decisions.doubt(question, "layout", "long", "rows")
    return "item_column" in source.decisions.given


def _read_long(source: Source) -> Baskets:
    decisions = source.decisions
    long = LongTable(source.table, sequences=False)
    owners, ids = long.owners()
    times = long.visits()
    groups_of_rows, first_rows = group(owners, times)
    as_given = np.argsort(first_rows)
    rows = np.argsort(as_given)[groups_of_rows]
    first_rows = first_rows[as_given]
    labels = [ids[owner] for owner in owners[first_rows].tolist()]
    keys = [quoted(column.name) for column in (long.id_column, long.time_column) if column]
    if long.time_column:
        when = long.times.codes[long.kept][first_rows].tolist()
        labels = [
            f"{who} {long.times.values[code]}".strip()
            for who, code in zip(labels, when, strict=True)
        ]
        decisions.notice(f"There is one basket per {' and '.join(keys)}.")
    return replace(long.baskets(rows, len(labels), "basket"), labels=labels)


def _read_rows(source: Source) -> Baskets:
    labels: list[str] = []
    baskets = baskets_from(spread_rows(source.table, labels), source.decisions)
    if labels and len(set(labels)) < len(labels):
        repeats = counted(len(labels) - len(set(labels)), "row")
        source.decisions.notice(f"Each row is a basket, though an id comes again in {repeats}.")
    return replace(baskets, labels=labels_of(labels))


LAYOUTS = (
    Layout("arff", "a Weka ARFF file", arff.fits, arff.read),
    Layout("spmf", "one basket of numbers per line", spmf.fits_baskets, spmf.read_baskets),
    Layout("lists", "a list of lists", is_list_of_lists, _read_lists),
    Layout("one-hot", "one column per item", _is_one_hot, _read_one_hot),
    Layout("cell", "one list of items per row", lambda s: _list_column(s.table), _read_cells),
    Layout("long", "one item per row", _is_long, _read_long),
    Layout("attributes", "a table of attributes", _is_attribute_table, _read_attributes),
    Layout("rows", "one basket per row", always, _read_rows),
)
