"""Tables with a row for each record, which baskets and sequences share."""

import re
from collections.abc import Iterator, Sequence

from mining.errors import InputError
from mining.readers.items.brackets import Listing
from mining.readers.options import NONE
from mining.readers.tables.column_roles import spread_items
from mining.readers.tables.rows import Row
from mining.readers.tables.table import Column, Table
from mining.readers.text.lines import quoted
from mining.readers.values.cells import are_ids, is_number, is_tick, may_be_ids, shape, share
from mining.readers.values.dates import is_date
from mining.readers.values.roles import is_total
from mining.words import agree, listed

_LIST = re.compile(", |->|→")


def guess_id(table: Table) -> Column | None:
    """The column that names the records, if there is one."""
    columns = table.columns
    if len(columns) < 2:
        return None
    if table.separator == "after the id":
        return columns[0]
    for column in (columns[0], columns[-1], *columns[1:20]):
        ticks = not column.unique and column.holds(is_tick)
        if column.is_named("id", "basket", "owner") and not ticks:
            return column
    return columns[0] if _starts_with_ids(table) else None


def _starts_with_ids(table: Table) -> bool:
    """Whether the first column, which no heading calls an id, is unlike the others."""
    first, others = table.columns[0], _after_the_first(table)
    if not all(first.cells):
        return False
    if (table.header and not first.heading) or are_ids(first.cells, others):
        return True
    if first.holds(is_number, 1) and others and share(others, is_number) < 0.3:
        return len(first.cells) > 1 and (first.unique or bool(table.header))
    # `Ann`, a tab, then `tea, jam`
    two_parts = table.separator == "tab" and len(table.columns) == 2
    lists = share(others, _LIST.search) > 0.3 and not any(map(_LIST.search, first.cells))
    return two_parts and lists and first.unique


def _after_the_first(table: Table) -> list[str]:
    return [cell for row in table.sample for cell in row[table.columns[0].place + 1 : 50] if cell]


def labels_of(ids: Sequence[str]) -> Sequence[str]:
    return ids if any(ids) else ()


def cell_listing(table: Table, guess: Column | None) -> Listing:
    """The records of a table that holds each one whole in a cell."""
    if table.separator == "after the id":
        for line, row in table.numbered_rows():
            if len(row) < 2:
                raise InputError(f"Line {line} ({quoted(row[0])}) has no id, as the others have.")
            yield line, row[0], row[1]
        return
    key = table.pick("id_column", guess_id(table)) if len(table.columns) > 1 else None
    column = table.pick_one("item_column", guess)
    for line, row in table.full_rows():
        yield line, row[key.place].strip() if key else "", row[column.place].strip()


def spread_rows(table: Table, labels: list[str]) -> Iterator[Row]:
    """The rows of a table with an item in each cell. Their ids are added to `labels`."""
    guess = guess_id(table)
    first, others = table.columns[0], _after_the_first(table)
    unclear = not first.unique if guess else may_be_ids(first.cells, others)
    if unclear and others and not table.header:
        table.decisions.doubt("Are the first cells ids or items?", "id_column", first.name, NONE)
    if not table.header and _keeps_places(table.sample):
        table.decisions.doubt("Is the first row a header or a record?", "header", "yes", "no")
    key = table.pick("id_column", guess)
    aside = [c for c in table.front if c is not key and is_aside(table, c)]
    note_left_out(table, aside)
    dropped = sorted((column.place for column in (key, *aside) if column), reverse=True)
    rows = table.rows()
    if padding := _padding(table):
        table.decisions.notice(f"{quoted(padding)} only fills up short rows, and was left out.")
        rows = (["" if cell.strip() == padding else cell for cell in row] for row in rows)
    if not dropped:
        yield from rows
        return
    for row in rows:
        if key:
            labels.append(row[key.place].strip() if key.place < len(row) else "")
        for place in dropped:
            del row[place : place + 1]
        yield row


def _keeps_places(rows: Sequence[Row]) -> bool:
    """Whether the first row is full, and the others repeat parts of it with gaps between."""
    gaps = any(not row[0] for row in rows)
    pairs = (pair for row in rows for pair in zip(row, rows[0], strict=False))
    aligned = all(cell in ("", top) for cell, top in pairs)
    return gaps and aligned and all(rows[0]) and len(rows[0]) == max(map(len, rows))


def _padding(table: Table) -> str:
    """The word, if any, with which R or pandas has brought all rows to one length."""
    if len({len(row) for row in table.sample}) == 1:
        for word, least in (("NA", 2), ("nan", 2), ("None", 2), ("NaN", 1), ("-", 1)):
            tails = [row[row.index(word) :] for row in table.sample if word in row]
            if all(set(tail) == {word} for tail in tails) and any(t[least - 1 :] for t in tails):
                return word
    return ""


def note_left_out(table: Table, columns: Sequence[Column]) -> None:
    if columns:
        names = listed(quoted(column.name) for column in columns)
        verbs = agree(len(columns), "holds no items and was", "hold no items and were")
        noun = agree(len(columns), "Column", "Columns")
        table.decisions.notice(f"{noun} {names} {verbs} left out.")


def is_aside(table: Table, column: Column) -> bool:
    """A date, a price or a customer's id beside the items."""
    if all(column.cells) and column.holds(lambda cell: is_date(cell) and not is_number(cell), 1):
        return not all(other.holds(is_date) for other in table.columns[:5])
    if not column.heading or column.heading[-1].isdigit():
        return False
    if spread_items(table) and (column.holds(is_number) or len(set(column.cells)) == 1):
        return len(table.sample) > 1
    roles = ("amount", "quantity", "size", "owner", "basket", "id")
    named = is_total(column.heading) or column.is_named(*roles)
    return named and column.holds(shape)
