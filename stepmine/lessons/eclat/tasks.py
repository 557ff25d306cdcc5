"""Homework on basket lists."""

from functools import reduce

import numpy as np

from mining.algorithms.eclat import Judged
from mining.datasets import Itemset
from stepmine.lessons.baskets.counts import baskets_holding
from stepmine.lessons.baskets.tasks import itemsets_task
from stepmine.lessons.baskets.why import sample_itemset
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.lessons.eclat.lookup import deciding_step, item_lists
from stepmine.lessons.eclat.notation import BasketList, read_lists
from stepmine.practice.marking import Entries, Mistake, Problem, Task
from stepmine.practice.names import names

Lists = Entries[Itemset, BasketList]


def _problem(run: ItemsetRun, prompt: str, asked: Itemset = ()) -> Problem[Itemset, BasketList]:
    """The list of the itemset that is `asked` for, or else of every item."""
    itemsets = [asked] if asked else [(item,) for item in range(len(run.data.items))]

    def ids(baskets: BasketList) -> list[str]:
        return [run.data.label(basket) for basket in baskets]

    def show(itemset: Itemset, baskets: BasketList | None) -> str:
        return f"{full_name(run, itemset)}: {', '.join(ids(baskets or ())) or 'none'}"

    def with_working(given: Lists) -> Lists:
        """The lists that were intersected on the way may be written too, and are then checked."""
        parts = [itemset for itemset in given if set(itemset) < set(asked)]
        return {each: tuple(baskets_holding(run, each).tolist()) for each in [*parts, *itemsets]}

    def united(given: Lists) -> Lists:
        lists = item_lists(run)
        return {
            itemset: tuple(reduce(np.union1d, (lists[item] for item in itemset)).tolist())
            for itemset in with_working(given)
        }

    advice = "A basket counts only if it holds every item, so keep those that are in all the lists."
    return Problem(
        prompt=prompt,
        expected=with_working({}),
        read=lambda text: read_lists(run, text, asked),
        show=show,
        step_of=lambda itemset: deciding_step(run, itemset),
        mistakes=[Mistake("The lists united, not intersected", advice, united)],
        nearest=with_working,
        value_members=ids,
    )


def _item_lists(run: ItemsetRun, _: str) -> Problem[Itemset, BasketList]:
    return _problem(run, "Write the basket list of every item.")


def _one_list(run: ItemsetRun, typed: str) -> Problem[Itemset, BasketList]:
    itemset = names(run).itemset(typed)
    return _problem(run, f"Write the basket list of {full_name(run, itemset)}.", itemset)


def _sample(run: ItemsetRun) -> str:
    pairs = (event.itemset for _, event in run.events(Judged) if len(event.itemset) == 2)
    pair = next(pairs, None)
    return full_name(run, pair) if pair else sample_itemset(run)


TASKS = (
    Task("lists", "The basket list of each item", "a: T1, T3\nb: T1, T2, T4", _item_lists),
    Task("list", "The basket list of an itemset", "T1, T3", _one_list, "Itemset", _sample),
    itemsets_task(deciding_step),
)
