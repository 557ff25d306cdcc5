"""Words about baskets and itemsets."""

from collections.abc import Iterable
from typing import Any

from mining.datasets import Baskets
from mining.results.itemsets import Itemsets
from mining.thresholds import both_ways
from mining.words import braced, counted
from stepmine.lessons.lesson import Caption
from stepmine.lessons.run import Moment, Run
from stepmine.lessons.wording import against, clipped, short_set

BasketRun = Run[Baskets, Any]
ItemsetRun = Run[Baskets, Itemsets]
ItemsetMoment = Moment[Baskets, Itemsets]


def item_name(run: BasketRun, item: int) -> str:
    """An item for a caption."""
    return clipped(run.data.items[item])


def set_name(run: BasketRun, itemset: Iterable[int]) -> str:
    """An itemset for a caption."""
    return short_set(run.data.named(itemset))


def full_name(run: BasketRun, itemset: Iterable[int]) -> str:
    """An itemset in full, for a picture (which shortens it by itself) or an answer."""
    return braced(run.data.named(itemset))


def basket_status(run: ItemsetRun, *more: str) -> str:
    threshold = both_ways(run.result.query.min_count, len(run.data))
    return " · ".join([counted(len(run.data), "basket"), threshold, *more])


def start_caption(run: ItemsetRun, detail: str) -> Caption:
    baskets = counted(run.result.query.min_count, "basket")
    return Caption(f"Which sets of items are together in at least {baskets}?", detail, "start")


def verdict_caption(
    run: ItemsetRun, itemset: Iterable[int], count: int, bookmark: str, *, kept: str, dropped: str
) -> Caption:
    """Judges a counted itemset. `kept` and `dropped` say what the algorithm then does with it."""
    minimum = run.result.query.min_count
    outcome, detail = ("frequent", kept) if count >= minimum else ("too rare", dropped)
    if count == minimum:
        detail = "That is exactly the minimum count, and that is enough."
    held = f"{set_name(run, itemset)} is in {some(count, 'basket')}."
    return Caption(f"{held} {against(count, minimum)}, so it is {outcome}.", detail, bookmark)


def some(count: int, noun: str) -> str:
    """
    >>> some(0, "basket"), some(2, "basket")
    ('no basket', '2 baskets')
    """
    return counted(count, noun) if count else f"no {noun}"


def reaching(count: int, noun: str, minimum: int) -> str:
    """
    >>> reaching(0, "list", 2), reaching(3, "list", 2)
    ('No list reaches the minimum count of 2.', '3 lists reach the minimum count of 2.')
    """
    verb = "reach" if count > 1 else "reaches"
    return f"{some(count, noun).capitalize()} {verb} the minimum count of {minimum:,}."


def result_caption(run: ItemsetRun, detail: str, bookmark: str) -> Caption:
    """The last step's caption. When nothing is frequent, it says what to change."""
    if len(run.result):
        return Caption(f"The result is {run.result.summary()}.", detail, bookmark)
    best = int(run.data.supports.max(initial=0))
    return Caption(
        f"Nothing is frequent: no item is in more than {counted(best, 'basket')}.",
        f"Lower the minimum support to {best} or less." if best else "The baskets are empty.",
        bookmark,
    )
