"""Reads schedules that are given in words, such as "Gym: monthly on the 2nd"."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from mining.algorithms.cycles import MONTHLY_NAMES, WEEK_NAMES, WEEKDAY_NAMES, Stretch, ordinal
from mining.algorithms.luck import Candidate
from mining.errors import InputError
from mining.payees import payee_key
from stepmine.lessons.recurring.days import read_days
from stepmine.lessons.recurring.lookup import found_schedules, payees
from stepmine.lessons.recurring.wording import EventRun
from stepmine.lessons.run import per_run

_LONGEST_NAME = 200
_SHORTEST_PART = 4  # letters from the middle of a name
_UNITS = {"day": 1, "week": 7, "fortnight": 14, "month": 1, "quarter": 3, "year": 12}
_IN_MONTHS = ("month", "quarter", "year")
_NUMBERS = {"other": 2, "two": 2, "three": 3, "four": 4, "six": 6, "twelve": 12}
_SYNONYMS = {
    "daily": "every day",
    "weekly": "every week",
    "fortnightly": "every fortnight",
    "biweekly": "every fortnight",
    "bi-weekly": "every fortnight",
    "four-weekly": "every 4 weeks",
    "annual": "every year",
    "annually": "every year",
    **{name: f"every {months} months" for months, name in MONTHLY_NAMES.items()},
}
_SYNONYM = re.compile(rf"(?<![\w-])(?:{'|'.join(_SYNONYMS)})\b")
_NUMBER, _UNIT = rf"\d{{1,9}}|{'|'.join(_NUMBERS)}", "|".join(_UNITS)
_CYCLE = re.compile(rf"\b(?:every|each|per|once a|of the) (?:({_NUMBER}) )?({_UNIT})s?\b")
_DAY_NAME = "|".join(WEEKDAY_NAMES).lower()
_WEEKDAY = re.compile(rf"\b({'|'.join(WEEK_NAMES)}|1st|2nd|3rd|4th) ({_DAY_NAME})\b")
_ON_A_WEEKDAY = re.compile(rf"(?:\bon (?:an? )?|[,(] ?)({_DAY_NAME})s?\b")
# Other ways to say a schedule, in the words that the patterns here look for.
_REWORDINGS = {
    rf"\b(?:every|each) (?=(?:{_DAY_NAME})\b)": "every week on ",
    rf"\b(?:every (?:other|second|2nd)|alternate) (?=(?:{_DAY_NAME})(?!.*month))": (
        "every fortnight on "
    ),
    r"\b(?:last day|month[- ]end|end(?= of))\b": "31st",
    r"\bfirst(?= day| of|$)": "1st",
    r"\bsecond(?= day| of|$)": "2nd",
    r"\bthird(?= day| of|$)": "3rd",
    r"^\d\d?[.)] ": "",
}
_START = re.compile(r"\b(?:starting|from|since)(?: on| from)? ((?:\w+ )?\d[^()]*)")
_AMOUNT = re.compile(r"[-−]?(?:[£$€]\d[\d,.]*|\d[\d,]*\.\d\d\b)|\b\d+ payments\b")
_DAY = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)\b|\b(?:day|the|on) (\d\d?)\b")
_FILLER = re.compile(r"\b(?:on|the|every|of|at|and|day|due|paid|is|one|schedule|subscription)\b")


class Described(NamedTuple):
    payee: str  # empty if none was named
    words: str  # as a schedule would give them, or only its cycle, such as "monthly"
    weekday: str = ""  # of its due dates, if one was named
    start: date | None = None  # its first payment or due date, if that was given

    def __str__(self) -> str:
        return f"{self.payee}: {self.in_full}" if self.payee else self.in_full

    @property
    def in_full(self) -> str:
        weekday = f" on {self.weekday}" if self.weekday else ""
        return self.words + weekday + (f" from {self.start}" if self.start else "")

    def among(self, run: EventRun) -> list[Candidate]:
        """The run's schedules that fit the description."""
        return [
            schedule
            for payee, schedule in found_schedules(run)
            if self.payee in ("", payee) and self._fits(schedule.stretch)
        ]

    def _fits(self, stretch: Stretch) -> bool:
        dues = list(map(stretch.cycle.due, stretch.slots))
        if self.weekday and any(WEEKDAY_NAMES[(due - 1) % 7] != self.weekday for due in dues):
            return False  # day 1 is a Monday
        if self.start and self.start.toordinal() not in (stretch.days[0], dues[0]):
            return False
        return self.words in (stretch.in_words(), stretch.cycle.step)


