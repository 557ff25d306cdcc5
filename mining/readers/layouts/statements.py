"""Events in a table, such as a bank statement: a date, and perhaps a payee and an amount."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, timedelta
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any, TypeVar

import numpy as np

from mining.datasets import Events
from mining.errors import InputError
from mining.readers.options import Decisions, LineFinder
from mining.readers.source import Source
from mining.readers.tables.table import Coded, Column, Mask, Table
from mining.readers.text.lines import quoted
from mining.readers.values.amounts import is_amount, read_amounts
from mining.readers.values.cells import MISSING, is_code, is_whole, shape, share, whole
from mining.readers.values.dates import is_date, read_dates
from mining.readers.values.roles import is_total

T = TypeVar("T")
_OUT = {"debit", "dr", "d", "af", "s", "soll", "out", "expense", "支出"}
_IN = {"credit", "cr", "c", "bij", "h", "haben", "in", "income", "收入"}


def is_day(cell: str) -> bool:
    return is_whole(cell) and not is_date(cell)


def day_numbers(cells: list[str], line_of: LineFinder) -> dict[str, int]:
    for cell in cells:
        if not is_whole(cell):
            raise InputError(f"On line {line_of(cell)}, {quoted(cell)} is not a whole day number.")
    return {cell: whole(cell) for cell in cells}


def _time_column(table: Table) -> Column | None:
    dated = [column for column in table.front if column.holds(is_date, 0.5)]
    full = [column for column in dated if share(column.cells, bool) > 0.8] or dated
    numbers = [column for column in table.front if column.holds(is_whole, 0.5)]
    first = [column for column in numbers if column.place == 0 and column.heading == ""]
    named = table.best("time", numbers) or table.best("time")
    counting = numbers if table.header else first
    return table.best("time", full) or next(iter(full), named) or next(iter(counting), None)


def _is_part_of_a_date(table: Table, column: Column) -> bool:
    """Whether what look like day numbers have a month beside them."""
    beside = share(table.sample, lambda row: is_date(f"{' '.join(row[:2])} 2000")) > 0.5
    return (beside or "month" in map(str.casefold, table.header)) and not column.holds(is_date, 0.5)


def _guess_columns(table: Table, time: Column) -> dict[str, Column | None]:
    others = [column for column in table.front if column is not time]
    sums = [c for c in others if c.holds(is_amount, 0.6) or not any(c.cells)]
    sums = [
        c for c in sums if not (c.is_named("payee") and c.holds(is_code) and not c.holds(is_whole))
    ]
    words = [c for c in others if c not in sums and not c.holds(shape) and not _is_direction(c)]
    debit, credit = _money_columns(table, [c for c in sums if not c.fit("balance")])
    mostly_filled = [column for column in words if share(column.cells, bool) > 0.5] or words
    longest = max(mostly_filled, key=lambda c: sum(map(len, set(c.cells))), default=None)
    payee = table.best("payee", mostly_filled) or longest
    return {"payee_column": payee, "amount_column": credit, "debit_column": debit}


def _money_columns(table: Table, sums: list[Column]) -> tuple[Column | None, Column | None]:
    """Money out, and money in or a signed amount: by their headings, or else by their looks."""
    debit, credit = table.best("debit", sums), table.best("credit", sums)
    if debit and credit and debit is not credit:
        return debit, credit
    filled = [column for column in sums if any(column.cells)]
    unread = [] if debit else [c for c in table.front if not c.holds(is_date)]
    both = debit if debit is credit else None
    if named := table.best("amount", filled) or both or table.best("amount", unread):
        return None, named
    for left, right in pairwise(filled):  # each row fills just one of a pair
        if all(bool(a) != bool(b) for a, b in zip(left.cells, right.cells, strict=True)):
            return (left, right) if _out_comes_first(table, left, right) else (right, left)
    if debit:
        return debit, None
    money = [column for column in filled if column.holds(lambda cell: not cell.isdecimal(), 0.3)]
    money = money or ([] if table.header else filled)
    signed = (column for column in money if column.holds(re.compile("-").match, 0.1))
    amount = next(chain(signed, money), None)
    if amount and len(money) > 1:
        table.decisions.notice(f"Of the columns of amounts, {quoted(amount.name)} was used.")
    return None, amount


def _out_comes_first(table: Table, left: Column, right: Column) -> bool:
    """Whether the left one of two columns is money paid out, and the right one money paid in."""
    decisions = table.decisions
    if "debit_column" in decisions.given:
        return table.pick("debit_column", left) is not right
    for out, paid_in in ((left, right), (right, left)):
        if out.fit("debit") or paid_in.fit("credit") or out.heading.casefold() in _OUT:
            return out is left
    if table.header:
        decisions.doubt("Which column is money paid out?", "debit_column", left.name, right.name)
    decisions.notice(f"Column {quoted(left.name)} was read as money paid out.")
    return True


def _is_direction(column: Column) -> bool:
    """Whether a column only says which way the money went."""
    return column.holds(lambda cell: cell.casefold() in _OUT | _IN, 1)


def read_statement(source: Source) -> Events:
    table, decisions = source.table, source.decisions
    guess = _time_column(table)
    if "time_column" not in decisions.given and (not guess or _is_part_of_a_date(table, guess)):
        raise InputError(
            "No dates or day numbers were found. "
            "Write each date in one cell with its year, as in 2025-01-31."
        )
    time = table.pick_one("time_column", guess)
    if any(column is not time and column.holds(is_date, 0.5) for column in table.front):
        decisions.notice(f"Of the columns of dates, {quoted(time.name)} was used.")
    payee, amount, debit = (table.pick(*pair) for pair in _guess_columns(table, time).items())
    direction = next(filter(_is_direction, table.front), None)
    times, payees, credits, debits, directions = table.read(time, payee, amount, debit, direction)

    paid = (credits.where(is_amount) | debits.where(is_amount)) & ~payees.where(_is_no_payee)
    times = _dated_from_above(times, paid, decisions)
    kept = times.where(lambda cell: shape(cell) or re.match(r"\W*\d|\w+\W+\d+\W+\d", cell))
    example = next(filter(None, times.used(~kept)), "")
    where = f", such as line {table.line_of(example)} ({quoted(example)})," if example else ""
    decisions.left_out(int(np.count_nonzero(~kept)), "row", f"with no date{where}")

    def column(coded: Coded, meaning: Mapping[str, T]) -> list[T]:
        return [meaning[coded.values[code]] for code in coded.codes[kept].tolist()]

    days = _read_times(times.used(kept), time, table)
    names = {name: unicodedata.normalize("NFC", " ".join(name.split())) for name in payees.values}
    sums = _read_sums(credits.used(kept) + debits.used(kept), source)
    amounts = list(map(_net, column(credits, sums), column(debits, sums)))
    if direction and not any(value < 0 for value in amounts if value):
        out = directions.where(lambda cell: cell.casefold() in _OUT)[kept].tolist()
        amounts = [-v if v and paid else v for v, paid in zip(amounts, out, strict=True)]
    when: list[Any] = column(times, days)
    return Events(when, column(payees, names) if payee else (), amounts if amount or debit else ())


def _is_no_payee(cell: str) -> bool:
    return not cell or is_total(cell) or is_total(cell.split()[0])


def _dated_from_above(times: Coded, paid: Mask, decisions: Decisions) -> Coded:
    """Some banks write each date once, beside the first of that day's payments."""
    blank = times.where(lambda cell: not cell)
    dated = np.flatnonzero(~blank)
    if not len(dated) or not (blank & paid)[dated[0] : dated[-1]].any():
        return times
    decisions.notice("A payment with no date was given the date above it.")
    filled = times.filled_down(blank)
    return Coded(times.values, np.where(paid, filled.codes, times.codes))


