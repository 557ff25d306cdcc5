"""Finds things in a run of Eclat."""

from mining.algorithms.eclat import Extended, Extending, Intersecting, Judged, Listing
from mining.datasets import Itemset
from mining.structures.basket_lists import BasketLists
from stepmine.lessons.baskets.why import ancestry
from stepmine.lessons.baskets.wording import ItemsetMoment, ItemsetRun
from stepmine.lessons.run import per_run


def item_lists(run: ItemsetRun) -> BasketLists:
    return next(run.events(Listing))[1].lists


def current_class(moment: ItemsetMoment) -> Extending:
    """The extension that this step opens, is part of, or closes."""
    event = moment.event
    if isinstance(event, Extended):
        return next(e for _, e in moment.run.events(Extending) if e.itemset == event.itemset)
    return next(e for e in reversed(moment.path) if isinstance(e, Extending))


def current_join(moment: ItemsetMoment) -> Intersecting | None:
    """The intersection that this step begins, carries on or judges."""
    event = moment.event
    if isinstance(event, Judged) and len(event.itemset) > 1:
        return joins(moment.run)[event.itemset]
    return moment.within(Intersecting)


@per_run
def joins(run: ItemsetRun) -> dict[Itemset, Intersecting]:
    return {event.itemset: event for _, event in run.events(Intersecting)}


@per_run
def verdicts(run: ItemsetRun) -> dict[Itemset, tuple[int, Judged]]:
    return {event.itemset: (index, event) for index, event in run.events(Judged)}


def deciding_step(run: ItemsetRun, itemset: Itemset) -> int | None:
    """Where the itemset is judged, or where the rare subset that rules it out is."""
    for subset in ancestry(itemset):
        index, verdict = verdicts(run).get(subset, (None, None))
        if verdict and (subset == itemset or not verdict.frequent):
            return index
    return run.find(lambda event: isinstance(event, Extending) and event.itemset == itemset[:1])