def read_described(run: EventRun, text: str) -> list[Described]:
    """The schedules that a text describes: none if it names no cycle."""
    label, _, after = text.partition(":")
    payee = named_payee(run, label) if after.strip() else None
    text = after if payee else text  # a name such as Daily News must not be read as a cycle
    text = _SYNONYM.sub(lambda word: _SYNONYMS[word[0]], " ".join(text.lower().split()))
    for wording, meaning in _REWORDINGS.items():
        text = re.sub(wording, meaning, text)
    cycles = {_cycle(number, unit) for number, unit in _CYCLE.findall(text)}
    if not cycles:
        return []
    if len(cycles) > 1:
        raise InputError("Give one schedule on each line.")
    (cycle,) = cycles
    rest = _AMOUNT.sub(" ", _CYCLE.sub(" ", text))
    weekday, start = "", None
    if run.data.dated and (found := _ON_A_WEEKDAY.search(rest)):
        weekday, rest = found[1].title(), rest.replace(found[0], " ")
    if run.data.dated and (found := _START.search(rest)):
        start, rest = date.fromordinal(read_days(run, found[1])[0]), rest.replace(found[0], " ")
    dues = list(_dues(rest)) if cycle in MONTHLY_NAMES.values() else []
    for part in (_WEEKDAY, _DAY) if dues else ():
        rest = part.sub(" ", rest)
    payee = payee or _payee_in(run, rest)
    schedules = [f"{cycle} on the {due}" for due in dues] or [cycle]
    return [Described(payee, words, weekday, start) for words in schedules]


def named_payee(run: EventRun, typed: str) -> str | None:
    """The payee with this name, or else the only one whose name begins with it or holds it."""
    key, keys = payee_key(typed), _payees_by_key(run)
    like = [name for other, name in keys.items() if key.isalpha() and other.startswith(key)]
    if not like and key.isalpha() and len(key) >= _SHORTEST_PART:
        like = [name for other, name in keys.items() if key in other]
    return keys.get(key, like[0] if len(like) == 1 else None)


@per_run
def _payees_by_key(run: EventRun) -> dict[str, str]:
    return {payee_key(name): name for name in payees(run) if name}


def _cycle(number: str, unit: str) -> str:
    every = _UNITS[unit] * (_NUMBERS.get(number) or int(number or 1))
    if unit in _IN_MONTHS:
        return MONTHLY_NAMES.get(every, f"every {every:,} months")
    return f"every {every:,} days" if every > 1 else "every day"


def _dues(text: str) -> Iterator[str]:
    """The days of the month in a text, in a schedule's own words."""
    for week, weekday in _WEEKDAY.findall(text):
        yield f"{WEEK_NAMES[int(week[0]) - 1] if week[0].isdigit() else week} {weekday.title()}"
    for with_ending, bare in _DAY.findall(_WEEKDAY.sub(" ", text)):
        yield ordinal(int(with_ending or bare))


def _payee_in(run: EventRun, rest: str) -> str:
    """The payee that is named by what is left of a description, if anything is."""
    words = re.findall(r"\w+", _FILLER.sub(" ", rest))
    if not words:
        return ""
    before_filler = re.sub(rf"(?:\W|{_FILLER.pattern})+$", "", rest[:_LONGEST_NAME])
    if payee := named_payee(run, before_filler) or named_payee(run, " ".join(words)):
        return payee
    raise InputError(f"“{' '.join(words)[:30]}” is not a payee of the data.")
