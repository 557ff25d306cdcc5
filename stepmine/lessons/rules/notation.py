"""Reads typed rules, such as `{a, b} ⇒ {c}: 75%`, `ab -> c (conf 3/4)` or a line from SPMF."""

import re
from contextlib import suppress
from fractions import Fraction

from mining.errors import InputError, SettingError
from mining.results.rules import Sides
from mining.thresholds import exact
from stepmine.practice.names import Names
from stepmine.practice.notation import read_entries

ARROW = re.compile(r"=+>|-+>|[→⇒⟹⟶]")

_NUMBER = r"\d*\.?\d+(?:\s*/\s*\d+|\s*%)?"
_LABEL = r"\b(?:sup[a-z]*|conf[a-z]*|count|lift|[sc])\b"
_FIGURES = re.compile(rf"(?:[\s\d.%/:=,#|()\[\]]|{_LABEL})+", re.IGNORECASE)
_CONFIDENCE = re.compile(rf"\b(?:conf[a-z]*|c)\s*[:=]?\s*({_NUMBER})", re.IGNORECASE)
_LONGEST_FIGURES = 120
_MOST_ARROWS = 20
_AS_FUNCTION = re.compile(r"(?i)^(?:conf[a-z]*|c) ?\((.+)\) ?=")
_IF_THEN = re.compile(r"(?i)^if (.+?),? then ")


def read_rule(text: str, names: Names) -> tuple[Sides, Fraction | None]:
    """A rule, and its confidence if one is given."""
    cuts = [(text[: arrow.start()], text[arrow.end() :]) for arrow in ARROW.finditer(text)]
    if len(cuts) > 1:  # an item such as "income=>50K" holds an arrow
        cuts = [cut for cut in cuts[:_MOST_ARROWS] if names.knows(cut[0])][:1]
    if not cuts:
        raise InputError("A rule has one arrow between its two sides, as in {a, b} => {c}.")
    [(left, right)] = cuts
    consequent, figures = _split_off_figures(right.strip().rstrip(","), names)
    sides = names.itemset(left), names.itemset(consequent)
    if set(sides[0]) & set(sides[1]):
        raise InputError("An item cannot be on both sides of a rule.")
    return sides, _confidence(figures)


def read_rules(text: str, names: Names) -> dict[Sides, Fraction | None]:
    """Rules, one a line, or several after semicolons or, as in `ab -> c, c -> a`, commas."""

    def read_line(line: str) -> list[tuple[Sides, Fraction | None]]:
        line = _IF_THEN.sub(r"\1 => ", _AS_FUNCTION.sub(r"\1:", line.rstrip(";")))
        with suppress(InputError):  # any further arrows may belong to names
            return [read_rule(line, names)]
        arrows = len(ARROW.findall(line))
        for separator in (";", r"(?<=[}%)]),(?=\s*\{)", ",") if arrows > 1 else ():
            entries = re.split(separator, line)
            if len(entries) == arrows and all(map(ARROW.search, entries)):
                return [read_rule(entry, names) for entry in entries]
        return [read_rule(line, names)]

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
