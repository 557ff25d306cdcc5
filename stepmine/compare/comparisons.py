"""What is worth comparing in each lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mining.datasets import Dataset, Events
from stepmine import lessons
from stepmine.compare.thresholds import (
    CONFIDENCE,
    FREQUENCY,
    LENGTH,
    RA,
    SUPPORT,
    Threshold,
)
from stepmine.lessons.lesson import AnyLesson
from stepmine.lessons.recurring import in_calendar, in_calendar_of_dates
from stepmine.lessons.settings import Condition, Values
from stepmine.lessons.wording import clipped

ITEMSET_LESSONS = ("apriori_t", "eclat", "fp_growth")


class Side(NamedTuple):
    """One of the runs."""

    label: str
    lesson: AnyLesson
    values: Values


@dataclass(frozen=True)
class Comparison:
    title: str
    point: str  # what to look for
    threshold: Threshold  # what the curve of patterns is drawn against
    setting: str = ""  # the one that the runs differ in; without it, they differ in algorithm
    fixed: Mapping[str, str | bool] = field(default_factory=dict)  # its values, by their labels
    ask: str = ""  # if it has no fixed values, the label of the box for its second value
    offers: Sequence[str] = ()  # second values to choose from, unless the setting is the threshold
    applies: Condition | None = None  # if it says something only of some data or settings
    changes_patterns: bool = False  # even at one threshold, so each run has its own curve
    trees: bool = False  # show each run's FP-tree

    def second(self, values: Values, data: Dataset) -> str:
        """A second value to offer, beside the one in `values`."""
        first = str(values[self.setting]).strip()
        if self.setting == self.threshold.setting:
            return self.threshold.stricter(first, len(data))
        return next(offer for offer in self.offers if offer != first)

    def sides(self, lesson: AnyLesson, values: Values, second: str = "") -> list[Side]:
        if not self.setting:
            others = zip(_ALGORITHMS, map(lessons.load, ITEMSET_LESSONS), strict=True)
            return [Side(label, other, other.values(values)) for label, other in others]
        name = next(one.label for one in lesson.settings if one.name == self.setting)
        typed = (str(values[self.setting]), second)
        both = self.fixed.items() or [(f"{name}: {clipped(value)}", value) for value in typed]
        return [Side(label, lesson, {**values, self.setting: value}) for label, value in both]


def _two(title: str, threshold: Threshold, point: str = "") -> Comparison:
    point = (
        point or "A stricter threshold only takes patterns away. See how many, and at what cost."
    )
    return Comparison(title, point, threshold, threshold.setting, ask="Second threshold")


def _searches(threshold: Threshold) -> Comparison:
    return Comparison(
        "Breadth- or depth-first",
        "The patterns never differ. Their order can, and so can how many wait to be extended.",
        threshold,
        "search",
        {"Breadth-first": "bfs", "Depth-first": "dfs"},
    )


def _finds_runs(events: Events, values: Values) -> bool:
    return not in_calendar(events, values)


_ALGORITHMS = ("Apriori-T", "Eclat", "FP-growth")  # the labels of ITEMSET_LESSONS
_THREE_ALGORITHMS = Comparison(
    "Three algorithms",
    "Each does its own kind of work. FP-growth makes no candidates, so the first row has "
    "the items that it counts instead.",
    SUPPORT,
)
_TWO_SUPPORTS = _two("Two thresholds", SUPPORT)

COMPARISONS: Mapping[str, Sequence[Comparison]] = {
    "eclat": (_THREE_ALGORITHMS, _TWO_SUPPORTS),
    "apriori_t": (
        Comparison(
            "X-checking",
            "X-checking spends look-ups to avoid counts. The itemsets are the same either way.",
            SUPPORT,
            "x_check",
            {"X-checking on": True, "X-checking off": False},
        ),
        _THREE_ALGORITHMS,
        _TWO_SUPPORTS,
    ),
    "fp_growth": (
        Comparison(
            "Two tie orders",
            "The order of equally common items can change the tree, and never the itemsets.",
            SUPPORT,
            "item_order",
            ask="Second tie order",
            offers=("reverse", "name"),
            trees=True,
        ),
        _THREE_ALGORITHMS,
        _TWO_SUPPORTS,
    ),
    "rules": (_two("Two confidences", CONFIDENCE), _two("Two supports", SUPPORT)),
    "spade": (_searches(SUPPORT), _TWO_SUPPORTS),
    "mpfps": (
        _searches(RA),
        _two("Two thresholds", RA),
        Comparison(
            "End periods",
            "The periods before the first and after the last occurrence can decide a pattern.",
            RA,
            "end_periods",
            {"With end periods": True, "Without end periods": False},
            changes_patterns=True,
        ),
    ),
    "recurring": (
        Comparison(
            "Runs or split",
            "Runs may overlap. The split keeps those, or parts of them, that cover the most.",
            LENGTH,
            "mode",
            {"All runs": "runs", "The split": "split"},
            applies=_finds_runs,
            changes_patterns=True,
        ),
        Comparison(
            "Late or on time",
            "Weekends hold payments up. With too little lateness, a schedule breaks into pieces.",
            LENGTH,
            "max_late",
            ask="Or days late",
            offers=("0", "3"),
            applies=in_calendar_of_dates,
            changes_patterns=True,
        ),
        _two(
            "Two lengths",
            LENGTH,
            "Short runs and schedules are the ones that chance gives most easily.",
        ),
    ),
    "bag_of_words": (
        Comparison(
            "Word pairs",
            "Pairs keep a little of the word order, at the cost of a far larger vocabulary.",
            FREQUENCY,
            "pairs",
            {"Words": False, "Words and pairs": True},
            changes_patterns=True,
        ),
        _two("Two thresholds", FREQUENCY, "Most words are rare, so a small limit drops many."),
    ),
}


def comparisons_for(lesson: AnyLesson, data: Dataset, values: Values) -> list[Comparison]:
    """Those of a lesson's comparisons that say something about this data."""
    every = COMPARISONS[lesson.name]
    return [each for each in every if each.applies is None or each.applies(data, values)]
