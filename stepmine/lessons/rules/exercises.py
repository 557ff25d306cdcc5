"""Exercises with a confidence on the threshold, a pruned rule, and closed sets that differ."""

from dataclasses import replace

from stepmine.lessons.baskets.exercises import as_text, random_baskets
from stepmine.lessons.rules import LESSON
from stepmine.lessons.rules.lookup import confidence, full_rule, marks
from stepmine.practice.exercises import Dice, Exercise

_MOST_RULES = 10


def exercise(dice: Dice) -> Exercise | None:
    values = {"min_support": "3", "min_confidence": "75%"}
    draft = Exercise(as_text(random_baskets(dice, 7, 4)), values)
    run = draft.run(LESSON)
    rules = [run.result.sides(place) for place in range(len(run.result))]
    on_threshold = [rule for rule in rules if confidence(run, rule) == run.result.min_confidence]
    sizes = len(marks(run).maximal()), len(marks(run).closed()), len(run.result.itemsets)
    pruned = run.result.work["rules pruned"]
    if not on_threshold or not pruned or len(rules) > _MOST_RULES or len(set(sizes)) < 3:
        return None
    return replace(
        draft,
        tasks=("rules", "closed", "maximal"),
        point=f"{full_rule(run, on_threshold[0])} is exactly on the minimum. Of {sizes[2]} "
        f"frequent itemsets, {sizes[1]} are closed and {sizes[0]} maximal.",
    )
