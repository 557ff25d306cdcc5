"""The layouts of events: day numbers, dates, and tables such as bank statements."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from decimal import Decimal
from itertools import islice, pairwise
from typing import Any, TypeVar

import numpy as np

from mining.datasets import Events
from mining.errors import InputError
from mining.readers.amounts import is_amount, read_amounts
from mining.readers.cells import MISSING, is_whole, shape, share, steps, whole
from mining.readers.dates import DATE, is_date, read_dates
from mining.readers.options import Decisions, LineFinder
from mining.readers.roles import is_heading
from mining.readers.source import Layout, Source
from mining.readers.table import Coded, Column, Table
from mining.readers.text import MAX_LINES, check_count, quoted, sample_lines, without_top

T = TypeVar("T")
Pattern = re.Pattern[str]
_NAMED_LIST = re.compile(r"^[ \t]*[^\W\d][\w ]{0,30}(?:=|:|<-)\s*(?:c(?=\())?(?=[\[({\d])", re.M)
_FILLER = re.compile(r"\band |\bday (?=\d)", re.I)
_THOUSANDS = re.compile(r"(?<![\d.])(?<!\d,)([1-9]\d?),(\d{3})(?!,?\d)")
_NUMBERED = re.compile(r"""^[ "(]*+(\d++)[")., \t;:|]++(?=\d++"?$)""", re.M)
_WORD = re.compile(r"""[^\s,;|，、\[\](){}<>"']+""")
_DATE_OR_WORD = re.compile(f"{DATE.pattern}|{_WORD.pattern}", re.I)
_OUT = {"debit", "dr", "d", "af", "s", "soll", "out", "expense"}
_IN = {"credit", "cr", "c", "bij", "h", "haben", "in", "income"}


def _bare(text: str) -> str:
    """A list without its name, or the words between its values."""
    return _FILLER.sub("", _NAMED_LIST.sub(lambda name: "\n" * name[0].count("\n"), text))


def _is_list(source: Source, token: Pattern, test: Callable[[str], bool]) -> bool:
    """Whether, below any title, the lines hold nothing but such values."""
    lines = list(map(_bare, sample_lines(source.uncommented)))
    rows = [[found[0] for found in token.finditer(line)] for line in lines]
    top = next((place for place, row in enumerate(rows) if row and test(row[0])), len(rows))
    values = [value for row in rows[top:] for value in row[:100]]
    if top >= min(6, len(rows)) or share(values, test) < 0.75:
        return False
    header = re.split(r" ?[,;|\t] ?| +", lines[top - 1].strip('"')) if top else []
    fitted = all(len(row) == len(header) for row in rows[top:]) and any(map(is_heading, header))
    lone_dates = len(header) == 1 and token is _DATE_OR_WORD  # a comma may lie within a date
    return "time_column" not in source.decisions.given and (lone_dates or not fitted)


