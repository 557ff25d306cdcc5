"""The parts of "why not?" that every itemset lesson shares."""

from mining.datasets import Itemset
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.practice import reasons
from stepmine.practice.why import Reason


def sample_itemset(run: ItemsetRun) -> str:
    """The two commonest items."""
    return full_name(run, sorted(reasons.commonest(run.data.supports, 2)))


def ancestry(itemset: Itemset) -> list[Itemset]:
    """The itemsets that must be kept for joins within classes to reach this one, shortest first.

    >>> ancestry((1, 2, 3))
    [(1,), (2,), (3,), (1, 2), (1, 3), (1, 2, 3)]
    """
    return [(*itemset[:size], last) for size in range(len(itemset)) for last in itemset[size:]]


def counted_reason(run: ItemsetRun, itemset: Itemset, count: int, step: int) -> Reason:
    return reasons.counted_reason(run, full_name(run, itemset), count, step)


def rare_subset_reason(
    run: ItemsetRun, itemset: Itemset, subset: Itemset, count: int, step: int
) -> Reason:
    name, part = full_name(run, itemset), full_name(run, subset)
    return reasons.rare_part_reason(run, name, part, count, step)


def too_long_reason(run: ItemsetRun, itemset: Itemset) -> Reason | None:
    return reasons.too_long_reason(run, full_name(run, itemset), len(itemset))
