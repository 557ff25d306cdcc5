"""The layouts of events. Lists of day numbers and of dates are read here."""

import re
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any

from mining.datasets import Events
from mining.errors import InputError
from mining.readers.layouts.statements import day_numbers, is_day, read_statement
from mining.readers.options import Decisions, LineFinder
from mining.readers.source import Layout, Source
from mining.readers.text.lines import (
    MAX_LINES,
    check_count,
    lines_of,
    numbered_lines,
    quoted,
    sample_lines,
    short_enough,
    without_top,
)
from mining.readers.values.cells import is_whole, share, steps
from mining.readers.values.dates import DATE, is_date, read_dates
from mining.readers.values.roles import is_heading

Pattern = re.Pattern[str]
_SETTING = r"[^\d\n]{1,40}[:=] ?\d+(?: days)?$"  # `k = 3` names no list
_NAMED_LIST = re.compile(
    rf"^(?!{_SETTING})[ \t]*[^\W\d][\w ]{{0,30}}(?:=|:|<-)\s*(?:c(?=\())?(?=[\[({{\d])", re.M
)
_FILLER = re.compile(
    r"\band |\bday (?=\d)|\b(?:np\.)?array(?=\()|(?<=\d)(?:st|nd|rd|th)(?=,| and |$)(?!, \d{4})",
    re.I | re.M,
)
_PAYEE_AND_DAYS = re.compile(r"^ *+([^\W\d][^\d\n:=]{0,30}?) ?[:=] ?([\[({]?\d.*)", re.M)
_THOUSANDS = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d?,\d{3}(?!,?\d)")
_NUMBERED = re.compile(r"""^[ "(]*+(\d++)[")., \t;:|]++(?=\d++"?$)""", re.M)
_WORD = re.compile(r"""[^\s,;|，、\[\](){}<>"']+""")
_DATE_OR_WORD = re.compile(f"{DATE.pattern}|{_WORD.pattern}", re.I)


def _bare(text: str) -> str:
    """A list without its name, or the words between its values."""
    return _FILLER.sub("", _NAMED_LIST.sub(lambda name: "\n" * name[0].count("\n"), text))


def _is_list(source: Source, token: Pattern, test: Callable[[str], bool]) -> bool:
    """Whether, below any title, the lines hold nothing but such values."""
    lines = [_bare(line) for line in source.clean_lines if not re.match(_SETTING, line)]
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
                decisions.skipped_title(line)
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


def _read_numbers(source: Source) -> Events:
    text, decisions = _bare(source.clean), source.decisions
    _check_thousands(text)
    values, line_of = _listed(_without_counters(text, decisions), _WORD, decisions)
    days = day_numbers(list(dict.fromkeys(values)), line_of)
    return Events([days[value] for value in values])


def _check_thousands(text: str) -> None:
    """`1,100,200` holds three numbers, but `950 1,100` may hold two or three."""
    check_count(text.count(","), MAX_LINES, "events")
    alone = not re.search(r"\d,\d", _THOUSANDS.sub("", text)) and _THOUSANDS.search(text)
    if found := alone or re.search(r"\b[1-9]\d?,0\d\d\b", text):
        one, two = found[0].replace(",", ""), found[0].replace(",", ", ")
        raise InputError(f"The comma in {found[0]} may mark thousands. Write {one} or {two}.")


def _without_counters(text: str, decisions: Decisions) -> str:
    """`1. 5` over `2. 12` over `3. 19` holds three numbers."""
    lines = sample_lines(text)
    counters = [found[1] for found in map(_NUMBERED.match, lines) if found]
    if len(counters) < max(3, len(lines) - 1) or steps(counters) != {1}:
        return text
    decisions.notice("The first number on each line only counts the lines, and was left out.")
    return _NUMBERED.sub("", re.sub(r"\A,0\n", "\n", text))  # pandas calls its column 0


def _read_dates(source: Source) -> Events:
    values, line_of = _listed(_bare(source.clean), _DATE_OR_WORD, source.decisions)
    days = read_dates(values, source.decisions, line_of)
    return Events([days[value] for value in values])


def _has_payees(source: Source) -> bool:
    """Whether each line is a name and a list of its days, as in `Gym: 3, 10, 17`."""
    found = list(map(_PAYEE_AND_DAYS.match, source.clean_lines))
    days = [day[0] for line in found if line for day in _DATE_OR_WORD.finditer(_bare(line[2]))]
    return len(found) > 1 and all(found) and all(is_whole(day) or is_date(day) for day in days)


def _read_payees(source: Source) -> Events:
    text, payees = source.clean, []
    for number, line in numbered_lines(text):
        if not (found := _PAYEE_AND_DAYS.match(short_enough(line))):
            raise InputError(f"Line {number} ({quoted(line)}) should be a name and its days.")
        payees += [found[1] for _ in _DATE_OR_WORD.finditer(_bare(found[2]))]
        check_count(len(payees), MAX_LINES, "events")
    lists = _bare(_PAYEE_AND_DAYS.sub(r"\2", "\n".join(map(str.strip, lines_of(text)))))
    values, line_of = _listed(lists, _DATE_OR_WORD, source.decisions)
    dated = any(map(is_date, values[:100]))
    days: Mapping[str, Any] = (
        read_dates(values, source.decisions, line_of) if dated else day_numbers(values, line_of)
    )
    return Events([days[value] for value in values], payees)


LAYOUTS = (
    Layout("payees", "the days of one payee per line", _read_payees, _has_payees),
    Layout("dates", "a list of dates", _read_dates, lambda s: _is_list(s, _DATE_OR_WORD, is_date)),
    Layout("numbers", "a list of numbers", _read_numbers, lambda s: _is_list(s, _WORD, is_day)),
    Layout("table", "one event per row", read_statement),
)
