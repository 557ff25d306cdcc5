"""Finds things in a run of Eclat."""

from mining.algorithms.eclat import Extended, Extending, Intersecting, Judged, Listing
from mining.datasets import Itemset
from mining.structures.basket_lists import BasketLists
from stepmine.lessons.baskets.why import ancestry
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun


def item_lists(run: ItemsetRun) -> BasketLists:
    return run.first(Listing).lists


def current_class(moment: ItemsetMoment) -> Extending:
    """The extension that this step opens, is part of, or closes."""
    event = moment.event
    if isinstance(event, Extended):
        return moment.run.by(Extending, "itemset")[event.itemset][1]
    extending = moment.within(Extending)
    assert extending
    return extending


def current_join(moment: ItemsetMoment) -> Intersecting | None:
    """The intersection that this step begins, carries on or judges."""
    event = moment.event
    if isinstance(event, Judged) and len(event.itemset) > 1:
        return moment.run.by(Intersecting, "itemset")[event.itemset][1]
    return moment.within(Intersecting)


def deciding_step(run: ItemsetRun, itemset: Itemset) -> int | None:
    """Where the itemset is judged, or where the rare subset that rules it out is."""
    for subset in ancestry(itemset):
        index, verdict = run.by(Judged, "itemset").get(subset, (None, None))
        if verdict and (subset == itemset or not verdict.frequent):
            return index
    return run.find(lambda event: isinstance(event, Extending) and event.itemset == itemset[:1])
