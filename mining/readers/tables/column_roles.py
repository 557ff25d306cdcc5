"""Finds which columns of a table hold the id, the time, the item and the quantity."""

from typing import NamedTuple

from mining.readers.tables.table import SAMPLE_ROWS, Column, Table
from mining.readers.values import dates
from mining.readers.values.cells import NO, YES, in_runs, is_code, is_number, shape, stem
from mining.readers.values.roles import is_heading


class Roles(NamedTuple):
    id: Column | None
    time: Column | None
    item: Column | None
    quantity: Column | None


def guess_roles(table: Table) -> Roles:
    """Give the columns their roles, the surest first. Each column can have only one."""
    free, sequences = table.front, table.decisions.kind == "sequences"

    def take(column: Column | None) -> Column | None:
        if column in free:
            free.remove(column)
        return column

    # Dates and sums of money show in the cells.
    dated = [column for column in free if column.holds(lambda cell: shape(cell) == "date")]
    time = min(dated, key=lambda column: not column.holds(dates.is_date), default=None)
    numeric = [column for column in free if column.holds(is_number) and column not in dated]
    quantity = take(table.best("quantity", numeric))
    sums = [column for column in numeric if column.fit("amount") or column.fit("size")]
    free = [column for column in free if column not in dated + sums]

    # Headings name the id, the item and any time that is not a date.
    ids = list(filter(_could_be_ids, free))
    owner, basket = table.best("owner", ids), table.best("basket", ids)
    repeated = next((c for c in free if c.is_named("id") and not c.unique), None)
    key = take(((owner or basket) if sequences else (basket or owner)) or repeated)
    if sequences and not time:
        time = take(_named_time(table, free))
    worded = [column for column in free if not (column.holds(is_code) or column.fit("action"))]
    item = take(table.best("item", worded) or table.best("item", free) or table.best("list", free))
    key = key or take(next((column for column in free if column.is_named("id")), None))

    # What is left goes by place: the id, the time, the item.
    first_is_free = free and (free[0].heading or not table.header)
    if not key and first_is_free and (item or time or len(free) > 1):
        key = take(free[0])
    if sequences and not time and not table.header and len(free) == 2 and free[0] in numeric:
        time = take(free[0])
    words = [column for column in free if column not in numeric] or free
    grouped = key and key in (owner, basket) and key.place == 0 and in_runs(key.cells)
    if not item and words and (len(words) == 1 or grouped):
        item = max(words, key=lambda column: len(set(column.cells)))

    is_invoice = not sequences and key and key is basket  # one basket, whatever its times
    return Roles(key, None if is_invoice else time, item, quantity)


def _named_time(table: Table, columns: list[Column]) -> Column | None:
    numbers = [column for column in columns if column.holds(is_number)]
    # Better an error about times that cannot be read than the rows' own order.
    odd = (c for c in columns if not c.fit("item") and c.holds(_may_be_a_time))
    return table.best("time", numbers) or table.best("basket", numbers) or table.best("time", odd)


def _may_be_a_time(cell: str) -> bool:
    return any(map(str.isdigit, cell)) or dates.calendar_place(cell) is not None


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
    stems = [stem(c.heading).rstrip(" _") for c in table.front if c.heading[-1:].isdigit()]
    return len(stems) > len(set(stems)) == 1 and (is_heading(stems[0]) or stems[0] in ("v", "x"))
