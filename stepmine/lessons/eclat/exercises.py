"""Exercises that hold a count on the threshold, a pair that falls short, and a frequent triple."""

from dataclasses import replace

from mining.algorithms.eclat import Judged
from stepmine.lessons.baskets.exercises import as_text, random_baskets
from stepmine.lessons.baskets.wording import full_name
from stepmine.lessons.eclat import LESSON
from stepmine.practice.exercises import Dice, Exercise


def exercise(dice: Dice) -> Exercise | None:
    draft = Exercise(as_text(random_baskets(dice, 7, 5)), {"min_support": "40%"})
    run = draft.run(LESSON)
    pairs = [event for _, event in run.events(Judged) if len(event.itemset) == 2]
    on_threshold = [pair for pair in pairs if pair.count == run.result.query.min_count]
    triples = [itemset for itemset in run.result.counts if len(itemset) == 3]
    if not on_threshold or all(pair.frequent for pair in pairs) or len(triples) != 1:
        return None
    return replace(
        draft,
        tasks=("lists", f"list:{full_name(run, dice.pick(pairs).itemset)}", "itemsets"),
        point=f"40% of 7 baskets rounds up to 3, and {full_name(run, on_threshold[0].itemset)} "
        "is exactly on that minimum.",
    )
