"""Reads the days and runs that students type."""

import re
from collections.abc import Iterator
from datetime import date

from mining.datasets import Dataset
from mining.errors import InputError
from mining.readers import read
from mining.readers.dates import is_date
from mining.reading import AmbiguousInputError
from stepmine.lessons.recurring.wording import EventRun, day_name
from stepmine.lessons.run import per_run
from stepmine.practice.notation import read_entries, unwrapped

Days = tuple[int, ...]

_STEP = re.compile(
    r"[\s,;:(]*\b(?:step|width|gap|every)\s*[:=]?\s*(\d{1,30})(?: days)?\)?[\s:]*", re.I
)
_RUN = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BETWEEN_DATES = re.compile(r"[;→]|->|,(?!\s*\d{4}\s*(?:[,;]|$))|\s(?=\d{1,4}[-/.]\d+[-/.]\d)")


def read_days(run: EventRun, text: str) -> Days:
    """Day numbers, or dates if the data has them, in rising order."""
    inner = unwrapped(text)
    if run.data.dated:
        days = _read_dates(run, [part.strip() for part in _BETWEEN_DATES.split(inner)])
    else:
        words = re.sub(r"[,;→]|->", " ", inner).replace("−", "-").split()
        if odd := [word for word in words if not re.fullmatch(r"[-+]?[0-9]{1,30}", word)]:
            raise InputError(f"“{odd[0][:30]}” is not a whole number.")
        days = list(map(int, words))
    if not days:
        raise InputError("Name at least one day.")
    return tuple(sorted(set(days)))


def read_runs(run: EventRun, text: str) -> dict[Days, int | None]:
    """Runs, one to a line or several in brackets, each perhaps with its step."""

    def read_line(line: str) -> Iterator[tuple[Days, int | None]]:
        steps = [int(step) for step in _STEP.findall(line)]
        bare = _STEP.sub(" ", line).strip()
        groups = _RUN.findall(bare)
        if not groups or _RUN.sub("", bare).strip("[](){},; "):
            groups = [bare]
        if len(steps) not in (0, 1, len(groups)):
            raise InputError("Give one step for each run, or none.")
        for place, group in enumerate(groups):
            yield read_days(run, group), steps[place % len(steps)] if steps else None

    return read_entries(text, read_line)


@per_run
def _without_years(run: EventRun) -> dict[str, list[int]]:
    """The days of the data by the short names that the pictures give them."""
    found: dict[str, list[int]] = {}
    for day in run.result.query.values:
        number, month = day_name(run, day).lower().split()
        for name in (f"{number} {month}", f"{month} {number}"):
            found.setdefault(name, []).append(day)
    return found


def _read_dates(run: EventRun, parts: list[str]) -> list[int]:
    days: list[int] = []
    written = []
    for part in filter(None, parts):
        if len(short := _without_years(run).get(part.lower(), ())) == 1:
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