def _read_times(cells: list[str], column: Column, table: Table) -> Mapping[str, int | date]:
    if not column.holds(is_day, 0.6):
        return read_dates(cells, table.decisions, table.line_of)
    numbers = day_numbers(cells, table.line_of)
    # Under a heading such as "Date", large numbers are how a program stores dates.
    for least, most, origin, per_day, name in (
        (20_000, 80_000, date(1899, 12, 30), 1, "a spreadsheet’s date numbers"),
        (10**8, 10**10, date(1970, 1, 1), 86_400, "Unix times in UTC"),
        (10**11, 10**13, date(1970, 1, 1), 86_400_000, "Unix times in UTC"),
    ):
        large = all(least < number < most for number in numbers.values())
        if large and re.search("dat|time", column.heading, re.I):
            table.decisions.notice(f"The numbers in {quoted(column.name)} were read as {name}.")
            return {cell: origin + timedelta(n // per_day) for cell, n in numbers.items()}
    return numbers


def _read_sums(cells: list[str], source: Source) -> dict[str, Decimal | None]:
    table, decisions = source.table, source.decisions
    sums = read_amounts(cells, decisions, table.line_of, stored=bool(source.separator))
    odd = [cell for cell in cells if cell not in sums and cell.casefold() not in MISSING]
    if odd:
        where = f"On line {table.line_of(odd[0])}, {quoted(odd[0])}"
        decisions.notice(f"{where} is not an amount. Such rows were kept without one.")
    return {cell: sums.get(cell) for cell in cells}


def _net(credit: Decimal | None, debit: Decimal | None) -> Decimal | None:
    if debit is None:
        return credit
    return -abs(debit) if credit is None else credit - abs(debit)
