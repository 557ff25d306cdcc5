"""Reads typed rules, such as `{a, b} ⇒ {c}: 75%`, `ab -> c (conf 3/4)` or a line from SPMF."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from mining.errors import InputError, SettingError
from mining.rules import Sides
from mining.thresholds import exact
from stepmine.practice.notation import Names, read_entries

ARROW = re.compile(r"=+>|-+>|[→⇒⟹⟶]")

_NUMBER = r"\d*\.?\d+(?:\s*/\s*\d+|\s*%)?"
_LABEL = r"\b(?:sup[a-z]*|conf[a-z]*|count|lift|[sc])\b"
_FIGURES = re.compile(rf"(?:[\s\d.%/:=,#()\[\]]|{_LABEL})+", re.IGNORECASE)
_CONFIDENCE = re.compile(rf"\b(?:conf[a-z]*|c)\s*[:=]?\s*({_NUMBER})", re.IGNORECASE)
_LONGEST_FIGURES = 120


def read_rule(text: str, names: Names) -> tuple[Sides, Fraction | None]:
    """A rule, and its confidence if one is given."""
    left, *right = ARROW.split(text)
    if len(right) != 1:
        raise InputError("A rule has one arrow between its two sides, as in {a, b} => {c}.")
    consequent, figures = _split_off_figures(right[0].strip().rstrip(","), names)
    sides = names.itemset(left), names.itemset(consequent)
    if set(sides[0]) & set(sides[1]):
        raise InputError("An item cannot be on both sides of a rule.")
    return sides, _confidence(figures)


def read_rules(text: str, names: Names) -> dict[Sides, Fraction | None]:
    """Rules, one a line or several after semicolons."""

    def read_line(line: str) -> Iterator[tuple[Sides, Fraction | None]]:
        entries = line.split(";") if len(ARROW.findall(line)) > 1 else [line.rstrip(";")]
        return (read_rule(entry, names) for entry in entries if entry.strip())

    return read_entries(text, read_line)


def _split_off_figures(text: str, names: Names) -> tuple[str, str]:
    """Items can be numbers too, so the consequent is the longest start that names items."""
    ends = [found.start() for found in re.finditer(r"[\s:=(\[#,]|$", text)]
    starts = [text]
    for end in reversed(ends):
        figures = text[end:]
        if len(figures) <= _LONGEST_FIGURES and (not figures or _FIGURES.fullmatch(figures)):
            starts.append(text[:end])
            with suppress(InputError):
                names.itemset(text[:end])
                return text[:end], figures
    return starts[-1], ""  # reading it will name the unknown item


def _confidence(figures: str) -> Fraction | None:
    """The figure that is labelled as the confidence, or the last where none has a label."""
    labelled = _CONFIDENCE.search(figures)
    unlabelled = [] if re.search(_LABEL, figures, re.IGNORECASE) else re.findall(_NUMBER, figures)
    if not (typed := labelled[1] if labelled else "".join(unlabelled[-1:])):
        return None
    try:
        number = exact(typed.replace(" ", ""), "confidence")
    except SettingError as error:
        raise InputError(str(error)) from None
    return number / 100 if number > 1 and typed.replace(".", "").isdigit() else number
