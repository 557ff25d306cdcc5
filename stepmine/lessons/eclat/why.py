"""Why Eclat kept an itemset, dropped it or never tried it."""

from mining.algorithms.eclat import Extending, Intersecting, Judged, JudgingItems, Searching
from mining.state import Event
from stepmine.lessons.baskets.why import (
    ancestry,
    counted_reason,
    rare_subset_reason,
    sample_itemset,
    too_long_reason,
)
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.lessons.eclat.lookup import deciding_step
from stepmine.practice.names import names
from stepmine.practice.why import Inquiry, Reason

sample = sample_itemset


def inquire(run: ItemsetRun, typed: str) -> Inquiry:
    itemset = names(run).itemset(typed)
    subsets = set(ancestry(itemset))

    def wanted(event: Event) -> bool:
        if isinstance(event, Extending):
            return event.itemset == itemset[: len(event.itemset)]
        if isinstance(event, Intersecting | Judged):
            return event.itemset in subsets
        return isinstance(event, JudgingItems | Searching)

    def explain(run: ItemsetRun) -> Reason:
        if too_long := too_long_reason(run, itemset):
            return too_long
        step = deciding_step(run, itemset)
        assert step is not None
        verdict = run.steps[step].event
        assert isinstance(verdict, Judged)
        if verdict.itemset == itemset:
            return counted_reason(run, itemset, verdict.count, step)
        return rare_subset_reason(run, itemset, verdict.itemset, verdict.count, step)

    return Inquiry(full_name(run, itemset), wanted, explain)
