"""Dates as people write them. One order of day and month holds for a whole column."""

import re
from collections.abc import Iterable
from datetime import date

from mining.errors import InputError
from mining.months import MONTH_NAMES
from mining.readers.options import Decisions, LineFinder
from mining.readers.text.lines import quoted

ORDERS = DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day-first", "month-first", "year-first"
_MONTHS = {
    short: number
    for number, names in enumerate(MONTH_NAMES, 1)
    for name in names.split()
    for short in (name, name[:4], name[:3])
}
_WEEK = "monday tuesday wednesday thursday friday saturday sunday"
_WEEKDAYS = {short: n for n, name in enumerate(_WEEK.split()) for short in (name, name[:3])}
_NAME, _DAY, _YEAR = r"[^\W\d_]{3,10}", r"\d\d?(?:st|nd|rd|th|er)?", r"(?:\d{4}|['’]?\d\d)"
_CLOCK = (
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d{1,9})?))?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?(?: ?(?:z|utc|gmt))?(?: ?(?P<zone>[+-]\d\d):?(?P<part>\d\d)?)?"
)
DATE = re.compile(
    r"(?<![\w/.-])(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?(?P<day>"
    r"\d{4}[-/.年년] ?\d\d?[-/.月월] ?\d\d?[.日일]?|(?:19|20)\d\d[01]\d[0-3]\d"
    rf"|\d\d?[-/.] ?\d\d?[-/.] ?{_YEAR}|\d{{4}}[-/ ]{_NAME}[-/ ]\d\d?"
    rf"|{_DAY}\.?[-/ ]?(?:of |de )?{_NAME}\.?,?[-/ ]?(?:de )?{_YEAR}"
    rf"|{_NAME}\.?[-/ ]{_DAY}(?:, ?|[-/ ]){_YEAR}"
    rf")(?:(?:t|,? {{1,2}}|_){_CLOCK})?(?!\w)",
    re.I,
)
CLOCK = re.compile(_CLOCK, re.I)
_FIELD = re.compile(r"\d+|[^\W\d_]{3,}")

Fields = tuple[int, int, int]  # year, month, day


def is_date(cell: str) -> bool:
    """Whether a cell is written as a date, be it an impossible one."""
    found = DATE.fullmatch(cell)
    return found is not None and _fields(found["day"], DAY_FIRST)[1] > 0


def calendar_place(cell: str) -> int | None:
    """The place of a month in the year, or of a day in the week, if the cell names one."""
    return _MONTHS.get(cell.casefold(), _WEEKDAYS.get(cell.casefold()))


def _fields(written: str, order: str) -> Fields:
    parts = _FIELD.findall(written)
    if len(parts) == 1:
        parts = [written[:4], written[4:6], written[6:]]
    numbers = [part for part in parts if part.isdecimal()]
    if len(numbers) == 2:
        name = next((part for part in parts if not part.isdecimal()), "")
        day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        month = str(_MONTHS.get(name.casefold(), 0))
    elif len(numbers[0]) == 4 or (order == YEAR_FIRST and len(numbers[2]) == 2):
        year, month, day = numbers
    elif order == MONTH_FIRST:
        month, day, year = numbers
    else:
        day, month, year = numbers
    century = 0 if len(year) > 2 else 2000 if int(year) < 69 else 1900  # as strptime has it
    return century + int(year), int(month), int(day)


def _date(written: str, order: str) -> date | None:
    try:
        return date(*_fields(written, order)) if written else None
    except ValueError:
        return None


def read_dates(cells: Iterable[str], decisions: Decisions, line_of: LineFinder) -> dict[str, date]:
    """The date in each of a column's different cells, as written whatever its time zone."""
    day_of = {cell: found["day"] if (found := DATE.fullmatch(cell)) else "" for cell in cells}
    first_cell = {day: cell for cell, day in reversed(day_of.items())}
    written = list(dict.fromkeys(day_of.values()))
    orders: tuple[str, ...] = ORDERS[:2]
    if all(re.fullmatch(r"\d\d-\d\d-\d\d", day) for day in written):
        orders = ORDERS
    if "date_order" in decisions.given:
        orders = (decisions.choose("date_order", DAY_FIRST, ORDERS),)
    dates = {order: {day: _date(day, order) for day in written} for order in orders}

    for day in written:
        if not any(dates[order][day] for order in orders):
            cell = first_cell[day]
            how = f" when read {orders[0]}" if len(orders) == 1 else ""
            remedy = "" if day else " Write dates in full, as in 2025-01-31."
            raise InputError(f"On line {line_of(cell)}, {quoted(cell)} is not a date{how}.{remedy}")
    fitting = [order for order in orders if all(dates[order].values())]
    if not fitting:
        misfits = (next(day for day in written if not dates[order][day]) for order in orders[:2])
        month_first, day_first = map(first_cell.__getitem__, misfits)
        raise InputError(
            f"The date on line {line_of(day_first)} ({day_first}) must be day first, but the one "
            f"on line {line_of(month_first)} ({month_first}) must be month first. "
            "Write them all in one order."
        )
    chosen = dates[fitting[0]]
    if any(found != chosen for found in dates.values()):
        if len(fitting) > 1:
            example = next(d for d in written if len({dates[order][d] for order in orders}) > 1)
            parts = " or the ".join(order.removesuffix("-first") for order in fitting)
            question = f"In dates such as {example}, is the {parts} first?"
            decisions.doubt(question, "date_order", *fitting)
        decisions.choose("date_order", fitting[0], ORDERS)
    return {cell: value for cell, day in day_of.items() if (value := chosen[day])}


def seconds(cell: str) -> float:
    """The time of day in a cell, less its zone's offset. It only puts events in order."""
    clock = CLOCK.search(cell)
    if not clock:
        return 0
    hour, minute = int(clock["hour"]), int(clock["minute"])
    if clock["half"]:
        hour = hour % 12 + 12 * (clock["half"].lower() == "p")
    if zone := clock["zone"]:
        hour -= int(zone)
        minute -= int(zone[0] + (clock["part"] or "0"))
    return hour * 3600 + minute * 60 + float(clock["second"] or 0)
