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
    r"(?i)[\s,;:(]*(?:\b(?:step width|step|width|gap|every|[kd](?=\s*=))\s*[:=]?\s*|(?<=\()\+)"
    r"(\d{1,30})(?: days)?\)?[\s:]*"
)
_LABEL = re.compile(r"(?i)(?:[a-z][\w ]{0,40}[:=]|\d{1,2}[.)]\s(?=\s*[\d\[({]))\s*")
_MOST_SLIP = 14  # days between a wrong due date and the right one
_LEFT_OVER = re.compile(r"(?i)left ?overs?\b")
_RUN = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BETWEEN_DATES = re.compile(
    r"[;→]|->|\band\b|,(?!\s*\d{4}\s*(?:[,;]|$))|\s(?=\d{1,4}[-/.]\d+[-/.]\d)"
)


def read_days(run: EventRun, text: str, coming: bool = False) -> Days:
    """Day numbers or dates, in rising order. With `coming`, dates with no year lie ahead."""
    inner = unwrapped(text)
    if run.data.dated:
        days = _read_dates(run, [part.strip() for part in _BETWEEN_DATES.split(inner)], coming)
    else:
        words = re.sub(r"[,;→]|->|(?<=\d)-(?=\d)|\band\b", " ", inner).replace("−", "-").split()
        if odd := [word for word in words if not re.fullmatch(r"[-+]?[0-9]{1,30}", word)]:
            raise InputError(f"“{odd[0][:30]}” is not a whole number.")
        days = list(map(int, words))
    if not days:
        raise InputError("Name at least one day.")
    return tuple(sorted(set(days)))


def read_runs(run: EventRun, text: str) -> dict[Days, int | None]:
    """Runs, one to a line or several in brackets, each perhaps with its step."""

    def read_line(line: str) -> Iterator[tuple[Days, int | None]]:
        if _LEFT_OVER.match(line):
            return
        line = re.sub(r"^(\d{1,9})\t(?=[^\t]*,[^\t]*$)", r"width \1: ", line)  # a table's row
        steps = [int(step) for step in _STEP.findall(line)]
        bare = _STEP.sub(" ", line).strip()
        if label := _LABEL.match(bare):
            bare = bare[label.end() :]
        groups = _RUN.findall(bare)
        if not groups or _RUN.sub("", bare).strip("[](){},; "):
            groups = bare.split(";") if not run.data.dated and "," in bare else [bare]
        if len(steps) not in (0, 1, len(groups)):
            raise InputError("Give one step for each run, or none.")
        for place, group in enumerate(filter(None, groups) if bare else ()):
            yield read_days(run, group), steps[place % len(steps)] if steps else None

    return read_entries(text, read_line)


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


def _short_name(text: str) -> str:
    """
    >>> {_short_name(text) for text in ("2 Jun", "2nd June", "JUNE 2")}
    {'2 jun'}
    """
    words = sorted(re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\.", "", text.lower()).split())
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
