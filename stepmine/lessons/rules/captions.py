"""What each step of the rules lesson says."""

from collections.abc import Sequence

from mining.algorithms.closed import Comparing, Marked, Marking
from mining.algorithms.rules import Finish, Judged, Mined, Sizing, Split, Splitting, Trying
from mining.results.itemsets import Start
from mining.results.rules import Sides
from mining.state import Event
from mining.words import agree, counted, percent
from stepmine.lessons.baskets.wording import basket_status, set_name
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.rules.lookup import (
    RulesMoment,
    RulesRun,
    confidence,
    figure,
    marks,
    measures,
    mined,
    rule_name,
)
from stepmine.lessons.wording import fitting

PSEUDOCODE = (
    Line("rules(baskets, minimums):", "start"),
    Line("  find the frequent itemsets", "mined"),
    Line("  for each size, from 2 up:", "size"),
    Line("    for each itemset Z of that size:", "split"),
    Line("      queue each item of Z as a right side"),
    Line("      for each queued Y, with X = Z − Y:", "try"),
    Line("        if count(Z) ÷ count(X) ≥ minimum:"),
    Line("          keep X ⇒ Y", "keep"),
    Line("        else: prune every superset of Y", "prune"),
    Line("      queue the unpruned Ys one item larger", "grow"),
    Line("      until there is none left to try", "done"),
    Line("  mark closed and maximal itemsets:", "marking"),
    Line("    for each Z, take its frequent supersets", "compare"),
    Line("      none at all: Z is maximal", "maximal"),
    Line("      none with Z’s count: Z is closed", "closed"),
    Line("  return the rules", "finish"),
)


def status(run: RulesRun) -> str:
    return basket_status(mined(run), f"minimum confidence {percent(run.result.min_confidence)}")


def crumbs(run: RulesRun, event: Event) -> Sequence[str]:
    match event:
        case Mined():
            return ["Split"]
        case Sizing(size):
            return [f"Size {size}"]
        case Marking():
            return ["Closed, maximal"]
        case Finish():
            return ["Result"]
        case Splitting(itemset) | Split(itemset) | Comparing(itemset) | Marked(itemset):
            return [set_name(run, itemset)]
    return []


def caption(moment: RulesMoment) -> Caption:
    run = moment.run
    match event := moment.event:
        case Start():
            return Caption(
                "Given some of the items in a basket, which others are likely to be there?",
                f"A rule must hold in {counted(event.min_count, 'basket')} or more, and be right "
                f"at least {percent(run.result.min_confidence)} of the time.",
                "start",
            )
        case Mined(itemsets):
            there = f"{agree(itemsets, 'is', 'are')} {itemsets:,}" if itemsets else "are none"
            return Caption(
                f"First find the frequent itemsets. There {there}.",
                "Their counts are all that a rule needs, so the baskets are not read again.",
                "mined",
            )
        case Sizing(size, itemsets):
            those = agree(itemsets, "one frequent itemset", f"{itemsets:,} frequent itemsets")
            return Caption(
                f"Split the {those} of {size} items.",
                f"Each can be split into a left and a right side in {2**size - 2:,} ways.",
                "size",
            )
        case Splitting(itemset):
            held = counted(run.result.itemsets.counts[itemset], "basket")
            start = " Start with those that have one item on the right."
            return Caption(
                f"{set_name(run, itemset)} is in {held}: the support count of all its rules.",
                f"What differs is their confidence.{start if len(itemset) > 2 else ''}",
                "split",
            )
        case Trying(antecedent, consequent):
            return _trying(run, (antecedent, consequent))
        case Judged(antecedent, consequent, confident):
            return _judged(run, (antecedent, consequent), confident)
        case Split():
            return _split(run, event)
        case Marking():
            return Caption(
                "Can fewer itemsets say the same? Compare each itemset with its supersets.",
                "It is closed if none of them has its count, and maximal if none is frequent.",
                "marking",
            )
        case Comparing(itemset):
            return Caption(
                f"Compare {set_name(run, itemset)} with its supersets that have one more item.",
                "Adding further items cannot raise a count, so larger supersets can be ignored.",
                "compare",
            )
        case Marked():
            return marked_caption(run, event)
    return _finish(run)


def _trying(run: RulesRun, sides: Sides) -> Caption:
    headline = f"Try {rule_name(run, sides)}."
    if len(sides[1]) > 1:
        return Caption(
            headline, "Every rule that leads to it was kept, so it has a chance.", "grow"
        )
    left, right = (set_name(run, side) for side in sides)
    ask = f"Of the baskets with {left}, what share also hold"
    return Caption(headline, fitting(f"{ask} {right}?", f"{ask} the right side?"), "try")


