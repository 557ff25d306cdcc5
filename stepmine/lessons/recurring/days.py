"""Reads a list of day numbers or dates, as students type it."""

import re
from datetime import date

from mining.datasets import Dataset
from mining.errors import InputError
from mining.readers import read
from mining.readers.values.dates import is_date
from mining.reading import AmbiguousInputError
from stepmine.lessons.recurring.wording import EventRun, day_name
from stepmine.lessons.run import per_run
from stepmine.practice.notation import unwrapped

Days = tuple[int, ...]

_MOST_DOTTED = 10_000
_MOST_SLIP = 14  # days between a wrong due date and the right one
_DOTS = re.compile(r"(\d{1,9})[, ]+(\d{1,9})[, ]*(?:…|\.\.\.)[, ]*(\d{1,9})")
_ROUND_A_DATE = re.compile(
    r"(?<=\d)(?:st|nd|rd|th)\b|\.|\bof\b|^(?:mon|tue|wed|thu|fri|sat|sun)\w*"
)
_BETWEEN_DATES = re.compile(
    r"[;→]|->|\band\b|,(?!\s*\d{4}\s*(?:[,;]|$))|\s(?=\d{1,4}[-/.]\d+[-/.]\d)"
)


def read_days(run: EventRun, text: str, coming: bool = False) -> Days:
    """Day numbers or dates, in rising order. With `coming`, dates with no year lie ahead."""
    inner = unwrapped(text.strip().removesuffix("."))
    if run.data.dated:
        days = _read_dates(run, [part.strip() for part in _BETWEEN_DATES.split(inner)], coming)
    else:
        inner = _DOTS.sub(_written_out, inner)
        words = re.sub(r"[,;→]|->|(?<=\d)-(?=\d)|\band\b", " ", inner).replace("−", "-").split()
        if odd := [word for word in words if not re.fullmatch(r"[-+]?[0-9]{1,30}", word)]:
            raise InputError(f"“{odd[0][:30]}” is not a whole number.")
        days = list(map(int, words))
    if not days:
        raise InputError("Name at least one day.")
    return tuple(sorted(set(days)))


def _written_out(dots: re.Match[str]) -> str:
    """The values that "2, 9, …, 30" stands for."""
    first, second, last = map(int, dots.groups())
    values = range(first, last + 1, max(second - first, 1))
    if second not in values or last not in values or len(values) > _MOST_DOTTED:
        raise InputError(f"Write out the values that “{dots[0]}” stands for.")
    return " ".join(map(str, values))


@per_run
def _without_years(run: EventRun, coming: bool) -> dict[str, list[int]]:
    """The days of the data, or those coming, by the short names that the pictures give them."""
    days = run.result.query.values
    if coming:
        dues = {date.fromisoformat(str(each.next_due)).toordinal() for each in run.result}
        days = sorted({due + slip for due in dues for slip in range(-_MOST_SLIP, _MOST_SLIP + 1)})
    found: dict[str, list[int]] = {}
    for day in days:
        found.setdefault(day_name(run, day).lower(), []).append(day)
    return found


def is_a_short_date(text: str) -> bool:
    """Has it the two words of a date without its year?"""
    return bool(_short_name(text))


def _short_name(text: str) -> str:
    """
    >>> {_short_name(text) for text in ("2 Jun", "Monday 2nd of June", "JUNE 2")}
    {'2 jun'}
    """
    words = sorted(_ROUND_A_DATE.sub("", text.lower()).split())
    return f"{words[0].lstrip('0')} {words[1][:3]}" if len(words) == 2 else ""


def _read_dates(run: EventRun, parts: list[str], coming: bool) -> list[int]:
    days: list[int] = []
    written = []
    for part in filter(None, parts):
        if len(short := _without_years(run, coming).get(_short_name(part), ())) == 1:
            days += short
        elif is_date(part):
            written.append(part)
        else:
            raise InputError(f"“{part[:30]}” is not a date with a year, such as 2025-01-31.")
    if not written:
        return days
    try:
        dates = read("events", "\n".join(written))
    except AmbiguousInputError as question:
        dates = _likeliest(run, question)
    return days + _day_numbers(dates)


def _day_numbers(dates: Dataset) -> list[int]:
    return [date.fromisoformat(str(day)).toordinal() for day in dates.records()]


def _likeliest(run: EventRun, question: AmbiguousInputError) -> Dataset:
    """Day first or month first? The reading whose dates are in the data, or due next."""
    query = run.result.query
    due = {found.next_due for found in run.result} if query.mode == "calendar" else set()

    def hits(dates: Dataset) -> int:
        days = _day_numbers(dates)
        return sum(day in query.positions or query.as_given(day) in due for day in days)

    return max(question.readings.values(), key=hits)
