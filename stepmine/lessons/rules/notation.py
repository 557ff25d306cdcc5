"""Reads typed rules, such as `{a, b} ⇒ {c}: 75%`, `ab -> c (conf 3/4)` or a line from SPMF."""

import re
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from mining.errors import InputError
from mining.results.rules import Sides
from mining.words import counted
from stepmine.lessons.baskets.counts import baskets_holding
from stepmine.lessons.rules.lookup import RulesRun, whole
from stepmine.practice.names import Names, names
from stepmine.practice.notation import is_share_of, read_entries, read_number
from stepmine.practice.working import KEPT, REJECTED, crossed

ARROW = re.compile(r"=+>|[-–—]+>|[→⇒⟹⟶]")

_NUMBER = r"\d*\.?\d+(?:\s*/\s*\d+|\s*%)?"
_SUM = rf"(?:{_NUMBER}\s*[=≈]\s*)*({_NUMBER})"  # the last figure of 2/3 = 67% is its answer
_LABEL = r"\b(?:sup[a-z]*|conf[a-z]*|count|lift|[sc])\b"
# What is not a figure of this rule: sup(a, b)/sup(a), and the minimum that it is held against.
_WORKING = re.compile(rf"(?i)(?:sup[a-z]*|count|σ) ?[({{][^()]*[)}}]|[<>≤≥]=? ?{_NUMBER}")
_FIGURES = re.compile(
    rf"(?i)(?:[\s\d.%/:=≈,;#|()\[\]–-]|\b(?:with|and|ok)\b|{_LABEL}|{KEPT}|{REJECTED})+"
)
_CONFIDENCE = re.compile(rf"(?i)\b(?:conf[a-z]*|c)[\s:=≈/]*{_SUM}")
_SUPPORT = re.compile(rf"(?i)\b(?:sup[a-z]*|s)[\s:=≈]*{_SUM}")
_FALLS_SHORT = re.compile(r"[\d%] ?< ?(?!1(?:\.0+)?(?![\d./%]))[\d.]")  # 50% < 70%, not lift < 1
_LONGEST_FIGURES = 120
_MOST_ARROWS = 20
_AS_FUNCTION = re.compile(r"(?i)^(?:conf[a-z]*|c) ?\((.+)\) ?=")
_IF_THEN = re.compile(r"(?i)^if (.+?),? then ")


class TypedRule(NamedTuple):
    sides: Sides
    confidence: Fraction | None
    rejected: bool  # listed only to show that it fails
    support: str = ""  # as typed, if it is clear which figure that is


def read_rule(text: str, known: Names) -> TypedRule:
    cuts = [(text[: arrow.start()], text[arrow.end() :]) for arrow in ARROW.finditer(text)]
    if len(cuts) > 1:  # an item such as "income=>50K" holds an arrow
        cuts = [cut for cut in cuts[:_MOST_ARROWS] if known.knows(cut[0])][:1]
    if not cuts:
        raise InputError("A rule has one arrow between its two sides, as in {a, b} => {c}.")
    [(left, right)] = cuts
    consequent, figures = _split_off_figures(right.strip().rstrip(","), known)
    sides = known.itemset(left), known.itemset(consequent)
    if set(sides[0]) & set(sides[1]):
        raise InputError("An item cannot be on both sides of a rule.")
    own = _WORKING.sub("", figures)
    rejected = re.search(REJECTED, own, re.I) or _FALLS_SHORT.search(figures)
    return TypedRule(sides, _confidence(own), bool(rejected), _support(own))


def read_rules(text: str, run: RulesRun) -> dict[Sides, Fraction | None]:
    """Rules, one a line, or several after semicolons or, as in `ab -> c, c -> a`, commas."""
    known = names(run)

    def rules_on(line: str) -> list[TypedRule]:
        line = _IF_THEN.sub(r"\1 => ", _AS_FUNCTION.sub(r"\1:", crossed(line).rstrip(";")))
        with suppress(InputError):  # any further arrows may belong to names
            return [read_rule(line, known)]
        arrows = len(ARROW.findall(line))
        for separator in (";", r"(?<=[}%)]),(?=\s*\{)", ",") if arrows > 1 else ():
            entries = re.split(separator, line)
            if len(entries) == arrows and all(map(ARROW.search, entries)):
                return [read_rule(entry, known) for entry in entries]
        return [read_rule(line, known)]

    def read_line(line: str) -> list[tuple[Sides, Fraction | None]]:
        kept = [rule for rule in rules_on(line) if not rule.rejected]
        for rule in kept:
            _check_support(run, rule)
        return [(rule.sides, rule.confidence) for rule in kept]

    return read_entries(text, read_line)


def _check_support(run: RulesRun, rule: TypedRule) -> None:
    """No task asks for the support, but a wrong one must not pass as right."""
    if not rule.support:
        return
    count, baskets = len(baskets_holding(run, whole(rule.sides))), len(run.data)
    if rule.support != str(count) and not is_share_of(_share(rule.support), count, baskets):
        raise InputError(
            f"Its support is not {rule.support}: both sides are in {count:,} of "
            f"{counted(baskets, 'basket')}. Correct it, or leave it out."
        )


def _split_off_figures(text: str, known: Names) -> tuple[str, str]:
    """Items can be numbers too, so the consequent is the longest start that names items."""
    shortest = text
    for end in reversed([found.start() for found in re.finditer(r"[\s:;=(\[#,]|\.?$", text)]):
        if len(text) - end > _LONGEST_FIGURES:
            break
        figures = _WORKING.sub("", text[end:])
        if not figures or _FIGURES.fullmatch(figures):
            shortest = text[:end]
            if known.knows(shortest):
                return shortest, text[end:]
    return shortest, ""  # reading it will name the unknown item


def _confidence(figures: str) -> Fraction | None:
    """The figure that is labelled as the confidence, or the likeliest where none has a label."""
    if labelled := _CONFIDENCE.search(figures):
        return _share(labelled[1])
    typed = re.findall(_SUM, re.sub(rf"(?i){_LABEL}[\s:=]*{_SUM}", "", figures))
    if len(typed) > 1 and typed[0].isdigit():  # a support count
        del typed[0]
    if len(typed) > 1:  # a lift is never a percentage, and only a lift can pass 1
        percentages = [figure for figure in typed if "%" in figure]
        typed = percentages or [figure for figure in typed if _number(figure) <= 1] or typed
    return max(map(_share, typed[:2]), default=None)  # a support is at most the confidence


def _support(figures: str) -> str:
    """The figure that is labelled as the support, or the smaller of two percentages."""
    if labelled := _SUPPORT.search(figures):
        return labelled[1]
    typed = re.findall(_SUM, figures)
    is_pair = len(typed) == 2 and all("%" in figure for figure in typed)
    return min(typed, key=_share) if is_pair and not re.search(_LABEL, figures, re.I) else ""


def _number(figure: str) -> Fraction:
    return read_number(figure, "confidence")


def _share(figure: str) -> Fraction:
    """A bare 75 is a percentage."""
    number = _number(figure)
    return number / 100 if number > 1 and figure.replace(".", "").isdigit() else number
