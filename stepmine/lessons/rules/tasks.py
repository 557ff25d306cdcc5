"""Homework on rules, and on closed and maximal itemsets."""

from collections.abc import Callable
from fractions import Fraction

from mining.algorithms.closed import Marked, Marking
from mining.datasets import Itemset
from mining.errors import LimitError, SettingError
from mining.results.rules import Sides
from mining.words import percent
from stepmine.lessons.baskets.tasks import itemset_problem
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.rules.lookup import (
    RulesRun,
    confidence,
    deciding_step,
    full_rule,
    marks,
    measures,
    mined,
    whole,
)
from stepmine.lessons.rules.notation import read_rules
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.mistakes import run_with
from stepmine.practice.names import names
from stepmine.practice.thresholds import threshold_slips

Confidences = Entries[Sides, Fraction]

_MOST_RULES = 20_000
_RULES_FORM = "{a, b} => {c}: 75%\n{c} => {a}: 2/3"


def _confidences(run: RulesRun, itemset: Itemset) -> dict[Sides, Fraction]:
    """The rules of one itemset, or all the rules if it is empty."""
    places = run.result.places_of(itemset) if itemset else range(len(run.result))
    if len(places) > _MOST_RULES:
        raise LimitError("There are too many rules to mark. Raise a minimum, or take one itemset.")
    return {sides: confidence(run, sides) for sides in map(run.result.sides, places)}


def _rules_problem(run: RulesRun, prompt: str, itemset: Itemset) -> Problem[Sides, Fraction]:
    expected = _confidences(run, itemset)
    return Problem(
        prompt,
        expected,
        lambda text: read_rules(text, run),
        lambda sides, share: (
            full_rule(run, sides) + (f": {percent(share)}" if share is not None else "")
        ),
        lambda sides: deciding_step(run, sides),
        _rule_mistakes(run, expected, itemset),
        part_of=whole,
        same=_agrees_to_two_places,
    )


def _agrees_to_two_places(given: Fraction, expected: Fraction) -> bool:
    """Two thirds may be rounded to 0.67 or cut off at 0.66."""
    return Fraction(-1, 200) <= expected - given < Fraction(1, 100)


def _rule_mistakes(
    run: RulesRun, rules: dict[Sides, Fraction], itemset: Itemset
) -> list[Mistake[Sides, Fraction]]:
    minimum = run.result.min_confidence

    def only(test: Callable[[Sides], bool]) -> Callable[[Confidences], Confidences]:
        return lambda _: {sides: share for sides, share in rules.items() if test(sides)}

    def at_support(name: str, advice: str, count: int) -> Mistake[Sides, Fraction]:
        return Mistake(
            name, advice, lambda _: _confidences(run_with(run, min_support=str(count)), itemset)
        )

    def by_all_baskets(_: Confidences) -> Confidences:
        shares = {sides: Fraction(measures(run, sides).together, len(run.data)) for sides in rules}
        return {sides: share for sides, share in shares.items() if share >= minimum}

    return [
        Mistake(
            "Confidence divided by the wrong side",
            "The confidence of X ⇒ Y is count(X and Y) ÷ count(X): divide by the left side.",
            lambda _: {(right, left): share for (left, right), share in rules.items()},
        ),
        Mistake(
            "Support taken for confidence",
            "Divide by the baskets that hold the left side, not by all the baskets.",
            by_all_baskets,
        ),
        Mistake(
            "> used for ≥ on confidence",
            f"A confidence of exactly {percent(minimum)} is enough.",
            only(lambda sides: rules[sides] > minimum),
        ),
        *(at_support(*slip) for slip in threshold_slips(mined(run))),
        Mistake(
            "Only one item on the right",
            "The right side can have several items: grow those of the rules that are kept.",
            only(lambda sides: len(sides[1]) == 1),
        ),
    ]


def _all_rules(run: RulesRun, _: str) -> Problem[Sides, Fraction]:
    prompt = "List every rule that reaches both minimums, with its confidence."
    return _rules_problem(run, prompt, ())


def _rules_of(run: RulesRun, typed: str) -> Problem[Sides, Fraction]:
    if not len(run.result.itemsets):
        raise SettingError("No itemset is frequent, so there are no rules.")
    itemset = names(run).itemset(typed)
    name = full_name(run, itemset)
    if len(itemset) < 2 or itemset not in run.result.itemsets.counts:
        raise SettingError(f"{name} has no rules. Choose a frequent itemset of two items or more.")
    prompt = f"List the rules of {name} that reach the minimum confidence, with their confidences."
    return _rules_problem(run, prompt, itemset)


def _longest_itemset(run: RulesRun) -> str:
    if len(run.result):
        return full_name(run, whole(run.result.sides(len(run.result) - 1)))
    return "".join(full_name(run, itemset) for itemset in run.result.itemsets.in_order[-1:])


def _marked(run: RulesRun, kind: str) -> Problem[Itemset, int]:
    closed, maximal = marks(run).closed().counts, marks(run).maximal().counts
    counts = run.result.itemsets.counts
    longest = max(map(len, counts), default=0)
    mistakes: list[Mistake[Itemset, int]] = [
        Mistake(
            "Closed and maximal swapped",
            "Closed means no superset with the same count. Maximal means no frequent superset.",
            lambda _: maximal if kind == "closed" else closed,
        ),
        Mistake(
            "Only the longest itemsets",
            f"A short itemset can be {kind} too. Only its own supersets matter.",
            lambda _: {each: count for each, count in counts.items() if len(each) == longest},
        ),
    ]

    def step_of(itemset: Itemset) -> int | None:
        steps = (index for index, event in run.events(Marked) if event.itemset == itemset)
        return next(steps, None) or run.find(lambda event: isinstance(event, Marking))

    prompt = f"List the {kind} frequent itemsets, with their support counts."
    return itemset_problem(run, prompt, closed if kind == "closed" else maximal, step_of, mistakes)


TASKS = (
    Task("rules", "All rules", _RULES_FORM, _all_rules),
    Task(
        "rules_of", "The rules of one itemset", _RULES_FORM, _rules_of, "Itemset", _longest_itemset
    ),
    Task(
        "closed", "All closed itemsets", "{a}: 4\n{a, b}: 3", lambda run, _: _marked(run, "closed")
    ),
    Task(
        "maximal",
        "All maximal itemsets",
        "{a, b}: 3\n{c}: 2",
        lambda run, _: _marked(run, "maximal"),
    ),
)
