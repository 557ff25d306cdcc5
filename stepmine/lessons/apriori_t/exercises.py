"""Exercises with a pair on the threshold, and triples that are refused, too rare and frequent."""

from dataclasses import replace

from mining.algorithms.apriori_t import Judged, XChecked
from stepmine.lessons.apriori_t import LESSON
from stepmine.lessons.baskets.exercises import as_text, random_baskets
from stepmine.lessons.baskets.wording import full_name
from stepmine.practice.exercises import Dice, Exercise

_MINIMUM = 3


def exercise(dice: Dice) -> Exercise | None:
    draft = Exercise(as_text(random_baskets(dice, 7, 5)), {"min_support": str(_MINIMUM)})
    run = draft.run(LESSON)
    counts = run.result.counts
    refusals = [
        (event.itemset, event.missing)
        for _, event in run.events(XChecked)
        if event.missing and len(event.itemset) == 3
    ]
    on_threshold = [pair for pair in counts if len(pair) == 2 and counts[pair] == _MINIMUM]
    rare = any(len(event.itemset) == 3 and not event.frequent for _, event in run.events(Judged))
    if not refusals or not rare or not on_threshold or max(map(len, counts)) != 3:
        return None
    refused, missing = (full_name(run, itemset) for itemset in refusals[0])
    return replace(
        draft,
        tasks=("frequent:2", "candidates:3", "frequent:3"),
        point=f"{full_name(run, on_threshold[0])} has exactly the minimum count, and {refused} is "
        f"never counted, because {missing} is too rare.",
    )
