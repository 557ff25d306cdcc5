"""What each step of the rules lesson says."""

from collections.abc import Sequence

from mining.algorithms.closed import Comparing, Marked, Marking
from mining.algorithms.rules import Finish, Judged, Mined, Sizing, Split, Splitting, Trying
from mining.results.itemsets import Start
from mining.results.rules import Sides
from mining.state import Event
from mining.words import agree, counted, percent
from stepmine.lessons.baskets.wording import basket_status, set_name, some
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
    supersets,
)
from stepmine.lessons.wording import fitting

PSEUDOCODE = (
    Line("rules(baskets, minimums):", "start"),
    Line("  find the frequent itemsets", "mined"),
    Line("  for each size, from 2 up:", "size"),
    Line("    for each itemset Z of that size:", "split"),
    Line("      queue each item of Z as a consequent"),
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
    return basket_status(mined(run), f"confidence {percent(run.result.min_confidence)}")


def crumbs(run: RulesRun, event: Event) -> Sequence[str]:
    match event:
        case Mined():
            return ["Rules"]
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
                f"There are {2**size - 2:,} ways to cut {size} items into a left and a right side.",
                "size",
            )
        case Splitting(itemset):
            held = counted(run.result.itemsets.counts[itemset], "basket")
            return Caption(
                f"{set_name(run, itemset)} is in {held}: the support count of all its rules.",
                "What differs is their confidence. Start with one item on the right.",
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
                "Can fewer itemsets say the same? Compare each with its supersets.",
                "It is closed if none has the same count, and maximal if none is frequent.",
                "marking",
            )
        case Comparing(itemset):
            count = len(supersets(run, itemset))
            larger = some(count, "frequent superset")
            return Caption(
                f"{set_name(run, itemset)} has {larger} with one more item.",
                "Adding further items cannot raise a count, so larger supersets can be ignored.",
                "compare",
            )
        case Marked():
            return marked_caption(run, event)
    return _finish(run)


def _trying(run: RulesRun, sides: Sides) -> Caption:
    headline = f"Try {rule_name(run, sides)}."
    if len(sides[1]) > 1:
        detail = "Every rule that leads to it was confident, so it has a chance."
        return Caption(headline, detail, "grow")
    detail = f"Of the baskets with {set_name(run, sides[0])}, what share also hold the right side?"
    return Caption(headline, detail, "try")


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
    outcome = f"{verdict}: {arithmetic(run, sides)}."
    headline = fitting(f"{rule_name(run, sides)} {outcome}", f"This rule {outcome}")
    if not confident:
        detail = "Its left side is one item, so there is nothing below it to prune."
        if len(sides[0]) > 1:
            below = f"the {2 ** len(sides[0]) - 2:,} rules below it must fail too"
            detail = f"A smaller left side is in at least as many baskets, so {below}."
        return Caption(headline, detail, "prune")
    of = measures(run, sides)
    base = f"is in {percent(of.consequent / of.baskets)} of all baskets"
    effect = "raises" if of.lift > 1 else "lowers" if of.lift < 1 else "does not change"
    lift, end = f"Its lift is {figure(of.lift)}:", f"{base}, so the left side {effect} its chance."
    detail = fitting(f"{lift} {set_name(run, sides[1])} {end}", f"{lift} the right side {end}")
    if confidence(run, sides) == run.result.min_confidence:
        detail = (
            f"It is exactly on the threshold, and that is enough. Its lift is {figure(of.lift)}."
        )
    return Caption(headline, detail, "keep")


def _split(run: RulesRun, event: Split) -> Caption:
    kept, possible = sum(event.tested.values()), 2 ** len(event.itemset) - 2
    rules = some(kept, "rule")
    detail = f"{'Both' if possible == 2 else f'All {possible:,}'} of its rules had to be tested."
    if pruned := possible - len(event.tested):
        tested = f"{len(event.tested):,} of its {possible:,} rules were tested"
        detail = f"{tested}, and {pruned:,} pruned without a test."
    return Caption(f"{set_name(run, event.itemset)} gives {rules}.", detail, "done")


def marked_caption(run: RulesRun, event: Marked) -> Caption:
    name, counts = set_name(run, event.itemset), marks(run).counts
    count = counts[event.itemset]
    if event.superset is None:
        detail = "So no superset has its count either: a maximal itemset is always closed."
        return Caption(f"{name} is maximal: no superset is frequent.", detail, "maximal")
    superset = set_name(run, event.superset)
    if event.closed:
        return Caption(
            f"{name} is closed: its count is {count:,}, and no superset has more than "
            f"{counts[event.superset]:,}.",
            f"It is not maximal, because {superset} is frequent.",
            "closed",
        )
    return Caption(
        f"{name} is not closed: {superset} has the same count, {count:,}.",
        "That superset is frequent, so it is not maximal either.",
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
