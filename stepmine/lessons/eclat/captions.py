"""What each step of Eclat says."""

from collections.abc import Sequence

from mining.algorithms.eclat import (
    BasketListed,
    Compared,
    Extended,
    Extending,
    Intersecting,
    Judged,
    JudgingItems,
    Listing,
    Searching,
)
from mining.results.itemsets import Finish, Start
from mining.state import Event
from mining.words import agree, counted
from stepmine.lessons.baskets.wording import (
    ItemsetMoment,
    ItemsetRun,
    basket_status,
    item_name,
    result_caption,
    set_name,
    some,
    start_caption,
    verdict_caption,
)
from stepmine.lessons.lesson import Caption, Line
from stepmine.lessons.wording import clipped, fitting, short_list

PSEUDOCODE = (
    Line("eclat(baskets, minimum):", "start"),
    Line("  give each item an empty list", "lists"),
    Line("  add each basket to its items’ lists", "basket"),
    Line("  keep the items with long enough lists", "items"),
    Line("  extend(the frequent items)", "search"),
    Line("  return the frequent itemsets", "finish"),
    Line(""),
    Line("extend(class):"),
    Line("  for each itemset X in the class:", "extend"),
    Line("    for each later itemset Y in the class:", "join"),
    Line("      list of X + Y = list of X ∩ list of Y", "compare"),
    Line("      keep X + Y if its length ≥ minimum", "judge"),
    Line("    extend(the itemsets just kept)", "extended"),
)


def status(run: ItemsetRun) -> str:
    return basket_status(run)


def crumbs(run: ItemsetRun, event: Event) -> Sequence[str]:
    match event:
        case Listing():
            return ["List"]
        case JudgingItems():
            return ["Count"]
        case Searching():
            return ["Intersect"]
        case Finish():
            return ["Result"]
        case Extending(itemset) | Extended(itemset):
            return [f"Extend {set_name(run, itemset)}"]
        case Intersecting() | Judged():
            return [set_name(run, event.itemset)]
        case BasketListed(basket) | Compared(basket):
            return [f"Basket {clipped(run.data.label(basket))}"]
    return []


def caption(moment: ItemsetMoment) -> Caption:
    run, minimum = moment.run, moment.run.result.query.min_count
    match event := moment.event:
        case Start():
            detail = "The number of baskets that hold an itemset is its support count."
            return start_caption(run, detail)
        case Listing():
            return Caption(
                "Turn the data on its side: give each item a list of the baskets that hold it.",
                "One pass fills every list, and the baskets are never read again.",
                "lists",
            )
        case BasketListed(basket):
            return _basket_listed(run, basket)
        case JudgingItems():
            return Caption(
                "The lists are complete, and the length of each is its item’s support count.",
                f"An item is frequent if its list has at least {counted(minimum, 'basket')}.",
                "items",
            )
        case Judged(itemset):
            longest = len(itemset) == run.result.query.max_length
            return verdict_caption(
                run,
                itemset,
                event.count,
                "items" if len(itemset) == 1 else "judge",
                kept="It has the maximum length, so it is not extended."
                if longest
                else "Its list is kept, ready to be intersected with others.",
                dropped="Intersecting cannot lengthen a list, so no superset of it is frequent.",
            )
        case Searching(items):
            return _searching(run, len(items))
        case Extending():
            return _extending(run, event)
        case Intersecting(left, right):
            return Caption(
                f"To count {set_name(run, event.itemset)}, intersect two lists.",
                f"A basket must be in the lists of both {set_name(run, left)} "
                f"and {set_name(run, right)}.",
                "join",
            )
        case Compared():
            return _compared(moment, event)
        case Extended(itemset, found):
            grown = counted(len(found), "frequent itemset") if found else "nothing frequent"
            return Caption(
                f"{set_name(run, itemset)} is done: it grew into {grown}.",
                "The search is depth first, so the lists made on the way are no longer needed.",
                "extended",
            )
    made = some(run.result.work["intersections"], "intersection")
    return result_caption(run, f"It took one pass over the baskets and {made}.", "finish")


def _basket_listed(run: ItemsetRun, basket: int) -> Caption:
    label = clipped(run.data.label(basket))
    items = [item_name(run, item) for item in run.data.row(basket)]
    if not items:
        return Caption(
            f"{label} is empty.", "It is added to no list, but counts in the total.", "basket"
        )
    lists = agree(len(items), "that item’s list", f"each of those {len(items):,} lists")
    return Caption(
        f"{label} holds {short_list(items)}.", f"So {label} is added to {lists}.", "basket"
    )


def _searching(run: ItemsetRun, items: int) -> Caption:
    headline = f"{some(items, 'item').capitalize()} {'are' if items > 1 else 'is'} frequent."
    if run.result.query.max_length == 1:
        return Caption(headline, "The maximum length is 1, so no pair is tried.", "search")
    if items < 2:
        return Caption(headline, "It takes two to make a pair, so the search is over.", "search")
    return Caption(
        f"{headline} Only they can be part of a larger frequent itemset.",
        "Each is joined with the items after it, so that no pair is tried twice.",
        "search",
    )


def _extending(run: ItemsetRun, event: Extending) -> Caption:
    *prefix, last = event.itemset
    later = [item_name(run, item) for item in event.members if item > last]
    headline = f"Extend {set_name(run, event.itemset)} by {short_list(later, 'or', 44)}."
    if not prefix:
        return Caption(headline, "Only frequent items that come later are tried.", "extend")
    detail = fitting(
        f"The frequent extensions of {set_name(run, prefix)} form a class. "
        "Only its later members are tried.",
        "Only later members of its class are tried.",
    )
    return Caption(headline, detail, "extend")


def _compared(moment: ItemsetMoment, event: Compared) -> Caption:
    run, join = moment.run, moment.within(Intersecting)
    assert join
    label, goal = clipped(run.data.label(event.basket)), set_name(run, join.itemset)
    if event.in_left and event.in_right:
        return Caption(
            f"{label} is in both lists.", f"So it is added to the list of {goal}.", "compare"
        )
    has, lacks = (join.left, join.right) if event.in_left else (join.right, join.left)
    return Caption(
        f"{label} is only in the list of {set_name(run, has)}.",
        f"It has no {item_name(run, lacks[-1])}, so it does not count towards {goal}.",
        "compare",
    )
