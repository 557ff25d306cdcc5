"""Finds things in a run of the rules lesson, and names them."""

from bisect import bisect_left
from dataclasses import replace
from fractions import Fraction
from typing import cast

import numpy as np

from mining.algorithms.closed import Marks
from mining.algorithms.rules import Judged, MarkedRules, Mined, Split, Splitting, Trying
from mining.datasets import Baskets, Integers, Itemset
from mining.errors import LimitError
from mining.results.rules import Measures, Sides
from stepmine.lessons.baskets.wording import ItemsetRun, full_name, set_name
from stepmine.lessons.run import Moment, Run, per_run

RulesRun = Run[Baskets, MarkedRules]
RulesMoment = Moment[Baskets, MarkedRules]


@per_run
def mined(run: RulesRun) -> ItemsetRun:
    """The run as one that ends in its frequent itemsets, for the pieces that expect that."""
    return replace(cast(ItemsetRun, run), result=run.result.itemsets, memo={})


def marks(run: RulesRun) -> Marks:
    if run.result.marks is None:
        raise LimitError(run.result.notices[0])
    return run.result.marks


def whole(sides: Sides) -> Itemset:
    return tuple(sorted(sides[0] + sides[1]))


def sides_of(itemset: Itemset, consequent: Itemset) -> Sides:
    return tuple(item for item in itemset if item not in consequent), consequent


def measures(run: RulesRun, sides: Sides) -> Measures:
    """Those of any rule of a frequent itemset, confident or not."""
    counts = run.result.itemsets.counts
    return Measures(counts[whole(sides)], counts[sides[0]], counts[sides[1]], len(run.data))


def confidence(run: RulesRun, sides: Sides) -> Fraction:
    of = measures(run, sides)
    return Fraction(of.together, of.antecedent)


@per_run
def by_lift(run: RulesRun) -> Integers:
    """The rules' places, from the highest lift down, and then by confidence."""
    return np.lexsort((-run.result.measures.confidence, -run.result.measures.lift))


def place_of(run: RulesRun, itemset: Itemset, size: int) -> int:
    """Where an itemset is among them all, or where those of one size begin."""
    in_order = run.result.itemsets.in_order
    return bisect_left(in_order, (size, itemset), key=lambda each: (len(each), each))


def itemset_in_hand(moment: RulesMoment) -> Itemset | None:
    """The itemset that is being split."""
    event = moment.event if isinstance(moment.event, Split) else moment.within(Splitting)
    return event.itemset if event else None


def rule_in_hand(moment: RulesMoment) -> Sides | None:
    event = moment.event
    return (event.antecedent, event.consequent) if isinstance(event, Trying | Judged) else None


def supersets(run: RulesRun, itemset: Itemset) -> list[Itemset]:
    """The frequent itemsets with one more item."""
    counts = marks(run).counts
    longer = (tuple(sorted((*itemset, item))) for item in _frequent_items(run))
    return [superset for superset in longer if superset in counts]


@per_run
def _frequent_items(run: RulesRun) -> list[int]:
    return [itemset[0] for itemset in run.result.itemsets.counts if len(itemset) == 1]


def deciding_step(run: RulesRun, sides: Sides) -> int:
    """Where a rule is judged or pruned, or else the nearest that this run comes to it."""
    itemset, nearest = whole(sides), next(run.events(Mined))[0]
    for index, event in run.events(Judged):
        settles = event.consequent == sides[1] or not event.confident
        inside = set(event.consequent) <= set(sides[1])
        if settles and inside and whole((event.antecedent, event.consequent)) == itemset:
            return index
    return next((index for index, event in run.events(Split) if event.itemset == itemset), nearest)


def rule_name(run: RulesRun, sides: Sides) -> str:
    """A rule for a caption."""
    return " ⇒ ".join(set_name(run, side) for side in sides)


def full_rule(run: RulesRun, sides: Sides) -> str:
    return " ⇒ ".join(full_name(run, side) for side in sides)


def bare(run: RulesRun, itemset: Itemset) -> str:
    """Items without their braces, where room is short."""
    return full_name(run, itemset)[1:-1]


def bare_rule(run: RulesRun, sides: Sides) -> str:
    return " ⇒ ".join(bare(run, side) for side in sides)


def figure(number: float) -> str:
    """A measure to three figures.

    >>> figure(9 / 7), figure(-0.0123456), figure(float("inf")), figure(1234.5)
    ('1.29', '−0.0123', '∞', '1,230')
    """
    if number == float("inf"):
        return "∞"
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.10f}".rstrip("0").rstrip(".").replace("-", "−")
