"""Why Apriori-T kept an itemset, pruned it, X-checked it out or never generated it."""

from mining.algorithms.apriori_t import (
    Generating,
    Growing,
    Joined,
    Judged,
    Levelling,
    Pruning,
    Sweeping,
    XChecked,
)
from mining.datasets import Itemset
from mining.state import Event
from stepmine.lessons.apriori_t.lookup import deciding_step, levels, place_of, stopped_at
from stepmine.lessons.baskets.why import counted_reason, sample_itemset, too_long_reason
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.practice.names import names
from stepmine.practice.reasons import below_minimum
from stepmine.practice.why import Inquiry, Reason

sample = sample_itemset


def inquire(run: ItemsetRun, typed: str) -> Inquiry:
    itemset = names(run).itemset(typed)
    settled = stopped_at(run, itemset)
    place = place_of(run, settled)
    refused = place is not None and levels(run)[len(settled)].refused[place]

    def wanted(event: Event) -> bool:
        match event:
            case Levelling(size):
                return size == len(settled)
            case Growing(_, places) | Sweeping(_, places):
                return place is not None and place in places
            case Joined() | XChecked() | Judged():
                return event.place == place
        return isinstance(event, Generating if refused else Pruning)

    return Inquiry(full_name(run, itemset), wanted, lambda run: _explain(run, itemset))


def _explain(run: ItemsetRun, itemset: Itemset) -> Reason:
    if too_long := too_long_reason(run, itemset):
        return too_long
    step = deciding_step(run, itemset)
    assert step is not None
    verdict = run.steps[step].event
    assert isinstance(verdict, Judged | XChecked)
    if isinstance(verdict, XChecked):
        missing = full_name(run, verdict.missing or ())
        fate = f"was X-checked out and never counted, because {missing} is not in the tree"
    elif verdict.itemset == itemset:
        return counted_reason(run, itemset, verdict.count, step)
    else:
        fate = below_minimum(run, verdict.count)
    name = full_name(run, itemset)
    if verdict.itemset != itemset:
        fate = f"was never generated. Its subset {full_name(run, verdict.itemset)} {fate}"
    return Reason(False, f"{name} {fate}. A frequent set has only frequent subsets.", step)
