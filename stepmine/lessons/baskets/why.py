"""The parts of "why not?" that every itemset lesson shares."""

from mining.datasets import Itemset
from mining.words import counted
from stepmine.lessons.baskets.wording import ItemsetRun, full_name
from stepmine.practice.why import Reason


def sample_itemset(run: ItemsetRun) -> str:
    """The two commonest items."""
    return full_name(run, sorted((-run.data.supports).argsort(kind="stable")[:2].tolist()))


def ancestry(itemset: Itemset) -> list[Itemset]:
    """The itemsets that must be kept for joins within classes to reach this one, shortest first.

    >>> ancestry((1, 2, 3))
    [(1,), (2,), (3,), (1, 2), (1, 3), (1, 2, 3)]
    """
    return [(*itemset[:size], last) for size in range(len(itemset)) for last in itemset[size:]]


def counted_reason(run: ItemsetRun, itemset: Itemset, count: int, step: int) -> Reason:
    """The reason for an itemset that the algorithm counted."""
    minimum = run.result.query.min_count
    held = f"It is in {counted(count, 'basket')}, and the minimum count is {minimum:,}."
    verdict = "is frequent" if count >= minimum else "was counted, and is too rare"
    return Reason(count >= minimum, f"{full_name(run, itemset)} {verdict}. {held}", step)


def rare_subset_reason(
    run: ItemsetRun, itemset: Itemset, subset: Itemset, count: int, step: int
) -> Reason:
    return Reason(
        False,
        f"{full_name(run, itemset)} was never counted. Its subset {full_name(run, subset)} is in "
        f"{counted(count, 'basket')}, below the minimum count of {run.result.query.min_count:,}, "
        "and adding items cannot raise a count.",
        step,
    )


def too_long_reason(run: ItemsetRun, itemset: Itemset) -> Reason | None:
    longest = run.result.query.max_length
    if len(itemset) <= longest:
        return None
    text = f"It has {len(itemset)} items, and the maximum length is {longest}."
    return Reason(False, f"{full_name(run, itemset)} was never counted. {text}", len(run.steps) - 1)
