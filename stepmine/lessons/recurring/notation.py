"""Reads the days and runs that students type."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from mining.datasets import Dataset
from mining.errors import InputError
from mining.readers import read
from mining.readers.dates import is_date
from mining.reading import AmbiguousInputError
from stepmine.lessons.recurring.described import Described, named_payee, read_described
from stepmine.lessons.recurring.lookup import found_schedules
from stepmine.lessons.recurring.wording import EventRun, day_name
from stepmine.lessons.run import per_run
from stepmine.practice.notation import NOTHING, read_entries, unwrapped

Days = tuple[int, ...]

_STEP = re.compile(
    r"(?i)[\s,;:(–—-]*(?:\b(?:with (?:an? )?)?"
    r"(?:step width|step|width|gap|every|interval|period|(?:common )?diff(?:erence)?|[kd](?=\s*=))"
    r"(?: of)?\s*[:=]?\s*|(?<=\()\+)"
    r"(\d{1,30})(?: days)?\)?[\s:]*"
)
_LABEL = re.compile(r"(?i)(?:[a-z][\w ]{0,40}[:=]|\d{1,2}[.)]\s(?=\s*[\d\[({]))\s*")
_MOST_SLIP = 14  # days between a wrong due date and the right one
_LEFT_OVER = re.compile(r"(?i)left ?overs?\b")
_WIDTH_FIRST = re.compile(r"^(\d{1,9})(?:\t(?=[^\t]*,[^\t]*$)|: ?(?=[\d\[({]))")
_DUE_LABEL = re.compile(r"(.+?)(?::|\t| [-–] |→|->)\s*([^:\t]+)")
_BEFORE_DIGITS = re.compile(r"\D+\s")
_RUN = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BETWEEN_DATES = re.compile(
    r"[;→]|->|\band\b|,(?!\s*\d{4}\s*(?:[,;]|$))|\s(?=\d{1,4}[-/.]\d+[-/.]\d)"
)


def read_days(run: EventRun, text: str, coming: bool = False) -> Days:
    """Day numbers or dates, in rising order. With `coming`, dates with no year lie ahead."""
    inner = unwrapped(text.strip().removesuffix("."))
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
    return read_entries(text, lambda line: _runs_on(run, line))


def _runs_on(run: EventRun, line: str) -> Iterator[tuple[Days, int | None]]:
    if _LEFT_OVER.match(line):
        return
    line = _WIDTH_FIRST.sub(r"width \1: ", line)
    steps = [int(step) for step in _STEP.findall(line)]
    bare = _STEP.sub(" ", line).strip()
    if label := _LABEL.match(bare):
        bare = bare[label.end() :]
    groups = _RUN.findall(bare)
    if not groups or re.sub(r"[\[\](){},; .]|\band\b", "", _RUN.sub("", bare)):
        groups = bare.split(";") if not run.data.dated and "," in bare else [bare]
    if len(steps) not in (0, 1, len(groups)):
        raise InputError("Give one step for each run, or none.")
    for place, group in enumerate(groups):
        if group and group.lower() not in NOTHING:
            yield read_days(run, group), steps[place % len(steps)] if steps else None


def read_schedules(run: EventRun, text: str) -> dict[Days | Described, None]:
    """Schedules as their dates or in words. Words that fit one of the run's give its dates."""
    given: dict[Days | Described, None] = {}

    def read_line(line: str) -> Iterator[tuple[Days | Described, None]]:
        for schedule in _schedules_on(run, line):
            if isinstance(schedule, Described) and (fits := schedule.among(run)):
                # Where two schedules have the same words, it takes two lines to give both.
                days = [fit.stretch.days for fit in fits]
                schedule = next((each for each in days if each not in given), days[0])
            given[schedule] = None
            yield schedule, None

    return read_entries(text, read_line)


def _schedules_on(run: EventRun, line: str) -> Sequence[Days | Described]:
    try:
        if listed := [days for days, _ in _runs_on(run, line)]:
            return listed
    except InputError:
        if not all(read_described(run, part) for part in line.strip(";").split(";")):
            raise
    return [each for part in line.split(";") for each in read_described(run, part)]


def read_dues(run: EventRun, text: str) -> dict[int | Described, None]:
    """Next due dates, each line perhaps after a payee. One that is not that payee's stays words."""

    def read_line(line: str) -> Iterator[tuple[int | Described, None]]:
        payee, dates = _after_label(run, line)
        dues = {each.stretch.next_due for name, each in found_schedules(run) if name == payee}
        for day in read_days(run, dates, coming=True):
            is_anothers = payee and day not in dues
            yield Described(payee, day_name(run, day, year=True)) if is_anothers else day, None

    return read_entries(text, read_line)


def _after_label(run: EventRun, line: str) -> tuple[str, str]:
    """The payee that a line opens with, if any, and the line without it or a schedule's words."""
    if labelled := _DUE_LABEL.fullmatch(line):
        label, dates = labelled.groups()
        if described := read_described(run, label):
            return described[0].payee, dates
        if payee := named_payee(run, label):
            return payee, dates
    name = _BEFORE_DIGITS.match(line)
    if name and not _short_name(line.split(",")[0]) and (payee := named_payee(run, name[0])):
        return payee, line[name.end() :]
    return "", line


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