def arithmetic(run: RulesRun, sides: Sides) -> str:
    """A confidence beside its threshold, such as "2 ÷ 4 = 50% < 60%"."""
    of, share, minimum = measures(run, sides), confidence(run, sides), run.result.min_confidence
    shown = percent(share)
    if shown == percent(minimum) and share != minimum:  # rounding would hide which side it is on
        shown = f"{float(share):.5%}"
    relation = "≥" if share >= minimum else "<"
    return f"{of.together:,} ÷ {of.antecedent:,} = {shown} {relation} {percent(minimum)}"


def _judged(run: RulesRun, sides: Sides, confident: bool) -> Caption:
    verdict = "is kept" if confident else "is too weak"
    outcome = f"{verdict}: its confidence is {arithmetic(run, sides)}."
    headline = fitting(f"{rule_name(run, sides)} {outcome}", f"This rule {outcome}")
    if confident:
        return Caption(headline, _about_lift(run, sides), "keep")
    return Caption(headline, _about_failure(run, sides), "prune")


def _about_lift(run: RulesRun, sides: Sides) -> str:
    of = measures(run, sides)
    lift = f"Its lift is {figure(of.lift)}"
    if confidence(run, sides) == run.result.min_confidence:
        return f"Exactly the minimum is enough. {lift}."
    often = (
        "more often than" if of.lift > 1 else "less often than" if of.lift < 1 else "as often as"
    )
    overall = f"all baskets do ({of.consequent:,} of {of.baskets:,})"
    left, right = (set_name(run, side) for side in sides)
    return fitting(
        f"{lift}: baskets with {left} hold {right} {often} {overall}.",
        f"{lift}: these baskets hold the right side {often} {overall}.",
    )


def _about_failure(run: RulesRun, sides: Sides) -> str:
    if below := 2 ** len(sides[0]) - 2:
        fail = f"the {below:,} rules below it must fail too"
        return f"A smaller left side is in at least as many baskets, so {fail}."
    of, (left, right) = measures(run, sides), (set_name(run, side) for side in sides)
    few = f"Only {of.together:,} of the {counted(of.antecedent, 'basket')} with {left}"
    hold = agree(of.together, "holds", "hold")
    return fitting(f"{few} {hold} {right}.", f"{few} {hold} the right side.")


def _split(run: RulesRun, event: Split) -> Caption:
    kept, possible = sum(event.tested.values()), 2 ** len(event.itemset) - 2
    outcome = f"{f'{kept:,}' if kept else 'none'} of its {possible:,} rules"
    headline = (
        f"{set_name(run, event.itemset)} is done: {outcome} {agree(kept or 1, 'is', 'are')} kept."
    )
    detail = "Both were tested." if possible == 2 else f"All {possible:,} were tested."
    if pruned := possible - len(event.tested):
        detail = f"It took {counted(len(event.tested), 'test')}, and pruning saved {pruned:,}."
    return Caption(headline, detail, "done")


def marked_caption(run: RulesRun, event: Marked) -> Caption:
    name, counts = set_name(run, event.itemset), marks(run).counts
    count = counts[event.itemset]
    if event.superset is None:
        detail = "So no superset has its count either: a maximal itemset is always closed."
        return Caption(f"{name} is maximal: no superset is frequent.", detail, "maximal")
    superset = set_name(run, event.superset)
    if event.closed:
        return Caption(
            f"{name} is closed: its count is {count:,}, and no superset’s is above "
            f"{counts[event.superset]:,}.",
            f"It is not maximal, because {superset} is frequent.",
            "closed",
        )
    return Caption(
        f"{name} is not closed: {superset} has the same count, {count:,}.",
        "It is not maximal either, because that superset is frequent.",
        "closed",
    )


def _finish(run: RulesRun) -> Caption:
    rules = run.result
    if not len(rules):
        cause, _, remedy = rules.why_empty().partition(". ")
        return Caption(cause.rstrip(".") + ".", remedy or "Try other baskets.", "finish")
    tested, pruned = rules.work["rules tested"], rules.work["rules pruned"]
    detail = f"It took {counted(tested, 'test')} of confidence"
    detail += f", and pruning saved {pruned:,} more" * bool(pruned)
    return Caption(f"The result is {rules.summary()}.", f"{detail}.", "finish")