def _listed(text: str, token: Pattern, decisions: Decisions) -> tuple[list[str], LineFinder]:
    """The values in a list, and a function that finds the line of one."""
    title = 0
    for place, line in enumerate(text[:5000].split("\n")[:12]):
        first = token.search(line)
        if first and (is_whole(first[0]) or is_date(first[0]) or first[0][0].isdigit()):
            break
        if first:
            title = place + 1
            if not (is_heading(line) or line.startswith("sep=")):
                decisions.notice(f"Line {title} ({quoted(line)}) was skipped as a title.")
    text = without_top(text, title)
    known: dict[str, str] = {}
    found = islice(token.finditer(text), MAX_LINES + 1)
    values = [known.setdefault(f[0], f[0]) for f in found if len(known) <= MAX_LINES // 2]
    check_count(len(known), MAX_LINES // 2, "different events")
    check_count(len(values), MAX_LINES, "events")

    def line_of(value: str) -> int:
        start = next(f.start() for f in token.finditer(text) if f[0] == value)
        return text.count("\n", 0, start) + 1

    return values, line_of


def _is_day(cell: str) -> bool:
    return is_whole(cell) and not is_date(cell)


def _day_numbers(cells: list[str], line_of: LineFinder) -> dict[str, int]:
    for cell in cells:
        if not is_whole(cell):
            raise InputError(f"On line {line_of(cell)}, {quoted(cell)} is not a whole day number.")
    return {cell: whole(cell) for cell in cells}


def _read_numbers(source: Source) -> Events:
    text, decisions = _bare(source.uncommented), source.decisions
    check_count(text.count(","), MAX_LINES, "events")
    grouped, joined = _THOUSANDS.search(text), _THOUSANDS.sub(r"\1\2", text)
    if grouped and not re.search(r"\d,\d", joined):
        if not re.search(r"\d,0", text):
            decisions.doubt(f"Is {grouped[0]} one number or two?", "separator", "space", "comma")
        if decisions.choose("separator", "space", ("space", "comma")) == "space":
            text = joined
    elif re.search(r"\b[1-9]\d?,0\d\d\b", text):
        raise InputError("Commas both part the numbers and mark thousands. Write 1,000 as 1000.")
    lines = sample_lines(text)
    counters = [found[1] for found in map(_NUMBERED.match, lines) if found]
    if len(counters) >= max(3, len(lines) - 1) and steps(counters) == {1}:
        decisions.notice("The first number on each line only counts the lines, and was left out.")
        text = _NUMBERED.sub("", re.sub(r"\A,0\n", "\n", text))  # pandas calls its column 0
    values, line_of = _listed(text, _WORD, decisions)
    days = _day_numbers(list(dict.fromkeys(values)), line_of)
    return Events([days[value] for value in values])


def _read_dates(source: Source) -> Events:
    values, line_of = _listed(_bare(source.uncommented), _DATE_OR_WORD, source.decisions)
    days = read_dates(values, source.decisions, line_of)
    return Events([days[value] for value in values])


def _time_column(table: Table) -> Column | None:
    dated = [column for column in table.columns[:50] if column.holds(is_date, 0.5)]
    full = [column for column in dated if share(column.cells, bool) > 0.8] or dated
    numbers = [column for column in table.columns[:50] if column.holds(is_whole, 0.5)]
    first = [column for column in numbers if column.place == 0 and column.heading == ""]
    named = table.best("time", numbers) or table.best("time")
    counting = numbers if table.header else first
    return table.best("time", full) or next(iter(full), named) or next(iter(counting), None)


def _is_part_of_a_date(table: Table, column: Column) -> bool:
    """Whether what look like day numbers have a month beside them."""
    beside = share(table.sample, lambda row: is_date(f"{' '.join(row[:2])} 2000")) > 0.5
    return (beside or "month" in map(str.casefold, table.header)) and not column.holds(is_date, 0.5)


def _guess_columns(table: Table, time: Column) -> dict[str, Column | None]:
    others = [column for column in table.columns[:50] if column is not time]
    sums = [c for c in others if c.holds(is_amount, 0.6) or not any(c.cells)]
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
    unread = [] if debit else [c for c in table.columns[:50] if not c.holds(is_date)]
    both = debit if debit is credit else None
    if named := table.best("amount", filled) or both or table.best("amount", unread):
        return None, named
    money = [c for c in filled if c.holds(lambda cell: not cell.isdecimal(), 0.3)]
    for left, right in pairwise(filled):  # each row fills just one of a pair
        if all(bool(a) != bool(b) for a, b in zip(left.cells, right.cells, strict=True)):
            out, paid_in = (right, left) if right is debit or left is credit else (left, right)
            if not (debit or credit):
                table.decisions.notice(f"Column {quoted(out.name)} was read as money paid out.")
            return out, paid_in
    money = [] if debit else money or ([] if table.header else filled)
    signed = next((c for c in money if c.holds(re.compile("-").match, 0.1)), None)
    amount = signed or next(iter(money), None)
    if amount and len(money) > 1:
        table.decisions.notice(f"Of the columns of amounts, {quoted(amount.name)} was used.")
    return debit, amount


def _is_direction(column: Column) -> bool:
    """Whether a column only says which way the money went."""
    return column.holds(lambda cell: cell.casefold() in _OUT | _IN, 1)


def _read_table(source: Source) -> Events:
    table, decisions = source.table, source.decisions
    guess = _time_column(table)
    if "time_column" not in decisions.given and (not guess or _is_part_of_a_date(table, guess)):
        raise InputError(
            "No dates or day numbers were found. "
            "Write each date in one cell with its year, as in 2025-01-31."
        )
    time = table.pick_one("time_column", guess)
    if any(column is not time and column.holds(is_date, 0.5) for column in table.columns[:50]):
        decisions.notice(f"Of the columns of dates, {quoted(time.name)} was used.")
    payee, amount, debit = (table.pick(*pair) for pair in _guess_columns(table, time).items())
    direction = next(filter(_is_direction, table.columns[:50]), None)
    times, payees, credits, debits, directions = table.read(time, payee, amount, debit, direction)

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


def _read_times(cells: list[str], column: Column, table: Table) -> Mapping[str, int | date]:
    if not column.holds(_is_day, 0.6):
        return read_dates(cells, table.decisions, table.line_of)
    numbers = _day_numbers(cells, table.line_of)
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


LAYOUTS = (
    Layout("numbers", "a list of numbers", _read_numbers, lambda s: _is_list(s, _WORD, _is_day)),
    Layout("dates", "a list of dates", _read_dates, lambda s: _is_list(s, _DATE_OR_WORD, is_date)),
    Layout("table", "one event per row", _read_table),
)
