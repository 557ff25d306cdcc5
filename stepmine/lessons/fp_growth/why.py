"""Why FP-growth found an itemset, dropped it or never reached it."""

from mining.algorithms.fp_growth import Counting
from mining.algorithms.fp_mining import Combined, Growing, Mining, Summed
from mining.state import Event
from stepmine.lessons.baskets.why import (
    counted_reason,
    rare_subset_reason,
    sample_itemset,
    too_long_reason,
)
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.lessons.fp_growth.lookup import may_decide, verdict_on
from stepmine.practice.names import names
from stepmine.practice.why import Inquiry, Reason

sample = sample_itemset


def inquire(run: ItemsetRun, typed: str) -> Inquiry:
    itemset = names(run).itemset(typed)

    def wanted(event: Event) -> bool:
        return isinstance(event, Counting | Mining) or may_decide(run, itemset, event)

    def explain(run: ItemsetRun) -> Reason:
        if too_long := too_long_reason(run, itemset):
            return too_long
        verdict = verdict_on(run, itemset)
        assert verdict
        if verdict.itemset != itemset:
            return rare_subset_reason(run, itemset, verdict.itemset, verdict.support, verdict.step)
        reason = counted_reason(run, itemset, verdict.support, verdict.step)
        return reason._replace(text=reason.text + _origin(run, run.steps[verdict.step].event))

    return Inquiry(full_name(run, itemset), wanted, explain)


def _origin(run: ItemsetRun, event: Event) -> str:
    """Where in the trees the count was read."""
    match event:
        case Summed(suffix):
            return f" That is a sum over the pattern base of {full_name(run, sorted(suffix))}."
        case Growing((_, *suffix)) | Combined(suffix) if suffix:
            return f" It is read off the conditional tree of {full_name(run, sorted(suffix))}."
    return ""
