"""Exercises that hold a tie, a rare item, a sum on the threshold and a recursion."""

from dataclasses import replace
from itertools import pairwise

from mining.algorithms.fp_mining import Summed
from stepmine.lessons.baskets.exercises import as_text, random_baskets
from stepmine.lessons.baskets.wording import item_name
from stepmine.lessons.fp_growth import LESSON
from stepmine.lessons.fp_growth.lookup import main_tree
from stepmine.practice.exercises import Dice, Exercise

_MINIMUM = 3
_MOST_NODES = 12
_MOST_ITEMSETS = 14


def exercise(dice: Dice) -> Exercise | None:
    values = {"min_support": str(_MINIMUM), "item_order": "name"}
    draft = Exercise(as_text(random_baskets(dice, 8, 6, chance=0.5)), values)
    run = draft.run(LESSON)
    tree = main_tree(run)
    header = tree.header
    ties = [
        (first, second)
        for first, second in pairwise(header)
        if header[first] == header[second] and tuple(sorted((first, second))) in run.result.counts
    ]
    branching = [
        event.suffix[0]
        for _, event in run.events(Summed)
        if len(event.suffix) == 1
        and _MINIMUM in event.sums.values()
        and not event.conditional.is_single_path()
    ]
    too_big = len(tree) > _MOST_NODES or len(run.result) > _MOST_ITEMSETS
    if too_big or not ties or not branching or len(header) == len(run.data.items):
        return None
    first, second, suffix = (item_name(run, item) for item in (*ties[0], branching[0]))
    return replace(
        draft,
        tasks=("tree", f"base:{suffix}", f"conditional:{suffix}", "itemsets"),
        point=f"Items {first} and {second} tie, and at least one item is too rare for the tree. "
        f"The conditional tree of {suffix} branches, and keeps an item whose sum is exactly "
        f"{_MINIMUM}.",
    )
