"""Reads answers that list runs, schedules or due dates."""

import re
from collections.abc import Iterator, Sequence

from mining.algorithms.cycles import MONTHLY_NAMES
from mining.errors import InputError
from stepmine.lessons.recurring.days import Days, is_a_short_date, read_days
from stepmine.lessons.recurring.described import Described, named_payee, read_described
from stepmine.lessons.recurring.lookup import found_schedules
from stepmine.lessons.recurring.wording import EventRun, day_name
from stepmine.practice.notation import NOTHING, read_entries

# Such as "width 7", "with a gap of 7 days", "d = 7", "(+7)" or "(7)".
_STEP = re.compile(
    r"(?i)[\s,;:(–—-]*(?:\b(?:with (?:an? )?)?"
    r"(?:step width|step|width|gap|every|interval|period|(?:common )?diff(?:erence)?|[kd](?=\s*=))"
    r"(?: of)?\s*[:=]?\s*|(?<=\()\+|(?<=\()(?=\d+\)))"
    r"(\d{1,30})(?: days)?\)?[\s:]*"
)
# Such as "Run A:" or "2.".
_LABEL = re.compile(r"(?i)(?:[a-z][\w ]{0,40}[:=]|\d{1,2}[.)]\s(?=\s*[\d\[({]))\s*")
_UNUSED = r"(?:left ?overs?|unused|not used|uncovered|unexplained|remaining|noise)\b"
_LEFT_OVER = re.compile(
    rf"(?i)(?:^|;)\s*(?:{_UNUSED}[^;]*|(?:\d+ is|[\d, ]+(?:and \d+ )?are) {_UNUSED}\.?$)"
)
_LENGTH = re.compile(r"(?i)[ ,]*\(?(?:length[ :=]*\d+|\b\d+ values)\)?")
_FROM_TO = re.compile(r"(?i)(?:from )?(\d{1,9}) to (\d{1,9})")
# A number before a colon or in a table's first column is a width, unless it counts the lines.
_WIDTH_FIRST = re.compile(r"^(\d{1,9})(?:\t(?=[^\t]*,[^\t]*$)|: ?(?=[\d\[({]))")
_FIRST_COLUMN = re.compile(r"(?m)^[ |]*(\d{1,9}) *(?::|[\t|](?=.*,))(?=.)")
_DUE_LABEL = re.compile(r"(.+?)(?::|\t| [-–] |→|->)\s*([^:\t]+)")
_BEFORE_DIGITS = re.compile(r"\D+\s")
_RUN = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")


def read_runs(run: EventRun, text: str) -> dict[Days, int | None]:
    """Runs, one to a line or several in brackets, each perhaps with its step."""
    firsts = [int(first) for first in _FIRST_COLUMN.findall(text)]
    if firsts == list(range(1, len(firsts) + 1)):  # they number the lines, and are no widths
        text = _FIRST_COLUMN.sub("", text)
    return read_entries(text, lambda line: _runs_on(run, line))


def _runs_on(run: EventRun, line: str) -> Iterator[tuple[Days, int | None]]:
    line = _WIDTH_FIRST.sub(r"width \1: ", _LENGTH.sub("", _LEFT_OVER.sub("", line)))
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
            step = steps[place % len(steps)] if steps else None
            if step and (ends := _FROM_TO.fullmatch(group)):
                group = f"{ends[1]}, {int(ends[1]) + step}, …, {ends[2]}"
            days = read_days(run, group)
            is_its_length = step == len(days) and f"({step})" in line
            yield days, None if is_its_length else step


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
    described = [each for part in line.split(";") for each in read_described(run, part)]
    for each in described:
        if not each.payee and not each.start and each.words in MONTHLY_NAMES.values():
            raise InputError(f"Say on which day, as in “{each.words} on the 2nd”.")
    return described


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
    if name and not is_a_short_date(line.split(",")[0]) and (payee := named_payee(run, name[0])):
        return payee, line[name.end() :]
    return "", line
